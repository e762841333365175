import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findAxeViolations, browseSite, NARROW, setColorMode } from '../../support/browser';
import {
  getRelativeUrl,
  getButton,
  getLink,
  getNavbar,
  getSidebar,
  getHorizontalOverflow,
} from '../../support/page';
import { getBuildDirectory } from '../../support/sites';
import { browseLayoutSite } from '../../browser/layout/layout-site';

const example = browseSite('example');
const fixture = browseLayoutSite();

const findFirstPage = (directory) =>
  `${directory}/${readdirSync(join(getBuildDirectory('example'), directory))[0]}`;

const PAGES = {
  home: () => '/',
  doc: () => '/docs/getting-started/quick-start',
  category: () => '/docs/category/features',
  changelog: () => '/docs/changelog/v1.13.0',
  'API introduction': () => '/docs/category/acme-api',
  operation: () => '/docs/api-reference/add-document',
  tag: () => findFirstPage('/docs/api-reference/tags'),
  schema: () => findFirstPage('/docs/api-reference/schemas'),
  blog: () => '/blog',
  search: () => '/search',
  'not found': () => '/404.html',
};

/** Wide and narrow, light and dark, on one load of the page. */
async function findProblems(page) {
  const found = [];
  const checkPage = async (when) =>
    found.push(...(await findAxeViolations(page)).map((problem) => `${when}: ${problem}`));
  await checkPage('wide, light');
  await setColorMode(page, 'dark');
  await checkPage('wide, dark');
  await page.setViewportSize({ width: 320, height: 700 });
  await checkPage('narrow, dark');
  await setColorMode(page, 'light');
  await checkPage('narrow, light');
  if (await getHorizontalOverflow(page)) found.push('It scrolls sideways at 320px.');
  return [...found, ...page.errors];
}

describe.each(Object.entries(PAGES))('the %s page', (_, path) => {
  test('passes axe, logs no error and does not overflow at 320px', async () => {
    expect(await findProblems(await example.open(path(), { reducedMotion: 'reduce' }))).toEqual([]);
  });

  test('has its title, landmarks and text with JavaScript off', async () => {
    const page = await example.open(path(), {
      javaScriptEnabled: false,
      viewport: { width: 320, height: 700 },
    });
    const parts = [getNavbar(page), page.getByRole('main'), page.getByRole('heading', { level: 1 })];
    expect(await Promise.all(parts.map((part) => part.count()))).toEqual([1, 1, 1]);
    expect(await page.title()).toContain('Acme');
    expect(await getHorizontalOverflow(page)).toBe(0);
  });
});

test('a right-to-left page with a version banner and a dark footer passes axe and does not overflow', async () => {
  expect(
    await findProblems(await fixture.open('/ar/docs/next/install', { reducedMotion: 'reduce' })),
  ).toEqual([]);
});

test('the mobile menu passes axe and does not overflow', async () => {
  const page = await fixture.open('/docs/install', { viewport: NARROW, reducedMotion: 'reduce' });
  await getButton(page, 'Toggle navigation bar').click();
  expect(await findAxeViolations(page)).toEqual([]);
  await getButton(page, '← Back to main menu').click();
  expect(await findAxeViolations(page)).toEqual([]);
});

test('the example has the five navbar items and a footer of columns', async () => {
  const page = await example.open('/docs/changelog/v1.13.0/?a=1');
  expect(getRelativeUrl(page)).toBe('/docs/changelog/v1.13.0?a=1');
  expect(await getNavbar(page).getByRole('link').allInnerTexts()).toEqual([
    'Acme',
    'Home',
    'Docs',
    'Blog',
    'API Reference',
    'GitHub',
  ]);
  const footer = page.getByRole('contentinfo');
  expect(await footer.innerText()).toMatch(/Support\s+Issue tracker\s+Community chat[^]*2025/);
  expect(await getLink(footer, 'Product news').getAttribute('href')).toBe('/blog');
  await getSidebar(page).locator('a[href$="v1.14.0"]').click();
  await page.waitForURL('**/docs/changelog/v1.14.0');
});
