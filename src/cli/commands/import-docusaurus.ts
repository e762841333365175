import { resolve } from 'node:path';
import type { Command } from 'commander';
import { PACKAGE_DIRECTORY } from '../../support/package-source';
import { hasErrors } from '../../support/problem';
import { formatProblemGroups } from '../../support/problem-report';

async function runImport(source: string, dir: string, { urls }: { urls?: string }): Promise<void> {
  const { importDocusaurus } = await import('../../importers/docusaurus');
  const { REPORT_FILE } = await import('../../importers/core/report');
  const { formatNextSteps } = await import('../../init/project');
  const { site, notes, ...project } = await importDocusaurus(
    resolve(source),
    resolve(dir),
    PACKAGE_DIRECTORY,
    urls,
  );

  formatProblemGroups(site.problems).forEach((line) => console.log(line));
  console.log(`Imported ${site.routes.size} pages into ${resolve(dir)}.`);
  if (hasErrors(site.problems)) {
    console.log('Fix the errors above before you build. "refbook check" lists the remaining ones.');
    process.exitCode = 1;
  }
  console.log(formatNextSteps(dir, project));
  console.log(
    notes.length
      ? ['\nNot imported:', ...notes].join('\n  - ') + `\nThis list is in ${REPORT_FILE}.`
      : '\nEverything was imported.',
  );
}

export function registerCommand(program: Command): void {
  program
    .command('import-docusaurus')
    .description('convert a Docusaurus 3 site, keeping its URLs')
    .argument('<site>', 'the directory that contains docusaurus.config.js or .ts; it is not modified')
    .argument('<dir>', "the new site's directory")
    .option(
      '--urls <sitemap or directory>',
      "the old site's sitemap.xml or build directory, to list each URL that is lost",
    )
    .action(runImport);
}
