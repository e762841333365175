import { searchOutput } from '../../../src/output/search-index';
import { buildIndex } from '../../../src/search/build-index';
import { getSearchClientSettings } from '../../../src/site/layout/search';
import { createEngine } from '../../../src/search/shared/engine';
import { loadSite } from '../../../src/site/load-site';
import { createMemoryFiles } from '../../../src/support/site-files';
import { createTempDirectory } from '../../support/directories';

const createOperation = (operationId, summary, more) => ({
  operationId,
  summary,
  responses: { 200: { description: 'Done' } },
  ...more,
});
const parameters = [{ name: 'documentId', in: 'path', required: true, schema: { type: 'string' } }];
const requestBody = {
  content: { 'application/json': { schema: { properties: { retentionDays: { type: 'integer' } } } } },
};

const FILES = {
  'content/site.yaml': 'i18n: { defaultLocale: en, locales: [en, ja] }',
  'content/versions/1.0/overview.md': '# Overview\n\nWelcome.',
  'content/versions/1.0/admin/policies.md': `# Access policies

Policies narrow what a group may read.

## Rotate keys

Replace each key monthly. The old key works for a day.

## Example

\`\`\`sh
rotate --max_age 30
\`\`\`
`,
  'content/versions/1.0/cafe.md': '# Café menu\n\nOpen daily. Write `a < b` as typed.',
  'content/versions/1.0/hidden.md': '---\nunlisted: true\n---\n# Hidden\n\nPlatypus.',
  'content/versions/1.0/changelog/v1.1.0.md': '# 1.1.0\n\nFaster.',
  'content/versions/1.0/changelog/v1.18.0.md': '# 1.18.0\n\nAdds policies.',
  'content/docs/overview.md': '# Overview\n\nThe unreleased teleporter.',
  'content/i18n/ja/docs/overview.md': '# 概要\n\n文書管理システムの設定方法を説明します。',
  'content/blog/2025-01-01-news.md': '# News\n\nWe like policies.',
  'openapi/api.json': JSON.stringify({
    openapi: '3.1.0',
    info: { title: 'Files', version: '1' },
    paths: {
      '/documents': {
        get: createOperation('GetDocuments', 'List documents'),
        post: createOperation('AddDocument', 'Add a document', { requestBody }),
      },
      '/documents/{documentId}': { parameters, get: createOperation('GetDocument', 'Get a document') },
      '/documents/{documentId}/tags': {
        parameters,
        get: createOperation('GetDocumentTags', 'List tags'),
        post: createOperation('AddDocumentTags', 'Add tags to a document'),
      },
    },
  }),
};

const loadIndex = (files) => loadSite(createTempDirectory(), { files: createMemoryFiles(files) });
const API = '/docs/api-reference';
let site;
let files;

const createReader = (scope) => async (name) =>
  JSON.parse(files.get(`/_refbook/search/index/${scope}/${name}`));
const runSearch = (query, { scope = 'en/1.0', ...options } = {}) =>
  createEngine(createReader(scope))({ query, pageSize: 10, ...options });
const searchUrls = async (...request) => (await runSearch(...request)).hits.map(({ url }) => url);

beforeAll(async () => {
  site = await loadIndex(FILES);
  files = new Map((await searchOutput.files(site)).map(({ path, content }) => [path, content]));
});

test.each([
  ['access policy', '/docs/admin/policies'],
  ['acce', '/docs/admin/policies'],
  ['acess polciies', '/docs/admin/policies'],
  ['rotating a key', '/docs/admin/policies#rotate-keys'],
  ['maxAge', '/docs/admin/policies#example'],
  ['CAFE', '/docs/cafe'],
  ['v1.18.0', '/docs/changelog/v1.18.0'],
  ['1.1', '/docs/changelog/v1.1.0'],
  ['add document', `${API}/add-document`],
  ['create document', `${API}/add-document`],
  ['getDocument', `${API}/get-document`],
  ['get_documents', `${API}/get-documents`],
  ['retention days', `${API}/add-document#body.retentionDays`],
  ['POST /documents/{id}/tags', `${API}/add-document-tags`],
  ['get /documents/:id/tags', `${API}/get-document-tags`],
  ['GET https://api.example.com/documents/42?x=1', `${API}/get-document`],
  ['POST /docum', `${API}/add-document`],
])('%s finds %s first', async (query, url) => {
  expect((await searchUrls(query))[0]).toBe(url);
});

test('an operation shows its method, and a section its page and categories', async () => {
  expect((await runSearch('AddDocumentTags')).hits[0]).toMatchObject({ method: 'POST', kind: 'api' });
  expect((await runSearch('monthly')).hits[0]).toMatchObject({
    title: ['Access policies'],
    heading: ['Rotate keys'],
    trail: [expect.stringMatching(/admin/i)],
    excerpt: ['Replace each key ', 'monthly', '. The old key works for a day.'],
  });
});

test('search excludes unlisted and duplicate pages', async () => {
  expect(await searchUrls('platypus')).toEqual([]);
  expect(await searchUrls('welcome')).toEqual(['/docs/overview']);
});

test('each version and locale has its own guides, and the API', async () => {
  expect(await searchUrls('teleporter')).toEqual([]);
  expect(await searchUrls('teleporter', { scope: 'en/current' })).toEqual(['/docs/next/overview']);
  expect(await searchUrls('teleporter', { scope: 'ja/current' })).toEqual([]);
  expect((await searchUrls('AddDocument', { scope: 'ja/current' }))[0]).toBe(`/ja${API}/add-document`);
});

test.each(['文書管理', '設定', 'システム', '理'])('search finds %s in text with no spaces', async (query) => {
  const { hits } = await runSearch(query, { scope: 'ja/current' });
  expect(hits.map(({ url }) => url)).toEqual(['/ja/docs/next/overview']);
  expect(hits[0].excerpt[1]).toContain(query);
});

