import { findAxeViolations, browseSite, NARROW, WIDE } from '../../support/browser';
import { getHorizontalOverflow, seedLocalStorage } from '../../support/page';

const site = browseSite('example');
const POST = '/blog/2024/12/17/defined-permissions';
const getTitle = (page) => page.getByRole('heading', { level: 1 });

test('a reader goes from the list to a post, its neighbour, its tag and its author', async () => {
  const page = await site.open('/blog');
  const main = page.getByRole('main');
  const followLink = async (name, path) => {
    await main.getByRole('link', { name }).first().click();
    await page.waitForURL(site.url + path);
  };
  expect(await main.getByRole('article').count()).toBe(5);
  expect(await main.getByRole('heading', { name: 'Should you switch?' }).count()).toBe(0);

  await followLink(/^Read more ?: When a group/, POST);
  await main.getByRole('heading', { name: 'Should you switch?' }).waitFor();
  expect(await main.getByRole('article').innerText()).toMatch(/^December 17, 2024 · \d min read/);

  await followLink(/^Older post/, '/blog/2024/08/06/tags-or-attributes');
  await followLink('Metadata', '/blog/tags/metadata');
  await getTitle(page).getByText('Posts tagged “Metadata”').waitFor();
  expect(await main.getByRole('article').count()).toBe(2);

  await followLink('API team', '/blog/authors/api-team');
  await getTitle(page).getByText('API team').waitFor();
  expect(await main.getByRole('article').count()).toBe(3);
  expect(page.errors).toEqual([]);
});

test('the sidebar is grouped by year and leads to the archive, with JavaScript off', async () => {
  const page = await site.open(POST, { javaScriptEnabled: false });
  const sidebar = page.getByRole('navigation', { name: 'Recent posts' });
  expect(await sidebar.getByRole('heading').allInnerTexts()).toEqual(['2025', '2024']);
  expect(await sidebar.locator('[aria-current=page]').innerText()).toBe(await getTitle(page).innerText());
  await sidebar.getByRole('link', { name: 'Archive' }).click();
  await getTitle(page).getByText('Archive').waitFor();
  expect(await page.getByRole('listitem').filter({ hasText: 'December 17' }).count()).toBe(1);
});

test("a date is the same day in every reader's time zone", async () => {
  const page = await site.open(POST, { timezoneId: 'Pacific/Honolulu', locale: 'de' });
  expect(await page.getByRole('time').innerText()).toBe('December 17, 2024');
  expect(page.errors).toEqual([]);
});

test.each([
  ['/blog', 'light', WIDE],
  [POST, 'dark', WIDE],
  [POST, 'light', { ...NARROW, width: 320 }],
  ['/blog/archive', 'dark', { ...NARROW, width: 320 }],
])('%s is accessible in %s mode at %j', async (path, mode, viewport) => {
  const before = seedLocalStorage({ theme: mode });
  const page = await site.open(path, { viewport, before });
  expect(await findAxeViolations(page)).toEqual([]);
  expect(await getHorizontalOverflow(page)).toBe(0);
  expect(page.errors).toEqual([]);
});
