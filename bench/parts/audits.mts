import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import sumBy from 'lodash/sumBy.js';
import { findFreePort } from '../../scripts/free-port.js';
import { PAGE_NAMES, WIDE_VIEWPORT, openPage, withBuiltSite } from '../browser.mts';
import { installPackages } from '../packages.mts';
import { MeasurementError } from '../processes.mts';
import type { Sample } from '../results.mts';
import { getMedian } from '../statistics.mts';
import type { Job } from '../types.mts';

interface LighthouseResult {
  runtimeError?: { code: string };
  categories: Record<string, { score: number | null }>;
}

export const LIGHTHOUSE_CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const NARROW_VIEWPORT = { width: 390, height: 844 };

/** The median score of each category on each page, with Lighthouse's default mobile emulation. */
export async function measureLighthouse(job: Job): Promise<Sample> {
  const entry = pathToFileURL(path.join(installPackages('lighthouse'), 'lighthouse/core/index.js'));
  const runLighthouse: (url: string, flags: object) => Promise<{ lhr: LighthouseResult }> = (
    await import(entry.href)
  ).default;
  const port = await findFreePort();
  const flags = {
    port,
    onlyCategories: LIGHTHOUSE_CATEGORIES,
    logLevel: 'silent',
    enableErrorReporting: false,
  };

  async function getScores(url: string): Promise<Sample> {
    const results: LighthouseResult[] = [];
    while (results.length < job.lighthouseRuns) {
      const { lhr } = await runLighthouse(url, flags);
      if (lhr.runtimeError) throw new MeasurementError(lhr.runtimeError.code);
      results.push(lhr);
    }
    const getScore = (name: string) =>
      Math.round(100 * getMedian(results.map(({ categories }) => categories[name]?.score ?? NaN)));
    return Object.fromEntries(LIGHTHOUSE_CATEGORIES.map((name) => [name, getScore(name)]));
  }

  return withBuiltSite(
    job,
    async ({ urls }) => {
      const sample: Sample = {};
      for (const name of PAGE_NAMES) sample[name] = await getScores(urls[name]);
      return sample;
    },
    [`--remote-debugging-port=${port}`],
  );
}

/** For each page, the highest count of failing elements among light and dark, wide and narrow. */
export function measureAxe(job: Job): Promise<Sample> {
  return withBuiltSite(job, async ({ browser, urls }) => {
    const sample: Sample = {};
    for (const name of PAGE_NAMES) {
      const counts = [];
      for (const colorScheme of ['light', 'dark'] as const) {
        for (const viewport of [WIDE_VIEWPORT, NARROW_VIEWPORT]) {
          const page = await openPage(browser, urls[name], (page) =>
            Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(viewport)]),
          );
          const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
          counts.push(sumBy(violations, ({ nodes }) => nodes.length));
          await page.context().close();
        }
      }
      sample[name] = Math.max(...counts);
    }
    return sample;
  });
}
