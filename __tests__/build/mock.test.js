import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOCK_LIMITS } from '../../src/mock/limits';
import { runRefbook, startRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { SHELF_SPEC } from '../support/shelf';

const addPath = (path, rest = '') =>
  SHELF_SPEC.replace(
    'paths:\n',
    `paths:\n  ${path}:\n    get: { ${rest} responses: { '204': { description: None. } } }\n`,
  );

let root;
let mock;
let url;
beforeAll(async () => {
  root = createTempDirectory({ 'openapi/api.yaml': addPath('/admin', 'x-internal: true,') });
  mock = startRefbook(['mock', root, '--port', '0']);
  [, url] = await mock.printed(/Mocking Shelf API \(4 operations\) at (http:\/\/127\.0\.0\.1:\d+)/);
});
afterAll(() => mock?.kill());

const addBook = (body, headers) => fetch(`${url}/v1/books?key=key-12345`, { method: 'POST', body, headers });
const JSON_TYPE = { 'Content-Type': 'application/json' };

test('the mock serves only the published spec, and logs each request without its query', async () => {
  expect((await fetch(`${url}/admin`)).status).toBe(404);
  expect((await addBook('{}', JSON_TYPE)).status).toBe(400);
  await mock.printed(/^POST \/v1\/books 400 "title" in the request body is required\.$/m);
  expect(mock.output()).not.toContain('key-12345');
});

test('a page of another origin can send a form, and read the headers of the response', async () => {
  const headers = { Origin: 'https://docs.example' };
  const preflight = await fetch(`${url}/books`, {
    method: 'OPTIONS',
    headers: {
      ...headers,
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'authorization',
    },
  });
  expect([preflight.status, preflight.headers.get('Access-Control-Allow-Headers')]).toEqual([
    204,
    'authorization',
  ]);
  const form = new FormData();
  form.set('title', 'Ñandú');
  const response = await addBook(form, headers);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'access-control-allow-origin': 'https://docs.example',
    'access-control-expose-headers': 'Content-Type, Location',
  });
  expect((await response.json()).title).toBe('Ñandú');
});

test('a body past the limit is 413', async () => {
  expect((await addBook(new Uint8Array(MOCK_LIMITS.bodyBytes + 1), JSON_TYPE)).status).toBe(413);
});

test('an edit of the spec is reloaded with the state kept, and an invalid edit is not', async () => {
  const location = (await addBook('{"title":"Tides"}', JSON_TYPE)).headers.get('Location');
  writeFileSync(join(root, 'openapi/api.yaml'), addPath('/ping'));
  await mock.printed(/Reloaded Shelf API \(5 operations\)/);
  writeFileSync(join(root, 'openapi/api.yaml'), 'openapi: 3.1.0\npaths: [');
  while (!mock.output().includes('still serves the previous spec'))
    await new Promise((resolve) => setTimeout(resolve, 20));
  expect([(await fetch(`${url}/ping`)).status, (await (await fetch(url + location)).json()).title]).toEqual([
    204,
    'Tides',
  ]);
});

test('a restart serves the cached spec, but not after an edit of the spec or of the settings', async () => {
  const site = createTempDirectory({
    'openapi/api.yaml': addPath('/admin'),
    'content/site.yaml': 'title: Shelf',
  });
  async function countOperations() {
    const started = startRefbook(['mock', site, '--port', '0']);
    const [, count] = await started.printed(/\((\d+) operations\)/).finally(() => started.kill());
    return Number(count);
  }
  expect([await countOperations(), await countOperations()]).toEqual([5, 5]);
  writeFileSync(join(site, 'openapi/api.yaml'), addPath('/admin', 'x-internal: true,'));
  expect(await countOperations()).toBe(4);
  writeFileSync(join(site, 'content/site.yaml'), 'openapi: { spec: openapi/api.yaml, showInternal: true }');
  expect(await countOperations()).toBe(5);
});

test('a port in use, an unknown API and an invalid setting each stop the command', async () => {
  const runMock = async (files, ...args) => {
    const { status, stderr } = await runRefbook([
      'mock',
      createTempDirectory({ 'openapi/api.yaml': SHELF_SPEC, ...files }),
      ...args,
    ]);
    return `${status} ${stderr}`;
  };
  expect(await runMock({}, '--port', new URL(url).port)).toMatch(/^1 Port \d+ is in use/);
  expect(await runMock({}, '--api', 'shelf@2')).toMatch(/^1 --api is "shelf@2", .* Use one of: api\./);
  expect(await runMock({ 'content/site.yaml': 'openapi: 1' })).toMatch(/^1 content\/site\.yaml:1: error/);
});
