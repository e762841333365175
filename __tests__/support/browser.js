import AxeBuilder from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium';
import { serveDirectory } from '../../src/output/hosting/static-server';
import { getBuildDirectory } from './sites';

export const WIDE = { width: 1440, height: 900 };
export const NARROW = { width: 390, height: 844 };

export const launchBrowser = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
  });

/** The layout sets `data-hydrated` once React has taken over. */
export const waitForHydration = (page) =>
  page.waitForFunction(() => 'hydrated' in document.documentElement.dataset);

export const setColorMode = (page, mode) =>
  page.evaluate((theme) => (document.documentElement.dataset.theme = theme), mode);

/**
 * Serves the built site `name`, or the files in `directory`, to the tests of one file. `site.open(path, options)` returns a hydrated page in a new browser
 * context, with its logged errors in `page.errors`. `options` are Playwright's context options, `before(page)`,
 * which runs before the first request, and `wait: false`.
 */
export function browseSite(name, { baseUrl = '/', directory } = {}) {
  let browser;
  let server;
  const site = {
    async open(path, { before, wait = true, ...options } = {}) {
      const context = await browser.newContext({ viewport: WIDE, ...options });
      context.setDefaultTimeout(15_000);
      const page = await context.newPage();
      page.errors = [];
      page.on('pageerror', (error) => page.errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
      await before?.(page);
      await page.goto(site.url + path);
      if (wait && options.javaScriptEnabled !== false) await waitForHydration(page);
      return page;
    },
  };
  beforeAll(async () => {
    server = await serveDirectory(directory ?? getBuildDirectory(name), { port: 0, baseUrl });
    site.url = server.url.replace(/\/$/, '');
    browser = await launchBrowser();
  });
  afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  return site;
}

/** One line for each element that fails WCAG 2.2 AA. */
export async function findAxeViolations(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // The same rules run, but axe describes only what fails, and opens no second page to merge frames in.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.withTags(tags).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}
