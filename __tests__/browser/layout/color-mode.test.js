import { browseSite, waitForHydration } from '../../support/browser';
import { getButton, readLocalStorage, seedLocalStorage } from '../../support/page';
import { blockScripts, browseLayoutSite } from './layout-site';

const site = browseLayoutSite();
const example = browseSite('example');

const getToggle = (page) => getButton(page, /^Switch between dark and light mode/);
const getMode = (page) =>
  page.locator('html').evaluate(({ dataset }) => `${dataset.themeChoice}: ${dataset.theme}`);

async function cycleMode(page, clicks) {
  const seen = [[await getMode(page), await readLocalStorage(page, 'theme')]];
  while (seen.length <= clicks) {
    await getToggle(page).click();
    seen.push([await getMode(page), await readLocalStorage(page, 'theme')]);
  }
  return seen;
}

test('the colour mode is light by default whatever the system prefers, and toggles', async () => {
  expect(await cycleMode(await example.open('/', { colorScheme: 'dark' }), 2)).toEqual([
    ['light: light', null],
    ['dark: dark', 'dark'],
    ['light: light', 'light'],
  ]);
});

test('with respectPrefersColorScheme, the toggle cycles system, light, dark, and the mode follows the system', async () => {
  const page = await site.open('/about', { colorScheme: 'dark' });
  expect(await cycleMode(page, 3)).toEqual([
    ['system: dark', null],
    ['light: light', 'light'],
    ['dark: dark', 'dark'],
    ['system: dark', null],
  ]);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.locator('html[data-theme=light]').waitFor();
});

test.each([
  ['dark', 'dark: dark'],
  ['purple', 'system: light'],
])('a stored %s mode is applied before hydration, and kept after it', async (theme, expected) => {
  const page = await site.open('/about', { before: seedLocalStorage({ theme }) });
  expect([await getMode(page), page.errors]).toEqual([expected, []]);
  await blockScripts(page);
  await page.reload();
  expect(await getMode(page)).toBe(expected);
});

test('other tabs follow a change of colour mode', async () => {
  const page = await site.open('/about', { colorScheme: 'dark' });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await waitForHydration(other);
  await getToggle(page).click();
  await other.locator('html[data-theme=light][data-theme-choice=light]').waitFor();
  await getButton(other, /currently light mode/).waitFor();
});

test('with storage denied, the toggle warns once, works, and stores nothing', async () => {
  const warnings = [];
  const page = await site.open('/about', {
    colorScheme: 'dark',
    before: (opening) => {
      opening.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
      return opening.addInitScript(() => {
        const denyAccess = () => {
          throw new DOMException('Denied', 'SecurityError');
        };
        for (const name of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, name, { get: denyAccess });
      });
    },
  });
  await getToggle(page).click();
  expect(await getMode(page)).toBe('light: light');
  expect(warnings).toEqual([expect.stringContaining('Browser storage is not available')]);
  await page.reload();
  expect([await getMode(page), page.errors]).toEqual(['system: dark', []]);
});

test("theme settings become variables, and the site's stylesheet comes last", async () => {
  const page = await site.open('/docs/install');
  const getStyle = (selector, name) =>
    page
      .locator(selector)
      .evaluate((element, property) => getComputedStyle(element).getPropertyValue(property), name);
  expect(await getStyle('html', '--accent')).toBe('#0b6b5d');
  expect(await getStyle('html', '--font-code')).toBe('Courier New, monospace');
  expect(await getStyle('html', '--sidebar-width')).toBe('16rem');
  expect(await getStyle('h1', 'margin-right')).toBe('7px');
});
