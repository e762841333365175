import { getCollapseDuration } from '../../../src/browser/collapse';
import { browseSite, NARROW } from '../../support/browser';
import { waitForPageTitle, getButton, getLink, getSidebar } from '../../support/page';
import { browseLayoutSite, changeLayoutConfig } from '../../browser/layout/layout-site';

const site = browseLayoutSite();
const example = browseSite('example');

const WHOLE_SIDEBAR = /_refbook\/sidebars?\//;
const getScrollTop = (page) => getSidebar(page).evaluate((list) => list.scrollTop);

test('the full sidebar is fetched once, on first use, and open categories stay open', async () => {
  const fetched = [];
  const before = (page) =>
    page.on('request', (request) => WHOLE_SIDEBAR.test(request.url()) && fetched.push(request));
  const page = await site.open('/docs/guides/long', { before });
  const list = getSidebar(page);
  expect([fetched.length, await getLink(list, 'Backups').count()]).toEqual([0, 0]);
  await getButton(list, 'Operations').click();
  await getButton(list, 'Reference').press('Enter');
  await getLink(list, 'Limits').click();
  await waitForPageTitle(page, 'Limits');
  await getLink(page.getByRole('banner'), 'About').click();
  await waitForPageTitle(page, 'About');
  await page.goBack();
  for (const name of ['A long guide', 'Backups']) await getLink(list, name).waitFor();
  expect(await list.locator('[aria-current=page]').allInnerTexts()).toEqual(['Limits']);
  expect([fetched.length, page.errors]).toEqual([1, []]);
});

test.each(['no-preference', 'reduce'])(
  'the collapse duration depends on the height (motion: %s)',
  async (reducedMotion) => {
    const page = await site.open('/docs/guides/long', { reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        window.collapse = { from: parseFloat(frames.height[0]), ...timing };
        return animate.call(this, frames, timing);
      };
    });
    await getButton(getSidebar(page), "Collapse sidebar category 'Guides'").click();
    await getLink(getSidebar(page), 'A long guide').waitFor({ state: 'detached' });
    const { from, duration, easing } = await page.evaluate(() => window.collapse);
    expect(from).toBeGreaterThan(36);
    expect([duration, easing]).toEqual([
      reducedMotion === 'reduce' ? 1 : getCollapseDuration(from, false),
      'ease-in-out',
    ]);
  },
);

test('with autoCollapseCategories, opening a category closes its sibling', async () => {
  const before = (page) =>
    changeLayoutConfig(page, /long\/page-data/, (layout) => (layout.sidebar.autoCollapseCategories = true));
  const page = await site.open('/docs/guides/long', { before });
  await getButton(getSidebar(page), 'Operations').click();
  await getLink(getSidebar(page), 'Backups').waitFor();
  await getLink(getSidebar(page), 'A long guide').waitFor({ state: 'detached' });
});

test('when the full sidebar cannot be fetched, Retry fetches it again', async () => {
  const page = await site.open('/docs/install');
  await page.route(WHOLE_SIDEBAR, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await getButton(getSidebar(page), 'Operations').press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('failed (503)');
  await getButton(page, 'Retry').click();
  await getLink(getSidebar(page), 'Backups').waitFor();
});

test.each([[undefined], [NARROW]])(
  'with JavaScript off, every category links to a page (%j)',
  async (viewport) => {
    const page = await site.open('/docs/install', {
      javaScriptEnabled: false,
      ...(viewport && { viewport }),
    });
    // Playwright's selectors skip what is inside <noscript>.
    await getSidebar(page).locator('a[href$="/operations/backups"]').click();
    await waitForPageTitle(page, 'Backups');
    await getLink(getSidebar(page), 'Guides').click();
    await getLink(getSidebar(page), 'A long guide').click();
    await waitForPageTitle(page, 'A long guide');
  },
);

test('the sidebar keeps its scroll position across pages, and while it is hidden', async () => {
  const page = await example.open('/docs/api-reference/add-webhook', {
    viewport: { width: 1440, height: 600 },
  });
  const list = getSidebar(page);
  const active = list.locator('[aria-current=page]');
  const { y } = await active.boundingBox();
  expect(y).toBeLessThan(560);
  await Promise.all([page.waitForResponse(WHOLE_SIDEBAR), active.hover()]);
  const position = await getScrollTop(page);
  expect(position).toBeGreaterThan(0);
  await list.locator('a[href$="/get-webhooks"]').click();
  await list.locator('[href$="/get-webhooks"][aria-current]').waitFor();
  expect(await getScrollTop(page)).toBe(position);

  await getButton(page, 'Collapse sidebar').click();
  await list.waitFor({ state: 'hidden' });
  await getButton(page, 'Expand sidebar').click();
  expect(await getScrollTop(page)).toBe(position);
});

test('the filter finds operations by method and words, among thousands', async () => {
  const page = await example.open('/docs/api-reference/add-document');
  const list = getSidebar(page);
  const items = Array.from({ length: 5000 }, (_, n) => ({
    label: `Frob ${n}`,
    href: `/frob-${n}`,
    method: 'GET',
  }));
  await page.route(WHOLE_SIDEBAR, async (route) => {
    const real = await (await route.fetch()).json();
    await route.fulfill({ json: [...real, { label: 'Frobs', items, collapsed: true }] });
  });
  const filter = page.getByRole('searchbox', { name: 'Filter the API reference' });
  await filter.fill('frob');
  await getLink(list, 'Frob 0 GET').waitFor();
  expect(await list.locator('a').count()).toBe(200);
  await filter.fill('delete webhook');
  await list.locator('a[href$="/delete-webhook"]').waitFor();
  expect(await list.locator('[data-method]:not([data-method=DELETE])').count()).toBe(0);
  await filter.fill('<b>(*');
  expect(await list.getByRole('status').innerText()).toBe('Nothing matches.');
  await filter.fill('');
  await list.locator('[aria-current=page]').waitFor();
});
