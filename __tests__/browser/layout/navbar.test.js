import { NARROW } from '../../support/browser';
import {
  getRelativeUrl,
  waitForPageTitle,
  getButton,
  getLink,
  getNavbar,
  readLocalStorage,
  seedLocalStorage,
} from '../../support/page';
import { BASE, blockScripts, browseLayoutSite } from './layout-site';

const site = browseLayoutSite();

describe('the navbar', () => {
  test('shows each kind of item, and marks the one nearest to the page', async () => {
    const page = await site.open('/docs/install');
    const getAnnouncementBar = getNavbar(page);
    const links = await getAnnouncementBar
      .getByRole('link')
      .evaluateAll((all) => all.map((a) => [a.text, a.pathname, a.ariaCurrent]));
    expect(links).toEqual([
      ['Widgets', `${BASE}/`, null],
      ['Guides', `${BASE}/docs/overview`, null],
      ['Install', `${BASE}/docs/install`, 'page'],
      ['Legacy', `${BASE}/docs/1.0`, null],
      ['About', `${BASE}/about`, null],
    ]);
    expect(await getAnnouncementBar.locator('em').innerText()).toBe('Beta');
    for (const name of ['More', /^Search/, '2.0', 'English'])
      expect(await getButton(getAnnouncementBar, name).isVisible()).toBe(true);
    expect(await getLink(getAnnouncementBar, 'About').getAttribute('class')).toBe('about-link');
    expect(page.errors).toEqual([]);
  });

  test('a dropdown works by hover and by keyboard', async () => {
    const page = await site.open('/about');
    const more = getButton(page, 'More');
    const forum = getLink(page, 'Forum');
    await more.click();
    expect(await forum.getAttribute('rel')).toBe('noopener noreferrer');
    await page.mouse.move(700, 600);
    await forum.waitFor({ state: 'hidden' });

    await more.press('Enter');
    await page.keyboard.press('Tab');
    expect(await page.locator(':focus').innerText()).toBe('Crash');
    await page.keyboard.press('Escape');
    expect(await page.locator(':focus').innerText()).toBe('More');
    expect(await more.getAttribute('aria-expanded')).toBe('false');
  });

  test('hides on scrolling down and returns on scrolling up', async () => {
    const page = await site.open('/docs/guides/long');
    const waitForNavbarBottom = (y) =>
      page.waitForFunction((at) => document.querySelector('header').getBoundingClientRect().bottom === at, y);
    await page.evaluate(() => scrollTo(0, 900));
    await waitForNavbarBottom(0);
    await page.evaluate(() => scrollTo(0, 800));
    await waitForNavbarBottom(56);
  });
});

describe('the mobile menu', () => {
  test('has the sidebar, then the main list, and closes on a page change', async () => {
    const page = await site.open('/docs/install', { viewport: NARROW });
    const menu = page.getByRole('dialog');
    await getButton(page, 'Toggle navigation bar').click();
    expect(await getLink(menu, 'Install').getAttribute('aria-current')).toBe('page');
    await getButton(menu, '← Back to main menu').click();
    await getButton(menu, 'Languages').click();
    await getLink(menu, 'العربية').waitFor();
    await getButton(menu, 'Versions').click();
    await getLink(menu, '1.0').click();
    await page.getByText('How to install version 1.0.').waitFor();
    expect(await menu.count()).toBe(0);
  });

  test("opens with the current page's link visible", async () => {
    const page = await site.open('/docs/guides/long', { viewport: { ...NARROW, height: 200 } });
    await getButton(page, 'Toggle navigation bar').click();
    const list = page.getByRole('dialog').getByRole('navigation');
    const current = await list.locator('[aria-current=page]').boundingBox();
    expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    expect(current.y).toBeGreaterThanOrEqual((await list.boundingBox()).y);
    expect(current.y).toBeLessThan(200);
  });

  test('closes on Escape, restoring focus, and when the window exceeds 996px', async () => {
    const page = await site.open('/about', { viewport: { width: 996, height: 700 } });
    const toggle = getButton(page, 'Toggle navigation bar');
    const menu = page.locator('dialog');
    await toggle.press('Enter');
    await getLink(menu, 'Guides').waitFor();
    await page.keyboard.press('Escape');
    await menu.waitFor({ state: 'detached' });
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Toggle navigation bar');

    await toggle.click();
    await page.setViewportSize({ width: 997, height: 700 });
    await menu.waitFor({ state: 'detached' });
    expect(await toggle.isVisible()).toBe(false);
  });
});

