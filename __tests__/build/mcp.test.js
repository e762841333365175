import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { serveDirectory } from '../../src/output/hosting/static-server';
import { API, TWO_VERSIONS, V1, V2 } from '../support/api-versions';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { createFrontMatter } from '../support/site-in-memory';
import { getBuildDirectory, ROOT, getSiteDirectory } from '../support/sites';

jest.setTimeout(120_000);

/** Connects the SDK's client for one `describe`. `errors` collects non-protocol output on stdout. */
function connectAgent(target) {
  const client = new Client({ name: 'test', version: '1' });
  const agent = { client, errors: [] };
  const callTool = async (name, input, isError) => {
    const result = await client.callTool({ name, arguments: input });
    expect([Boolean(result.isError), result.content[0].text]).toEqual([isError, expect.any(String)]);
    return result.content[0].text;
  };
  agent.getText = (name, input = {}) => callTool(name, input, false);
  agent.getError = (name, input) => callTool(name, input, true);
  beforeAll(async () => {
    client.onerror = (error) => agent.errors.push(error);
    const args = [join(ROOT, 'bin/refbook.js'), 'mcp', await target()];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  });
  afterAll(() => client.close());
  return agent;
}

const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

async function serveSite(name, baseUrl) {
  servers.push(await serveDirectory(getBuildDirectory(name), { port: 0, baseUrl }));
  return servers.at(-1).url;
}

