import { join } from 'node:path';
import type { Command } from 'commander';
import { formatCount } from '../../support/text';
import { DIRECTORY_HELP, resolveSiteDirectory } from '../arguments';

export function registerCommand(program: Command): void {
  program
    .command('build')
    .description('build the site into its public directory')
    .argument('[dir]', DIRECTORY_HELP, '.')
    .option('--verbose', "also print each of Gatsby's steps, and the stack trace of an error")
    .action(async (directory: string, { verbose = false }: { verbose?: boolean }) => {
      const { buildSite } = await import('../../gatsby/workspace/build-site');
      const summary = await buildSite(resolveSiteDirectory(directory), { isVerbose: verbose });
      if (!summary) return void (process.exitCode = 1);
      console.log(`Built ${formatCount(summary.pageCount, 'page')} in ${process.uptime().toFixed(1)} s.`);
      console.log(`The site is in ${join(directory, 'public')}. See it with: refbook serve ${directory}`);
    });
}
