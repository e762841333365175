import { findAxeViolations, browseSite, NARROW } from '../../support/browser';
import { waitForPageTitle, getSidebar, seedLocalStorage } from '../../support/page';

const example = browseSite('example');
const versioned = browseSite('layout', { baseUrl: '/handbook/' });
const START = '/docs/getting-started/quick-start';

const listThrownErrors = (page) => page.errors.filter((text) => !text.startsWith('Failed to load resource'));
const getResults = (page) => page.getByRole('list', { name: 'Search results' }).getByRole('link');
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });

describe('offline', () => {
  test('a link keeps the page, shows an error, and is followed when the network is back', async () => {
    const page = await example.open(START);
    await page.context().setOffline(true);
    await page.getByRole('contentinfo').getByRole('link', { name: 'Product news' }).click();
    await page.getByRole('alert').getByRole('button', { name: 'Retry' }).click();
    expect(await page.getByRole('alert').textContent()).toContain('Check your network connection');
    expect(page.url()).toBe(example.url + START);
    await page.context().setOffline(false);
    await page.waitForURL(`${example.url}/blog`);
  });

  test('a sidebar category shows an error, and loads when the network is back', async () => {
    const page = await example.open(START);
    await page.context().setOffline(true);
    await getSidebar(page)
      .getByRole('button', { name: /Platform/ })
      .click();
    expect(await page.getByRole('alert').textContent()).toContain('Check your network connection');
    await page.context().setOffline(false);
    await getSidebar(page)
      .getByRole('link', { name: /Backup/ })
      .waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('the search page shows an error, and recovers with no retyping', async () => {
    const page = await example.open('/search?q=backup');
    await getResults(page).first().waitFor();
    await page.context().setOffline(true);
    await page.getByRole('searchbox').fill('webhook');
    await page.getByText('Unable to fetch results').waitFor();
    await page.context().setOffline(false);
    await getResults(page)
      .filter({ hasText: /webhook/i })
      .first()
      .waitFor();
    expect(page.url()).toBe(`${example.url}/search?q=webhook`);
  });

  test.each([
    ['before it has loaded', false],
    ['once it is open', true],
  ])('the search dialog shows an error and recovers, %s', async (_, isLoaded) => {
    const page = await example.open(START);
    await page.context().setOffline(!isLoaded);
    await page.keyboard.press('Control+k');
    if (isLoaded) await page.locator('.DocSearch-Input').waitFor();
    await page.context().setOffline(true);
    await page.keyboard.type('webhook');
    await page.getByText('Unable to fetch results').waitFor();
    await page.context().setOffline(false);
    await page
      .locator('.DocSearch-Hit')
      .filter({ hasText: /webhook/i })
      .first()
      .waitFor();
  });
});

describe('an unknown URL', () => {
  test.each(['/docs/getting-started/quickstart', '/docs/getting-started', '/docs/Quick_Start.html'])(
    '%s suggests the nearest pages',
    async (path) => {
      const page = await example.open(path);
      await page
        .getByRole('navigation', { name: /looking for/ })
        .locator(`a[href="${START}"]`)
        .click();
      await waitForPageTitle(page, /Quick start/i);
      await page.goBack();
      await waitForPageTitle(page, 'Page Not Found');
    },
  );

  test('has a search box', async () => {
    const page = await example.open('/docs/backup');
    await page.getByRole('navigation', { name: /looking for/ }).waitFor();
    expect(await findAxeViolations(page)).toEqual([]);
    await page.getByRole('searchbox').fill('backup');
    await page.keyboard.press('Enter');
    await getResults(page).first().waitFor();
  });

  test.each([
    '/docs/100%',
    '/%E0%A4%A',
    '/docs/100%25',
    '/:uri/*',
    '/a?b=%#%',
    `${START}#%`,
    `${START}?%`,
    '/search?q=%',
  ])('%s throws nothing', async (path) => {
    const page = await example.open(path);
    await page.evaluate(() => (location.hash = '%zz'));
    await page.getByRole('link', { name: 'Docs', exact: true }).first().click();
    await page.waitForURL(/\/docs$/);
    expect(listThrownErrors(page)).toEqual([]);
  });

  test("in a locale gets that locale's page, and keeps the URL", async () => {
    const page = await versioned.open('/ar/docs/instal');
    expect(await page.locator('html').getAttribute('lang')).toBe('ar');
    await page.locator('main a[href="/handbook/ar/docs/install"]').waitFor();
    expect([page.url(), listThrownErrors(page)]).toEqual([`${versioned.url}/ar/docs/instal`, []]);
  });
});

test("the home page's cards lead into the version that the reader chose", async () => {
  const page = await versioned.open('/', {
    before: seedLocalStorage({ 'refbook.version': '1.0' }),
  });
  await page.locator('main a[href="/handbook/docs/1.0/setup"]').first().waitFor();
});

test("a link to a schema scrolls the schema's sidebar entry into view", async () => {
  const page = await example.open('/docs/api-reference/add-document');
  await page.locator('main a[href*="/schemas/"]:visible').last().click();
  await page.waitForURL(/schemas/);
  await page.waitForTimeout(1500);
  expect(await isInView(getSidebar(page).locator('[aria-current=page]'))).toBe(true);
});

describe('search', () => {
  test.each([
    ['sourceIp', /\.sourceIp$/],
    ['dueDate', /\.dueDate$/],
    ['pagination', /#.*pagina/],
  ])('%s leads to the field or the section itself', async (query, url) => {
    const page = await example.open(`/search?q=${query}`);
    await page.locator(`main ol a[href*="#"]`).first().waitFor();
    const hrefs = await getResults(page).evaluateAll((links) => links.map(({ href }) => href));
    await getResults(page)
      .nth(hrefs.findIndex((href) => url.test(href)))
      .click();
    await page.waitForURL(url);
    await page.waitForTimeout(300);
    const target = page.locator(`[id="${new URL(page.url()).hash.slice(1)}"]`);
    expect([await target.isVisible(), await isInView(target)]).toEqual([true, true]);
  });

  test("a field's documentation ranks above the lists of the changelog", async () => {
    const page = await example.open('/search?q=siteId');
    await getResults(page).first().waitFor();
    const urls = await getResults(page).evaluateAll((links) => links.slice(0, 5).map(({ hash }) => hash));
    expect(urls.filter((hash) => hash.startsWith('#api-'))).toEqual([]);
  });

  test('reports its corrections, and shows the last page for a page number past the end', async () => {
    const page = await example.open('/search?q=api+kye&page=999');
    await page.getByText('Searched for "key", not "kye".').waitFor();
    await page.getByText(/^Page (\d+) of \1$/).waitFor();
  });

  test('typing fetches no page data', async () => {
    const page = await example.open('/search');
    const asked = [];
    page.on('request', (request) => request.url().includes('page-data/search') && asked.push(request.url()));
    await page.getByRole('searchbox').fill('backup');
    await getResults(page).first().waitFor();
    expect(asked).toEqual([]);
  });
});

describe('on a phone', () => {
  const openDialog = async (page) => {
    await page.getByRole('button', { name: /^Search/ }).click();
    await page.locator('.DocSearch-Input').waitFor();
  };

  test('Back closes the search dialog, and one Back returns from a result', async () => {
    const page = await example.open(START, { viewport: NARROW });
    await openDialog(page);
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(page.url()).toBe(example.url + START);
    await openDialog(page);
    await page.keyboard.type('backup');
    await page.locator('.DocSearch-Hit a').first().click();
    await page.waitForURL(/backup/);
    await page.goBack();
    await waitForPageTitle(page, /Quick start/i);
    expect(await page.evaluate(() => history.state.isOverlay)).toBeUndefined();
  });

  test("the navbar's buttons are 44 px", async () => {
    const page = await example.open(START, { viewport: NARROW });
    const sizes = await page
      .locator('header button:visible, nav[aria-label=Main] button:visible')
      .evaluateAll((all) =>
        all
          .filter((item) => !item.closest('main'))
          .map((item) => Math.min(item.offsetWidth, item.offsetHeight)),
      );
    expect([sizes.length > 1, Math.min(...sizes)]).toEqual([true, 44]);
  });

  test('a diagram can be enlarged', async () => {
    const page = await example.open('/docs/platform/overview', { viewport: NARROW });
    const diagram = page.getByRole('group', { name: 'Diagram' }).locator('svg').first();
    await page.getByRole('button', { name: 'Enlarge' }).first().click();
    expect(
      await diagram.evaluate((svg) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width),
    ).toBeGreaterThan(1);
  });
});

test('closed sections are printed, and close again', async () => {
  const page = await example.open('/docs/api-reference/add-document');
  const countClosed = () => page.locator('main details:not([open])').count();
  const before = await countClosed();
  await page.evaluate(() =>
    addEventListener(
      'beforeprint',
      () => (window.closedInPrint = document.querySelectorAll('main details:not([open])').length),
    ),
  );
  await page.pdf();
  expect([before > 0, await page.evaluate(() => window.closedInPrint), await countClosed()]).toEqual([
    true,
    0,
    before,
  ]);
});
