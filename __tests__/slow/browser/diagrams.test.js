import { findAxeViolations, browseSite, NARROW, setColorMode } from '../../support/browser';
import { getHorizontalOverflow } from '../../support/page';

const site = browseSite('markdown', { baseUrl: '/manual/' });
const getDiagrams = (page) => page.getByRole('group', { name: 'Diagram' }).locator('svg');

async function openAndRecord(path, options) {
  const urls = [];
  const before = (page) => page.on('request', (request) => urls.push(request.url()));
  const page = await site.open(path, { ...options, before });
  return { page, hasLoadedMermaid: () => urls.some((url) => url.includes('/_refbook/mermaid/')) };
}

test.each([
  ['a fence', '/docs/simple-diagrams', false],
  ['a computed value', '/docs/computed-diagram', true],
])('a diagram from %s follows the colour mode and fits a phone', async (_, path, needsMermaid) => {
  const { page, hasLoadedMermaid } = await openAndRecord(path, { viewport: NARROW });
  const getLabelColor = () =>
    getDiagrams(page)
      .getByText('Queue', { exact: true })
      .evaluate((label) => getComputedStyle(label).fill);
  expect(await getLabelColor()).toBe('rgb(16, 20, 28)');
  await setColorMode(page, 'dark');
  expect(await getLabelColor()).toBe('rgb(242, 244, 248)');
  expect(await getHorizontalOverflow(page)).toBe(0);
  expect(await findAxeViolations(page)).toEqual([]);
  expect([hasLoadedMermaid(), page.errors]).toEqual([needsMermaid, []]);
});

test('with JavaScript off, diagrams are images, and one with a syntax error is its source', async () => {
  const page = await site.open('/docs/diagrams', { javaScriptEnabled: false });
  expect(await getDiagrams(page).getByText('Queue', { exact: true }).isVisible()).toBe(true);
  expect(await getDiagrams(page).count()).toBe(2);
  expect(await page.getByText('This diagram could not be').isVisible()).toBe(true);
  expect(await page.getByText('not a diagram').isVisible()).toBe(true);
});
