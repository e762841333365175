// Runs every check, in two lanes for two cores.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { AggregatedResult } from '@jest/test-result';
import { ensureChromium } from './chromium.js';

const ROOT = join(import.meta.dirname, '..');
const REPORT_DIRECTORY = join(ROOT, '.refbook/test-reports');
const FIXTURE_DIRECTORY = '__tests__/fixtures/sites';
const ENV = {
  ...process.env,
  GATSBY_TELEMETRY_DISABLED: '1',
  GATSBY_FEEDBACK_DISABLED: '1',
  GATSBY_LOGGER: 'yurnalist',
  NO_UPDATE_NOTIFIER: '1',
  // Plain `gatsby build` would download this list.
  GATSBY_ADAPTERS_MANIFEST: 'module.exports = [];',
};
/** With more room for short-lived objects, less time goes to garbage collection. */
const YOUNG_HEAP = '--max-semi-space-size=64';

const { values: options } = parseArgs({
  options: { slow: { type: 'boolean' }, 'install-check': { type: 'boolean' } },
});
const totals = { passed: 0, failed: 0, skipped: 0 };

/** Runs Node with `args`, and prints its output in one piece when it exits. Resolves to whether it succeeded. */
async function runNode(name: string, args: string[], { alwaysPrint = false } = {}): Promise<boolean> {
  console.log(`... ${name}`);
  const startTime = Date.now();
  const child = spawn(process.execPath, args, { cwd: ROOT, env: ENV, stdio: ['ignore', 'pipe', 'pipe'] });
  const chunks: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk));
  const [status] = await once(child, 'close');
  if (status !== 0 || alwaysPrint) process.stdout.write(Buffer.concat(chunks));
  console.log(
    `${status === 0 ? 'ok ' : 'FAILED'} ${name} (${Math.round((Date.now() - startTime) / 1000)} s)`,
  );
  return status === 0;
}

async function runStep(name: string, ...args: string[]): Promise<void> {
  const hasPassed = await runNode(name, args);
  totals[hasPassed ? 'passed' : 'failed']++;
}

/** Runs the tests of `__tests__/<directory>`. `slow/browser` builds nothing, so it runs apart from the rest of `slow`. */
async function runJest(directory: string, shard = 1, shardCount = 1): Promise<void> {
  const reportFile = join(REPORT_DIRECTORY, `${directory.replace('/', '-')}-${shard}.json`);
  const hasPassed = await runNode(
    `Jest: ${directory}${shardCount > 1 ? `, shard ${shard} of ${shardCount}` : ''}`,
    [
      YOUNG_HEAP,
      'node_modules/jest/bin/jest.js',
      '--runInBand',
      '--json',
      `--outputFile=${reportFile}`,
      `--shard=${shard}/${shardCount}`,
      ...(directory === 'slow' ? ['--testPathIgnorePatterns=/slow/browser/'] : []),
      '--roots',
      `__tests__/${directory}`,
    ],
    { alwaysPrint: true },
  );
  const report: Partial<AggregatedResult> = existsSync(reportFile)
    ? JSON.parse(readFileSync(reportFile, 'utf8'))
    : {};
  totals.passed += report.numPassedTests ?? 0;
  totals.skipped += report.numPendingTests ?? 0;
  totals.failed += Math.max(report.numFailedTests ?? 0, hasPassed ? 0 : 1);
}

const createShards = (directory: string, shardCount: number): (() => Promise<void>)[] =>
  Array.from({ length: shardCount }, (_, index) => () => runJest(directory, index + 1, shardCount));

async function buildSites(): Promise<void> {
  await runStep('gatsby build', 'node_modules/gatsby/cli.js', 'build');
  // The tests read what users publish, which is the output of `refbook build`.
  rmSync(join(ROOT, 'public'), { recursive: true, force: true });
  await runStep('build the example', 'bin/refbook.js', 'build');
  for (const name of readdirSync(join(ROOT, FIXTURE_DIRECTORY)))
    await runStep(`build the ${name} fixture`, 'bin/refbook.js', 'build', join(FIXTURE_DIRECTORY, name));
}

/** Packing compiles dist/ again, so it must end before anything runs from there. */
function packTarball(): string {
  const output = execSync(`npm pack --silent --pack-destination "${REPORT_DIRECTORY}"`, {
    cwd: ROOT,
    encoding: 'utf8',
  });
  return join(REPORT_DIRECTORY, output.trim().split('\n').at(-1)!);
}

ensureChromium();
await runStep('compile the package', 'bin/refbook.js', '--version');
rmSync(REPORT_DIRECTORY, { recursive: true, force: true });
mkdirSync(REPORT_DIRECTORY, { recursive: true });
// The install check uses the registry, so it runs only on request.
const tarball = options['install-check'] && packTarball();
const sitesBuilt = buildSites();

/** Whichever lane is free takes the next. `tsc` needs the types of the queries, which the build generates. */
const sharedQueue = [
  ...createShards('browser', 3),
  ...(options.slow ? createShards('slow/browser', 4) : []),
  () => runJest('build'),
  () => runStep('tsc', 'node_modules/typescript-7/bin/tsc'),
];

async function drainSharedQueue(): Promise<void> {
  await sitesBuilt;
  for (let task = sharedQueue.shift(); task; task = sharedQueue.shift()) await task();
}

async function runGatsbyLane(): Promise<void> {
  await sitesBuilt;
  await runJest('gatsby');
  if (options.slow) await runJest('slow');
  await drainSharedQueue();
}

async function runLintLane(): Promise<void> {
  await runStep('Prettier', YOUNG_HEAP, 'node_modules/prettier/bin/prettier.cjs', '--check', '.');
  await runStep('ESLint', YOUNG_HEAP, 'node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.');
  await runJest('unit');
  // Mostly downloads and file writes, so it runs beside the slow tests.
  if (tarball) await runStep('install the package', 'scripts/check-install.mts', '--tarball', tarball);
  await drainSharedQueue();
}

await Promise.all([runGatsbyLane(), runLintLane()]);
console.log(
  `${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ''}`,
);
process.exitCode = totals.failed ? 1 : 0;
