import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findAxeViolations, browseSite, waitForHydration, NARROW, setColorMode } from '../support/browser';
import { getButton } from '../support/page';
import { getBuildDirectory } from '../support/sites';

const site = browseSite('algolia', { baseUrl: '/manual/' });

/** Mocks Google and the feedback URL, and records the page's requests to them on `page`. */
const openPage = (path, { statuses = [], ...options } = {}) =>
  site.open(path, {
    ...options,
    async before(page) {
      Object.assign(page, { google: [], votes: [] });
      await page.route(/google/, (route) => {
        page.google.push(route.request().url());
        return route.fulfill({ contentType: 'text/javascript', body: '' });
      });
      await page.route('**/answers', (route) => {
        page.votes.push(route.request().postDataJSON());
        return route.fulfill({ status: statuses.shift() ?? 204 });
      });
    },
  });
const listEvents = (page) =>
  page.evaluate(() =>
    (window.dataLayer ?? [])
      .filter(([kind]) => kind === 'event')
      .map(([, name, { page_path }]) => `${name} ${page_path}`),
  );
const countEvents = (page, count) =>
  page.waitForFunction((n) => window.dataLayer?.filter(([kind]) => kind === 'event').length >= n, count);
async function goToInstall(page) {
  await page.getByRole('link', { name: 'How to install it' }).click();
  await page.getByRole('group', { name: 'Was this helpful?' }).waitFor();
}

describe('analytics that wait for consent', () => {
  test('no request goes to Google before consent, or after it is declined', async () => {
    const page = await openPage('/pricing');
    await goToInstall(page);
    await getButton(page, 'Decline').click();
    await page.reload();
    await waitForHydration(page);
    expect(await getButton(page, 'Accept').count()).toBe(0);
    expect(await page.locator('link[href*=google], script[src*=google]').count()).toBe(0);
    expect([page.google, await listEvents(page), page.errors]).toEqual([[], [], []]);
  });

  test('consent counts each page once, is stored, and can be revoked', async () => {
    const page = await openPage('/pricing');
    await getButton(page, 'Accept').click();
    await goToInstall(page);
    await countEvents(page, 2);
    expect(await listEvents(page)).toEqual(['page_view /manual/pricing', 'page_view /manual/docs/install']);
    expect(page.google).toEqual(['https://www.googletagmanager.com/gtag/js?id=G-TEST123']);
    await page.reload();
    await countEvents(page, 1);
    expect(await listEvents(page)).toEqual(['page_view /manual/docs/install']);
    await page.getByRole('link', { name: 'Cookie settings' }).click();
    await getButton(page, 'Decline').click();
    expect(await page.evaluate(() => window['ga-disable-G-TEST123'])).toBe(true);
  });
});

test('"Was this helpful?" posts the vote and a comment, reports the vote to analytics, and retries after a failure', async () => {
  const page = await openPage('/docs/install', { statuses: [500], viewport: NARROW });
  await page.getByRole('link', { name: 'Privacy policy' }).waitFor();
  expect(await findAxeViolations(page)).toEqual([]);
  await getButton(page, 'Accept').click();
  await getButton(page, 'No').click();
  await page.getByRole('alert').getByText('could not be sent').waitFor();
  await getButton(page, 'No').click();
  await page.getByLabel('What could be better?').fill('More <examples>');
  expect(await findAxeViolations(page)).toEqual([]);
  await getButton(page, 'Send').click();
  await getButton(page, 'Send').waitFor({ state: 'detached' });
  const vote = {
    id: page.votes[1].id,
    helpful: false,
    path: '/docs/install',
    locale: 'en',
    version: '1.0',
  };
  expect(page.votes.slice(1)).toEqual([vote, { ...vote, comment: 'More <examples>' }]);
  expect((await listEvents(page)).filter((event) => /feedback/.test(event))).toEqual([
    'page_feedback /manual/docs/install',
  ]);
});

test('a React page sits inside the layout, and a script from the settings runs once', async () => {
  const page = await openPage('/pricing');
  expect(await page.title()).toBe('Pricing · Hosted');
  expect(await page.locator('link[rel=canonical]').getAttribute('href')).toBe(
    'https://docs.example.com/manual/pricing',
  );
  await page.getByRole('banner').waitFor();
  await goToInstall(page);
  expect(await page.getByRole('banner').count()).toBe(1);
  expect(await page.evaluate(() => [window.ownRuns, window.ownLoaded])).toEqual([1, true]);
  expect(page.errors).toEqual([]);
});

const readBuiltFile = (name) => readFileSync(join(getBuildDirectory('algolia'), name), 'utf8');

test('React pages are in the sitemap, and one with no Layout has no navbar or footer', () => {
  expect(readBuiltFile('sitemap.xml')).toMatch(/manual\/bare<[^]*manual\/pricing</);
  expect(readBuiltFile('bare/index.html')).not.toContain('<header');
});

test.each(['index.html', 'docs/install.html', 'find.html', '404.html', 'pricing.html'])(
  '%s has each slot once',
  (name) => {
    expect(readBuiltFile(name).match(/(?<=data-slot=")\w+/g)).toEqual([
      'NavbarEnd',
      'PageTop',
      'PageBottom',
      'FooterTop',
    ]);
  },
);

test("a site's bare selector wins over the theme's class, and its light tokens leave dark mode alone", async () => {
  const page = await openPage('/docs/install');
  const getStyle = (selector, name) =>
    page.locator(selector).evaluate((item, key) => getComputedStyle(item)[key], name);
  expect(await getStyle('header', 'borderBottomWidth')).toBe('3px');
  expect(await getStyle('body', 'backgroundColor')).toBe('rgb(255, 255, 240)');
  await setColorMode(page, 'dark');
  expect(await getStyle('body', 'backgroundColor')).toBe('rgb(14, 17, 23)');
});

test('a site with no integrations loads none of their code', () => {
  const directory = getBuildDirectory('layout');
  const html = readFileSync(join(directory, 'index.html'), 'utf8');
  const files = html.match(/(?<=\/handbook\/)[\w.-]+\.(js|css)(?=")/g);
  expect(files.length).toBeGreaterThan(2);
  const sent = html + files.map((name) => readFileSync(join(directory, name), 'utf8')).join();
  expect(sent).not.toMatch(/Was this helpful|setAnalyticsConsent|data-waits/);
});
