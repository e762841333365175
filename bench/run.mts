import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { prepareExample } from './example.mts';
import { SCRATCH } from './packages.mts';
import { measureAxe, measureLighthouse } from './parts/audits.mts';
import { measureBuild, measureCheck, measureEdit } from './parts/build.mts';
import { measureDevelop } from './parts/develop.mts';
import { measureLocales, measureVersions } from './parts/sharing.mts';
import { measureBytes, measureClick } from './parts/visits.mts';
import { MeasurementError, runMain } from './processes.mts';
import { formatReport } from './report.mts';
import { RESULTS_FILE, readResults, storeMeasurement } from './results.mts';
import { docusaurus, docusaurusFaster } from './tools/docusaurus.mts';
import { fumadocs } from './tools/fumadocs.mts';
import { refbook } from './tools/refbook.mts';
import { starlight } from './tools/starlight.mts';
import { zudoku } from './tools/zudoku.mts';
import type { Example, Variant } from './types.mts';
import { VARIANT_LABELS } from './variants.mts';

const TOOLS = { refbook, starlight, fumadocs, docusaurus, faster: docusaurusFaster, zudoku };
const PARTS = {
  build: measureBuild,
  bytes: measureBytes,
  click: measureClick,
  lighthouse: measureLighthouse,
  axe: measureAxe,
  edit: measureEdit,
  check: measureCheck,
  develop: measureDevelop,
  locales: measureLocales,
  versions: measureVersions,
};

type ToolName = keyof typeof TOOLS;
type PartName = keyof typeof PARTS;

interface Options {
  tools: ToolName[];
  sizes: number[];
  variants: Variant[];
  parts: PartName[];
  timeout: number;
  runs: number;
  rounds: number;
  report?: boolean;
}

/** These run in every round, and the others in the first only. */
const REPEATED_PARTS: PartName[] = ['build', 'click', 'edit', 'check', 'develop'];
const RUN_ID = new Date().toISOString();

function parsePositive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError(`Expected a number above 0, not "${text}".`);
  return Number(text);
}

/** Parses a comma-separated list of keys of `table`, and sorts them in the table's order. */
const createKeyParser = (table: object) => (text: string) => {
  const names = text.split(',');
  const invalid = names.find((name) => !Object.hasOwn(table, name));
  if (invalid !== undefined)
    throw new InvalidArgumentError(`"${invalid}" is not one of ${Object.keys(table).join(', ')}.`);
  return Object.keys(table).filter((name) => names.includes(name));
};

const options = new Command('npm run bench --')
  .description(`Measures Refbook and its peers. Results are merged into ${RESULTS_FILE}.`)
  .option('--tools <names>', 'the tools to measure', createKeyParser(TOOLS), Object.keys(TOOLS))
  .option(
    '--sizes <numbers>',
    'multiples of the example site',
    (text) => text.split(',').map(parsePositive),
    [1, 10],
  )
  .option(
    '--variants <names>',
    `variants of the site: ${Object.keys(VARIANT_LABELS).join(', ')}`,
    createKeyParser(VARIANT_LABELS),
    ['plain'],
  )
  .option(
    '--parts <names>',
    'what to measure; bytes, click, lighthouse, axe and edit use the last build',
    createKeyParser(PARTS),
    Object.keys(PARTS),
  )
  .option('--timeout <seconds>', 'the timeout of a build or a development server', parsePositive, 900)
  .option('--runs <number>', 'the number of Lighthouse runs per page', parsePositive, 3)
  .option(
    '--rounds <number>',
    `the number of alternating runs of ${REPEATED_PARTS.join(', ')}`,
    parsePositive,
    1,
  )
  .option('--report', 'print the stored results without measuring')
  .parse()
  .opts<Options>();

async function measurePart(toolName: ToolName, part: PartName, example: Example): Promise<void> {
  const { size, variant } = example;
  const name = `${toolName}-${variant}-${size}`;
  const logFile = path.join(SCRATCH, 'logs', `${name}-${part}.log`);
  const measurement = { tool: toolName, size, variant, part, runId: RUN_ID };
  try {
    const sample = await PARTS[part]({
      tool: TOOLS[toolName],
      example,
      directory: path.join(SCRATCH, 'sites', name),
      logFile,
      timeoutSeconds: options.timeout,
      lighthouseRuns: options.runs,
    });
    storeMeasurement({ ...measurement, samples: [sample] });
    console.error(`${name} ${part}: ${JSON.stringify({ ...sample, stages: undefined })}`);
  } catch (error) {
    const message = error instanceof MeasurementError ? error.message : 'failed';
    fs.appendFileSync(logFile, `${(error as Error).stack}\n`);
    storeMeasurement({ ...measurement, samples: [], error: message });
    console.error(`${name} ${part}: ${message} (${logFile})`);
    process.exitCode = 1;
  }
}

async function measureRound(examples: Example[], parts: PartName[]): Promise<void> {
  for (const example of examples) {
    for (const toolName of options.tools) {
      const { variants, maxSize = Infinity, parts: supportedParts = parts } = TOOLS[toolName];
      if (!variants.includes(example.variant) || example.size > maxSize) continue;
      for (const part of parts.filter((name) => supportedParts.includes(name)))
        await measurePart(toolName, part, example);
    }
  }
}

async function measureAll(): Promise<void> {
  fs.mkdirSync(path.join(SCRATCH, 'logs'), { recursive: true });
  // In a checkout the first command compiles the package, which must not count towards a measurement.
  if (options.tools.includes('refbook'))
    execFileSync(process.execPath, refbook.createCommand('--help').slice(1));
  const repeatedParts = options.parts.filter((part) => REPEATED_PARTS.includes(part));
  for (const size of options.sizes) {
    const examples = [];
    for (const variant of options.variants) examples.push(await prepareExample(size, variant));
    for (let round = 0; round < options.rounds; round++)
      await measureRound(examples, round === 0 ? options.parts : repeatedParts);
  }
}

runMain(async () => {
  if (!options.report) await measureAll();
  console.log(formatReport(readResults(), TOOLS));
});
