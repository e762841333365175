import { resolve } from 'node:path';
import type { Command } from 'commander';
import { PACKAGE_DIRECTORY } from '../../support/package-source';

async function runInit(dir: string, { openapi }: { openapi?: string }): Promise<void> {
  const { initSite } = await import('../../init');
  const { formatNextSteps } = await import('../../init/project');
  const root = resolve(dir);
  const project = await initSite(root, { openapi, packageDirectory: PACKAGE_DIRECTORY });
  console.log(`Created a site in ${root}.`);
  console.log(formatNextSteps(dir, project));
}

export function registerCommand(program: Command): void {
  program
    .command('init')
    .description('start a new site')
    .argument('[dir]', "the site's directory, which is created if needed", '.')
    .option('--openapi <spec>', 'the file or the URL of your OpenAPI spec')
    .action(runInit);
}
