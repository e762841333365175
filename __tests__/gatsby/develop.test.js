import { globSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parse, print, separateOperations } from 'graphql';
import { launchBrowser, waitForHydration } from '../support/browser';
import { runRefbook } from '../support/command';
import { findOverlay, openTab, postQuery, startDevelop } from '../support/develop';
import { createTempDirectory, writeFiles } from '../support/directories';
import { listManualCodeBlocks } from '../support/manual';
import { ROOT } from '../support/sites';

jest.setTimeout(180_000);

const SPEC = `openapi: 3.1.0
info: { title: Library, version: 1.1.0 }
paths:
  /books:
    get:
      operationId: listBooks
      summary: List books
      tags: [Books]
      x-since: 1.1.0
      responses: { '200': { $ref: './parts/books.yaml' } }
components:
  schemas:
    Book: { type: object, properties: { title: { type: string } } }
`;
const ALPHA = '# Alpha\n\nAn introduction.\n\n## Requests\n\nCall `GET /books`.';
const root = createTempDirectory({
  '.env': 'SECRET=classified',
  'notes.txt': 'classified',
  'content/blog/2024-05-01-launch.md':
    '---\ntags: [news]\nauthors: [{ name: Acme }]\n---\n# Launch\n\nIt is out.',
  'content/docs/a.md': ALPHA,
  'content/docs/changelog/v1.1.0.md': 'Notes.',
  'content/docs/draft.md': '---\ndraft: true\n---\n# Unfinished',
  'content/docs/group/_category_.yaml': 'link: { type: generated-index }',
  'content/docs/group/member.md': '# Member',
  'content/pages/about.md': '# About',
  'content/redirects.yaml': '/old: /docs/a',
  'openapi/api.yaml': SPEC,
  'openapi/parts/books.yaml': 'description: The books.',
  'static/hello.txt': 'Hello.',
});
const write = (files) => writeFiles(root, files);
let server;
let browser;
let page;
let url;

const runQuery = (query, variables) => postQuery(url, query, variables);
const findLink = (name) => page.getByRole('link', { name, exact: true }).first();
const findHeading = (name) => page.getByRole('heading', { name, level: 1 });

async function navigate(path) {
  page ??= await openTab(browser);
  return page.goto(url + path);
}

async function openPage(path) {
  await navigate(path);
  await waitForHydration(page);
}

async function waitUntilServed(path) {
  const signal = AbortSignal.timeout(60_000);
  while (!(await fetch(url + path, { signal })).ok) await setTimeout(50);
}

/** Unlike `fetch`, it sends `path` and `Host` as they are. */
const sendRawRequest = (path, headers) =>
  new Promise((resolve, reject) => {
    get(url, { path, headers }, async (response) =>
      resolve({ status: response.statusCode, text: (await response.toArray()).join('') }),
    ).on('error', reject);
  });

beforeAll(async () => {
  browser = await launchBrowser();
  server = await startDevelop(root);
  ({ url } = server);
});

afterEach(async () => {
  await page?.close();
  page = undefined;
});

afterAll(() => Promise.all([browser?.close(), server?.kill()]));