describe('versions and locales', () => {
  test('the version dropdown keeps the doc, query and hash, and its choice is stored', async () => {
    const page = await site.open('/docs/install?os=linux#steps');
    await getButton(page, '2.0').click();
    await getLink(getNavbar(page), '1.0').click();
    await page.getByText('How to install version 1.0.').waitFor();
    expect(getRelativeUrl(page)).toBe(`${BASE}/docs/1.0/setup?os=linux#steps`);
    expect(await page.getByRole('note').innerText()).toContain(
      'Widgets 1.0, which is no longer actively maintained',
    );
    expect(await readLocalStorage(page, 'refbook.version')).toBe('1.0');

    await getLink(getNavbar(page), 'About').click();
    await waitForPageTitle(page, 'About');
    await page.reload();
    await getButton(page, '1.0').waitFor();
    expect(await getLink(getNavbar(page), 'Install').getAttribute('href')).toBe(`${BASE}/docs/1.0/setup`);
    expect(page.errors).toEqual([]);
  });

  test('the banner of the unreleased version leads to the same doc in the latest', async () => {
    const page = await site.open('/docs/next/install');
    expect(await page.getByRole('note').innerText()).toContain('unreleased documentation for Widgets Next');
    await getLink(page, 'See the latest version (2.0)').click();
    await page.getByText('How to install version 2.0.').waitFor();
    expect(await page.getByRole('note').count()).toBe(0);
  });

  test('the locale dropdown leads to the same page, right to left and translated', async () => {
    const page = await site.open('/docs/next/install?os=linux#steps');
    await getButton(page, 'English').click();
    await getLink(page, 'العربية').click();
    await waitForPageTitle(page, 'التثبيت');
    expect(getRelativeUrl(page)).toBe(`${BASE}/ar/docs/next/install?os=linux#steps`);
    await page.locator('html[lang=ar][dir=rtl]').waitFor();
    await page.getByRole('navigation', { name: 'في هذه الصفحة' }).waitFor();
    expect((await page.getByRole('main').boundingBox()).x).toBe(0);

    await getLink(getNavbar(page), 'الأدلة').click();
    await page.getByText('The overview of version Next.').waitFor();
    expect(getRelativeUrl(page)).toBe(`${BASE}/ar/docs/next/overview`);
    expect(page.errors).toEqual([]);
  });
});

describe('the announcement bar', () => {
  const getAnnouncementBar = (page) => page.getByRole('region', { name: 'Announcement' });

  test('stays dismissed, from the first paint on', async () => {
    const page = await site.open('/about');
    expect(await getLink(getAnnouncementBar(page), 'Install it').getAttribute('href')).toBe(
      `${BASE}/docs/install`,
    );
    await getButton(getAnnouncementBar(page), 'Close').click();
    expect(await getAnnouncementBar(page).isVisible()).toBe(false);
    await blockScripts(page);
    await page.reload();
    expect(await getAnnouncementBar(page).isVisible()).toBe(false);
  });

  test('returns when its id changes', async () => {
    const before = seedLocalStorage({
      'refbook.announcement.id': 'one',
      'refbook.announcement.dismiss': 'true',
    });
    const page = await site.open('/about', { before });
    await getAnnouncementBar(page).waitFor();
    expect(await readLocalStorage(page, 'refbook.announcement.id')).toBe('two');
    expect(await readLocalStorage(page, 'refbook.announcement.dismiss')).toBe('false');
  });
});

test('a flat footer links pages and files below the base URL, and its copyright stays text', async () => {
  const footer = (await site.open('/about')).getByRole('contentinfo');
  expect(await footer.getByRole('link').evaluateAll((all) => all.map((a) => a.getAttribute('href')))).toEqual(
    [`${BASE}/about`, `${BASE}/terms.txt`, 'https://status.example.com'],
  );
  expect(await footer.innerText()).toContain('2025 Widgets <example>');
});
