import sortBy from 'lodash/sortBy.js';
import { PAGE_NAMES } from './browser.mts';
import { formatBudgets } from './budgets.mts';
import {
  formatCount,
  formatKilobytes,
  formatMegabytes,
  formatMilliseconds,
  formatSeconds,
  formatTable,
} from './format.mts';
import { LIGHTHOUSE_CATEGORIES } from './parts/audits.mts';
import { getMetric, type Measurement, type Results } from './results.mts';
import type { Tool } from './types.mts';
import { VARIANT_LABELS } from './variants.mts';

type Row = [label: string, part: string, keys: string[], format: (value: number) => string];

const MIN_STAGE_SECONDS = 0.1;

const listPageKeys = (key: string) => PAGE_NAMES.map((page) => `${page}.${key}`);
const listScoreKeys = (page: string) => LIGHTHOUSE_CATEGORIES.map((category) => `${page}.${category}`);

const ROWS: Row[] = [
  ['HTML files', 'build', ['htmlFileCount'], formatCount],
  ['Cold build', 'build', ['seconds'], formatSeconds],
  ['Build after one edit', 'edit', ['seconds'], formatSeconds],
  ['Peak memory', 'build', ['memory'], formatMegabytes],
  ['Output: in total, with hard links counted once', 'build', ['bytes', 'diskBytes'], formatMegabytes],
  ['JavaScript, first visit: home, guide, API page', 'bytes', listPageKeys('scripts'), formatKilobytes],
  ['HTML, CSS, JavaScript and data: home, guide, API page', 'bytes', listPageKeys('total'), formatKilobytes],
  ['Five-page visit, with prefetching', 'bytes', ['journey'], formatKilobytes],
  ['Click on slow 4G: to a guide, to an API page', 'click', ['guide', 'api'], formatMilliseconds],
  [
    'Lighthouse, home: performance, accessibility, best practices, SEO',
    'lighthouse',
    listScoreKeys('home'),
    formatCount,
  ],
  ['Lighthouse, guide', 'lighthouse', listScoreKeys('guide'), formatCount],
  ['Lighthouse, API page', 'lighthouse', listScoreKeys('api'), formatCount],
  ['Elements that fail axe: home, guide, API page', 'axe', [...PAGE_NAMES], formatCount],
  [
    '`develop` to the first page: without a cache, with one',
    'develop',
    ['cold.firstPage', 'cached.firstPage'],
    formatSeconds,
  ],
  [
    '`develop` to that page and then an API page: the same',
    'develop',
    ['cold.apiPage', 'cached.apiPage'],
    formatSeconds,
  ],
  ['`develop`: from an edit to the browser', 'develop', ['cached.edit'], formatMilliseconds],
  ['`refbook check`: without a cache, with one', 'check', ['cold', 'cached'], formatSeconds],
  ['`refbook check`, four docs versions: one locale, 13', 'locales', ['single', 'multiple'], formatSeconds],
  ['Cold build: one version of the API, five', 'versions', ['single', 'multiple'], formatSeconds],
];

const getSiteLabel = ({ size, variant }: Measurement) => `${size}× the ${VARIANT_LABELS[variant]}`;

function formatCell(
  measurement: Measurement | undefined,
  keys: (string | string[])[],
  format: Row[3],
): string {
  const values = keys.map((key) => getMetric(measurement, key));
  return measurement?.error ?? (values.some(Number.isNaN) ? '' : values.map(format).join(', '));
}

/** A table of one site's `measurements`, with a column per tool. */
function formatSiteTable(measurements: Measurement[], tools: Record<string, Tool>): string {
  const columns = Object.entries(tools).filter(([name]) => measurements.some(({ tool }) => tool === name));
  const listCells = (part: string) =>
    columns.map(([name]) => measurements.find((item) => item.tool === name && item.part === part));
  const formatRounds = (build?: Measurement) =>
    build?.samples.map(({ seconds }) => formatSeconds(Number(seconds))).join(', ') ?? '';
  const rows = [
    ...ROWS.map(([label, part, keys, format]) => [
      label,
      ...listCells(part).map((item) => formatCell(item, keys, format)),
    ]),
    ['Cold build, in each round', ...listCells('build').map(formatRounds)],
  ];
  return formatTable(
    ['', ...columns.map(([, { label }]) => label)],
    rows.filter((row) => row.slice(1).some(Boolean)),
  );
}

/** Omits a stage that is under `MIN_STAGE_SECONDS` in every column. */
function listStageSections(measurements: Measurement[]): string[] {
  const listStages = ({ samples }: Measurement) => Object.keys(samples[0]?.stages ?? {});
  const columns = measurements.filter((item) => item.tool === 'refbook' && listStages(item).length);
  const rows = [...new Set(columns.flatMap(listStages))]
    .filter((stage) => columns.some((item) => getMetric(item, ['stages', stage]) >= MIN_STAGE_SECONDS))
    .map((stage) => [stage, ...columns.map((item) => formatCell(item, [['stages', stage]], formatSeconds))]);
  const header = ['', ...columns.map(({ size, variant, part }) => `${size}× ${variant}, ${part}`)];
  return rows.length ? [`## Refbook's stages\n\n${formatTable(header, rows)}`] : [];
}

/** The results as Markdown. Each value is the median over the rounds. */
export function formatReport(results: Results, tools: Record<string, Tool>): string {
  const variants = Object.keys(VARIANT_LABELS);
  const measurements = sortBy(
    results.measurements,
    'size',
    ({ variant }) => variants.indexOf(variant),
    'part',
  );
  return [
    results.machine,
    ...Map.groupBy(measurements, getSiteLabel)
      .entries()
      .map(([label, group]) => `## ${label}\n\n${formatSiteTable(group, tools)}`),
    ...listStageSections(measurements),
    `## Budgets\n\n${formatBudgets(results)}`,
  ].join('\n\n');
}