describe('the server', () => {
  test('renders the whole first page, which hydrates without errors and without Gatsby', async () => {
    const response = await navigate('/docs/a');
    expect(await response.text()).toMatch(/<h1.*Alpha.*<h2.*Requests/s);
    await waitForHydration(page);
    await findLink('Member').or(findLink('group')).first().waitFor();
    expect(page.errors).toEqual([]);
    expect(readdirSync(join(root, '.refbook/develop'))).not.toContain('.cache');
  });

  test.each([
    ['/docs/draft', 200, 'Unfinished'],
    ['/docs/a/', 200, 'Alpha'],
    ['/docs/a.html', 200, 'Alpha'],
    ['/docs/a.md', 200, '# Alpha'],
    ['/hello.txt', 200, 'Hello.'],
    ['/llms.txt', 200, 'Alpha'],
    ['/missing', 404, 'Page Not Found'],
    ['/100%', 404, 'Page Not Found'],
  ])('responds to %s with status %i', async (path, status, text) => {
    expect(await sendRawRequest(path)).toEqual({ status, text: expect.stringContaining(text) });
  });

  test('redirects an old path, and keeps its query string', async () => {
    const { status, headers } = await fetch(`${url}/old?x=1`, { redirect: 'manual' });
    expect([status, headers.get('Location')]).toEqual([302, '/docs/a?x=1']);
  });

  test.each(
    [
      '/.env',
      '/notes.txt',
      '/../notes.txt',
      '/%2e%2e/notes.txt',
      '/static/../notes.txt',
      '/content/docs/a.md',
      '/.refbook/develop/package.json',
      '/page-data/../../notes.txt',
      join(root, 'notes.txt'),
    ].map((path) => [path.replace(root, '<root>'), path]),
  )('does not serve the unpublished file %s', async (_, path) => {
    expect(await sendRawRequest(path)).toEqual({
      status: 404,
      text: expect.not.stringContaining('classified'),
    });
  });

  test.each(['/docs/a', '/___graphql'])('rejects a foreign Host header for %s', async (path) => {
    expect((await sendRawRequest(path, { Host: 'docs.example' })).status).toBe(403);
  });

  test('rejects a second develop in the same directory, and a port that is in use', async () => {
    const otherRoot = createTempDirectory({ 'content/docs/a.md': '# A' });
    expect(await runRefbook(['develop', root, '--port', '0'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Another "develop" is running'),
    });
    expect(await runRefbook(['develop', otherRoot, '--port', new URL(url).port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is in use. Choose another with --port.'),
    });
  });
});

describe('live reload', () => {
  test('shows an edit to a guide without a document load, and search finds it', async () => {
    await openPage('/docs/a');
    const { loadCount } = page;
    write({ 'content/docs/a.md': `${ALPHA}\n\nZebras were here.` });
    await page.getByText('Zebras were here.').waitFor();
    expect(page.loadCount).toBe(loadCount);
    await openPage('/search?q=zebra');
    await page.getByRole('main').getByRole('link', { name: /Alpha/ }).click();
    await findHeading('Alpha').waitFor();
  });

  test('shows an edit to a page that the tab visited earlier', async () => {
    await openPage('/docs/a');
    await findLink('Unfinished').click();
    await findHeading('Unfinished').waitFor();
    write({
      'content/docs/a.md': `${ALPHA}\n\nYaks were here.`,
      'content/docs/draft.md': '---\ndraft: true\n---\n# Unfinished\n\nNearly done.',
    });
    await page.getByText('Nearly done.').waitFor();
    await page.goBack();
    await page.getByText('Yaks were here.').waitFor();
  });

  test('updates the sidebar when a page is added, renamed and deleted', async () => {
    await openPage('/docs/a');
    write({ 'content/docs/bravo.md': 'New.' });
    await findLink('bravo').waitFor();
    renameSync(join(root, 'content/docs/bravo.md'), join(root, 'content/docs/charlie.md'));
    await findLink('charlie').waitFor();
    rmSync(join(root, 'content/docs/charlie.md'));
    await findLink('charlie').waitFor({ state: 'detached' });
  });

  test('follows the open page through its creation, a rename and its deletion', async () => {
    await openPage('/docs/quince');
    await findHeading('Page Not Found').waitFor();
    write({ 'content/docs/quince.md': '# Quince' });
    await findHeading('Quince').waitFor();
    renameSync(join(root, 'content/docs/quince.md'), join(root, 'content/docs/medlar.md'));
    // The changed sidebar also reloads the tab, which aborts a wait for one navigation.
    await page.waitForFunction(() => location.pathname === '/docs/medlar');
    await findHeading('Quince').waitFor();
    rmSync(join(root, 'content/docs/medlar.md'));
    await findHeading('Page Not Found').waitFor();
    expect(server.output()).not.toContain('ENOENT');
  });

  test('shows new settings, head tags and sidebars', async () => {
    await openPage('/docs/a');
    write({
      'content/site.yaml':
        'title: Renamed site\nhead: [{ tag: meta, attributes: { name: flavor, content: mint } }]',
      'content/sidebars.yaml': 'main:\n  - { type: doc, id: a, label: Relabelled }',
    });
    await page.getByRole('banner').getByText('Renamed site').waitFor();
    await findLink('Relabelled').waitFor();
    await page.locator('meta[name=flavor]').waitFor({ state: 'attached' });
    rmSync(join(root, 'content/sidebars.yaml'));
    await findLink('Alpha').waitFor();
  });

  test('shows an edit to any file of a spec', async () => {
    await openPage('/docs/api-reference/list-books');
    write({ 'openapi/parts/books.yaml': 'description: Every book on the shelf.' });
    await page.getByText('Every book on the shelf.').first().waitFor();
  });

  test('shows edits to a page with code, its component and its CSS module', async () => {
    write({
      'content/docs/code.mdx': "import { Badge } from '@site/src/Badge';\n\n# Code\n\n<Badge />",
      'src/Badge.tsx':
        "import styles from './Badge.module.css';\nexport const Badge = () => <b className={styles.badge}>First</b>;",
      'src/Badge.module.css': '.badge { color: rgb(1, 2, 3) }',
    });
    await waitUntilServed('/docs/code.md');
    await openPage('/docs/a');
    await findLink('Code').click();
    await page.getByText('First', { exact: true }).waitFor();
    write({ 'src/Badge.tsx': readFileSync(join(root, 'src/Badge.tsx'), 'utf8').replace('First', 'Second') });
    await page.getByText('Second', { exact: true }).waitFor();
    write({ 'src/Badge.module.css': '.badge { color: rgb(4, 5, 6) }' });
    await page.waitForFunction(
      () => getComputedStyle(document.querySelector('main b') ?? document.body).color === 'rgb(4, 5, 6)',
    );
    write({ 'content/docs/code.mdx': '# Code\n\nPlain again.' });
    await page.getByText('Plain again.').waitFor();
  });

  test('applies a new custom stylesheet and a new shadow', async () => {
    await openPage('/docs/a');
    write({
      'content/site.yaml': 'title: Renamed site\ntheme: { customCss: content/custom.css }',
      'content/custom.css': 'h1 { color: rgb(7, 8, 9) }',
    });
    await page.waitForFunction(
      () =>
        getComputedStyle(document.querySelector('h1') ?? document.documentElement).color === 'rgb(7, 8, 9)',
    );
    write({
      'src/gatsby-theme-refbook/components/layout/Footer.tsx':
        'export const Footer = () => <footer>Shadowed</footer>;',
    });
    await page.getByText('Shadowed').waitFor();
  });

  test('finds a page that was added after two searches', async () => {
    await openPage('/search?q=alpha');
    const results = page.getByRole('list', { name: 'Search results' });
    await results.getByText('Alpha').first().waitFor();
    await page.getByRole('searchbox').fill('books');
    await results.getByText('List').first().waitFor();
    write({ 'content/pages/damson.md': '# Damson' });
    await waitUntilServed('/damson.md');
    await page.getByRole('searchbox').fill('damson');
    await results.getByText('Damson').first().waitFor();
  });
});

describe('the error overlay', () => {
  test("has the writer's file and line for an expression that throws, and the tab recovers on save", async () => {
    const createGuide = (expression) => `---\nedition: 3\n---\n# Throws\n\nText.\n\nEdition {${expression}}`;
    write({ 'content/docs/throws.mdx': createGuide('frontMatter.edition') });
    await waitUntilServed('/docs/throws');
    await openPage('/docs/throws');
    write({ 'content/docs/throws.mdx': createGuide('frontMatter.a.b') });
    const overlay = findOverlay(
      page,
      "content/docs/throws.mdx:8 TypeError: Cannot read properties of undefined (reading 'b')",
    );
    await overlay.waitFor();
    expect(await page.getByText('Edition 3').count()).toBe(1);

    expect((await page.reload()).status()).toBe(500);
    await overlay.waitFor();
    expect((await fetch(`${url}/docs/a`)).status).toBe(200);
    write({ 'content/docs/throws.mdx': createGuide('frontMatter.edition + 1') });
    await page.getByText('Edition 4').waitFor();
    expect(await overlay.count()).toBe(0);
  });

  test('has the location of an error that only the browser throws, and the tab recovers on save', async () => {
    const createComponent = (statement) =>
      `import { useEffect } from 'react';\nexport function Clock() {\n  useEffect(() => {\n    ${statement}\n  }, []);\n  return <i>Ticking</i>;\n}`;
    write({
      'content/docs/clock.mdx': "import { Clock } from './Clock';\n\n# Clock\n\n<Clock />",
      'content/docs/Clock.jsx': createComponent("throw new Error('No spring');"),
    });
    await waitUntilServed('/docs/clock');
    await navigate('/docs/clock');
    await findOverlay(page, 'content/docs/Clock.jsx:4 Error: No spring').waitFor();
    write({ 'content/docs/Clock.jsx': createComponent('') });
    await page.getByText('Ticking').waitFor();
  });

  test('has the location of a missing import, until its file is added', async () => {
    await openPage('/docs/clock');
    write({ 'content/docs/Clock.jsx': "\nexport { Clock } from '@site/src/Watch';" });
    await findOverlay(page, 'content/docs/Clock.jsx:2').waitFor();
    expect(await page.getByText('Ticking').count()).toBe(1);
    write({ 'src/Watch.jsx': 'export const Clock = () => <i>Wound up</i>;' });
    await page.getByText('Wound up').waitFor();
  });

  test.each([
    ['a syntax error in a spec', 'openapi/api.yaml', SPEC.replace('[Books]', '[Books'), SPEC],
    ['a missing $ref target', 'openapi/api.yaml', SPEC.replace('books.yaml', 'boks.yaml'), SPEC],
    [
      'a syntax error in a part of a spec',
      'openapi/parts/books.yaml',
      'description: [',
      'description: Books.',
    ],
    ['a syntax error in the settings', 'content/site.yaml', 'title: [', 'title: Renamed site'],
  ])('covers the last good page after %s', async (_, file, invalidText, validText) => {
    write({ 'content/site.yaml': 'title: Renamed site' });
    await openPage('/docs/api-reference/list-books');
    await page.getByRole('banner').getByText('Renamed site').waitFor();
    write({ [file]: invalidText });
    await findOverlay(page, `${file}:`).waitFor();
    expect(await findHeading('List books').count()).toBe(1);
    await page.reload();
    await findOverlay(page, `${file}:`).waitFor();
    expect(await findHeading('List books').count()).toBe(1);
    expect(await page.getByRole('banner').getByText('Renamed site').count()).toBe(1);
    write({ [file]: validText });
    await findOverlay(page, `${file}:`).waitFor({ state: 'detached' });
    expect(server.output()).toContain(`${file}:`);
    expect(server.output()).not.toMatch(/^\s+at /m);
  });
});

describe('GraphQL', () => {
  test('resolves docs, sidebars, releases and operations, linked to each other', async () => {
    const query = `{
      doc(docId: { eq: "a" }) { sidebar { name } mdx { body } operations { guides { title } } }
      release { version addedOperations { slug } doc { path } }
    }`;
    expect(await runQuery(query)).toEqual({
      doc: {
        sidebar: { name: 'tutorialSidebar' },
        mdx: { body: expect.stringContaining('# Alpha') },
        operations: [{ guides: [{ title: 'Alpha' }] }],
      },
      release: {
        version: '1.1.0',
        addedOperations: [{ slug: 'list-books' }],
        doc: { path: '/docs/changelog/v1.1.0' },
      },
    });
    expect((await fetch(`${url}/___graphql`, { headers: { Accept: 'text/html' } })).status).toBe(200);
  });

  test.each(listManualCodeBlocks(/^graphql/))('runs the query at %s', async (_, query) => {
    expect(Object.keys(await runQuery(query))).not.toEqual([]);
  });

  test('describes every type and field of the theme', async () => {
    const { __schema: schema } = await runQuery(
      '{ __schema { types { name description kind fields { name description } } } }',
    );
    const themeTypes = schema.types.filter(
      ({ name, kind }) =>
        kind === 'OBJECT' &&
        /^(Api|Blog|Doc|Page$|Category|Sidebar|Release|Redirect|Route|LastUpdate)/.test(name) &&
        !/(Connection|Edge)$/.test(name),
    );
    const undescribed = themeTypes.flatMap((type) =>
      [type, ...type.fields]
        .filter(({ name, description }) => !description && !/^(id|parent|children|internal)$/.test(name))
        .map(({ name }) => `${type.name}.${name}`),
    );
    expect(themeTypes.length).toBeGreaterThan(20);
    expect(undescribed).toEqual([]);
  });

  test("gives each page the data that Gatsby's schema gives its template's query", async () => {
    const sources = globSync(join(ROOT, 'src/{templates,components}/**/*.tsx')).map((file) =>
      readFileSync(file, 'utf8'),
    );
    const definitions = sources
      .flatMap((source) => [...source.matchAll(/graphql`([^`]+)`/g)])
      .flatMap(([, text]) => parse(text).definitions);
    const documents = separateOperations({ kind: 'Document', definitions });
    const { allRoute } = await runQuery(
      '{ allRoute(filter: { template: { ne: "" } }) { nodes { path template } } }',
    );
    for (const { path, template } of allRoute.nodes) {
      const [, name] = /query (\w+)/.exec(readFileSync(join(ROOT, `src/templates/${template}.tsx`), 'utf8'));
      const response = await fetch(`${url}/page-data${path === '/' ? '/index' : path}/page-data.json`);
      const { data, pageContext } = (await response.json()).result;
      expect([path, data]).toEqual([path, await runQuery(print(documents[name]), pageContext)]);
    }
    const templates = readdirSync(join(ROOT, 'src/templates')).map((name) => name.replace('.tsx', ''));
    expect(new Set(allRoute.nodes.map(({ template }) => template))).toEqual(new Set(templates));
  });

  test('GraphiQL runs a query, and sees an edit', async () => {
    write({ 'content/docs/delta.md': '# Delta' });
    await waitUntilServed('/docs/delta.md');
    const query = '{ doc(docId: { eq: "delta" }) { path } }';
    await navigate(`/___graphql?query=${encodeURIComponent(query)}`);
    await page.getByRole('button', { name: /Execute query/ }).click();
    await page.getByRole('region', { name: 'Result Window' }).getByText('"/docs/delta"').waitFor();
    expect(page.errors.filter((message) => !message.includes('404'))).toEqual([]);
  });
});

describe("the site's React pages", () => {
  test('a page query and a static query follow the content, and an invalid query has its line', async () => {
    const createPage = (field) => `import { graphql, useStaticQuery } from 'gatsby';
export const query = graphql\`{
  doc(docId: { eq: "a" }) { ${field} }
}\`;
export default function Report({ data }) {
  const { apiOperation } = useStaticQuery(graphql\`{ apiOperation { title } }\`);
  return <h1>{data.doc.title} calls {apiOperation.title}</h1>;
}`;
    write({ 'src/pages/report.jsx': createPage('title') });
    await waitUntilServed('/report');
    await navigate('/report');
    await findHeading('Alpha calls List books').waitFor();
    write({
      'content/docs/a.md': ALPHA.replace('Alpha', 'Omega'),
      'openapi/api.yaml': SPEC.replace('List books', 'List volumes'),
    });
    await findHeading('Omega calls List volumes').waitFor();
    write({ 'src/pages/report.jsx': createPage('tilte') });
    await findOverlay(page, /src\/pages\/report.jsx:3 .*"tilte"/).waitFor();
  });

  test('a client-only route receives its parameter', async () => {
    write({
      'src/pages/orders/[id].jsx':
        'export default ({ params }) => <h1>Order {typeof window === "object" && params.id}</h1>;',
    });
    await waitUntilServed('/orders/42');
    await navigate('/orders/42');
    await findHeading('Order 42').waitFor();
  });
});
