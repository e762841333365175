import {
  findAxeViolations,
  browseSite,
  waitForHydration,
  NARROW,
  setColorMode,
  WIDE,
} from '../support/browser';
import { hasFocus, getHorizontalOverflow, seedLocalStorage } from '../support/page';

const site = browseSite('markdown', { baseUrl: '/manual/' });
const getPanels = (page) => page.getByRole('tabpanel').allInnerTexts();

test.each([
  ['/docs/as-data', 'light', WIDE],
  ['/docs/as-data', 'dark', { width: 320, height: 640 }],
  ['/docs/components', 'light', WIDE],
  ['/docs/components', 'dark', NARROW],
  ['/', 'dark', NARROW],
])('%s is accessible in %s mode at %j, and does not scroll horizontally', async (path, mode, viewport) => {
  const page = await site.open(path, {
    viewport,
    before: seedLocalStorage({ theme: mode }),
  });
  expect(await findAxeViolations(page)).toEqual([]);
  expect(await getHorizontalOverflow(page)).toBe(0);
  expect(page.errors).toEqual([]);
});

test('with JavaScript off, every tab can be read', async () => {
  const page = await site.open('/docs/tabs', { javaScriptEnabled: false });
  expect(await page.getByText('Install on macOS.').isVisible()).toBe(true);
});

test('a tooltip opens on keyboard focus, inside the viewport, and its link can be reached', async () => {
  const page = await site.open('/docs/components', { viewport: NARROW });
  const tooltip = page.getByRole('tooltip');
  expect(await tooltip.isVisible()).toBe(false);
  await page.locator('[aria-description^="API key"]').focus();
  const { x, width } = await tooltip.boundingBox();
  expect(x).toBeGreaterThanOrEqual(0);
  expect(x + width).toBeLessThanOrEqual(NARROW.width);
  await page.keyboard.press('Tab');
  expect(await hasFocus(tooltip.getByRole('link'))).toBe(true);
});

describe('tabs', () => {
  test('tabs of one group switch together and are stored, but the query string wins', async () => {
    const page = await site.open('/docs/tabs');
    await page.getByRole('tab', { name: 'macOS' }).first().click();
    expect(await getPanels(page)).toEqual(['Install on macOS.', 'Run on macOS.']);
    expect(page.url()).toMatch(/\?system=mac$/);
    await page.goto(`${site.url}/docs/tabs`);
    await page.getByText('Install on macOS.').waitFor();
    await page.goto(`${site.url}/docs/tabs?system=linux`);
    await waitForHydration(page);
    expect((await getPanels(page))[0]).toBe('Install on Linux.');
    await page.getByRole('tab', { name: 'macOS' }).last().click();
    expect(await getPanels(page)).toEqual(['Install on macOS.', 'Run on macOS.']);
    expect(page.errors).toEqual([]);
  });

  test('tabs follow the arrow keys, and keep their selection when their group changes to a value that they lack', async () => {
    const page = await site.open('/docs/tabs');
    await page.getByRole('tab', { name: 'Linux' }).first().press('ArrowRight');
    await page.keyboard.press('End');
    expect(await getPanels(page)).toEqual([expect.stringContaining('Install on Windows.'), 'Run on macOS.']);
    await page.keyboard.press('ArrowRight');
    expect(await page.locator(':focus').innerText()).toBe('Linux');
  });

  test('a link to a heading inside a tab selects that tab', async () => {
    const page = await site.open('/docs/tabs#drivers');
    await page.getByRole('heading', { name: 'Drivers' }).waitFor();
    expect((await getPanels(page))[0]).toContain('Install on Windows.');
  });
});

test('code is copied without its line numbers and highlight comments', async () => {
  const page = await site.open('/docs/as-data', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.locator('[data-language=yaml]').getByRole('button', { name: 'Copy' }).click();
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('retries: 3\nname: "upload"');
});

test('an image loads as WebP, zooms by keyboard, and follows the colour mode', async () => {
  const page = await site.open('/docs/as-data');
  const link = page.getByRole('link', { name: 'The console' });
  await link.press('Enter');
  await page.getByRole('dialog', { name: 'The console' }).waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await hasFocus(link)).toBe(true);
  expect(
    await link.getByRole('img').evaluate((image) => image.decode().then(() => image.currentSrc)),
  ).toMatch(/-720\.webp$/);
  const getLogo = () => page.getByRole('img', { name: /^(Light|Dark) logo/ }).getAttribute('alt');
  expect(await getLogo()).toBe('Light logo');
  await setColorMode(page, 'dark');
  expect(await getLogo()).toBe('Dark logo');
});

test('a component can import its CSS module by default or by name, with unchanged class names', async () => {
  const page = await site.open('/docs/own-code');
  const paddings = await page.getByRole('button', { name: 'Count: 2' }).evaluate((button) => {
    const [outer, inner] = [button, button.firstChild].map((element) => getComputedStyle(element));
    return [outer.paddingTop, outer.paddingBottom, inner.paddingTop];
  });
  expect(paddings).toEqual(['7px', '9px', '7px']);
});

test("a site's custom components, styles and links work", async () => {
  const page = await site.open('/docs/own-code');
  await page.getByRole('button', { name: 'Count: 2' }).click();
  await page.getByRole('button', { name: 'Count: 3' }).waitFor();
  expect(
    await page.getByText('ACME', { exact: true }).evaluate((badge) => getComputedStyle(badge).letterSpacing),
  ).toBe('3px');
  await page.getByRole('link', { name: 'Go to tabs' }).click();
  await page.getByRole('heading', { name: 'Install', exact: true }).waitFor();
  expect(page.errors).toEqual([]);
});
