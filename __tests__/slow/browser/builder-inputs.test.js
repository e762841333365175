import { browseSite } from '../../support/browser';
import { parseMultipartParts, createRecordingServer } from '../../support/recording-server';
import {
  fillJsonBody,
  openBuilderForServer,
  CREATE_PARCEL_PATH,
  getInputError,
  createUploadFile,
  getInput,
  clickButton,
  getRequestSample,
  waitForText,
  clickSend,
} from '../../browser/builder/builder';

const site = browseSite('api');
const server = createRecordingServer();
const openInputs = (path) => openBuilderForServer(site, server, path);

test('a wrong or missing parameter has a message beside its input', async () => {
  const { dialog } = await openInputs('/docs/lockers/list-lockers');
  for (const [label, text, message] of [
    ['limit', 'abc', /^limit must be (an )?integer/],
    ['limit', '5000', /^limit must be at most 100/],
    ['limit', '50', /^$/],
    ['sizes', '1, x', /^sizes\[1\] must be (an )?integer/],
    ['sizes', '1, 2', /^$/],
    ['X-Depot', '', /^X-Depot is required$/],
    ['X-Depot', '123456', /5 characters/],
    ['X-Depot', '12', /^$/],
  ]) {
    await getInput(dialog, label).fill(text);
    expect(await getInputError(getInput(dialog, label))).toMatch(message);
  }
  await clickSend(dialog);
  await waitForText(dialog, /^201/);
  expect(server.requests).toMatchObject([
    { url: '/lockers?limit=50&sizes=1&sizes=2', headers: { 'x-depot': '12' } },
  ]);
});

test('a body is validated against the variant that its discriminator names', async () => {
  const { dialog } = await openInputs(CREATE_PARCEL_PATH);
  for (const [payment, message] of [
    [{ method: 'card', account: 'x' }, 'token is required'],
    [{ method: 'bitcoin', token: 'x' }, /must be "?card"? or "?invoice/],
  ]) {
    await fillJsonBody(dialog, JSON.stringify({ grams: 1, to: { city: 'Oslo' }, payment }));
    await waitForText(dialog, message);
  }
});

test('a trailing comma is rejected, and neither the text nor the files are lost', async () => {
  const { dialog } = await openInputs('/docs/lockers/add-locker');
  await getInput(dialog, 'attributes').fill('{"door": 3,}');
  await getInput(dialog, 'plans').setInputFiles([
    createUploadFile('a.png', 'image/png', 1),
    createUploadFile('a.png', 'image/png', 2),
  ]);
  await clickSend(dialog);
  await waitForText(dialog, 'Nothing was sent. This is not JSON');
  expect([server.requests, await getInput(dialog, 'attributes').inputValue()]).toEqual([[], '{"door": 3,}']);

  await getInput(dialog, 'attributes').fill('{"door": 3}');
  await getInput(dialog, 'sticker').setInputFiles(createUploadFile('b.png', 'image/png', 3));
  await clickButton(dialog, 'Omit the file');
  await clickSend(dialog);
  await waitForText(dialog, /^201/);
  expect(await parseMultipartParts(server.requests[0])).toEqual([
    ['attributes', '{"door":3}'],
    ['plans', ['a.png', 'image/png', [1]]],
    ['plans', ['a.png', 'image/png', [2]]],
  ]);
});

test('each media type keeps its inputs, and is sent with its Content-Type', async () => {
  const { dialog } = await openInputs('/docs/lockers/add-locker');
  const selectOption = (label) => getInput(dialog, 'Media type').selectOption({ label });
  const sendNext = async () => {
    const { length } = server.requests;
    await clickSend(dialog);
    await waitForText(dialog, /^201 Created · \d/);
    while (server.requests.length === length) await new Promise((resolve) => setTimeout(resolve, 10));
    return [server.requests.at(-1).headers['content-type'], `${server.requests.at(-1).body}`];
  };
  await selectOption('application/x-www-form-urlencoded');
  await getInput(dialog, 'door').fill('100');
  expect(await getInputError(getInput(dialog, 'door'))).toBe('door must be at most 99');
  await getInput(dialog, 'door').fill('9');
  await getInput(dialog, 'colour').selectOption('blue');
  await getInput(dialog, 'Another field').fill('a b');
  await clickButton(dialog, 'Add');
  await getInput(dialog, 'a b').fill('1&2');
  await waitForText(dialog, 'The body matches its schema.');

  await selectOption('application/pdf');
  await getInput(dialog, 'File').setInputFiles(createUploadFile('a.pdf', 'application/pdf', 37, 80));
  expect(await sendNext()).toEqual(['application/pdf', '%P']);
  await selectOption('application/json');
  await fillJsonBody(dialog, '{"door": 1}');
  expect(await sendNext()).toEqual(['application/json', '{"door": 1}']);
  await selectOption('application/x-www-form-urlencoded');
  expect(await sendNext()).toEqual([
    'application/x-www-form-urlencoded',
    expect.stringMatching(/^door=9&colour=blue&.*a%20b=1%262$/),
  ]);
});

test('a URL that a browser would change is rejected, or displayed as it is sent', async () => {
  const { dialog } = await openInputs('/docs/lockers/get-locker');
  await getInput(dialog, 'locker_id').fill('..');
  await clickSend(dialog);
  await waitForText(dialog, 'Nothing was sent. locker_id cannot be ".."');
  await getInput(dialog, 'locker_id').fill('a');
  await getInput(dialog, 'Base URL').fill(`${server.url}/v1?x=1`);
  expect(await getInputError(getInput(dialog, 'Base URL'))).toContain('cannot have a query');
  await clickSend(dialog);
  await waitForText(dialog, 'Nothing was sent. A base URL');
  expect(server.requests).toEqual([]);

  await getInput(dialog, 'Base URL').fill(`${server.url}/v1/../v2/`);
  await clickSend(dialog);
  await waitForText(dialog, /^201/);
  expect(server.requests[0].url).toBe('/v2/lockers/a');
  expect(await getRequestSample(dialog).textContent()).toContain(`${server.url}/v2/lockers/a'`);
});

test('a header that a browser would drop is rejected', async () => {
  const { dialog } = await openInputs('/docs/lockers/list-lockers');
  await getInput(dialog, 'Referer').fill('https://example.com');
  await clickSend(dialog);
  await waitForText(dialog, 'A browser cannot set the header Referer.');
  expect(server.requests).toEqual([]);
});
