import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createTempDirectory } from '../support/directories';

const createMeasurement = (tool, part, samples, overrides) => ({
  tool,
  part,
  samples,
  size: 1,
  variant: 'plain',
  runId: 'first',
  ...overrides,
});
const toSamples = (...times) => times.map((seconds) => ({ seconds }));
const createScores = (performance) => ({ performance, accessibility: 100, 'best-practices': 100, seo: 100 });

const measurements = [
  createMeasurement('refbook', 'build', toSamples(30, 10, 9)),
  createMeasurement('starlight', 'build', toSamples(20, 19, 100)),
  createMeasurement('refbook', 'build', toSamples(11, 13), { variant: 'components' }),
  createMeasurement('refbook', 'build', toSamples(1), { size: 10 }),
  createMeasurement('starlight', 'build', toSamples(100), { size: 10, error: 'out of memory' }),
  createMeasurement('refbook', 'check', [{ cold: 1, cached: 0.5 }], { runId: 'second' }),
  createMeasurement('refbook', 'lighthouse', [
    { home: createScores(100), guide: createScores(97), api: createScores(99) },
  ]),
  createMeasurement('refbook', 'axe', [{ home: 0, guide: 0 }]),
];

let budgetRows;
beforeAll(() => {
  const scratch = createTempDirectory({ 'measurements.json': JSON.stringify({ machine: '', measurements }) });
  const report = execFileSync(process.execPath, [join(__dirname, '../../bench/run.mts'), '--report'], {
    env: { ...process.env, BENCH_SCRATCH: scratch },
    encoding: 'utf8',
  });
  const lines = report.split('## Budgets')[1].trim().split('\n');
  budgetRows = lines.map((line) => line.slice(2, -2).split(' | '));
});

test.each([
  [
    'divides medians, and holds at the limit',
    'Cold build of the example',
    ['0.500 (10.0 s to 20.0 s)', '3', 'Yes'],
  ],
  ['fails above the limit', 'Cold build with custom', ['1.200 (12.0 s to 10.0 s)', '2', '**No**']],
  [
    'has no ratio if a round failed',
    'Cold build of ten times',
    ['starlight: out of memory', '', 'Not measured'],
  ],
  [
    'flags values from separate invocations',
    '`refbook check`',
    ['0.100 (1.0 s to 10.0 s)', '1, not alternating', 'Yes'],
  ],
  ['compares a minimum with the worst page', 'Lighthouse, mobile: performance', ['97', '1', '**No**']],
  ['does not hold if a page is missing', 'Elements that fail axe', ['', '', 'Not measured']],
])('a row of the budget table %s', (_, label, expected) => {
  expect(budgetRows.find(([name]) => name.startsWith(label)).slice(2)).toEqual(expected);
});
