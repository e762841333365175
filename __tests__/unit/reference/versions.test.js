import { apiOutput } from '../../../src/output/sources';
import { assistantsOutput } from '../../../src/output/assistants';
import { sitemapOutput } from '../../../src/output/sitemap';
import { settingsSchema } from '../../../src/config/settings';
import { listSearchPages } from '../../../src/search/records';
import { listSearchScopes } from '../../../src/site/search-scopes';
import { API, readOutputFiles, TWO_VERSIONS, V1, loadVersionedSite } from '../../support/api-versions';
import { getLayoutDataByPath } from '../../support/site-in-memory';

let site;
beforeAll(async () => (site = await loadVersionedSite()));

const getPageKey = (path) => site.routes.get(API + path).source;
const withSettings = (settings, files) => loadVersionedSite({ 'content/site.yaml': settings, ...files });

test('the first version is served at the path, and each other below it', () => {
  const operations = [...site.routes.values()].filter(({ kind }) => kind === 'operation');
  expect([site.lines, operations.map(({ path }) => path.slice(API.length))]).toEqual([
    [],
    ['/list-books', '/get-book', '/lend-book', '/1.0/list-books', '/1.0/burn-book', '/1.0/get-book'],
  ]);
});

test.each([
  ['/list-books', ['/list-books', true], ['/1.0/list-books', true]],
  ['/1.0/get-book', ['/get-book', true], ['/1.0/get-book', true]],
  ['/lend-book', ['/lend-book', true], ['/1.0', false]],
  ['/1.0/burn-book', ['', false], ['/1.0/burn-book', true]],
  ['/1.0', ['', true], ['/1.0', true]],
  ['/tags/loans', ['/tags/loans', true], ['/1.0', false]],
  ['/schemas/book', ['/schemas/book', true], ['/1.0/schemas/book', true]],
])('the switcher of %s leads to %j and %j', (path, ...expected) => {
  const links = site.reference.versions(getPageKey(path));
  expect(links.map((link) => [link.path.slice(API.length), link.hasPage])).toEqual(expected);
  expect(links.map(({ isCurrent }) => isCurrent)).toEqual([!path.includes('1.0'), path.includes('1.0')]);
});

test('an operation that was renamed is found by its request', async () => {
  const paths = { '/books': { get: { operationId: 'allBooks', responses: {} } } };
  const { reference, routes } = await loadVersionedSite({ 'openapi/1.json': { ...V1, paths } });
  expect(reference.versions(routes.get(`${API}/list-books`).source)[1].path).toBe(`${API}/1.0/all-books`);
});

test.each([
  ['/list-books', /^Added .*`shelf`/],
  ['/1.0/list-books', /^Added .*`shelf`/],
  ['/get-book', /^Moved from `GET \/book` to `GET \/v2\/book`/],
])('%s shows what changed', (path, message) => {
  expect(site.reference.changes(getPageKey(path))).toEqual([
    {
      ...{ from: '1.0', to: '2.0', more: 0 },
      changes: [{ kind: expect.any(String), breaking: true, message: expect.stringMatching(message) }],
    },
  ]);
});

test.each(['/lend-book', '/1.0/burn-book', '/tags/books'])('%s shows no changes', (path) =>
  expect(site.reference.changes(getPageKey(path))).toEqual([]),
);

test('a higher version listed after the first is unreleased, and comes first in the switcher', async () => {
  const { reference, routes } = await loadVersionedSite(
    {},
    `      - { name: '3.0', spec: openapi/1.json }\n`,
  );
  const { source } = routes.get(`${API}/list-books`);
  expect(reference.versions(source).map(({ standing }) => standing)).toEqual(['newer', 'default', 'older']);
  expect(reference.changes(source).map(({ from, to }) => `${from} ${to}`)).toEqual(['2.0 3.0', '1.0 2.0']);
});

test('each version has its own sidebar, title and files', async () => {
  const [now, old] = ['/list-books', '/1.0/list-books'].map((path) => getLayoutDataByPath(site, API + path));
  expect(old.sidebar.url).not.toBe(now.sidebar.url);
  expect(JSON.stringify(old.sidebar.items)).toContain(`${API}/1.0/burn-book`);
  expect([now, old].map(({ layout }) => layout.head.title)).toEqual([
    'List books | Shelf API',
    'List books (1.0) | Shelf API',
  ]);
  expect(old.layout.navbar.left).toMatchObject([{ label: 'API Reference', href: API, current: 'true' }]);
  const files = await readOutputFiles(apiOutput, site);
  expect(Object.keys(files)).toHaveLength(4);
  expect([API, `${API}/1.0`].map((path) => JSON.parse(files[`${path}/openapi.json`]).info.version)).toEqual([
    '2',
    '1',
  ]);
});

test('each version has its own search scope, with the guides in both', async () => {
  const guided = await loadVersionedSite({ 'content/docs/start.md': 'Hello.' });
  const pages = await listSearchPages(guided);
  const found = listSearchScopes(guided).map((scope) =>
    pages
      .filter(({ tags }) => tags.some((tag) => scope.tags.includes(tag)))
      .map(({ records }) => records[0].url)
      .filter((url) => /start|list-books/.test(url)),
  );
  expect(found).toEqual([
    ['/docs/start', `${API}/list-books`],
    ['/docs/start', `${API}/1.0/list-books`],
  ]);
});

