import { appendFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { escapeMarkdown } from '../markdown/escape';
import { isUrl } from '../support/shared/url';
import type { Problem } from '../support/problem';
import { escapeTerminalLine } from '../support/terminal';

/** GitHub drops a step's entire summary when it is over 1 MiB. */
const MAX_SUMMARY_LENGTH = 500_000;

/** One line, encoded for a workflow command. The runner decodes `%0A` and prints the result to the log. */
const percentEncode = (text: string, characters: RegExp): string =>
  escapeTerminalLine(text).replace(characters, encodeURIComponent);

export const formatProblemList = (problems: Problem[]): string =>
  problems
    .map(
      ({ severity, file, line, message }) =>
        `- **${severity}** ${escapeMarkdown(`${file}:${line}: ${message}`)}`,
    )
    .join('\n');

function formatAnnotation({ severity, file, line, message }: Problem, title: string, root: string): string {
  const inRepository = relative(process.env.GITHUB_WORKSPACE ?? '.', resolve(root, file)).replaceAll(
    sep,
    '/',
  );
  const isInRepository = !isUrl(file) && !inRepository.startsWith('../');
  const properties = Object.entries({ ...(isInRepository && { file: inRepository, line }), title })
    .map(([name, value]) => `${name}=${percentEncode(String(value), /[%:,]/g)}`)
    .join(',');
  return `::${severity} ${properties}::${percentEncode(isInRepository ? message : `${file}:${line}: ${message}`, /%/g)}`;
}

/**
 * Under GitHub Actions, annotates each problem's line and adds to the job's summary. The runner reads both streams,
 * so where standard output is a document, such as JSON, the annotations go to standard error.
 */
export function reportToGitHub(report: {
  title: string;
  root: string;
  problems: Problem[];
  summary: string;
  isDocument?: boolean;
}): void {
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY } = process.env;
  if (GITHUB_ACTIONS !== 'true') return;
  const { title, root, problems, summary, isDocument } = report;
  const print = isDocument ? console.error : console.log;
  // GitHub shows only the first few annotations, so errors come first.
  for (const problem of problems.toSorted((a, b) => a.severity.localeCompare(b.severity)))
    print(formatAnnotation(problem, title, root));
  const text = summary.length > MAX_SUMMARY_LENGTH ? `${summary.slice(0, MAX_SUMMARY_LENGTH)}…` : summary;
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, `# ${title}\n\n${text.trim()}\n\n`);
}
