import { pathToFileURL } from 'node:url';
import { LIMITS } from '../../../../src/openapi/load/limits';
import { createMemoryFiles } from '../../../../src/support/site-files';
import { createTempDirectory } from '../../../support/directories';
import { createOkResponses, loadSpecs, createSpec, startSpecServer } from '../../../support/specs';

const specWith = (schema = {}) =>
  JSON.stringify(
    createSpec({ '/pets': { get: createOkResponses(schema) } }, {}, { servers: [{ url: '/v1' }] }),
  );
const fetchSpec = (spec, settings = {}, cacheDirectory = undefined, files = {}) =>
  loadSpecs(files, { openapi: { spec, ...settings } }, { cacheDirectory });

test('reads a spec in several files, from where a redirect leads', async () => {
  const bodies = { '/v2/api.json': specWith({ $ref: 'Pet.yaml' }), '/v2/Pet.yaml': 'type: object' };
  const { origin, requests } = await startSpecServer(({ url }, response) =>
    bodies[url] ? response.end(bodies[url]) : response.writeHead(302, { location: '/v2/api.json' }).end(),
  );
  const { api, messages } = await fetchSpec(`${origin}/latest`);
  expect(messages).toEqual([]);
  expect(api).toMatchObject({ schemas: [{ name: 'Pet' }], servers: [{ url: `${origin}/v1` }] });
  expect(requests.map(({ url }) => url)).toEqual(['/latest', '/v2/api.json', '/v2/Pet.yaml']);
});

test('tries again after 429 and 5xx', async () => {
  const { origin, requests } = await startSpecServer((_request, response, count) =>
    response.writeHead([429, 503][count - 1] ?? 200, { 'retry-after': '0' }).end(specWith()),
  );
  expect((await fetchSpec(origin)).messages).toEqual([]);
  expect(requests).toHaveLength(3);
});

test.each([
  [
    '404',
    (response) => response.writeHead(404).end(),
    1,
    'The server responded with status 404. Check the URL.',
  ],
  ['401', (response) => response.writeHead(401).end(), 1, 'Check the credentials in "headers".'],
  [
    '500',
    (response) => response.writeHead(500).end(),
    4,
    'responded with status 500. There is no copy from an earlier build.',
  ],
  [
    'a long Retry-After',
    (response) => response.writeHead(429, { 'retry-after': 600 }).end(),
    1,
    'responded with status 429',
  ],
  [
    'a redirect loop',
    (response) => response.writeHead(302, { location: '/' }).end(),
    11,
    'redirects more than 10 times',
  ],
  ['an HTML page', (response) => response.end('<html>Sign in</html>'), 1, 'It is an HTML or XML page'],
  ['too large a body', (response) => response.end(Buffer.alloc(LIMITS.fileBytes + 1)), 1, 'limit of 64 MB'],
])('%s with no copy is an error', async (_name, respond, tries, message) => {
  const { origin, requests } = await startSpecServer((_request, response) => respond(response));
  const { apis, messages } = await fetchSpec(origin, {}, createTempDirectory());
  expect([apis, requests.length]).toEqual([[], tries]);
  expect(messages).toEqual([expect.stringContaining(message)]);
});

test('a body that never ends meets the time limit', async () => {
  const { origin } = await startSpecServer((_request, response) => response.write('openapi: '));
  expect((await fetchSpec(origin, { timeoutSeconds: 0.2 })).messages[0]).toContain(
    'did not arrive within 0.2 seconds',
  );
});

test('asks only for changes, and falls back on the last good copy', async () => {
  const responders = [
    (response) => response.writeHead(200, { etag: '"a"' }).end(specWith()),
    (response) => response.writeHead(304).end(),
    (response) => response.end('<html>Back soon</html>'),
    (response) => response.destroy(),
  ];
  const { origin, requests } = await startSpecServer((_request, response, count) =>
    responders[Math.min(count, 4) - 1](response),
  );
  const directory = createTempDirectory();
  const results = [];
  while (results.length < responders.length) results.push(await fetchSpec(origin, {}, directory));
  expect(requests[1].headers['if-none-match']).toBe('"a"');
  expect(new Set(results.map(({ api }) => api.digest)).size).toBe(1);
  expect(results.map(({ messages }) => messages)).toEqual([
    [],
    [],
    [expect.stringMatching(/warning: .*the last good copy.*HTML/)],
    [expect.stringMatching(/warning: .*the last good copy.*The connection failed/)],
  ]);
});

