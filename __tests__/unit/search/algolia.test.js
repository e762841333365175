import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { Command } from 'commander';
import { registerCommand } from '../../../src/cli/commands/index-push';
import { createAlgoliaRecords, MAX_RECORD_BYTES } from '../../../src/search/algolia-records';
import { toResultUrl } from '../../../src/search/shared/algolia-hit';
import { unescapeHtml } from '../../../src/search/shared/html';
import { createTempDirectory } from '../../support/directories';

const countBytes = (record) => Buffer.byteLength(JSON.stringify(record));

test.each([
  ['https://crawled.example.com/docs/a/#b', {}, '/', '/docs/a#b'],
  ['https://docs.example.com/manual/docs/a?x=1', {}, '/manual/', '/docs/a?x=1'],
  ['/docs/a', {}, '/manual/', '/docs/a'],
  ['https://forum.example.org/t/1', { externalUrlRegex: 'forum\\.' }, '/', 'https://forum.example.org/t/1'],
  [
    'https://a.example/v2/a',
    { replaceSearchResultPathname: { from: '^/v\\d/', to: '/docs/' } },
    '/',
    '/docs/a',
  ],
  ['https://a.example//other.example/a', {}, '/', '/other.example/a'],
  ['javascript:run()', { externalUrlRegex: '.' }, '/', '/run()'],
])('the result %s with %j under %s leads to %s', (url, settings, baseUrl, expected) => {
  expect(toResultUrl(url, settings, baseUrl)).toBe(expected);
});

test.each([
  ['words', 'Some <b> & "quoted" words. '.repeat(2000)],
  ['no spaces', '文書😀<'.repeat(9000)],
])('a long section of %s becomes records within the limit, and loses nothing', (_, text) => {
  const record = { url: '/a b#c', trail: [], title: '題'.repeat(5000), heading: 'C', text, details: text };
  const records = createAlgoliaRecords(
    [{ kind: 'guide', locale: 'en', tags: ['default'], weight: 1, records: [record] }],
    {
      baseUrl: '/',
    },
  );
  expect(Math.max(...records.map(countBytes))).toBeLessThanOrEqual(MAX_RECORD_BYTES);
  expect(new Set(records.map(({ objectID }) => objectID)).size).toBe(records.length);
  expect(records.map(({ content }) => unescapeHtml(content ?? '')).join('')).toBe(text);
  expect(records.map(({ details }) => unescapeHtml(details ?? '')).join('')).toBe(text);
});

/** The routes that the client's `getSettings`, `setSettings` and `replaceAllObjects` call. */
function handleRequest(service, method, path, body) {
  const [, name, action = ''] = /^\/1\/indexes\/([^/]+)(?:\/(\w+))?/.exec(path);
  const { indices } = service;
  const getIndex = () => (indices[name] ??= { settings: {}, records: [] });
  const routes = {
    'GET settings': () =>
      indices[name] ? [200, getIndex().settings] : [404, { message: 'Index does not exist' }],
    'GET task': () => [200, { status: 'published' }],
    'PUT settings': () => void Object.assign(getIndex().settings, body),
    'DELETE ': () => void delete indices[name],
    'POST batch'() {
      if (service.isFull) return [400, { message: 'Record quota exceeded' }];
      getIndex().records.push(...body.requests.map((request) => request.body));
    },
    'POST operation'() {
      const records = indices[body.destination]?.records ?? [];
      indices[body.destination] =
        body.operation === 'move' ? getIndex() : { settings: getIndex().settings, records };
      if (body.operation === 'move') delete indices[name];
    },
  };
  return routes[`${method} ${action}`]() ?? [200, { taskID: 1 }];
}

