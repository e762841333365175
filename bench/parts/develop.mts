import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { findFreePort } from '../../scripts/free-port.js';
import { WIDE_VIEWPORT, getPageUrls, launchBrowser } from '../browser.mts';
import { removePath } from '../files.mts';
import { MeasurementError, startProcess, type ProcessGroup } from '../processes.mts';
import type { Sample } from '../results.mts';
import { getMedian } from '../statistics.mts';
import type { Job } from '../types.mts';
import { createColdSite, editGuide } from './build.mts';

const EDIT_COUNT = 3;
const IDLE_MS = 2000;
const POLL_INTERVAL_MS = 20;
const SHUTDOWN_TIMEOUT_MS = 10_000;

async function waitUntilListening(port: number, server: ProcessGroup, timeoutSeconds: number): Promise<void> {
  let exitStatus: number | null | undefined;
  void server.exited.then((status) => (exitStatus = status));
  for (
    const deadline = Date.now() + timeoutSeconds * 1000;
    Date.now() < deadline;
    await sleep(POLL_INTERVAL_MS)
  ) {
    if (exitStatus !== undefined) throw new MeasurementError(`exit status ${exitStatus}`);
    const socket = connect(port, '127.0.0.1');
    const isConnected = await once(socket, 'connect').then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (isConnected) return;
  }
  throw new MeasurementError(`timeout after ${timeoutSeconds} s`);
}

/** Navigates to `url`. Returns the epoch time at which the browser has painted and an `h1` with `title` is visible. */
async function waitUntilVisible(page: Page, url: string, title: string): Promise<number> {
  const response = await page.goto(url, { waitUntil: 'commit' });
  if (!response?.ok())
    throw new MeasurementError(`status ${response?.status()} for ${new URL(url).pathname}`);
  const time = await page.waitForFunction(
    (title) =>
      performance.getEntriesByName('first-contentful-paint').length > 0 &&
      [...document.querySelectorAll('h1')].some(
        (h1) => h1.textContent.includes(title) && h1.checkVisibility(),
      ) &&
      Date.now(),
    title,
  );
  return Number(await time.jsonValue());
}

/** The milliseconds from saving a guide until its new text is in `page`. */
async function timeEdit(page: Page, job: Job): Promise<number> {
  const saveTime = Date.now();
  const time = await page.waitForFunction(
    (sentence) => document.querySelector('main')?.textContent.includes(sentence) && Date.now(),
    editGuide(job),
  );
  return Number(await time.jsonValue()) - saveTime;
}

/**
 * Starts the development server, opens the guide and the API page, and edits the guide `editCount` times. The browser
 * is launched first, so its start-up is excluded.
 */
async function measureSession(job: Job, port: number, editCount: number): Promise<Sample> {
  const { tool, example, timeoutSeconds } = job;
  const urls = getPageUrls(job, `http://127.0.0.1:${port}`);
  const command = tool.createDevelopCommand?.(port);
  if (!command) throw new MeasurementError('no develop command');
  await using browser = await launchBrowser();
  const context = await browser.newContext({ viewport: WIDE_VIEWPORT });
  context.setDefaultTimeout(timeoutSeconds * 1000);
  const page = await context.newPage();

  const startTime = Date.now();
  const server = startProcess(command, job);
  try {
    await waitUntilListening(port, server, timeoutSeconds);
    const firstPage = ((await waitUntilVisible(page, urls.guide, example.guide.title)) - startTime) / 1000;
    // A server may defer the API reference. This request makes it finish, and fill its cache, before it is stopped.
    await page.waitForLoadState();
    const secondPage = await context.newPage();
    await waitUntilVisible(secondPage, urls.api, example.operation.summary ?? '');
    const apiPage = (Date.now() - startTime) / 1000;

    await secondPage.close();
    const editTimes: number[] = [];
    await sleep(IDLE_MS);
    while (editTimes.length < editCount) {
      editTimes.push(await timeEdit(page, job));
      await sleep(IDLE_MS);
    }
    return { firstPage, apiPage, edit: editCount ? getMedian(editTimes) : undefined };
  } finally {
    // SIGINT, as from Ctrl+C, lets the server flush its cache and release its locks.
    server.kill('SIGINT');
    await Promise.race([server.exited, sleep(SHUTDOWN_TIMEOUT_MS, undefined, { ref: false })]);
    server.kill();
  }
}

/** A session without a cache, then one with the cache that the first wrote. */
export async function measureDevelop(job: Job): Promise<Sample> {
  const copy = await createColdSite(job, '-develop');
  removePath(job.logFile);
  // Both sessions use one port: Astro clears its content cache when its configuration changes.
  const port = await findFreePort();
  return { cold: await measureSession(copy, port, 0), cached: await measureSession(copy, port, EDIT_COUNT) };
}
