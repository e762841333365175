import { browseSite, waitForHydration } from '../../support/browser';
import { waitForPageTitle } from '../../support/page';

const site = browseSite('api');
const CREATE = '/docs/parcels/create-parcel';
const SHORT = { viewport: { width: 1440, height: 400 } };

const waitForScroll = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const getTop = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().top));

async function getPosition(page) {
  await waitForScroll(page);
  return page.evaluate(() => scrollY);
}

const getHiddenField = (page) =>
  page.evaluate(() => [...document.querySelectorAll('main details:not([open]) [id]')].at(-1).id);

test.each([
  ['a link to a section', (page) => page.locator('main a[href^="#"]:visible').first().click()],
  ['the skip link', (page) => page.getByRole('link', { name: 'Skip to main content' }).press('Enter')],
])('after %s, Back and a reload restore the scroll position', async (_, follow) => {
  const page = await site.open(CREATE, SHORT);
  await follow(page);
  const atHash = await getPosition(page);
  const next = page.getByRole('link', { name: /^Next/ });
  await next.scrollIntoViewIfNeeded();
  const left = await getPosition(page);
  expect(left).toBeGreaterThan(atHash + 200);
  await next.click();
  await page.waitForURL((url) => url.pathname !== CREATE);
  expect(await getPosition(page)).toBe(0);
  await page.goBack();
  await waitForPageTitle(page, 'Create a parcel');
  expect(await getPosition(page)).toBe(left);
  await page.reload();
  await waitForHydration(page);
  expect(await getPosition(page)).toBe(left);
  expect(page.errors).toEqual([]);
});

test('Back from an anchor link restores the scroll position', async () => {
  const page = await site.open(CREATE, SHORT);
  await page.evaluate(() => scrollTo(0, 100));
  await waitForScroll(page);
  await page.evaluate(() => (location.hash = 'responses'));
  expect(await getPosition(page)).toBeGreaterThan(300);
  await page.goBack();
  expect(await getPosition(page)).toBe(100);
});

test('Back from a schema returns to the same field of the expanded tree', async () => {
  const page = await site.open(CREATE, SHORT);
  const section = page.locator('section:has(#responses)');
  await section.getByRole('button', { name: 'Expand all' }).click();
  const schema = section.locator('details a[href*="/schemas/"]').last();
  await schema.scrollIntoViewIfNeeded();
  const top = await getTop(schema);
  await schema.click();
  await section.waitFor({ state: 'detached' });
  await page.goBack();
  await section.getByRole('button', { name: 'Collapse all' }).waitFor();
  expect(await getTop(schema)).toBe(top);
});

test.each([
  ['a page change', (page, to) => page.evaluate((path) => window.___navigate(path), to)],
  ['a full load', (page, to) => page.goto(site.url + to).then(() => waitForHydration(page))],
])('on %s, the sections around the target open', async (_, go) => {
  const id = await getHiddenField(await site.open(CREATE));
  const page = await site.open('/docs/parcels/add-photo', SHORT);
  await go(page, `${CREATE}#${id}`);
  const field = page.locator(`[id="${id}"]`);
  await field.waitFor();
  await waitForScroll(page);
  expect(await getTop(field)).toBeGreaterThan(0);
  expect(await getTop(field)).toBeLessThan(400);
});
