import { browseSite, waitForHydration } from '../../support/browser';
import { parseMultipartParts, createRecordingServer } from '../../support/recording-server';
import { fillJsonBody, CREATE_PARCEL_PATH, openBuilder, SECRET, clickSend } from './builder';

const site = browseSite('api');
const server = createRecordingServer();

test('without tryIt nothing can be sent, but the body is validated and the samples follow', async () => {
  const page = await site.open('/docs/legacy/add-shipment');
  const dialog = await openBuilder(page, 'Edit request');
  expect(await dialog.getByRole('button', { name: 'Send' }).count()).toBe(0);
  for (const [text, verdict] of [
    ['{', /^This is not JSON/],
    ['{}', 'grams is required'],
    ['{"grams": 0}', 'grams must be at least 1'],
    ['{"grams": 77}', 'The body matches its schema.'],
  ]) {
    await fillJsonBody(dialog, text);
    await dialog.getByText(verdict).waitFor();
  }
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await page.getByRole('group', { name: 'Request' }).textContent()).toContain(`-d '{"grams": 77}'`);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Edit request');
  expect(page.errors).toEqual([]);
});

test('Send makes the request that was filled in, and credentials go nowhere else', async () => {
  const others = [];
  const before = (page) =>
    page.on('request', (request) => request.url().startsWith(server.url) || others.push(request));
  const page = await site.open(CREATE_PARCEL_PATH, { before });
  const dialog = await openBuilder(page);
  await dialog.getByLabel('region').selectOption('us');
  await dialog.getByText('https://us.parcels.example.com/v2/parcels').waitFor();
  await dialog.getByLabel('Base URL').fill(server.url);
  await dialog.getByLabel('oauth', { exact: true }).fill(SECRET);
  await dialog.getByLabel('dryRun').selectOption('true');
  await dialog.getByLabel('Idempotency-Key').fill('it\'s "$1"');
  await fillJsonBody(dialog, '{"grams": 5, "to": {"city": "Zürich"}}');
  await clickSend(dialog);

  await dialog.getByText(/^201 Created · \d+ ms$/).waitFor();
  expect(server.requests.map((request) => ({ ...request, body: `${request.body}` }))).toMatchObject([
    {
      method: 'POST',
      url: '/parcels?dryRun=true',
      headers: {
        authorization: `Bearer ${SECRET}`,
        'idempotency-key': 'it\'s "$1"',
        'content-type': 'application/json',
      },
      body: '{"grams": 5, "to": {"city": "Zürich"}}',
    },
  ]);
  const response = dialog.getByRole('group', { name: 'Response' });
  expect(await response.locator('pre').textContent()).toBe('{\n  "id": 12345678901234567890\n}');
  await response.getByRole('tab', { name: 'Headers' }).click();
  await response.getByText('x-trace: abc').waitFor();

  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Add a photo' }).first().click();
  await page.getByRole('heading', { level: 1, name: 'Add a photo' }).waitFor();
  expect(await (await openBuilder(page)).getByLabel('oauth', { exact: true }).inputValue()).toBe(SECRET);
  const kept = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, document.cookie, location, history.state]),
  );
  expect(
    JSON.stringify([kept, others.map((request) => [request.url(), request.headers(), request.postData()])]),
  ).not.toContain(SECRET);
  await page.reload();
  await waitForHydration(page);
  expect(await (await openBuilder(page)).getByLabel('oauth', { exact: true }).inputValue()).toBe('');
  expect(page.errors).toEqual([]);
});

test('Send uploads the chosen file', async () => {
  const dialog = await openBuilder(await site.open('/docs/parcels/add-photo'));
  await dialog.getByLabel('Base URL').fill(server.url);
  await clickSend(dialog);
  await dialog.getByText('Choose the file to send.').waitFor();
  await dialog.getByLabel('Example').selectOption({ label: 'All fields' });
  await dialog
    .getByLabel('photo')
    .setInputFiles({ name: 'box.png', mimeType: 'image/png', buffer: Buffer.from([0, 255]) });
  await clickSend(dialog);
  await dialog.getByText(/^201/).waitFor();
  const [request] = server.requests;
  expect([request.url, request.headers.authorization]).toEqual(['/parcels/p%201%2F2/photos', undefined]);
  expect(await parseMultipartParts(request)).toEqual([
    ['caption', 'Left side\nDented'],
    ['photo', ['box.png', 'image/png', [0, 255]]],
  ]);
});

test('a request that cannot be made is explained', async () => {
  const page = await site.open(CREATE_PARCEL_PATH);
  const dialog = await openBuilder(page);
  for (const [url, explanation] of [
    ['/v2', 'Enter a base URL that starts with https:// or http://.'],
    [`${server.url}/no-cors`, `it does not allow requests from ${site.url} (CORS)`],
  ]) {
    await dialog.getByLabel('Base URL').fill(url);
    await clickSend(dialog);
    await dialog.getByText(explanation).first().waitFor();
  }
  await page.context().setOffline(true);
  await clickSend(dialog);
  await dialog.getByText('You are offline.').waitFor();
  expect(server.requests).toEqual([]);
});

test('a builder that fails to load can be retried', async () => {
  const page = await site.open(CREATE_PARCEL_PATH);
  await page.route('**/*.js', (route) => route.abort());
  await page.getByRole('button', { name: 'Try it' }).click();
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.getByRole('dialog').waitFor();
});
