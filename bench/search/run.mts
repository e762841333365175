// Relevance, download size and speed of the built-in search: npx refbook build && node bench/search/run.mts [size...]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../browser.mts';
import { ROOT, removePath, writeFiles } from '../files.mts';
import { describeMachine, formatTable } from '../format.mts';
import { SCRATCH } from '../packages.mts';
import { runMain } from '../processes.mts';
import { writeScaledSite } from '../scaled-site.mts';
import { loadSite, searchOutput, serveDirectory } from '../source.mts';
import { getPercentile } from '../statistics.mts';
import { measureFirstSearches, measureTimes, openWorker } from './cost.mts';
import { QUERIES, formatHitRates, type Query } from './queries.mts';
import { measureRelevance, type RankedQuery } from './relevance.mts';

/** Copies the built example site, and replaces its index with that of `size` times its content. */
async function createIndexedSite(
  size: number,
): Promise<{ directory: string; indexTime: number; pageCount: number }> {
  const directory = path.join(SCRATCH, 'search', `public-${size}`);
  const source = size === 1 ? ROOT : path.join(SCRATCH, 'search', `source-${size}`);
  removePath(directory);
  fs.cpSync(path.join(ROOT, 'public'), directory, { recursive: true });
  if (size !== 1) writeScaledSite(source, size);

  const site = await loadSite(source);
  const startTime = performance.now();
  const files = (await searchOutput.files(site)).filter((file) => 'content' in file);
  const indexTime = performance.now() - startTime;
  removePath(directory, '_refbook/search/index');
  writeFiles(directory, Object.fromEntries(files.map((file) => [file.path, file.content])));
  return { directory, indexTime, pageCount: site.routes.size };
}

function printRelevance(engines: Record<string, RankedQuery[]>): void {
  const groups = new Set(['all', ...QUERIES.map(({ set }) => set), ...QUERIES.map(({ kind }) => kind)]);
  const rows = [...groups].map((group) => {
    const isMember = ({ set, kind }: Query) => ['all', set, kind].includes(group);
    const hitRates = Object.values(engines).map((results) => formatHitRates(results.filter(isMember)));
    return [group, QUERIES.filter(isMember).length, ...hitRates];
  });
  console.log(
    `${formatTable(['Correct page first / in three', 'Queries', ...Object.keys(engines)], rows)}\n`,
  );
  for (const { query, rank } of engines.Refbook ?? [])
    if (rank !== 1) console.log(`Not first: ${query} (${rank || 'absent'})`);
  console.log();
}

/** The median and the percentile at `fraction`. */
function formatPercentiles(values: number[], fraction: number): string {
  return [0.5, fraction].map((item) => getPercentile(values, item).toFixed(1)).join(' / ');
}

async function measureSize(browser: Browser, size: number): Promise<(string | number)[]> {
  const { directory, indexTime, pageCount } = await createIndexedSite(size);
  const server = await serveDirectory(directory, { port: 0 });
  const site = { directory, url: server.url.replace(/\/$/, '') };
  try {
    const { fetching, loaded } = await measureTimes(browser, site);
    const kilobytes = (await measureFirstSearches(browser, site)).map((bytes) => bytes / 1000);
    if (size === 1) {
      const { page, search } = await openWorker(browser, site);
      printRelevance(await measureRelevance(page, directory, async (query) => (await search(query)).urls));
    }
    return [
      `${size}×`,
      pageCount,
      Math.round(indexTime),
      formatPercentiles(kilobytes, 1),
      formatPercentiles(fetching, 0.95),
      formatPercentiles(loaded, 0.95),
    ];
  } finally {
    await server.close();
  }
}

async function main(...args: string[]): Promise<void> {
  const sizes = args.length ? args.map(Number) : [1, 10];
  if (!sizes.every((size) => size > 0))
    throw new Error(`Each size must be a number above 0: ${args.join(' ')}`);
  if (!fs.existsSync(path.join(ROOT, 'public/_refbook/search/index')))
    throw new Error('Build the example site first, with the built-in engine: npx refbook build');
  await using browser = await launchBrowser();
  const rows = [];
  for (const size of sizes) rows.push(await measureSize(browser, size));
  const header = [
    'Content',
    'Pages',
    'Indexing, ms',
    'First search, KB: median / maximum',
    'Query with fetches, ms: median / 95%',
    'Query with files loaded, ms: median / 95%',
  ];
  console.log(`${formatTable(header, rows)}\n`);
  console.log(`${describeMachine()}, load ${os.loadavg()[0]?.toFixed(1)}, Chromium ${browser.version()}`);
}

runMain(main);