describe.each([
  ['its directory', () => getSiteDirectory('example')],
  ['its URL', () => serveSite('example')],
])('the example, by %s', (_, target) => {
  const agent = connectAgent(target);

  test('lists its tools, all read-only', async () => {
    const { tools } = await agent.client.listTools();
    expect(tools.map(({ name }) => name).join(' ')).toBe(
      'search read_page list_operations get_operation get_schema check_request',
    );
    expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  });

  test.each([
    [
      'search',
      { query: 'backup and recovery' },
      /^Results: \d+\.\n.*\n {2}\/docs\/platform\/backup_and_recovery\n/,
    ],
    ['search', { query: 'document', page: 2 }, /\[Page 2 of \d+\. Call again with page: 3\.\]$/],
    ['read_page', { path: '/docs/overview' }, /^# /],
    ['read_page', { path: 'https://docs.example.com/docs/overview.md#top' }, /^# /],
    ['read_page', { path: '/blog/2025/09/23/entities' }, /^# [^]{500}/],
    ['read_page', { path: '/docs/category/acme-api' }, /^## Pagination$/m],
    ['list_operations', { filter: 'post /documents add' }, /^- POST \/documents \(AddDocument\): /m],
    ['get_operation', { operation: 'AddDocument' }, /`POST \/documents`[^]*curl /],
    ['get_operation', { operation: 'get /documents/42' }, /`GET \/documents\/\{documentId\}`/],
    ['get_schema', { name: 'Document' }, /^# Document\n[^]*documentId[^]*```json/],
    ['check_request', { method: 'GET', url: '/documents?limit=5' }, /^The request matches GET \/documents\./],
    [
      'check_request',
      { method: 'GET', url: 'http://localhost:1/documents?limt=5' },
      /Did you mean "?`?limit/,
    ],
    ['check_request', { method: 'POST', url: '/documents', body: { paht: 'a' } }, /Did you mean "?`?path/],
    [
      'check_request',
      { request: 'curl "$API_URL/documnets"' },
      /^The request does not match[^]*Did you mean/,
    ],
  ])('the tool %s returns the expected text for %j', async (name, input, result) =>
    expect(await agent.getText(name, input)).toMatch(result),
  );

  test.each([
    ['search', {}, /query/],
    ['search', { query: 'a', limit: 5 }, /limit/],
    ['search', { query: 'backup', page: 999 }, /There is no page 999/],
    ['search', { query: 'a', locale: 'fr' }, /no locale "fr"/],
    [
      'read_page',
      { path: '/docs/getting-started/quickstart' },
      /Did you mean \/docs\/getting-started\/quick-start/,
    ],
    ['read_page', { path: '/../package.json' }, /has no page/],
    ['get_operation', { operation: 'AddDocumnet' }, /Did you mean "AddDocument"/],
    ['get_schema', { name: 'Documnet' }, /Did you mean "Document"/],
    ['check_request', {}, /Give either/],
    ['check_request', { request: 'hello' }, /No request to the API/],
  ])('the tool %s rejects %j', async (name, input, message) =>
    expect(await agent.getError(name, input)).toMatch(message),
  );
});

describe('a site with versions, locales and private parts', () => {
  const hidden = {
    operationId: 'zebraOperation',
    'x-internal': true,
    responses: { 200: { description: 'Ok' } },
  };
  const agent = connectAgent(() =>
    createTempDirectory({
      'content/site.yaml': `${TWO_VERSIONS}i18n: { locales: [en, ja] }\nmarkdown: { remarkPlugins: [./loud.mjs] }`,
      'loud.mjs': 'export default () => () => console.log("noise");',
      'openapi/2.json': JSON.stringify({ ...V2, paths: { ...V2.paths, '/zebra': { get: hidden } } }),
      'openapi/1.json': JSON.stringify(V1),
      'content/docs/intro.md': '# Intro\n\nShelves.',
      'content/docs/long.md': `# Long\n\n${'A paragraph of some length, to fill the page.\n\n'.repeat(900)}The end.`,
      'content/docs/draft.md': `${createFrontMatter('draft: true')}# Zebra draft`,
      'content/docs/unlisted.md': `${createFrontMatter('unlisted: true')}# Zebra unlisted`,
      'content/i18n/ja/docs/intro.md': '# はじめに\n\n本棚です。',
    }),
  );

  test('each version has its own operations and rules', async () => {
    expect(await agent.getText('list_operations')).not.toContain('burnBook');
    expect(await agent.getText('list_operations', { version: '1.0' })).toContain('burnBook');
    expect(await agent.getText('search', { query: 'burn', version: '1.0' })).toContain(
      `${API}/1.0/burn-book`,
    );
    const request = { method: 'GET', url: '/books' };
    expect(await agent.getText('check_request', request)).toMatch(/does not match[^]*shelf/);
    expect(await agent.getText('check_request', { ...request, version: '1.0' })).toMatch(
      /^The request matches/,
    );
    expect(await agent.getError('list_operations', { version: '3' })).toContain('2.0, 1.0');
  });

  test('each locale has its own pages', async () => {
    expect(await agent.getText('search', { query: '本棚', locale: 'ja' })).toContain('/ja/docs/intro');
    expect(await agent.getText('read_page', { path: '/ja/docs/intro' })).toContain('本棚です');
    expect(await agent.getText('get_schema', { name: 'Book', locale: 'ja' })).toContain('Its title');
  });

  test('drafts, unlisted pages and internal parts are excluded', async () => {
    expect(await agent.getText('search', { query: 'zebra' })).toBe('Results: 0.');
    await agent.getError('read_page', { path: '/docs/draft' });
    await agent.getError('read_page', { path: '/docs/unlisted' });
    await agent.getError('get_operation', { operation: 'zebraOperation' });
    await agent.getError('check_request', { url: '/zebra' });
  });

  test('a long page is paginated without loss', async () => {
    const parts = await Promise.all(
      [1, 2, 3].map((page) => agent.getText('read_page', { path: '/docs/long', page })),
    );
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(16_100);
    expect(parts.join('').match(/A paragraph of some length, to fill the page\./g)).toHaveLength(900);
    expect(parts[2]).toMatch(/The end\.\n\n\[Page 3 of 3\.\]$/);
  });

  test('what a plugin prints stays off stdout', () => expect(agent.errors).toEqual([]));
});

describe('a site below a base URL that searches with Algolia', () => {
  const agent = connectAgent(() => serveSite('algolia', '/manual/'));

  test('is searched in its published text', async () => {
    const [path] = /(?<=\n {2})\/\S+/.exec(await agent.getText('search', { query: 'upgrade' }));
    expect(await agent.getText('read_page', { path: `/manual${path}` })).toMatch(/upgrade/i);
  });
});

test('a URL that is not a Refbook site, and an invalid directory, are rejected on stderr', async () => {
  for (const [target, message] of [
    [`${await serveSite('example')}docs`, 'catalog.json is missing'],
    [createTempDirectory({ 'content/site.yaml': 'title: [' }), 'content/site.yaml:1'],
  ])
    expect(await runRefbook(['mcp', target])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
});
