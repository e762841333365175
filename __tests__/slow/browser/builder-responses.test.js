import { readFileSync } from 'node:fs';
import { findAxeViolations, browseSite, NARROW, setColorMode, WIDE } from '../../support/browser';
import { createRecordingServer } from '../../support/recording-server';
import {
  openBuilderForServer,
  closeBuilder,
  getInput,
  openBuilder,
  clickButton,
  SECRET,
  waitForText,
  clickSend,
} from '../../browser/builder/builder';

const site = browseSite('api');
const server = createRecordingServer();
const JSON_TYPE = { 'Content-Type': 'application/json' };

async function sendWithResponse(response, operation = 'get-locker', options = {}) {
  server.respond = response;
  const opened = await openBuilderForServer(site, server, `/docs/lockers/${operation}`, options);
  await clickSend(opened.dialog);
  return opened;
}

test('a redirect is reported, and followed only on request', async () => {
  const { dialog } = await sendWithResponse((response, { url }) =>
    url.startsWith('/new') ? response.end('moved here') : response.writeHead(302, { Location: '/new' }).end(),
  );
  await waitForText(dialog, 'The server responded with a redirect (3xx), which was not followed.');
  expect(server.requests.map(({ url }) => url)).toEqual(['/lockers/a1']);
  await clickButton(dialog, 'Repeat the request and follow it');
  await waitForText(dialog, `Redirected to ${server.url}/new.`);
  await waitForText(dialog, 'moved here');
});

test('a truncated body is displayed up to where the connection closed', async () => {
  let socket;
  const { dialog } = await sendWithResponse((response) => {
    response.writeHead(200, { ...JSON_TYPE, 'Content-Length': 100 }).write('{"half":');
    ({ socket } = response);
  });
  await waitForText(dialog, '{"half":');
  socket.destroy();
  await waitForText(dialog, 'The body is truncated: the connection closed after 8 bytes.');
  await waitForText(dialog, '{"half":');
});

test.each([
  ['ISO-8859-1', 'latin1'],
  ['"utf-16le"', 'utf16le'],
])('a text body in the charset %s is decoded', async (charset, encoding) => {
  const { dialog } = await sendWithResponse((response) =>
    response
      .writeHead(200, { 'Content-Type': `text/plain; charset=${charset}` })
      .end(Buffer.from('Zürich café', encoding)),
  );
  await waitForText(dialog, 'Zürich café');
});

test('a response is validated against the spec', async () => {
  const { dialog } = await sendWithResponse(undefined, 'list-lockers');
  await waitForText(dialog, 'The spec does not list the status 201.');
  for (const [headers, body, expectedText] of [
    [JSON_TYPE, '{"entries":[{"id":1}]}', 'entries[0].door is required'],
    [JSON_TYPE, '{', 'The body is not JSON.'],
    [JSON_TYPE, '', 'The spec declares a body, but the response has none.'],
    [
      { 'Content-Type': 'text/html' },
      '<p>',
      'The media type is text/html, but the spec declares application/json.',
    ],
    [JSON_TYPE, '{"entries":[]}', 'The response matches the spec.'],
  ]) {
    server.respond = (response) => response.writeHead(200, headers).end(body);
    await clickSend(dialog);
    await waitForText(dialog, expectedText);
  }
});

test('a body that the spec does not declare gets a notice, and is not an error', async () => {
  server.respond = (response) => response.writeHead(201, JSON_TYPE).end('{"id":1}');
  const { dialog } = await openBuilderForServer(site, server, '/docs/lockers/add-locker');
  await getInput(dialog, 'Media type').selectOption({ label: 'application/json' });
  await clickSend(dialog);
  await waitForText(dialog, 'The body was not validated: the spec declares none for the status 201.');
  expect(await dialog.getByText('The response differs from the spec').count()).toBe(0);
});

test('an image is shown, from a URL that has no origin', async () => {
  const { dialog } = await sendWithResponse((response) =>
    response
      .writeHead(200, { 'Content-Type': 'image/svg+xml' })
      .end('<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>'),
  );
  const image = dialog.getByRole('img', { name: 'The image in the response' });
  expect(
    await image.evaluate((img) => img.decode().then(() => [img.naturalWidth, img.src.slice(0, 5)])),
  ).toEqual([30, 'data:']);
});

test('a binary body is saved byte for byte, under its filename', async () => {
  const bytes = Buffer.from([0, 255, 254, 1]);
  const { page, dialog } = await sendWithResponse((response) =>
    response.writeHead(200, { 'Content-Disposition': 'attachment; filename="plan 1.bin"' }).end(bytes),
  );
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    clickButton(dialog, 'Save the body (4 bytes)'),
  ]);
  expect([download.suggestedFilename(), readFileSync(await download.path())]).toEqual(['plan 1.bin', bytes]);
});

test('a stream appears as it arrives, also across a closed dialog, and can be stopped', async () => {
  let stream;
  const { page, dialog } = await sendWithResponse((response) => {
    stream = response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    stream.write('data: one\n\n');
  });
  await waitForText(dialog, 'data: one');
  await closeBuilder(page);
  stream.write('data: two\n\n');
  await openBuilder(page);
  await waitForText(dialog, 'data: two');
  const closed = new Promise((resolve) => stream.on('close', resolve));
  await clickButton(dialog, 'Stop');
  await waitForText(dialog, 'Stopped after 22 bytes.');
  await closed;
  expect(page.errors).toEqual([]);
});

test.each([
  ['light', WIDE],
  ['dark', NARROW],
])('with errors, a sign-in and a response, the builder passes axe in %s mode', async (mode, viewport) => {
  const { page, dialog } = await sendWithResponse(undefined, 'list-lockers', { viewport });
  await setColorMode(page, mode);
  await waitForText(dialog, 'The response differs from the spec');
  await getInput(dialog, 'limit').fill('x');
  await getInput(dialog, 'code').fill(SECRET);
  expect(await findAxeViolations(page)).toEqual([]);
  await closeBuilder(page);
  expect(await findAxeViolations(page)).toEqual([]);
});
