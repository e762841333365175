import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { normalizeLanguageName } from '../../http/codegen/language-names';
import { getBlockKind } from '../../http/parse/block-kind';
import { escapeMarkdown } from '../../markdown/escape';
import { formatProblem, hasErrors } from '../../support/problem';
import { toJsonProblem } from '../../support/problem-report';
import { toSiteFileName } from '../../support/site-files';
import { escapeTerminalText, formatTerminalJson } from '../../support/terminal';
import type { RunResult } from '../../verify/types';
import { formatProblemList, reportToGitHub } from '../github';
import { DIRECTORY_HELP, resolveSiteDirectory } from '../arguments';

interface Options {
  server?: URL;
  mock?: boolean;
  run?: Map<string, string>;
  allowOrigin?: string[];
  guide?: string[];
  timeout: number;
  json?: boolean;
  junit?: string;
  dryRun?: boolean;
  save?: boolean;
}

function parseServer(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash))
    return url;
  throw new InvalidArgumentError('Give an http:// or https:// URL, with no credentials and no query.');
}

/** Stands for the API's base URL in a run against the mock. No name in `.invalid` resolves. */
const MOCK_SERVER = new URL('http://mock.invalid');

function parseCommand(value: string, previous = new Map<string, string>()): Map<string, string> {
  const [, language, command] = /^([^=\s]+)=(.*\{file\}.*)$/s.exec(value) ?? [];
  if (!language || !command)
    throw new InvalidArgumentError(
      "Give a language and a command with {file}, such as python='python3 {file}'.",
    );
  if (/^(shell|http)$/.test(getBlockKind(language) ?? ''))
    throw new InvalidArgumentError(
      `${language} blocks are steps already, which verify interprets. Name another language.`,
    );
  return new Map([...previous, [normalizeLanguageName(language), command]]);
}

function parseSeconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= 600) return Number(value);
  throw new InvalidArgumentError('Give a number of seconds, at most 600.');
}

/** The first interrupt lets clean-up steps run. A second ends the process as usual. */
function createInterruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort());
  return controller.signal;
}

const formatJobSummary = ({ guides, problems }: RunResult, summary: string): string =>
  [
    summary,
    [
      '| Guide | Result |',
      '| --- | --- |',
      ...guides.map(({ file, status }) => `| ${escapeMarkdown(file)} | ${status} |`),
    ].join('\n'),
    formatProblemList(problems),
  ].join('\n\n');

async function runVerify(dir: string, options: Options, command: Command): Promise<void> {
  if (!options.server && !options.mock)
    command.error("error: option '--server <URL>' or '--mock' is required");
  const root = resolveSiteDirectory(dir);
  const [{ loadUsableSite }, { verifySite }, report, { toJunitXml: junitXml }, { savePasses }] =
    await Promise.all([
      import('../usable-site'),
      import('../../verify'),
      import('../../verify/report'),
      import('../../verify/junit'),
      import('../../verify/save-passes'),
    ]);
  const { server = MOCK_SERVER, timeout, dryRun, json, junit } = options;
  const { site, blocking } = await loadUsableSite(root, ({ frontMatter }) => frontMatter.verify === true);
  const settings = {
    server,
    isMock: options.mock,
    commands: options.run,
    timeout,
    dryRun,
    environment: process.env,
    signal: createInterruptSignal(),
    allowedOrigins: options.allowOrigin ?? [],
    only: options.guide?.map((file) => toSiteFileName(root, resolve(root, file))),
  };
  const run: RunResult =
    blocking.length > 0
      ? { guides: [], problems: blocking.map(toJsonProblem) }
      : await verifySite(
          site,
          settings,
          (guide) => json || console.log(escapeTerminalText(report.formatGuideResult(guide))),
        );
  if (hasErrors(run.problems) || settings.signal.aborted) process.exitCode = 1;
  if (options.save) savePasses(site.files, run.guides);
  if (junit) {
    mkdirSync(dirname(junit), { recursive: true });
    writeFileSync(junit, junitXml(run));
  }
  const summary = report.formatRunSummary(run);
  if (json) console.log(formatTerminalJson(run));
  else console.log([...report.listPreflightProblems(run).map(formatProblem), summary].join('\n'));
  reportToGitHub({
    title: 'refbook verify',
    root,
    problems: run.problems,
    summary: formatJobSummary(run, summary),
    isDocument: json,
  });
}

export function registerCommand(program: Command): void {
  const createListParser =
    (parse: (value: string) => string) =>
    (value: string, previous: string[] = []): string[] => [...previous, parse(value)];
  program
    .command('verify')
    .description('run the requests of the guides marked "verify: true" against a server or the mock')
    .argument('[dir]', DIRECTORY_HELP, '.')
    .option('--server <URL>', "the URL that replaces the API's base URL", parseServer)
    .addOption(new Option('--mock', 'run against a new mock of the spec').conflicts(['server', 'save']))
    .option(
      '--run <language>=<command>',
      "also run that language's blocks, as python='python3 {file}'",
      parseCommand,
    )
    .option(
      '--allow-origin <origin>',
      'another origin that may be sent to',
      createListParser((value) => parseServer(value).origin),
    )
    .option(
      '--guide <file>',
      "run only this guide, named from the site's directory",
      createListParser(String),
    )
    .option('--timeout <seconds>', 'the timeout for one response, or one block of --run', parseSeconds, 30)
    .option('--json', 'print the results and the problems as JSON')
    .option('--junit <file>', 'also write the results as JUnit XML')
    .option('--dry-run', 'list what would be sent, and send nothing')
    .addOption(new Option('--save', 'record what passed, for the build to show').conflicts('dryRun'))
    .action(runVerify);
}
