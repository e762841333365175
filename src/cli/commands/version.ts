import type { Command } from 'commander';
import { formatProblem } from '../../support/problem';
import { DIRECTORY_HELP, resolveSiteDirectory } from '../arguments';

export function registerCommand(program: Command): void {
  program
    .command('version')
    .description('freeze the current docs as a version')
    .argument('<name>', 'the version name, such as 1.2.0')
    .argument('[dir]', DIRECTORY_HELP, '.')
    .action(async (name: string, dir: string) => {
      const { loadSite } = await import('../../site/load-site');
      const { freezeVersion } = await import('../../content/freeze');
      const { directories, problems } = freezeVersion(
        await loadSite(resolveSiteDirectory(dir), { checkOnly: true }),
        name,
      );
      problems.forEach((problem) => console.error(formatProblem(problem)));
      console.log(`Froze the docs as version ${name}, in ${directories.toReversed().join(', ')}.`);
    });
}
