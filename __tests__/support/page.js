// Locators, and helpers that set up the browser.
export const getNavbar = (page) => page.getByRole('banner');
export const getSidebar = (page) => page.getByRole('navigation', { name: 'Docs sidebar' });
export const getLink = (within, name) => within.getByRole('link', { name, exact: true });
export const getButton = (within, name) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });

export const waitForPageTitle = (page, title) =>
  page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();

export function getRelativeUrl(page) {
  const { pathname, search, hash } = new URL(page.url());
  return pathname + search + hash;
}

export const seedLocalStorage = (values) => (page) =>
  page.addInitScript(
    (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
    Object.entries(values),
  );

export const readLocalStorage = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

/** Mocks `navigator.connection`, as in `{ saveData: true }`. */
export const mockConnection = (connection) => (page) =>
  page.addInitScript((value) => Object.defineProperty(navigator, 'connection', { value }), connection);

export const getHorizontalOverflow = (page) =>
  page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth);

export const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Holds the requests that match until `release` is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
