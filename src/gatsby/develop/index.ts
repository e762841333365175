import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '../../support/site-files';
import { startBundlerProcess } from '../bundler/bundler-client';
import { needsWebpack } from '../hooks/bundle';
import { getStagingDirectory } from '../workspace/environment';
import { acquireLock } from '../workspace/lock';
import { createWorkspace } from '../workspace/project';
import { runGatsby } from '../workspace/run-gatsby';
import { discardInvalidState, writeStateManifest } from '../workspace/state-manifest';

/** Resolves to false if the server failed. Under webpack it resolves when the server ends, and otherwise when it listens. */
export async function developSite(root: string, port: number): Promise<boolean> {
  const lock = acquireLock(root, 'develop');
  const workspace = createWorkspace(root, 'develop');
  discardInvalidState(workspace);
  if (needsWebpack({ files: { has: (name) => isFile(join(root, name)) } })) {
    const outcome = await runGatsby(
      workspace,
      ['develop', '--host', '127.0.0.1', '--port', String(port)],
      lock,
    );
    if (outcome !== 'failed') writeStateManifest(workspace);
    return outcome !== 'failed';
  }

  // The theme's hooks, Gatsby and React read these.
  Object.assign(process.env, {
    gatsby_executing_command: 'develop',
    NODE_ENV: 'development',
    REFBOOK_ROOT: root,
  });
  process.chdir(workspace);
  mkdirSync(getStagingDirectory(root), { recursive: true });
  // The bundler loads on the other core while the server does on this one.
  const bundler = startBundlerProcess(root);
  const { startDevelopServer } = await import('./server');
  const origin = await startDevelopServer({ root, workspace, port, bundler }).catch((error: unknown) => {
    bundler.close();
    throw error;
  });
  // The cache is saved on `exit`, which the default action of a signal skips.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, () => process.exit());
  // The site's components run in this process, and an error in their asynchronous code must not end it.
  process.on('unhandledRejection', console.error).on('uncaughtException', console.error);
  console.log(`Serving the site at ${origin}/\nGraphiQL is at ${origin}/___graphql`);
  return true;
}
