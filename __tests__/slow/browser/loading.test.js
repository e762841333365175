import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { browseSite, waitForHydration } from '../../support/browser';
import {
  getRelativeUrl,
  waitForPageTitle,
  getButton,
  holdRequests,
  getLink,
  getNavbar,
  mockConnection,
  getSidebar,
} from '../../support/page';
import { getBuildDirectory } from '../../support/sites';
import {
  BASE,
  browseLayoutSite,
  changeLayoutConfig,
  isSameDocument,
  markDocument,
} from '../../browser/layout/layout-site';

const site = browseLayoutSite();
const example = browseSite('example');

const DOC_CHUNK = /component---.*templates-doc-.*\.js$/;

/** Records the paths of the pages whose data is requested. */
function watchPageData(page) {
  page.loaded = [];
  page.on('request', (request) => {
    const path = /page-data(\/.*)\/page-data\.json/.exec(request.url())?.[1];
    if (path) page.loaded.push(path);
  });
}

/** Stops the page's timers, so that a test says how much time passes. */
async function pauseClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

describe('prefetching', () => {
  test('links on screen are fetched when idle, but sidebar links only on hover or focus', async () => {
    const page = await site.open('/docs/guides/long', { before: watchPageData });
    const requestedPaths = (path) =>
      page.waitForRequest((request) => request.url().includes(`${path}/page-data`));
    if (!page.loaded.includes('/about')) await requestedPaths('/about');
    await getButton(getSidebar(page), 'Reference').click();
    await getLink(getSidebar(page), 'Limits').waitFor();
    expect(page.loaded).not.toContain('/docs/reference/limits');
    await Promise.all([requestedPaths('/limits'), getLink(getSidebar(page), 'Limits').focus()]);
    await getButton(getSidebar(page), 'Operations').click();
    await Promise.all([requestedPaths('/backups'), getLink(getSidebar(page), 'Backups').hover()]);
  });

  test.each([{ effectiveType: 'slow-2g' }, { saveData: true }])(
    'nothing is prefetched on the connection %j',
    async (connection) => {
      const page = await site.open('/docs/install', {
        async before(opening) {
          watchPageData(opening);
          await opening.clock.install();
          await mockConnection(connection)(opening);
        },
      });
      await getLink(getNavbar(page), 'About').hover();
      await getLink(getSidebar(page), 'Guides').focus();
      await page.clock.runFor(10_000);
      await getLink(getNavbar(page), 'Legacy').click();
      await page.getByText('The overview of version 1.0.').waitFor();
      expect(page.loaded).toEqual(['/docs/install', '/docs/1.0']);
    },
  );
});

describe('a slow page', () => {
  test('shows a spinner and a progress bar after 200 ms, which advances and then disappears', async () => {
    let release;
    const page = await site.open('/about', {
      async before(opening) {
        await opening.clock.install();
        release = await holdRequests(opening, DOC_CHUNK);
      },
    });
    const bar = page.getByRole('progressbar');
    const getProgress = async () => Number(await bar.getAttribute('aria-valuenow'));
    await pauseClock(page);
    await getLink(getNavbar(page), 'Install').click();
    await page.clock.runFor(199);
    expect(await bar.count()).toBe(0);
    await page.clock.runFor(1);
    expect(await getProgress()).toBe(8);
    await page.getByRole('status', { name: 'Loading' }).waitFor();
    await page.clock.runFor(799);
    expect(await getProgress()).toBe(8);
    await page.clock.runFor(1);
    await page.locator('[role=progressbar]:not([aria-valuenow="8"])').waitFor();

    await page.clock.resume();
    release();
    await waitForPageTitle(page, 'Install');
    await bar.waitFor({ state: 'detached' });
  });

  test('does not replace a page that was requested later', async () => {
    let release;
    const page = await site.open('/about', {
      before: async (opening) => (release = await holdRequests(opening, /install\/page-data/)),
    });
    await getLink(getNavbar(page), 'Install').click();
    await getLink(getNavbar(page), 'Guides').click();
    await waitForPageTitle(page, 'Overview');
    release();
    await page.evaluate(
      (path) => window.___loader.loadPage(path).then(() => new Promise(requestAnimationFrame)),
      `${BASE}/docs/install`,
    );
    expect(getRelativeUrl(page)).toBe(`${BASE}/docs/overview`);
  });
});

