import { openRemoteSite } from '../../../src/mcp/published-site';
import { createLoopbackServer } from '../../support/loopback';

const ROUTES = {
  '/docs/a%20b.md': { status: 200, body: 'é' },
  '/docs/moved.md': { status: 301, location: 'a%20b.md' },
  '/docs/loop.md': { status: 302, location: '/docs/loop.md' },
  '/docs/broken.md': { status: 500 },
};

const server = createLoopbackServer((request, response) => {
  server.requests.push(request);
  const { status = 404, location, body } = ROUTES[new URL(request.url, server.url).pathname] ?? {};
  response.writeHead(status, location && { Location: location }).end(body);
});
const readFile = (path) => openRemoteSite(new URL(`${server.url}/docs/`)).read(path);

afterEach(() => jest.restoreAllMocks());

test.each([
  ['/a b.md', 'é'],
  ['/moved.md', 'é'],
  ['/missing.md', undefined],
])('a remote site returns for %s the text %j', async (path, expected) => {
  expect(await readFile(path)).toBe(expected);
});

test.each([
  ['/loop.md', 'loop.md cannot be read. It has more than 10 redirects.'],
  ['/broken.md', 'broken.md cannot be read. The server returned status 500.'],
])('a remote site rejects %s with %j', (path, message) => expect(readFile(path)).rejects.toThrow(message));

test('a remote site is read through HTTP_PROXY', async () => {
  jest.replaceProperty(process, 'env', {
    ...process.env,
    http_proxy: server.url,
    no_proxy: '',
    NO_PROXY: '',
  });
  await readFile('/a b.md');
  expect(server.requests.map(({ url }) => url)).toEqual([`${server.url}/docs/a%20b.md`]);
});
