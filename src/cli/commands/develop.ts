import type { Command } from 'commander';
import { loadHooks } from '../../support/load-hooks';
import { DIRECTORY_HELP, parsePort, resolveSiteDirectory } from '../arguments';

export function registerCommand(program: Command): void {
  program
    .command('develop')
    .description('serve the site with live reload, and GraphiQL at /___graphql')
    .argument('[dir]', DIRECTORY_HELP, '.')
    .option('-p, --port <number>', 'the port, on loopback', parsePort, 8000)
    .action(async (dir: string, { port }: { port: number }) => {
      const root = resolveSiteDirectory(dir);
      // Gatsby loads the hooks from their bundle, and the server shares one model of the site with them.
      const { developSite } = loadHooks<typeof import('../../gatsby')>();
      if (!(await developSite(root, port))) process.exitCode = 1;
    });
}