describe('refbook index push', () => {
  const SITE = {
    'content/site.yaml':
      'url: https://docs.example.com\nbaseUrl: /manual/\nsearch: { appId: APP, apiKey: public }',
    'content/docs/first steps.md': '# First steps\n\nUse `<name>`.\n\n## Upgrade\n\nStop first.',
  };
  const OLD = [{ objectID: 'old' }];
  let service;
  let server;
  let host;

  function runPush(files = SITE, origin = host) {
    const program = new Command().exitOverride().configureOutput({ writeErr() {} });
    registerCommand(program);
    return program.parseAsync(['index', 'push', createTempDirectory(files), '--host', origin], {
      from: 'user',
    });
  }

  beforeEach(async () => {
    jest.replaceProperty(process, 'env', { ...process.env, ALGOLIA_ADMIN_KEY: 'admin-key' });
    jest.spyOn(console, 'log').mockImplementation(() => {});
    service = { indices: {}, liveSizes: new Set() };
    server = createServer(async (request, response) => {
      const body = JSON.parse((await readText(request)) || '{}');
      const [status, reply] =
        request.headers['x-algolia-api-key'] === 'admin-key'
          ? handleRequest(service, request.method, request.url.replace(/\?.*/, ''), body)
          : [403, { message: 'Invalid Application-ID or API key' }];
      service.liveSizes.add(service.indices.docs?.records.length);
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    host = `http://127.0.0.1:${server.address().port}`;
  });
  afterEach(() => {
    jest.restoreAllMocks();
    server.close().closeAllConnections();
  });

  test("fills a new index with records in DocSearch's format", async () => {
    await runPush();
    expect(Object.keys(service.indices)).toEqual(['docs']);
    expect(service.indices.docs.settings.attributesForFaceting).toContain('docusaurus_tag');
    expect(service.indices.docs.records).toMatchObject([
      { type: 'lvl1', content: 'Use &lt;name&gt;.', language: 'en', docusaurus_tag: 'docs-default-current' },
      {
        type: 'lvl2',
        url: 'https://docs.example.com/manual/docs/first%20steps#upgrade',
        hierarchy: { lvl1: 'First steps', lvl2: 'Upgrade' },
      },
    ]);
  });

  test('replaces an index atomically, and keeps its settings', async () => {
    const settings = { searchableAttributes: ['content'], attributesForFaceting: ['filterOnly(language)'] };
    service.indices.docs = { settings, records: OLD };
    await runPush();
    expect([...service.liveSizes]).toEqual([1, 2]);
    expect(service.indices.docs.settings).toEqual({
      searchableAttributes: ['content'],
      attributesForFaceting: ['filterOnly(language)', 'kind', 'version', 'docusaurus_tag'],
    });
  });

  test('keeps the old records when the service rejects the new', async () => {
    Object.assign(service, { isFull: true, indices: { docs: { settings: {}, records: OLD } } });
    await expect(runPush()).rejects.toThrow('Algolia rejected the push: Record quota exceeded');
    expect(service.indices).toEqual({ docs: expect.objectContaining({ records: OLD }) });
  });

  test('reports that the service cannot be reached', async () => {
    server.removeAllListeners('request').on('request', (request) => request.destroy());
    await expect(runPush()).rejects.toThrow('Algolia cannot be reached for the application "APP"');
  });

  test('connects through HTTPS_PROXY', async () => {
    const tunnels = [];
    server.on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    Object.assign(process.env, { https_proxy: host, no_proxy: '', NO_PROXY: '' });
    await expect(runPush(SITE, host.replace('http', 'https'))).rejects.toThrow('check HTTPS_PROXY');
    expect(tunnels).toEqual([new URL(host).host]);
  });

  test('never sends the admin key to a proxy over plain HTTP', async () => {
    const requestTargets = [];
    server.on('request', ({ url }) => requestTargets.push(url));
    Object.assign(process.env, { http_proxy: host, no_proxy: '', NO_PROXY: '' });
    await runPush();
    // A request to a proxy has an absolute URL as its target.
    expect(new Set(requestTargets.map((target) => target.slice(0, 11)))).toEqual(new Set(['/1/indexes/']));
  });

  test.each([
    ['no key', '', {}, /Set ALGOLIA_ADMIN_KEY/],
    ['a wrong key', 'wrong', {}, /Invalid Application-ID or API key.*Check that ALGOLIA_ADMIN_KEY/],
    ['the published key', 'public', {}, /every page publishes it/],
    ['no application', 'admin-key', { 'content/site.yaml': 'title: A' }, /Set search.appId/],
    ['a broken link', 'admin-key', { 'content/docs/b.md': '[a](/nowhere)' }, /has errors/],
  ])('stops at %s', async (_, key, files, message) => {
    jest.spyOn(console, 'error').mockImplementation(() => {});
    process.env.ALGOLIA_ADMIN_KEY = key;
    await expect(runPush({ ...SITE, ...files })).rejects.toThrow(message);
    expect(service.indices).toEqual({});
  });

  test('accepts only an HTTP origin as the host', async () => {
    await expect(runPush(SITE, host.replace('http', 'ftp'))).rejects.toThrow('must be an https:// origin');
  });
});