describe('failures', () => {
  test("when the first page's code fails, the text stays, with the error and Retry", async () => {
    const before = (page) => page.route(DOC_CHUNK, (route) => route.abort());
    const page = await site.open('/docs/install', { before, wait: false });
    expect(await page.getByRole('alert').innerText()).toMatch(/^Unable to load this. Check your network/);
    await waitForPageTitle(page, 'Install');
    await page.unroute(DOC_CHUNK);
    await getButton(page, 'Retry').click();
    await waitForHydration(page);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('when a chunk fails on navigation, the browser does a full load', async () => {
    const page = await site.open('/about', {
      before: (opening) =>
        opening.route(DOC_CHUNK, (route) =>
          opening.url().endsWith('/about') ? route.abort() : route.continue(),
        ),
    });
    await markDocument(page);
    await page.evaluate((to) => window.___navigate(to), `${BASE}/docs/install?os=linux#steps`);
    await waitForPageTitle(page, 'Install');
    expect([getRelativeUrl(page), await isSameDocument(page)]).toEqual([
      `${BASE}/docs/install?os=linux#steps`,
      false,
    ]);
  });

  test('a page that throws shows the chain of messages, and can be retried or left', async () => {
    const page = await site.open('/crash');
    await markDocument(page);
    await getButton(page, 'Break the page').click();
    await waitForPageTitle(page, 'This page crashed.');
    expect(await page.getByRole('alert').innerText()).toMatch(
      /The widget broke\.\s+Cause: The spring snapped\./,
    );
    await getButton(page, 'Try again').click();
    await getButton(page, 'Break the page').click();
    await getLink(getNavbar(page), 'About').click();
    await waitForPageTitle(page, 'About');
    expect(await isSameDocument(page)).toBe(true);
  });

  test('a navbar item that throws shows a configuration error, and breaks nothing else', async () => {
    const before = (opening) =>
      changeLayoutConfig(
        opening,
        /install\/page-data/,
        ({ navbar }) => (navbar.left[0].label = { not: 'text' }),
      );
    const page = await site.open('/about', { before });
    await getLink(getNavbar(page), 'Install').click();
    await waitForPageTitle(page, 'Install');
    expect(await getNavbar(page).getByRole('alert').innerText()).toContain('Please check its configuration');
    expect(await getLink(getNavbar(page), 'About').isVisible()).toBe(true);
  });

  test('an unknown URL shows the not-found page', async () => {
    const page = await site.open('/docs/no/such.page');
    await waitForPageTitle(page, 'Page Not Found');
    expect(getRelativeUrl(page)).toBe(`${BASE}/docs/no/such.page`);
    expect(page.errors.filter((error) => !error.includes('404'))).toEqual([]);
    await getLink(page, 'Go to the home page').click();
    await waitForPageTitle(page, 'Widgets');
  });

  test('the home page shows a banner only under a wrong base URL', async () => {
    const page = await site.open('/');
    expect(await page.getByRole('alert').count()).toBe(0);
    const body = readFileSync(join(getBuildDirectory('layout'), 'index.html'));
    await page.route(`**${BASE}/**`, (route) => route.fulfill({ status: 404 }));
    await page.route('**/elsewhere/*', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(new URL('/elsewhere/index.html', page.url()).href);
    expect(await page.getByRole('alert').innerText()).toMatch(
      /Configured baseUrl: \/handbook\/\n.*: \/elsewhere\/$/,
    );
  });
});

describe('analytics', () => {
  // A mock of Google's script, which turns each command into a request.
  const TAG = `const send = (command) => fetch('/collect?' + encodeURIComponent(JSON.stringify([...command])));
    dataLayer.forEach(send); dataLayer.push = send;`;

  test('each page is counted once, with the IP address anonymised', async () => {
    const commands = [];
    const page = await site.open('/docs/guides/advanced/fine%20tuning.html', {
      async before(opening) {
        await opening.route('**/gtag/js?id=G-TEST123', (route) =>
          route.fulfill({ contentType: 'text/javascript', body: `addEventListener('load', () => {${TAG}})` }),
        );
        await opening.route('**/collect?*', (route) => {
          commands.push(JSON.parse(decodeURIComponent(new URL(route.request().url()).search.slice(1))));
          return route.fulfill({ status: 204 });
        });
      },
    });
    const waitForPageViews = (path) =>
      page.waitForResponse((response) => decodeURIComponent(response.url()).includes(`${path}"`));
    await Promise.all([waitForPageViews('/about'), getLink(getNavbar(page), 'About').click()]);
    await Promise.all([waitForPageViews('/install'), getLink(getNavbar(page), 'Install').click()]);
    await Promise.all([waitForPageViews('/about'), page.goBack()]);
    expect(commands).toContainEqual([
      'config',
      'G-TEST123',
      expect.objectContaining({ anonymize_ip: true, send_page_view: false }),
    ]);
    expect(
      commands.filter(([, name]) => name === 'page_view').map((command) => command[2].page_path),
    ).toEqual(
      ['/docs/guides/advanced/fine%20tuning', '/about', '/docs/install', '/about'].map((path) => BASE + path),
    );
  });

  test('with no tracking id, no request goes to another host', async () => {
    const hosts = new Set();
    const page = await example.open('/', {
      before: (opening) => opening.on('request', (request) => hosts.add(new URL(request.url()).hostname)),
    });
    await getLink(getNavbar(page), 'Docs').click();
    await getSidebar(page).waitFor();
    expect([...hosts]).toEqual(['127.0.0.1']);
    expect(await page.content()).not.toContain('googletagmanager');
  });
});
