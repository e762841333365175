import sumBy from 'lodash/sumBy.js';
import type { Page } from 'playwright-core';
import { PAGE_NAMES, openPage, withBuiltSite, type StaticServer } from '../browser.mts';
import { JOURNEY_LINK } from '../example.mts';
import type { Sample } from '../results.mts';
import { getMedian } from '../statistics.mts';
import type { Example, Job } from '../types.mts';

/** The network conditions that Lighthouse calls slow 4G. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const READING_MS = 2000;
const HOVER_MS = 200;

async function disablePrefetch(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'connection', { value: { saveData: true, effectiveType: '2g' } });
  });
  // Next.js ignores `saveData`. Its static export prefetches .txt payloads, which a first visit does not need.
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.setBlockedURLs', { urls: ['*.txt*'] });
}

async function throttleNetwork(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
}

/** Some scripts load in idle callbacks, and may load others. */
async function waitUntilIdle(page: Page, server: StaticServer): Promise<void> {
  let responseCount;
  do {
    responseCount = server.responses.length;
    await page.evaluate(() => new Promise<void>((resolve) => requestIdleCallback(() => resolve())));
    await page.waitForTimeout(READING_MS);
  } while (server.responses.length > responseCount);
}

/** Pauses, hovers over the journey's link and clicks it. Returns the milliseconds until the `h1` changes. */
async function timeClick(page: Page): Promise<number> {
  const heading = await page.locator('h1').first().textContent();
  const link = page.getByRole('link', { name: JOURNEY_LINK });
  await link.scrollIntoViewIfNeeded();
  await page.waitForTimeout(READING_MS);
  await link.hover();
  await page.waitForTimeout(HOVER_MS);
  await page.mouse.down();
  const clickTime = Date.now();
  await page.mouse.up();
  const renderTime = await page.waitForFunction(
    (previous) => (document.querySelector('h1')?.textContent ?? previous) !== previous && Date.now(),
    heading,
  );
  return Number(await renderTime.jsonValue()) - clickTime;
}

/** Returns the time of each click. The last one opens the API page. */
async function followJourney(page: Page, { journeyGuides }: Example): Promise<number[]> {
  const times = [];
  while (times.length < journeyGuides.length) times.push(await timeClick(page));
  await page.waitForTimeout(READING_MS);
  await page.context().close();
  return times;
}

export function measureBytes(job: Job): Promise<Sample> {
  return withBuiltSite(job, async ({ browser, server, urls }) => {
    const sample: Sample = {};
    for (const name of PAGE_NAMES) {
      const page = await openPage(browser, urls[name], disablePrefetch);
      await waitUntilIdle(page, server);
      await page.context().close();
      const responses = server.responses.splice(0);
      const sumBytes = (pattern: RegExp) =>
        sumBy(responses, ({ file, bytes }) => (pattern.test(file) ? bytes : 0));
      sample[name] = { scripts: sumBytes(/\.m?js$/), total: sumBytes(/\.(m?js|css|html|json)$/) };
    }
    await followJourney(await openPage(browser, urls.guide), job.example);
    return { ...sample, journey: sumBy(server.responses, 'bytes') };
  });
}

export function measureClick(job: Job): Promise<Sample> {
  return withBuiltSite(job, async ({ browser, urls }) => {
    const times = await followJourney(await openPage(browser, urls.guide, throttleNetwork), job.example);
    return { guide: getMedian(times.slice(0, -1)), api: times.at(-1) };
  });
}
