import { browseSite, findAxeViolations, NARROW, setColorMode } from '../support/browser';
import { runRefbook } from '../support/command';
import {
  getButton,
  getHorizontalOverflow,
  getLink,
  getNavbar,
  getRelativeUrl,
  getSidebar,
  waitForPageTitle,
} from '../support/page';
import { getSiteDirectory } from '../support/sites';

// Outside fixtures/sites, because `npm test` builds every site there.
const SITE_NAME = '../navigation-site';

beforeAll(async () => {
  expect(await runRefbook(['build', getSiteDirectory(SITE_NAME)])).toMatchObject({ status: 0, stderr: '' });
}, 180_000);
const site = browseSite(SITE_NAME);

/** The pairs of visible navbar controls whose boxes intersect. */
const listOverlaps = (page) =>
  getNavbar(page).evaluate((navbar) => {
    const controls = [...navbar.querySelectorAll('a, button')].filter((control) => control.checkVisibility());
    const intersects = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    return controls.flatMap((a, index) =>
      controls
        .slice(index + 1)
        .filter((b) => intersects(a.getBoundingClientRect(), b.getBoundingClientRect()))
        .map((b) => `${a.textContent} / ${b.textContent}`),
    );
  });

test("a doc is its operation's page, and the sidebar stays on the operations that it lists", async () => {
  const page = await site.open('/docs/overview');
  await getLink(page, 'adding a pet').click();
  await waitForPageTitle(page, 'Add your first pet');
  expect(getRelativeUrl(page)).toBe('/docs/add-a-pet');
  await page.getByText('A pet needs only a name.').waitFor();
  await getSidebar(page).getByRole('link', { name: 'List owners' }).click();
  await waitForPageTitle(page, 'List owners');
  expect(getRelativeUrl(page)).toBe('/docs/api-reference/owners/list-owners');
  expect(await getLink(getSidebar(page), 'Overview').isVisible()).toBe(true);
  expect(await getLink(getNavbar(page), 'Guides').getAttribute('aria-current')).toBe('true');
  expect(page.errors).toEqual([]);
});

test.each(['/guides/add-a-pet', '/docs/api-reference/create-pet'])(
  '%s redirects to the moved page',
  async (path) => {
    const page = await site.open(`${path}?a=1#b`, { wait: false });
    await waitForPageTitle(page, 'Add your first pet');
    expect(getRelativeUrl(page)).toBe('/docs/add-a-pet?a=1#b');
  },
);

test('the product switcher changes the tabs', async () => {
  const page = await site.open('/docs/overview');
  await getButton(page, 'Pets').click();
  await getLink(page, 'Billing').click();
  await waitForPageTitle(page, 'Invoices');
  expect(await getLink(getNavbar(page), 'Invoicing').getAttribute('aria-current')).toBe('page');
  expect(await getLink(getNavbar(page), 'Guides').count()).toBe(0);
});

test('items fold into a menu as the window narrows, and unfold as it widens', async () => {
  const page = await site.open('/docs/overview');
  const menuButton = getButton(getNavbar(page), 'More');
  await menuButton.waitFor();
  expect([await listOverlaps(page), await getHorizontalOverflow(page)]).toEqual([[], 0]);
  await page.setViewportSize({ width: 1000, height: 800 });
  await getLink(page, 'Pricing and plans').waitFor({ state: 'hidden' });
  expect([await listOverlaps(page), await getHorizontalOverflow(page)]).toEqual([[], 0]);
  for (const mode of ['light', 'dark']) {
    await setColorMode(page, mode);
    expect(await findAxeViolations(page)).toEqual([]);
  }
  await menuButton.click();
  await getButton(page, 'Community').click();
  await getLink(page, 'Forum').waitFor();
  await page.setViewportSize({ width: 2200, height: 800 });
  await menuButton.waitFor({ state: 'detached' });
  expect(page.errors).toEqual([]);
});

test('with JavaScript off, the items wrap', async () => {
  const page = await site.open('/docs/overview', {
    javaScriptEnabled: false,
    viewport: { width: 1100, height: 800 },
  });
  await getLink(getNavbar(page), 'Invoices').click();
  await waitForPageTitle(page, 'Invoices');
  expect([await listOverlaps(page), await getHorizontalOverflow(page)]).toEqual([[], 0]);
});

test('the mobile menu has the sidebar badges, the switcher, the tabs and the button', async () => {
  const page = await site.open('/docs/overview', { viewport: NARROW, reducedMotion: 'reduce' });
  expect(await getHorizontalOverflow(page)).toBe(0);
  await getButton(page, 'Toggle navigation bar').click();
  const menu = page.getByRole('dialog');
  await menu.getByText('Beta').waitFor();
  await getButton(menu, '← Back to main menu').click();
  await getButton(menu, 'Pets').click();
  for (const name of ['Billing', 'Guides', 'Sign up']) await getLink(menu, name).waitFor();
  expect(await findAxeViolations(page)).toEqual([]);
  await getLink(menu, 'API reference').click();
  await waitForPageTitle(page, 'Pets API');
});
