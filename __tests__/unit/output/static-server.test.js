import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { serveDirectory } from '../../../src/output/hosting/static-server';
import { createTempDirectory } from '../../support/directories';

const HASHED = 'app-0123456789abcdef0123.js';
const root = createTempDirectory({
  'secret.txt': 'outside',
  'public/index.html': 'home',
  'public/404.html': 'none',
  'public/a & b/index.html': 'page',
  'public/100%.txt': 'percent',
  'public/.well-known/security.txt': 'contact',
  'public/digits.txt': '0123456789',
  'public/data.tar.gz': 'packed',
  'public/huge.mp4': '',
  [`public/${HASHED}`]: 'code',
});
let server;
beforeAll(async () => (server = await serveDirectory(join(root, 'public'), { port: 0, baseUrl: '/help/' })));
afterAll(() => server.close());

const fetchPath = (path, headers) => fetch(new URL(path, server.url), { headers });

test.each([
  ['/', '200 home'],
  ['/help', '200 home'],
  ['a%20%26%20b?q=1', '200 page'],
  ['a%20&%20b/', '200 page'],
  ['100%25.txt', '200 percent'],
  ['.well-known/security.txt', '200 contact'],
  ['/digits.txt', '404 none'],
  ['..%2fsecret.txt', '404 none'],
  ['%', '404 none'],
  ['%00', '404 none'],
])('%s is %s', async (path, expected) => {
  const response = await fetchPath(path);
  expect(`${response.status} ${await response.text()}`).toBe(expected);
});

test.each([
  ['', 'text/html; charset=utf-8', 'no-cache', 'gzip'],
  [HASHED, 'text/javascript; charset=utf-8', 'public, max-age=31536000, immutable', 'gzip'],
  ['data.tar.gz', 'application/gzip', 'no-cache', null],
])('the headers of "%s"', async (path, ...expected) => {
  const { headers } = await fetchPath(path, { 'Accept-Encoding': 'br, gzip' });
  expect(['content-type', 'cache-control', 'content-encoding'].map((name) => headers.get(name))).toEqual(
    expected,
  );
});

test.each([
  ['digits.txt', '2-4', 206, '234'],
  ['digits.txt', '0-0', 206, '0'],
  ['digits.txt', '-3', 206, '789'],
  ['digits.txt', '20-', 416, expect.any(String)],
  ['missing.txt', '0-1', 404, 'none'],
])('%s with the range %s', async (path, range, ...expected) => {
  const response = await fetchPath(path, { Range: `bytes=${range}` });
  expect([response.status, await response.text()]).toEqual(expected);
});

test('a file of 3 GB is streamed', async () => {
  truncateSync(join(root, 'public/huge.mp4'), 3e9);
  const whole = await fetchPath('huge.mp4');
  await whole.body.cancel();
  expect(whole.headers.get('content-length')).toBe('3000000000');
  const end = await fetchPath('huge.mp4', { Range: 'bytes=-2' });
  expect(end.headers.get('content-range')).toBe('bytes 2999999998-2999999999/3000000000');
});
