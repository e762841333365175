import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../support/problem';
import { createPortError, DIRECTORY_HELP, parsePort, resolveSiteDirectory } from '../arguments';

async function runServe(dir: string, { port }: { port: number }): Promise<void> {
  const root = resolveSiteDirectory(dir);
  const directory = join(root, 'public');
  if (!existsSync(join(directory, 'index.html')))
    throw new InputError(`The site is not built. Run: refbook build ${dir}`);
  const { loadSettings } = await import('../../config/load-settings');
  const { createDiskFiles } = await import('../../support/site-files');
  const { serveDirectory } = await import('../../output/hosting/static-server');
  const { baseUrl } = loadSettings(createDiskFiles(root)).settings;
  const { url } = await serveDirectory(directory, { port, baseUrl }).catch((error: NodeJS.ErrnoException) => {
    throw createPortError(port, error);
  });
  console.log(`Serving ${join(dir, 'public')} at ${url}`);
}

export function registerCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the built site')
    .argument('[dir]', DIRECTORY_HELP, '.')
    .option('-p, --port <number>', 'the port, on loopback', parsePort, 9000)
    .action(runServe);
}
