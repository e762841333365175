import { findAxeViolations, browseSite, waitForHydration, NARROW, WIDE } from '../support/browser';
import { getHorizontalOverflow, seedLocalStorage } from '../support/page';

const site = browseSite('api');
const CREATE = '/docs/parcels/create-parcel';

const getPanel = (page, name) => page.getByRole('main').getByRole('group', { name, exact: true });
const getField = (page, id) => page.locator(`[id="${id}"]`);

test('with JavaScript off, the whole operation is there and fields open', async () => {
  const page = await site.open(CREATE, { javaScriptEnabled: false });
  const text = await page.getByRole('main').textContent();
  const expected = [
    'Added in 1.2.0',
    'Where the account is kept.',
    'OAuth 2.0 (parcels:write) or API key',
    'Idempotency-Key',
    'The note is printed on the label.',
    "The parcel's address.",
    'chosen by method',
    'deliveredAt',
    "curl -X POST 'https://eu.parcels.example.com/v2/parcels'",
    'Send a first parcel',
  ];
  expect(expected.filter((part) => !text.includes(part))).toEqual([]);
  expect(await getField(page, 'body.to.city').isVisible()).toBe(false);
  await getField(page, 'body.to').locator('summary').first().click();
  expect(await getField(page, 'body.to.city').isVisible()).toBe(true);
  expect(await getPanel(page, 'Response').getByText('"refused"').first().isVisible()).toBe(true);
});

test('a link to a field opens its parents, and all fields open and close together', async () => {
  const page = await site.open(`${CREATE}#body.to.position.latitude`);
  await page.waitForFunction(() => {
    const { top } = document.getElementById('body.to.position.latitude').getBoundingClientRect();
    return top > 0 && top < innerHeight;
  });
  expect(await getField(page, 'body.to.position.latitude').isVisible()).toBe(true);

  const body = page.locator('section', {
    has: page.getByRole('heading', { name: 'Request body', level: 2 }),
  });
  await body.getByRole('button', { name: 'Expand all' }).click();
  expect(await getField(page, 'body.payment.invoice.account').isVisible()).toBe(true);
  await body.getByRole('button', { name: 'Collapse all' }).click();
  expect(await body.locator('details[open]').count()).toBe(0);
  expect(page.errors).toEqual([]);
});

test('find-in-page reaches a collapsed field', async () => {
  const page = await site.open(`${CREATE}#:~:text=Degrees%20north`);
  await getField(page, 'body.to.position.latitude').waitFor();
  expect(await getField(page, 'body.payment.card').isVisible()).toBe(false);
});

test('another language is fetched when it is selected, and is stored', async () => {
  const scripts = [];
  const before = (page) =>
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const page = await site.open(CREATE, { before });
  const hasWriters = async () =>
    (await Promise.all(scripts)).some((script) => script.includes('urllib.request'));
  expect(await hasWriters()).toBe(false);

  await getPanel(page, 'Request').getByText('Parcels.create(grams: 20)').waitFor();
  await getPanel(page, 'Request').getByLabel('Language').selectOption('Python');
  await getPanel(page, 'Request').getByLabel('Example').selectOption('A gift');
  await getPanel(page, 'Request')
    .getByText(/urlopen.*Lyon/s)
    .waitFor();
  expect(await hasWriters()).toBe(true);

  await page.goto(`${site.url}/docs/legacy/add-shipment`);
  await getPanel(page, 'Request')
    .getByText(/urlopen.*legacy\.example\.com/s)
    .waitFor();
  expect(page.errors).toEqual([]);
});

