import { spawn } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { PACKAGE_SOURCE } from '../../support/package-source';
import { InputError } from '../../support/problem';

const BUILD_FLAGS = [
  // A build makes much short-lived garbage, and collects it less often with a larger young generation.
  '--max-semi-space-size=48',
  // By default the old generation may grow fourfold between collections.
  '--heap-growing-percent=40',
];

/** Runs Gatsby's own command. It shares `lock`, which so stays taken if only this process is killed. */
export function runGatsby(
  workspace: string,
  args: string[],
  lock: number,
  { isVerbose = false } = {},
): Promise<'done' | 'failed' | 'stopped'> {
  const isBuild = args[0] === 'build';
  const env = {
    GATSBY_TELEMETRY_DISABLED: '1',
    GATSBY_FEEDBACK_DISABLED: '1',
    NO_UPDATE_NOTIFIER: '1',
    GATSBY_LOGGER: 'yurnalist',
    BROWSERSLIST_IGNORE_OLD_DATA: '1',
    ...process.env,
    // A site with no node_modules can still require Gatsby's packages in its own gatsby-node.
    NODE_PATH: [process.env.NODE_PATH, join(workspace, 'node_modules')].filter(Boolean).join(delimiter),
    // Gatsby would print as an error that one of its own packages uses `punycode`.
    NODE_OPTIONS: `--disable-warning=DEP0040 ${process.env.NODE_OPTIONS ?? ''}`,
    REFBOOK_ROOT: join(workspace, '..', '..'),
    REFBOOK_VERBOSE: isVerbose ? '1' : '',
    NODE_ENV: isBuild ? 'production' : 'development',
  };
  // Parcel, which `develop` starts, rejects the flags.
  const command = [...(isBuild ? BUILD_FLAGS : []), join(PACKAGE_SOURCE, '../gatsby-process.js'), ...args];
  const child = spawn(process.execPath, command, {
    cwd: workspace,
    env,
    stdio: ['inherit', 'inherit', 'inherit', lock],
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal));
  return new Promise((resolve, reject) =>
    child.once('error', reject).once('exit', (status, signal) => {
      if (child.killed) resolve('stopped');
      else if (!signal) resolve(status === 0 ? 'done' : 'failed');
      else
        reject(
          new InputError(
            `Gatsby was killed by ${signal}, perhaps because it ran out of memory. The next run starts with an empty cache.`,
          ),
        );
    }),
  );
}