test('secrets go to their own origin and nowhere else', async () => {
  const other = await startSpecServer(({ url }, response) =>
    response.end(url === '/Pet' ? 'type: object' : specWith({ $ref: 'Pet' })),
  );
  const specHost = await startSpecServer((_request, response) =>
    response.writeHead(302, { location: `${other.origin}/api` }).end(),
  );
  const url = `${specHost.origin.replace('//', '//user:secret@')}/api?token=secret`;
  const result = await fetchSpec(url, { headers: { 'X-Key': 'secret' } });
  expect(result.api.schemas).toHaveLength(1);
  expect(specHost.requests[0].headers).toMatchObject({
    'x-key': 'secret',
    authorization: `Basic ${btoa('user:secret')}`,
  });
  expect(other.requests.flatMap(({ rawHeaders }) => rawHeaders).join()).not.toMatch(/secret|Basic/);
  const rejected = await fetchSpec(url, { headers: { 'X-Key': 'sec\nret secret' } });
  expect(rejected.messages).toEqual([expect.stringContaining('a character that HTTP forbids')]);
  expect(JSON.stringify([result, rejected])).not.toContain('secret');
});

test('a $ref to another host or a local file needs allowRefs', async () => {
  const other = await startSpecServer((_request, response) => response.end('type: string'));
  const local = pathToFileURL(createMemoryFiles({}).absolute('Local.yaml')).href;
  const { origin } = await startSpecServer(({ url }, response) =>
    url === '/moved'
      ? response.writeHead(302, { location: `${other.origin}/Moved` }).end()
      : response.end(
          specWith({ allOf: [{ $ref: `${other.origin}/Far` }, { $ref: local }, { $ref: 'moved' }] }),
        ),
  );
  const files = { 'Local.yaml': 'type: string' };
  expect((await fetchSpec(origin, {}, undefined, files)).messages).toEqual([
    expect.stringContaining(`add "${other.origin}" to the spec's "allowRefs"`),
    expect.stringContaining('A remote spec may not read local files'),
    expect.stringContaining(`It redirects to ${other.origin}`),
  ]);
  expect(other.requests).toEqual([]);
  expect((await fetchSpec(origin, { allowRefs: [other.origin, 'file'] }, undefined, files)).messages).toEqual(
    [],
  );
});

test.each([
  [408, {}],
  [403, { 'retry-after': '600' }],
  [403, { 'x-ratelimit-remaining': '0' }],
])('a %i with %j passes, so the last good copy is used', async (status, headers) => {
  const { origin } = await startSpecServer((_request, response, count) =>
    count === 1 ? response.end(specWith()) : response.writeHead(status, headers).end(),
  );
  const directory = createTempDirectory();
  await fetchSpec(origin, {}, directory);
  const { apis, messages } = await fetchSpec(origin, {}, directory);
  expect([apis.length, messages]).toEqual([
    1,
    [expect.stringMatching(`warning: .* responded with status ${status}`)],
  ]);
});

describe('behind a proxy', () => {
  const before = process.env;
  afterEach(() => (process.env = before));

  test('HTTP goes through HTTP_PROXY, but for the hosts in NO_PROXY', async () => {
    const respond = (_request, response) => response.end(specWith());
    const [proxy, server] = [await startSpecServer(respond), await startSpecServer(respond)];
    process.env = { HTTP_PROXY: proxy.origin.replace('http://', '') };
    expect((await fetchSpec(`${server.origin}/a.json`)).messages).toEqual([]);
    process.env.NO_PROXY = '127.0.0.1';
    expect((await fetchSpec(`${server.origin}/b.json`)).messages).toEqual([]);
    expect([proxy, server].map(({ requests }) => requests.map(({ url }) => url))).toEqual([
      [`${server.origin}/a.json`],
      ['/b.json'],
    ]);
  });

  test("HTTPS asks HTTPS_PROXY for a tunnel, and a rejection does not show the proxy's password", async () => {
    const [proxy, { origin }] = [await startSpecServer(() => {}), await startSpecServer(() => {})];
    const asked = new Set();
    proxy.server.on('connect', ({ url, headers }, socket) => {
      asked.add(`${url} ${headers['proxy-authorization']}`);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    process.env = { HTTPS_PROXY: proxy.origin.replace('//', '//me:hunter2@') };
    const { messages } = await fetchSpec(origin.replace('http', 'https'));
    expect([...asked]).toEqual([`${new URL(origin).host} Basic ${btoa('me:hunter2')}`]);
    expect(messages).toEqual([expect.stringMatching(/^(?!.*hunter2).*A proxy is set/)]);
  });
});
