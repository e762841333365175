import { assistantsOutput } from '../../../src/output/assistants';
import { listLinkItems } from '../../../src/content/sidebars/walk';
import { getSearchTags } from '../../../src/site/search-scopes';
import { API, loadVersionedSite, readOutputFiles, V2 } from '../../support/api-versions';
import { createFrontMatter, getLayoutDataByPath, loadSiteInMemory } from '../../support/site-in-memory';

const createOperation = (operationId, fields) => ({
  operationId,
  summary: `Do ${operationId}`,
  responses: { 200: { description: 'Done.' } },
  ...fields,
});

const SPEC = {
  ...V2,
  paths: {
    ...V2.paths,
    '/loans/{id}': {
      get: createOperation('getLoan', {
        tags: ['Loans'],
        parameters: [{ name: 'id', in: 'path', required: true, schema: {} }],
      }),
    },
    '/loans/secret': { get: createOperation('auditLoans', { 'x-internal': true }) },
    '/quiet': { get: createOperation('quietCall', { 'x-hidden': true }) },
  },
  webhooks: { bookAdded: { post: createOperation('onBookAdded') } },
};

const loadSite = (files, spec = SPEC) =>
  loadSiteInMemory({ 'openapi/shelf.json': JSON.stringify(spec), ...files }, { checkOnly: false });
const createDoc = (name, ...lines) => `${createFrontMatter(`openapi: ${name}`, ...lines)}\nCustom prose.\n`;
const listRedirects = ({ redirects }) => redirects.map(({ from, to }) => `${from} ${to}`);
const createSettings = (line) => ({
  'content/site.yaml': `openapi:\n  - spec: openapi/shelf.json\n    ${line}`,
});

