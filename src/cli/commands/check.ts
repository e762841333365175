import type { Command } from 'commander';
import { hasErrors, summarizeProblems } from '../../support/problem';
import { formatProblemGroups, toJsonProblem } from '../../support/problem-report';
import { escapeTerminalLine, formatTerminalJson } from '../../support/terminal';
import { formatProblemList, reportToGitHub } from '../github';
import { DIRECTORY_HELP, resolveSiteDirectory } from '../arguments';

async function runCheck(dir: string, options: { json?: boolean; coverage?: boolean }): Promise<void> {
  const root = resolveSiteDirectory(dir);
  const { loadSite } = await import('../../site/load-site');
  const { openSiteCache } = await import('../../site/open-site-cache');
  const { listPages, getCoverage, listNotes } = await import('../../checks/report');
  const cache = openSiteCache(root, 'check');
  const site = await loadSite(root, { cache, checkOnly: true, skipsRepeats: true });
  cache.save();
  const { problems } = site;
  const pages = listPages(site);
  const { total, uncovered } = options.coverage ? getCoverage(site) : {};
  if (hasErrors(problems)) process.exitCode = 1;
  const outcome = `${pages.length} pages: ${summarizeProblems(problems)}`;
  const summary = `${outcome}\n\n${formatProblemList(problems)}`;
  reportToGitHub({ title: 'refbook check', root, problems, summary, isDocument: options.json });
  if (options.json) {
    console.log(formatTerminalJson({ pages, problems: problems.map(toJsonProblem), uncovered }));
    return;
  }
  formatProblemGroups(problems).forEach((line) => console.log(line));
  if (uncovered) {
    console.log(`${uncovered.length} of ${total} operations are in no guide${uncovered.length ? ':' : '.'}`);
    uncovered.forEach(({ method, path, operationId }) =>
      console.log(escapeTerminalLine(`  ${method} ${path}  ${operationId ?? ''}`.trimEnd())),
    );
  }
  listNotes(site).forEach((note) => console.log(note));
  console.log(outcome);
}

export function registerCommand(program: Command): void {
  program
    .command('check')
    .description('run every content check, without building')
    .argument('[dir]', DIRECTORY_HELP, '.')
    .option('--json', 'print the pages and the problems as JSON')
    .option('--coverage', 'list the operations that no guide mentions')
    .action(runCheck);
}