test('search filters by kind, counts every kind, and paginates', async () => {
  const { hits, total, counts } = await runSearch('policies', { kind: 'blog' });
  expect([hits.map(({ url }) => url), total]).toEqual([['/blog/2025/01/01/news'], 1]);
  expect(counts).toEqual({ guide: 1, changelog: 1, blog: 1 });
  expect(await searchUrls('policies', { pageSize: 2, page: 1 })).toEqual(
    (await searchUrls('policies')).slice(2),
  );
});

test('a question returns prose, verbatim', async () => {
  const { hits } = await runSearch('How often should I rotate keys?', { isQuestion: true });
  expect(hits[0].excerpt.join('')).toBe('Replace each key monthly. The old key works for a day.');
  expect(hits.map(({ url }) => url)).not.toContain('/docs/admin/policies#example');
});

test.each([
  '',
  '<',
  '"',
  '\\',
  '(',
  '*',
  '__proto__',
  'constructor',
  '\ud800',
  'x'.repeat(10_000),
  'zq '.repeat(4000),
])('unusual query %# is treated as text', async (query) => {
  expect(await searchUrls(query)).toEqual([]);
});

test('search fails while the index cannot be read, and then recovers', async () => {
  let isDown = true;
  const engine = createEngine((name) =>
    isDown ? Promise.reject(new Error('Down')) : createReader('en/1.0')(name),
  );
  await expect(engine({ query: 'menu', pageSize: 1 })).rejects.toThrow('Down');
  isDown = false;
  expect((await engine({ query: 'menu', pageSize: 1 })).total).toBe(1);
});

describe('a large index', () => {
  const createWord = (number) => `w${(number * 7919).toString(36)}x`;
  const createLargeIndex = (text) =>
    buildIndex(
      Array.from({ length: 3000 }, (_, number) => ({
        kind: 'guide',
        weight: 1,
        records: [{ url: `/${number}`, trail: [], title: createWord(number), text, details: '' }],
      })),
    );

  test('finds a word in any shard, from a few files', async () => {
    const index = createLargeIndex('Text.');
    for (let number = 0; number < 3000; number += 37) {
      const readOutput = jest.fn(async (name) => JSON.parse(index.get(name)));
      const { hits } = await createEngine(readOutput)({ query: createWord(number), pageSize: 1 });
      expect(hits[0].url).toBe(`/${number}`);
      expect(readOutput.mock.calls.length).toBeLessThanOrEqual(4);
    }
    expect([...index.keys()].filter((name) => name.includes('terms-')).length).toBeGreaterThan(2);
  });

  async function listFilesRead(queries, { mayPrefetch = true, hasPacks = true } = {}) {
    const index = createLargeIndex('Text. '.repeat(40));
    const names = [];
    const engine = createEngine(async (name) => {
      names.push(name.replace(/.*\/|(-\d+)?\.json/g, ''));
      return JSON.parse(name.includes('pack-') && !hasPacks ? 'Gone' : index.get(name));
    });
    const readOutput = [];
    for (const query of queries) {
      expect((await engine({ query, pageSize: 1, mayPrefetch })).total).toBeGreaterThan(0);
      await new Promise(setImmediate);
      readOutput.push([...new Set(names.splice(0))]);
    }
    return readOutput;
  }

  test('is prefetched after a second search, and not while the first is typed', async () => {
    const readOutput = await listFilesRead([
      createWord(9).slice(0, 3),
      createWord(9),
      createWord(9).slice(0, 4),
      createWord(1500),
      createWord(2900),
    ]);
    expect(readOutput.map((names) => names.includes('pack'))).toEqual([false, false, false, true, false]);
    expect(readOutput.at(-1)).toEqual([]);
  });

  test.each([{ mayPrefetch: false }, { hasPacks: false }])('is read on demand with %j', async (options) => {
    const readOutput = await listFilesRead([createWord(9), createWord(1500), createWord(2900)], options);
    expect(readOutput.at(-1)).toContain('passages');
    expect(readOutput.at(-1)).not.toContain('pack');
  });

  test('has no packs past 10 million characters', () => {
    const index = createLargeIndex(`${'-'.repeat(3500)} Text.`);
    expect(JSON.parse(index.get('index.json')).packs).toBe(0);
    expect([...index.keys()].filter((name) => name.includes('pack-'))).toEqual([]);
  });

  test('follows a deployment that replaces its files', async () => {
    let index = createLargeIndex('Old.');
    const engine = createEngine(async (name) => JSON.parse(index.get(name)));
    await engine({ query: createWord(1), pageSize: 1 });
    index = createLargeIndex('New.');
    expect((await engine({ query: createWord(2500), pageSize: 1 })).hits[0].excerpt).toEqual(['New.']);
  });
});

test('editing a page changes no data that every page includes', async () => {
  const edited = await loadIndex({ ...FILES, 'content/docs/overview.md': '# Overview\n\nOther words.' });
  expect(getSearchClientSettings(edited, edited.locales[1])).toEqual(
    getSearchClientSettings(site, site.locales[1]),
  );
  expect(getSearchClientSettings(site, site.locales[1]).pagePath).toBe('/ja/search');
});

test.each([
  ['externalUrlRegex: "("', /externalUrlRegex.*regular expression/],
  ['appId: "a/b"', /appId.*letters, digits and hyphens/],
])('the setting %s is an error', async (setting, message) => {
  const { problems } = await loadIndex({
    'content/site.yaml': `search:\n  ${setting}`,
    'content/docs/a.md': 'A',
  });
  expect(problems).toEqual([expect.objectContaining({ line: 2, message: expect.stringMatching(message) })]);
});
