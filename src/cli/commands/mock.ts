import type { Command } from 'commander';
import { DIRECTORY_HELP, parsePort, resolveSiteDirectory } from '../arguments';

export function registerCommand(program: Command): void {
  program
    .command('mock')
    .description("serve a stateful mock of the site's API")
    .argument('[dir]', DIRECTORY_HELP, '.')
    .option('-p, --port <number>', 'the port, on loopback', parsePort, 4010)
    .option('--api <id>', 'serve only this API, or one version of it as <id>@<version>')
    .action(async (dir: string, options: { port: number; api?: string }) => {
      const { serveSiteMock } = await import('../site-mock');
      await serveSiteMock(resolveSiteDirectory(dir), options.port, options.api);
    });
}
