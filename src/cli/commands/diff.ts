import { Option, type Command } from 'commander';
import type { Change } from '../../openapi/diff/types';
import { createError, hasErrors, createWarning, type Location } from '../../support/problem';
import { reportToGitHub } from '../github';

interface Options {
  json?: boolean;
  markdown?: boolean;
  failOnBreaking?: boolean;
  allowRefs?: string[];
}

async function runDiff(oldLocation: string, newLocation: string, options: Options): Promise<void> {
  const { loadStandaloneSpec } = await import('../../openapi/load-standalone-spec');
  const { diffApis } = await import('../../openapi/diff');
  const { REPORT_FORMATTERS } = await import('../../openapi/diff/report');
  const oldSpec = await loadStandaloneSpec(oldLocation, options.allowRefs);
  const newSpec = await loadStandaloneSpec(newLocation, options.allowRefs);
  const locateChange = ({ traces = [] }: Change, ...specs: (typeof oldSpec)[]): Location | undefined =>
    traces.flatMap(({ part, key }) => specs.flatMap(({ locate }) => locate?.(part, key) ?? []))[0];
  const changes = diffApis(oldSpec.api, newSpec.api).map((change) => ({
    ...change,
    ...locateChange(change, newSpec, oldSpec),
  }));
  const format = options.json ? 'json' : options.markdown ? 'markdown' : 'text';
  console.log(REPORT_FORMATTERS[format](changes));
  // A removed part has no line in the new spec, so the annotation goes on its parent.
  const problems = changes
    .filter(({ breaking }) => breaking)
    .map((change) =>
      (options.failOnBreaking ? createError : createWarning)(
        locateChange(change, newSpec) ?? { file: newSpec.api.file, line: 1 },
        `${change.operation.method} ${change.operation.path}: ${change.message}`,
      ),
    );
  const summary = REPORT_FORMATTERS.markdown(changes);
  reportToGitHub({ title: 'refbook diff', root: '.', problems, summary, isDocument: format !== 'text' });
  if (hasErrors(problems)) process.exitCode = 1;
}

export function registerCommand(program: Command): void {
  program
    .command('diff')
    .description('list what changed between two specs, breaking changes first')
    .argument('<old>', 'the earlier spec: a file or a URL')
    .argument('<new>', 'the later spec: a file or a URL')
    .addOption(new Option('--json', 'print JSON').conflicts('markdown'))
    .option('--markdown', 'print Markdown, for a changelog or a pull request')
    .option('--fail-on-breaking', 'exit with 1 if a change breaks clients')
    .option('--allow-refs <origin...>', 'other origins that a $ref may point at, or "file"')
    .action(runDiff);
}
