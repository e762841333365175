import { PAGE_NAMES } from './browser.mts';
import { formatCount, formatMegabytes, formatMilliseconds, formatSeconds, formatTable } from './format.mts';
import { LIGHTHOUSE_CATEGORIES } from './parts/audits.mts';
import { findMeasurement, getMetric, type Results, type Subject } from './results.mts';

/** A measured value. The subject defaults to Refbook on the plain example at size 1. */
interface Metric extends Partial<Subject> {
  part: string;
  key: string;
}

interface Budget {
  label: string;
  limit: number;
  /** Set if `limit` is a lower bound. */
  isMinimum?: boolean;
  /** The worst of these is compared with `limit`. */
  metrics: Metric[];
  /** If set, `limit` applies to the ratio to this value. */
  baseline?: Metric;
  format(value: number): string;
}

const SITES = {
  'the example': {},
  'the realistic site': { variant: 'realistic' },
  'ten times the example': { size: 10 },
} as const;

const COLD_BUILD = { part: 'build', key: 'seconds' };

const listPageMetrics = (part: string, ...keys: string[]): Metric[] =>
  PAGE_NAMES.flatMap((page) => keys.map((key) => ({ part, key: `${page}.${key}` })));

const formatBytes = (bytes: number) => `${formatCount(bytes)} bytes`;

function createStarlightBudget(label: string, limit: number, metric: Metric, format = formatSeconds): Budget {
  return {
    label: `${label}, to Starlight`,
    limit,
    metrics: [metric],
    baseline: { ...metric, tool: 'starlight' },
    format,
  };
}

const BUDGETS: Budget[] = [
  {
    label: 'JavaScript, first visit',
    limit: 110_000,
    metrics: listPageMetrics('bytes', 'scripts'),
    format: formatBytes,
  },
  {
    label: 'HTML, CSS, JavaScript and data, first visit',
    limit: 150_000,
    metrics: listPageMetrics('bytes', 'total'),
    format: formatBytes,
  },
  {
    label: 'Lighthouse, mobile: performance',
    limit: 98,
    isMinimum: true,
    metrics: listPageMetrics('lighthouse', 'performance'),
    format: formatCount,
  },
  {
    label: 'Lighthouse, mobile: accessibility, best practices, SEO',
    limit: 100,
    isMinimum: true,
    metrics: listPageMetrics('lighthouse', ...LIGHTHOUSE_CATEGORIES.filter((name) => name !== 'performance')),
    format: formatCount,
  },
  {
    label: 'Elements that fail axe: light and dark, wide and narrow',
    limit: 0,
    metrics: PAGE_NAMES.map((key) => ({ part: 'axe', key })),
    format: formatCount,
  },
  createStarlightBudget(
    'Click to an API page on slow 4G',
    0.25,
    { part: 'click', key: 'api' },
    formatMilliseconds,
  ),
  ...Object.entries(SITES).map(([name, site]) =>
    createStarlightBudget(`Cold build of ${name}`, 'size' in site ? 0.15 : 0.5, { ...COLD_BUILD, ...site }),
  ),
  createStarlightBudget('Build after one edit', 0.25, { part: 'edit', key: 'seconds' }),
  createStarlightBudget('`develop` to the first page, without a cache', 0.5, {
    part: 'develop',
    key: 'cold.firstPage',
  }),
  createStarlightBudget('`develop` to the first page, with a cache', 0.5, {
    part: 'develop',
    key: 'cached.firstPage',
  }),
  ...Object.entries(SITES).map(([name, site]) =>
    createStarlightBudget(
      `Peak memory on ${name}`,
      0.5,
      { part: 'build', key: 'memory', ...site },
      formatMegabytes,
    ),
  ),
  {
    label: 'Cold build with custom components, to the same site without',
    limit: 1.15,
    metrics: [{ ...COLD_BUILD, variant: 'components' }],
    baseline: COLD_BUILD,
    format: formatSeconds,
  },
  {
    label: '`refbook check` without a cache, to the cold build',
    limit: 0.2,
    metrics: [{ part: 'check', key: 'cold' }],
    baseline: COLD_BUILD,
    format: formatSeconds,
  },
];

function formatBudgetRow(
  results: Results,
  { label, limit, isMinimum, metrics, baseline, format }: Budget,
): string[] {
  const findSource = (metric: Metric) =>
    findMeasurement(results, { tool: 'refbook', size: 1, variant: 'plain', ...metric }, metric.part);
  const getValue = (metric: Metric) => getMetric(findSource(metric), metric.key);
  const heading = [label, `${isMinimum ? 'At least' : 'At most'} ${baseline ? limit : format(limit)}`];

  const sources = [...metrics, ...(baseline ? [baseline] : [])].map(findSource);
  const worst = (isMinimum ? Math.min : Math.max)(...metrics.map(getValue));
  const divisor = baseline ? getValue(baseline) : 1;
  const value = worst / divisor;
  if (Number.isNaN(value)) {
    const failed = sources.find((source) => source?.error);
    return [...heading, failed ? `${failed.tool}: ${failed.error}` : '', '', 'Not measured'];
  }
  const roundCount = Math.min(...sources.map((source) => source?.samples.length ?? 0));
  const isAlternating = new Set(sources.map((source) => source?.runId)).size === 1;
  return [
    ...heading,
    baseline ? `${value.toFixed(3)} (${format(worst)} to ${format(divisor)})` : format(value),
    `${roundCount}${isAlternating ? '' : ', not alternating'}`,
    (isMinimum ? value >= limit : value <= limit) ? 'Yes' : '**No**',
  ];
}

/** A Markdown table of the budgets. Sizes and audits are those of the worst of the three measured pages. */
export function formatBudgets(results: Results): string {
  const rows = BUDGETS.map((budget) => formatBudgetRow(results, budget));
  return formatTable(['Budget', 'Limit', 'Measured', 'Rounds', 'Holds'], rows);
}
