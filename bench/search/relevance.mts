import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { createPackageCommand } from '../packages.mts';
import { QUERIES, getRank, type Query } from './queries.mts';

export type RankedQuery = Query & { rank: number };

/** Returns the URLs of the results. */
type Search = (query: string) => Promise<string[]>;

/** The second configuration excludes the navbar, sidebar and footer. */
const PAGEFIND_CONFIGURATIONS = [
  { label: 'Pagefind, stock', subdirectory: 'pagefind-stock', args: [] },
  { label: 'Pagefind, `main` only', subdirectory: 'pagefind-main', args: ['--root-selector', 'main'] },
];

function searchPagefind(page: Page, subdirectory: string, query: string): Promise<string[]> {
  return page.evaluate(
    async ({ subdirectory, query }) => {
      const pagefind = await import(`/${subdirectory}/pagefind.js`);
      const { results }: { results: { data(): Promise<{ url: string }> }[] } = await pagefind.search(query);
      const hits = await Promise.all(results.slice(0, 3).map((result) => result.data()));
      return hits.map(({ url }) => url);
    },
    { subdirectory, query },
  );
}

async function rankQueries(search: Search): Promise<RankedQuery[]> {
  const results = [];
  for (const query of QUERIES) results.push({ ...query, rank: getRank(query, await search(query.query)) });
  return results;
}

/** For each engine, the rank of each query's correct page. `page` is open on the site in `directory`. */
export async function measureRelevance(
  page: Page,
  directory: string,
  searchRefbook: Search,
): Promise<Record<string, RankedQuery[]>> {
  const engines: Record<string, RankedQuery[]> = { Refbook: await rankQueries(searchRefbook) };
  for (const { label, subdirectory, args } of PAGEFIND_CONFIGURATIONS) {
    const command = createPackageCommand('pagefind', 'pagefind/lib/runner/bin.cjs', args);
    execFileSync(process.execPath, [
      ...command.slice(1),
      '--site',
      directory,
      '--output-subdir',
      subdirectory,
      '--silent',
    ]);
    engines[label] = await rankQueries((query) => searchPagefind(page, subdirectory, query));
  }
  return engines;
}
