import { browseSite } from '../../support/browser';

export const BASE = '/handbook';

/** The fixture site. Its analytics script is mocked, with an empty one unless a test provides another. */
export function browseLayoutSite() {
  const site = browseSite('layout', { baseUrl: `${BASE}/` });
  const mockGtag = (page) =>
    page
      .context()
      .route('**/gtag/js*', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  return {
    open: (path, { before, ...options } = {}) =>
      site.open(path, { ...options, before: (page) => mockGtag(page).then(() => before?.(page)) }),
  };
}

/** With the application's scripts blocked, a page stays as it was at its first paint. */
export const blockScripts = (page) => page.route(/\/app-\w+\.js$/, (route) => route.abort());

/** Edits the layout config in a page's data response, which saves building another site. */
export const changeLayoutConfig = (page, pattern, change) =>
  page.route(pattern, async (route) => {
    const json = await (await route.fetch()).json();
    change(json.result.data.route.frame.layout);
    await route.fulfill({ json });
  });

/** Sets a flag that survives client-side navigation, but not a full load. */
export const markDocument = (page) => page.evaluate(() => (window.isSameDocument = true));
export const isSameDocument = (page) => page.evaluate(() => window.isSameDocument === true);