test("a generated sample replaces the spec's when the request changes, and the language stays selected", async () => {
  const page = await site.open(CREATE, { viewport: { width: 320, height: 700 } });
  const request = getPanel(page, 'Request');
  await request.getByLabel('Example').selectOption('A gift');
  await request.getByText(/Net::HTTP::Post.*Lyon/s).waitFor();
  await request.getByLabel('Language').selectOption({ label: 'Ruby' });
  await request.getByText('Parcels.create(grams: 20)').waitFor();

  await page.goto(`${site.url}/docs/legacy/add-shipment`);
  const code = request.locator('pre', { hasText: 'Net::HTTP' });
  await code.waitFor();
  expect(await code.evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
});

test('the samples stay in view, and each status has its example', async () => {
  const page = await site.open(CREATE);
  await page
    .getByRole('heading', { name: 'Responses', level: 2 })
    .evaluate((heading) => heading.scrollIntoView());
  const request = await getPanel(page, 'Request').boundingBox();
  const response = await getPanel(page, 'Response').boundingBox();
  expect(request.x).toBeGreaterThan(WIDE.width / 2);
  expect(request.y).toBeGreaterThan(0);
  expect(response.y + response.height).toBeLessThan(WIDE.height);
  await page.getByRole('tab', { name: '400' }).click();
  expect(await getPanel(page, 'Response').getByRole('tabpanel').innerText()).toMatch(
    /^\{\s+"problemCode": "refused"\s+\}\s*$/,
  );
});

test('no script in a spec runs, and long words do not widen the page', async () => {
  const page = await site.open('/docs/parcels/hostile', { viewport: { width: 320, height: 700 } });
  const main = page.getByRole('main');
  expect(await main.getByRole('heading', { level: 1 }).textContent()).toBe(
    '<script>window.ran=true</script> in a title',
  );
  expect(await main.textContent()).toContain('Send {"a": 1} as <your-name> when a < b.');
  expect(await main.locator('b', { hasText: 'Bold is kept.' }).count()).toBe(1);
  for (const path of ['/docs/parcels/hostile', '/docs/parcels', CREATE]) {
    await page.goto(site.url + path);
    await waitForHydration(page);
    await page.evaluate(() =>
      document.querySelectorAll('main details').forEach((details) => (details.open = true)),
    );
    expect(await main.locator('script, [onerror], [href*="javascript:" i]').count()).toBe(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(await getHorizontalOverflow(page)).toBe(0);
  }
  expect(page.errors).toEqual([]);
});

test('the introduction leads to the spec, a tag, an operation and a schema', async () => {
  const page = await site.open('/docs/parcels');
  const main = page.getByRole('main');
  const download = await main.getByRole('link', { name: 'Download the OpenAPI spec' }).getAttribute('href');
  expect(await (await fetch(site.url + download)).text()).toContain('createParcel');
  expect(await main.textContent()).toContain('https://auth.example.com/token');
  for (const title of ['Parcels', 'A parcel is lost', 'Parcel', 'Create a parcel']) {
    await main.locator('section').getByRole('link', { name: title, exact: true }).first().click();
    await main.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
  }
  expect(page.errors).toEqual([]);
});

test('a description links to an operation of the other spec', async () => {
  const page = await site.open('/docs/legacy/add-shipment', { javaScriptEnabled: false });
  expect(await page.getByRole('link', { name: 'create a parcel', exact: true }).getAttribute('href')).toBe(
    CREATE,
  );
});

test.each([
  ['light', WIDE, ['/docs/parcels', '/docs/parcels/schemas/parcel']],
  ['dark', WIDE, ['/docs/parcels/tags/awkward']],
  ['light', NARROW, ['/docs/parcels/hostile']],
  ['dark', NARROW, ['/docs/parcels']],
])('an operation page passes axe in %s mode at %j', async (theme, viewport, others) => {
  const before = seedLocalStorage({ theme });
  const page = await site.open(CREATE, { viewport, before });
  await page.getByRole('button', { name: 'Expand all' }).first().click();
  expect(await findAxeViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Try it' }).click();
  await page.getByText('The body matches its schema.').waitFor();
  expect(await findAxeViolations(page)).toEqual([]);
  for (const path of others) {
    await page.goto(site.url + path);
    await waitForHydration(page);
    expect(await findAxeViolations(page)).toEqual([]);
  }
});
