import { getRelativeUrl, waitForPageTitle, getButton, getLink, getSidebar } from '../../support/page';
import { BASE, browseLayoutSite } from './layout-site';

const site = browseLayoutSite();

test('a doc has breadcrumbs, neighbours, tags, an edit link and its last update', async () => {
  const page = await site.open('/docs/guides/long');
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' });
  expect(await crumbs.getByRole('listitem').allTextContents()).toEqual(['', 'Guides', 'A long guide']);
  expect(await getLink(page, 'Edit this page').getAttribute('href')).toBe(
    'https://git.example.com/widgets/edit/main/content/versions/2.0/guides/long.mdx',
  );
  expect(await page.getByText('Last updated').innerText()).toBe('Last updated March 31, 2025 by Docs team');
  expect(await getLink(page, 'Basics').getAttribute('href')).toBe(`${BASE}/docs/tags/basics`);
  await getLink(page, 'Previous Fine tuning').waitFor();
  await getLink(page, 'Next Backups').click();
  await waitForPageTitle(page, 'Backups');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.getByText('Navigated to Backups').waitFor({ state: 'attached' });
  await page.locator('#gatsby-focus-wrapper:focus').waitFor();
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Skip to main content');
  await page.keyboard.press('Enter');
  await page.locator('main:focus').waitFor();
});

test('the table of contents lists levels 2 and 3, and follows the scroll', async () => {
  const page = await site.open('/docs/guides/long');
  const contents = page.getByRole('navigation', { name: 'On this page' });
  const getActiveHeading = (text) => contents.locator('[aria-current]', { hasText: text }).waitFor();
  expect(await contents.getByRole('link').allInnerTexts()).toEqual(['First', 'Inner', 'Second', 'Last']);
  await getActiveHeading('First');
  await getLink(contents, 'Second').click();
  await getActiveHeading('Second');
  expect((await page.locator('#second').boundingBox()).y).toBeGreaterThan(56);
  await page.evaluate(() => scrollBy(0, -300));
  await getActiveHeading('Inner');
  await page.evaluate(() => scrollTo(0, 1e5));
  await getActiveHeading('Last');
});

test('the page can be copied as Markdown', async () => {
  const page = await site.open('/docs/install', { permissions: ['clipboard-read', 'clipboard-write'] });
  await getButton(page, 'Copy page as Markdown').click();
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/# Install\n[^]*## Steps/);
});

test('the head describes the page, and follows a page change', async () => {
  const page = await site.open('/docs/guides/long');
  const url = `https://widgets.example.com${BASE}`;
  const listValues = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((tag) => tag.content ?? tag.href));
  expect(await page.title()).toBe('A long guide | Widgets');
  expect(await listValues('[name=description], [property="og:description"]')).toEqual(
    Array(2).fill('Enough text to scroll.'),
  );
  expect(await listValues('[property="og:image"]')).toEqual([`${url}/img/logo.svg`]);
  expect(await listValues('[hreflang=ar]')).toEqual([`${url}/ar/docs/guides/long`]);
  expect(
    JSON.parse(await page.locator('[type="application/ld+json"]').textContent()).itemListElement,
  ).toMatchObject([
    { position: 1, name: 'Guides', item: `${url}/docs/category/guides` },
    { position: 2, name: 'A long guide', item: `${url}/docs/guides/long` },
  ]);
  await getLink(getSidebar(page), 'Install').click();
  await waitForPageTitle(page, 'Install');
  expect([await page.title(), await listValues('[rel=canonical]')]).toEqual([
    'Install | Widgets',
    [`${url}/docs/install`],
  ]);
});

test('a page with a hidden title still has one h1', async () => {
  const page = await site.open('/docs/reference/internals');
  expect((await page.locator('h1').boundingBox()).height).toBe(1);
  expect(await page.locator('[name=robots]').getAttribute('content')).toContain('noindex');
});

test.each([
  ['/docs/install.html', '/docs/install', 'Install'],
  ['/docs/install/index.html', '/docs/install', 'Install'],
  ['/docs/1.0/', '/docs/1.0', 'Overview'],
  ['/docs/guides/advanced/fine%20tuning.html', '/docs/guides/advanced/fine%20tuning', 'Fine tuning'],
  ['/index.html', '/', 'Widgets'],
])('%s is the page %s', async (typed, path, title) => {
  const page = await site.open(`${typed}?a=1#b`);
  await waitForPageTitle(page, title);
  expect([getRelativeUrl(page), page.errors]).toEqual([`${BASE}${path}?a=1#b`, []]);
});

test('a printed page has only its text, in light mode', async () => {
  const page = await site.open('/docs/guides/long', { colorScheme: 'dark' });
  await page.emulateMedia({ media: 'print' });
  const parts = ['banner', 'contentinfo', 'button']
    .map((role) => page.getByRole(role))
    .concat(getSidebar(page));
  expect(await Promise.all(parts.map((part) => part.count()))).toEqual([0, 0, 0, 0]);
  expect(await page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor)).toBe(
    'rgb(255, 255, 255)',
  );
});
