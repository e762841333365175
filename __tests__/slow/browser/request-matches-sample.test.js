import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import * as fc from 'fast-check';
import { browseSite } from '../../support/browser';
import { createTempDirectory } from '../../support/directories';
import { parseMultipartParts, createRecordingServer } from '../../support/recording-server';
import {
  openBuilderForServer,
  createUploadFile,
  getInput,
  clickButton,
  getRequestSample,
  clickSend,
} from '../../browser/builder/builder';

const site = browseSite('api');
const server = createRecordingServer();
const cwd = createTempDirectory({ 'box.png': Buffer.from([0, 255]) });

const PIECES = [
  'a',
  '7',
  '.',
  '..',
  '/',
  '%2e',
  '%',
  '?',
  '#',
  '&',
  '=',
  '+',
  ' ',
  "'",
  '"',
  '\\',
  '$x',
  '`',
  '@',
  ';',
  '[',
  '{',
  'é',
  '🙂',
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(''));
const base = fc.oneof(
  fc.constant(''),
  text.map((path) => `/${path}`),
);
const secret = text.map((rest) => `k${rest}`);

async function summarizeRequest({ method, url, headers, body }) {
  const type = headers['content-type']?.replace(/boundary=.*/, '');
  const named = ['authorization', 'idempotency-key', 'x-depot'].map((name) => headers[name]);
  // The curl sample indents the lines of a formatted JSON body, where whitespace has no meaning.
  const bodyText = type === 'application/json' ? `${body}`.replace(/\n +/g, '\n') : `${body}`;
  return {
    method,
    url,
    type,
    named,
    body: type?.startsWith('multipart') ? await parseMultipartParts({ headers, body }) : bodyText,
  };
}

test.each([
  [
    '/docs/parcels/create-parcel',
    { oauth: secret, 'Idempotency-Key': text, Body: text.map((note) => JSON.stringify({ note })) },
  ],
  ['/docs/parcels/create-parcel', { oauth: secret, grams: text, city: text }],
  ['/docs/parcels/add-photo', { oauth: secret, parcelId: text, caption: text }],
  ['/docs/lockers/list-lockers', { code: secret, limit: text, sizes: text, 'X-Depot': text }],
])('on %s, Send makes the same request as the curl sample, or none', async (path, inputs) => {
  const { page, dialog } = await openBuilderForServer(site, server, path);
  await getInput(dialog, Object.keys(inputs)[0]).fill('k');
  await clickButton(dialog, 'Show credentials');
  if (inputs.Body) await clickButton(dialog, 'JSON');
  if (path.endsWith('photo'))
    await getInput(dialog, 'photo').setInputFiles(createUploadFile('box.png', 'image/png', 0, 255));
  let compared = 0;
  const property = fc.asyncProperty(base, fc.record(inputs), async (basePath, typed) => {
    server.requests.splice(0);
    await getInput(dialog, 'Base URL').fill(server.url + basePath);
    for (const [label, value] of Object.entries(typed)) await getInput(dialog, label).fill(value);
    await clickSend(dialog);
    await page.locator('dialog button[aria-disabled="false"]').waitFor();
    if (await dialog.getByText('Nothing was sent.').count()) return expect(server.requests).toEqual([]);
    await promisify(exec)(`${await getRequestSample(dialog).textContent()} --silent --noproxy '*'`, { cwd });
    const [sent, sampleRequest] = await Promise.all(server.requests.map(summarizeRequest));
    expect(sent).toEqual(sampleRequest);
    compared++;
  });
  await fc.assert(property, { seed: 17, numRuns: 15, endOnFailure: true });
  expect(compared).toBeGreaterThan(7);
});
