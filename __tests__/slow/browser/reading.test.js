import { browseSite } from '../../support/browser';

const site = browseSite('example');

test("a heading's anchor sets the URL's hash, and scrolls the heading below the navbar", async () => {
  const page = await site.open('/docs/features/documents');
  const heading = page.locator('h2#states');
  await heading.hover();
  await page.locator('main a[href$="#states"]:not(nav a, details a)').click();
  await page.waitForURL('**/docs/features/documents#states');
  const navbar = await page.getByRole('banner').boundingBox();
  expect((await heading.boundingBox()).y).toBeGreaterThanOrEqual(navbar.y + navbar.height);
});

test('a card leads to its page', async () => {
  const page = await site.open('/');
  await page
    .getByRole('main')
    .getByRole('link', { name: /API walkthrough/ })
    .click();
  await page.getByRole('heading', { level: 1, name: 'API walkthrough' }).waitFor();
  expect(page.errors).toEqual([]);
});

test('a long request sample leaves space for the response', async () => {
  const page = await site.open('/docs/api-reference/add-document');
  const response = await page
    .getByRole('main')
    .getByRole('group', { name: 'Response', exact: true })
    .boundingBox();
  expect(response.y).toBeLessThan(page.viewportSize().height * 0.7);
});

test('the agent menu shows the command for this site, at its own font size', async () => {
  const page = await site.open('/docs/features/documents');
  await page.getByTitle('Connect your agent').click();
  await page.getByText(`refbook mcp ${new URL(page.url()).origin}/`).waitFor();
  expect(await page.getByRole('button', { name: 'Copy as MCP settings' }).isVisible()).toBe(true);
  const getFontSize = (text) =>
    page.getByText(text).evaluate((element) => getComputedStyle(element).fontSize);
  expect(await getFontSize('With Refbook installed')).toBe(await getFontSize('Connect your agent'));
});

test.each([
  ['a guide', '/docs/how-tos/api-add-documents'],
  ['an API page', '/docs/api-reference/add-document'],
])('the arrow keys move between the tabs of %s, and wrap around', async (_, path) => {
  const page = await site.open(path);
  const tabs = page.getByRole('tablist').first().getByRole('tab');
  const last = (await tabs.count()) - 1;
  expect(last).toBeGreaterThan(0);
  await tabs.first().focus();
  const moves = { ArrowLeft: last, ArrowRight: 0, End: last, Home: 0 };
  for (const [key, index] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await tabs.nth(index).and(page.locator('[aria-selected=true]:focus')).waitFor();
  }
});
