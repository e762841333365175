import { escapeMarkup } from '../output/markup';
import { formatProblem } from '../support/problem';
import { formatExchanges, listPreflightProblems } from './report';
import type { RunResult, StepResult } from './types';

function toElement(name: string, attributes: Record<string, string | number>, content = ''): string {
  const attributeTexts = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeMarkup(String(value))}"`,
  );
  return `<${name}${attributeTexts.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function toTestCase(step: StepResult, classname: string): string {
  const { status, file, line, name, seconds, problems } = step;
  const details = escapeMarkup([...problems.map(formatProblem), formatExchanges(step)].join('\n').trim());
  const failure = toElement(
    'failure',
    { message: problems.map(({ message }) => message).join(' ') },
    details,
  );
  const outcome =
    status === 'passed' ? '' : status === 'failed' ? failure : toElement('skipped', { message: status });
  return toElement(
    'testcase',
    { name: `${name} (line ${line})`, classname, file, line, time: seconds },
    outcome,
  );
}

const countSteps = (steps: StepResult[]): Record<string, number> => ({
  tests: steps.length,
  failures: steps.filter(({ status }) => status === 'failed').length,
  skipped: steps.filter(({ status }) => status !== 'failed' && status !== 'passed').length,
});

/** A suite for each guide and a case for each step. What kept the run from starting is a failed case too. */
export function toJunitXml(run: RunResult): string {
  const preflightSteps = listPreflightProblems(run)
    .filter(({ severity }) => severity === 'error')
    .map((problem): StepResult => {
      const { file, line } = problem;
      return { file, line, name: 'Set-up', status: 'failed', seconds: 0, exchanges: [], problems: [problem] };
    });
  const suites = [
    ...(preflightSteps.length > 0 ? [{ title: 'Set-up', file: 'set-up', steps: preflightSteps }] : []),
    ...run.guides,
  ];
  const toLines = (parts: string[]): string => `\n${parts.join('\n')}\n`;
  const suiteElements = suites.map(({ title, file, steps }) =>
    toElement(
      'testsuite',
      { name: title, ...countSteps(steps) },
      toLines(steps.map((step) => toTestCase(step, file))),
    ),
  );
  const totals = countSteps(suites.flatMap(({ steps }) => steps));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${toElement('testsuites', { name: 'refbook verify', ...totals }, toLines(suiteElements))}\n`;
}