test('llms.txt, the Markdown exports and the sitemap tell versions apart', async () => {
  const files = await readOutputFiles(assistantsOutput, site);
  expect(files['/llms.txt'].match(/^## .*/gm)).toEqual([
    '## Shelf API 2.0',
    '## Shelf API 1.0 (older version)',
    '## Optional',
  ]);
  expect(files['/llms-full.txt']).not.toContain('Burn');
  expect(files[`${API}/1.0/burn-book.md`]).toContain('API version: 1.0, which is not the newest.');
  const sitemap = (await readOutputFiles(sitemapOutput, site))['/sitemap.xml'];
  expect(sitemap).toContain(`${API}/1.0/list-books</loc><priority>0.2</priority></url>`);
  expect(sitemap).toContain(`${API}/list-books</loc></url>`);
});

describe('guides', () => {
  const OLD = '[Burn](api:burnBook)\n\n```http\nGET /books?page=1\n```\n';
  const pinned = (api) => `docs:\n  versions:\n    - name: old\n      api: ${api}\n`;

  test('a current guide names an older version only on purpose', async () => {
    const links =
      '[a](api:1.0/burnBook) [b](api:shelf/1.0/listBooks) [c](api:listBooks)\n\n[d](api:burnBook)';
    const { docs, lines } = await loadVersionedSite({
      'content/docs/a.mdx': `${links}\n\n<ApiOperation id="1.0/getBook" />`,
    });
    expect(JSON.stringify(docs[0].body.tree).match(/(?<=api-reference)[^"]+/g)).toEqual([
      '/1.0/burn-book',
      '/1.0/list-books',
      '/list-books',
      '/1.0/get-book',
    ]);
    expect(lines).toEqual([expect.stringMatching(/^content\/docs\/a.mdx:3: error: .*write "1.0\/burnBook"/)]);
  });

  test.each(['1.0', '{ shelf: 1.0 }'])('a frozen version with api: %s links to it', async (api) => {
    const frozen = await loadVersionedSite({ 'content/versions/old/a.md': OLD }, pinned(api));
    expect(frozen.lines).toEqual([]);
    expect(JSON.stringify(frozen.docs[0].body.tree)).toContain(`${API}/1.0/burn-book`);
    expect(listSearchScopes(frozen).map(({ name, tags }) => [name, tags.at(-1)])).toEqual([
      ['old', 'api-shelf-1.0'],
      ['current', 'api-shelf-2.0'],
    ]);
  });

  test('its examples are checked against that version, and otherwise not at all', async () => {
    const files = { 'content/versions/old/a.md': '```http\nGET /books?shelf=1\n```\n' };
    expect((await loadVersionedSite(files, pinned('1.0'))).lines).toEqual([
      expect.stringMatching(/^content\/versions\/old\/a.md:2: .*"shelf"/),
    ]);
    expect((await loadVersionedSite(files)).lines).toEqual([]);
  });

  test.each([
    ['1.1', 'The API has no version "1.1".'],
    ['{ shelv: 1.0 }', 'The API "shelv" has no version "1.0". Did you mean "shelf"?'],
  ])('api: %s is rejected', async (api, message) => {
    const { lines } = await loadVersionedSite({ 'content/versions/old/a.md': 'Text.' }, pinned(api));
    expect(lines).toEqual([expect.stringContaining(`content/site.yaml:10: error: ${message}`)]);
  });
});

test.each([
  [
    'a missing file',
    `      - { name: '0.9', spec: openapi/0.json }\n`,
    /^content\/site.yaml:7: error: .*openapi\/0.json/,
  ],
  [
    'a name twice',
    `      - { name: '1.0', spec: openapi/2.json }\n`,
    /^content\/site.yaml:7: error: "openapi\[0\].versions\[2\].name" is "1.0", but must be a name that no other version/,
  ],
  ['a name with a slash', `      - { name: a/b, spec: openapi/1.json }\n`, /:7: error: .* must be one word/],
  ['no spec', `      - { name: old }\n`, /:7: error: "openapi\[0\].versions\[2\].spec" is missing/],
  [
    'a spec beside versions',
    `    spec: openapi/1.json\n`,
    /:7: error: "openapi\[0\].spec" .* must be omitted/,
  ],
  [
    'locales beside versions',
    `    locales: { ja: openapi/1.json }\n`,
    /:7: error: "openapi\[0\].locales" .* must be omitted/,
  ],
  ['neither', `  - id: other\n`, /:7: error: "openapi\[1\].spec" is missing. .*"versions"/],
])('%s is one error, and the other versions are kept', async (_, settings, line) => {
  const { lines, routes } = await loadVersionedSite({}, settings);
  expect(lines).toEqual([expect.stringMatching(line)]);
  expect(routes.has(`${API}/1.0/burn-book`)).toBe(true);
});

test('a name with no quotes keeps its zero', async () => {
  const { lines, routes } = await withSettings(TWO_VERSIONS.replaceAll("'", ''));
  expect([lines, routes.has(`${API}/1.0`)]).toEqual([[], true]);
});

test('parsed settings parse to themselves, as the source plugin is given them', () => {
  const { openapi } = site.settings;
  expect(settingsSchema.parse({ openapi }).openapi).toEqual(openapi);
});
