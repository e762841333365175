import countBy from 'lodash/countBy.js';
import { formatCount } from '../support/text';
import { formatProblem } from '../support/problem';
import type { GuideResult, RunResult, StepResult } from './types';

const prefixLines = (text: string, prefix: string): string =>
  text.replace(/^/gm, prefix).replace(/ +$/gm, '');

/** The requests of a step and their responses, prefixed as `curl -v` does, and then a program's output. */
export const formatExchanges = ({ exchanges, output }: StepResult): string =>
  exchanges
    .flatMap(({ request, answer: response }) => [
      prefixLines(request, '> '),
      ...(response ? [prefixLines(response, '< ')] : []),
    ])
    .concat(output ? prefixLines(output, '| ') : [])
    .join('\n');

function formatStepResult(step: StepResult, guide: GuideResult): string {
  const { status, file, line, name, problems } = step;
  const isDetailed = status === 'failed' || status === 'planned';
  const details = isDetailed ? formatExchanges(step) : '';
  return [
    `  ${status.padEnd(7)}  ${file === guide.file ? 'line ' : `${file}:`}${line}  ${name}`,
    ...problems.map(formatProblem),
    ...(details ? [prefixLines(details, '    ')] : []),
  ].join('\n');
}

export const formatGuideResult = (guide: GuideResult): string =>
  [`${guide.file}: ${guide.status}`, ...guide.steps.map((step) => formatStepResult(step, guide)), ''].join(
    '\n',
  );

/** `2 guides, 9 steps: 7 passed, 1 failed, 1 not run`. */
export function formatRunSummary({ guides, isMock }: RunResult): string {
  const steps = guides.flatMap((guide) => guide.steps);
  const counts = Object.entries(countBy(steps, 'status')).map(([status, count]) => `${count} ${status}`);
  return `${formatCount(guides.filter(({ role }) => !role).length, 'guide')}, ${formatCount(steps.length, 'step')}: ${counts.join(', ') || 'none'}${isMock ? ' (against the mock, not the API)' : ''}`;
}

/** Problems that kept the run from starting, such as a missing variable. */
export function listPreflightProblems({ guides, problems }: RunResult): RunResult['problems'] {
  const stepProblems = new Set(
    guides.flatMap(({ steps }) => steps.flatMap((step) => step.problems.map(formatProblem))),
  );
  return problems.filter((problem) => !stepProblems.has(formatProblem(problem)));
}
