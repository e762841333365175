import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import sumBy from 'lodash/sumBy.js';
import uniqBy from 'lodash/uniqBy.js';
import type { Browser, Page } from 'playwright-core';
import { QUERIES } from './queries.mts';

export interface ServedSite {
  url: string;
  directory: string;
}

interface WorkerSession {
  page: Page;
  /** `time` is the milliseconds from the page's message to the worker's reply. */
  search(query: string): Promise<{ time: number; urls: string[] }>;
}

const PAGE_PATH = '/docs/overview';
const TYPING_DELAY_MS = 120;

async function openHydratedPage(browser: Browser, url: string): Promise<Page> {
  const page = await (await browser.newContext()).newPage();
  await page.goto(url + PAGE_PATH);
  await page.locator('html[data-hydrated]').waitFor();
  await page.waitForLoadState('networkidle');
  // Linked pages are prefetched once the browser is idle, and must not count towards a search.
  await page.waitForTimeout(1000);
  return page;
}

/** Starts the site's search worker in a new page. */
export async function openWorker(browser: Browser, { url, directory }: ServedSite): Promise<WorkerSession> {
  const digest = fs.readdirSync(path.join(directory, '_refbook/search')).find((name) => name !== 'index');
  const page = await openHydratedPage(browser, url);
  const worker = await page.evaluateHandle(
    (file) => new Worker(file),
    `/_refbook/search/${digest}/worker.js`,
  );
  const search = (query: string) =>
    worker.evaluate(async (worker, query) => {
      const startTime = performance.now();
      worker.postMessage({
        query,
        pageSize: 8,
        mayPrefetch: true,
        index: '/_refbook/search/index/en/current',
      });
      const { data } = await new Promise<MessageEvent<{ hits: { url: string }[] }>>(
        (resolve) => (worker.onmessage = resolve),
      );
      return { time: performance.now() - startTime, urls: data.hits.map((hit) => hit.url) };
    }, query);
  return { page, search };
}

/** The milliseconds of each query after a first search: with the fetches that it needs, and then from memory. */
export async function measureTimes(
  browser: Browser,
  site: ServedSite,
): Promise<{ fetching: number[]; loaded: number[] }> {
  const { page, search } = await openWorker(browser, site);
  const timeQueries = async () => {
    const times = [];
    for (const { query } of QUERIES) {
      times.push((await search(query)).time);
      await sleep(TYPING_DELAY_MS);
    }
    return times;
  };
  await search('document');
  const times = { fetching: await timeQueries(), loaded: await timeQueries() };
  await page.context().close();
  return times;
}

/** The gzipped bytes of all requests from opening the modal to the results of `query`, typed key by key. */
async function measureFirstSearch(
  browser: Browser,
  { url, directory }: ServedSite,
  query: string,
): Promise<number> {
  const page = await openHydratedPage(browser, url);
  const requestedPaths = new Set<string>();
  page.context().on('request', (request) => requestedPaths.add(new URL(request.url()).pathname));
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type(query, { delay: TYPING_DELAY_MS });
  await page.getByRole('link', { name: /See all/ }).waitFor();
  await page.waitForTimeout(500);
  await page.context().close();
  return sumBy(
    [...requestedPaths],
    (name) => gzipSync(fs.readFileSync(path.join(directory, decodeURIComponent(name)))).length,
  );
}

/** The bytes of a first search, for the first query of each kind. */
export async function measureFirstSearches(browser: Browser, site: ServedSite): Promise<number[]> {
  const sizes = [];
  for (const { query } of uniqBy(QUERIES, 'kind')) sizes.push(await measureFirstSearch(browser, site, query));
  return sizes;
}