describe('a doc with "openapi" in its front matter', () => {
  test.each([
    ['lendBook', 'lend-book'],
    ['post /loans', 'lend-book'],
    ['shelf lendBook', 'lend-book'],
    ['shelf.json POST /loans', 'lend-book'],
    ['/openapi/shelf.json POST /loans', 'lend-book'],
    ['GET /loans/{loanId}', 'get-loan'],
    ['shelf webhook bookAdded', 'on-book-added'],
  ])('"%s" is the page of %s', async (name, slug) => {
    const site = await loadSite({ 'content/docs/page.md': createDoc(name) });
    expect(site.lines).toEqual([]);
    expect(site.routes.get('/docs/page')).toMatchObject({
      kind: 'operation',
      source: `api:shelf:operation:${slug}`,
    });
    expect(listRedirects(site)).toEqual([`${API}/${slug} /docs/page`]);
  });

  test.each([
    ['lendBok', 'The API has no operation "lendBok". Did you mean "lendBook"?'],
    ['other POST /loans', 'No spec has the id or the file "other". The ids are: shelf.'],
  ])('"%s" is an error', async (name, message) => {
    const { lines } = await loadSite({ 'content/docs/page.md': createDoc(name) });
    expect(lines).toEqual([`content/docs/page.md:2: error: ${message}`]);
  });

  test('is the target of links, redirects and exports, in every locale', async () => {
    const site = await loadSite({
      'content/docs/a.md': '[Lend](api:lendBook)',
      'content/docs/lend.md': createDoc('lendBook', 'title: Lending'),
      'content/i18n/fr/docs/lend.md': `${createFrontMatter('title: Prêter')}Texte.`,
      'content/redirects.yaml': `/old: ${API}/lend-book`,
    });
    expect(site.lines).toEqual([]);
    expect(JSON.stringify(site.routes.get('/fr/docs/a').page.body.tree)).toContain('"/fr/docs/lend"');
    expect(listRedirects(site)).toEqual(
      expect.arrayContaining(['/old /docs/lend', `/fr${API}/lend-book /fr/docs/lend`]),
    );
    expect(getLayoutDataByPath(site, '/fr/docs/lend')).toMatchObject({ kind: 'operation', title: 'Prêter' });
    expect(getLayoutDataByPath(site, '/docs/lend').sidebar.items[1]).toMatchObject({
      label: 'Lending',
      method: 'POST',
    });
    const files = await readOutputFiles(assistantsOutput, site);
    expect(files['/docs/lend.md']).toMatch(/^# Lending[^]*POST[^]*Custom prose/);
    expect(files[`${API}/list-books.md`]).toContain('(/docs/lend)');
  });

  test.each(['auditLoans', 'GET /loans/secret'])('is not published if "%s" is internal', async (name) => {
    const site = await loadSite({
      'content/docs/page.md': createDoc(name),
      'content/sidebars.yaml': 'main: [page]',
    });
    expect(site.routes.has('/docs/page')).toBe(false);
    expect(site.lines).toEqual([expect.stringContaining('page.md:2: warning: This page is not published')]);
  });

  test.each([
    ['a draft', createDoc('lendBook', 'draft: true'), undefined],
    ['unlisted', createDoc('lendBook', 'unlisted: true'), true],
    ['for an unlisted operation', createDoc('quietCall'), true],
  ])('is named by no list or redirect if it is %s', async (_, text, unlisted) => {
    const site = await loadSite({ 'content/docs/private.md': text });
    expect(site.routes.get('/docs/private')?.unlisted).toBe(unlisted);
    expect(JSON.stringify([site.sidebars, site.redirects, site.apis[0].operations])).not.toContain('private');
  });

  test('has a page in each docs version, and the latest one moves the operation', async () => {
    const site = await loadSite({
      'content/docs/a.md': '[Lend](api:lendBook)',
      'content/docs/lend.md': createDoc('lendBook'),
      'content/docs/list.md': createDoc('listBooks'),
      'content/versions/1.0/lend.md': createDoc('lendBook'),
    });
    expect([site.lines, listRedirects(site)]).toEqual([[], [`${API}/lend-book /docs/lend`]]);
    expect(JSON.stringify(site.routes.get('/docs/next/a').page.body.tree)).toContain('"/docs/next/lend"');
    const paths = ['/docs/lend', '/docs/next/lend', `${API}/list-books`, '/docs/next/list'];
    expect(paths.flatMap((path) => getSearchTags(site, site.routes.get(path)))).toEqual(
      ['1.0', 'current', '1.0', 'current'].map((name) => `docs-default-${name}`),
    );
  });

  test("is the target of the API's version switcher", async () => {
    const { reference, routes } = await loadVersionedSite({ 'content/docs/list.md': createDoc('listBooks') });
    const links = reference.versions(routes.get(`${API}/1.0/list-books`).source);
    expect(links.map(({ path }) => path)).toEqual(['/docs/list', `${API}/1.0/list-books`]);
  });
});

describe('"operation" and "apiTag" sidebar items', () => {
  const loadSidebar = (items) =>
    loadSite({
      'content/docs/a.md': '# A',
      'content/sidebars.yaml': JSON.stringify({ main: ['a', ...items] }),
    });

  test('list pages that then show that sidebar, and skip hidden operations', async () => {
    const operations = ['lendBook', 'auditLoans', 'quietCall'].map((id) => ({ type: 'operation', id }));
    const site = await loadSidebar([...operations, { type: 'apiTag', tag: 'Books', label: 'Catalogue' }]);
    expect(site.lines).toEqual([]);
    expect(listLinkItems(site.sidebars[0].items).map(({ label }) => label)).toEqual([
      'A',
      'Lend a book',
      'Catalogue',
      'List books',
      'Get a book',
    ]);
    const names = ['lend-book', 'tags/books', 'get-book', 'get-loan'].map(
      (slug) => getLayoutDataByPath(site, `${API}/${slug}`).sidebar.name,
    );
    expect(names).toEqual(['main', 'main', 'main', 'openApiSidebar']);
  });

  test('report an unknown tag', async () => {
    const { lines } = await loadSidebar([{ type: 'apiTag', tag: 'Boks' }]);
    expect(lines).toEqual([expect.stringContaining('The API has no tag "Boks". Did you mean "Books"?')]);
  });
});

describe('operationPath', () => {
  test.each([
    ['{tag}/{slug}', 'loans/lend-book'],
    ['{method}-{summary}', 'post-lend-a-book'],
    ['ops/{operationId}', 'ops/lendBook'],
  ])('%s gives %s', async (pattern, path) => {
    const site = await loadSite(createSettings(`operationPath: '${pattern}'`));
    expect(site.lines).toEqual([]);
    expect(listRedirects(site)).toContain(`${API}/lend-book ${API}/${path}`);
    expect(listRedirects(site).join()).not.toContain('quiet');
  });

  test.each(['{tag}', '../{slug}', '{name}/{slug}', '/{slug}'])('%s is rejected', async (pattern) => {
    const { lines } = await loadSite(createSettings(`operationPath: '${pattern}'`));
    expect(lines[0]).toMatch(/site.yaml:3: error: .*a relative path such as/);
  });
});

describe('groupBy', () => {
  const paths = ['/v1/asset_report/get', '/v1/asset_report/create', '/v1/items.json'];
  const untagged = {
    ...V2,
    tags: [],
    paths: Object.fromEntries(
      paths.map((path, index) => [
        path,
        { post: createOperation(`call${index}`, { summary: 'Get an `Item`' }) },
      ]),
    ),
  };

  test.each([
    ['label: A', untagged, ['Asset report', 'Items']],
    ['groupBy: tag', untagged, ['Operations']],
    ['label: A', SPEC, ['Books', 'Loans', 'Webhooks']],
    ['groupBy: path', SPEC, ['Books', 'Book', 'Loans', 'Webhooks']],
  ])('with "%s", case %# has the expected groups and plain labels', async (setting, spec, labels) => {
    const site = await loadSite(createSettings(setting), spec);
    const { items } = site.sidebars[0];
    expect(items.slice(1, -1).map(({ label }) => label)).toEqual(labels);
    expect(JSON.stringify(items)).not.toContain('`');
    expect(site.redirects).toEqual([]);
  });
});
