import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { getDocPath } from '../../../src/content/docs/doc-path';
import { splitFrontMatter } from '../../../src/content/front-matter';
import { toPagePath } from '../../../src/content/paths';
import { loadSite } from '../../../src/site/load-site';
import { createTempDirectory, writeFiles } from '../../support/directories';
import {
  loadDocsInMemory,
  createFrontMatter,
  loadSiteInMemory,
  SMALL_SPEC,
} from '../../support/site-in-memory';

test.each([
  ['intro.md', {}, 'intro', '/intro'],
  ['01-guides/2_set up.mdx', {}, 'guides/set up', '/guides/set up'],
  ['003 - Café.md', {}, 'Café', '/Café'],
  ['4.next.js.md', {}, 'next.js', '/next.js'],
  ['2021-11-notes.md', {}, '2021-11-notes', '/2021-11-notes'],
  ['7.0-upgrade.md', {}, '7.0-upgrade', '/7.0-upgrade'],
  ['01-a/02-b.md', { parse_number_prefixes: false }, '01-a/02-b', '/01-a/02-b'],
  ['a/index.md', {}, 'a/index', '/a'],
  ['a/README.md', {}, 'a/README', '/a'],
  ['Guides/guides.md', {}, 'Guides/guides', '/Guides'],
  ['a/b.md', { id: 'c' }, 'a/c', '/a/c'],
  ['a/b.md', { slug: '/top' }, 'a/b', '/top'],
  ['a/b.md', { slug: 'near' }, 'a/b', '/a/near'],
  ['a/b/c.md', { slug: '../up/' }, 'a/b/c', '/a/up'],
  ['a.md', { slug: '../../../out' }, 'a', '/out'],
])('%s with %j has the id %s and the slug %s', (name, keys, id, slug) => {
  expect(getDocPath(name, keys)).toMatchObject({ id, slug });
});

test('every form of a path is one page', async () => {
  const step = fc.stringMatching(/^[a-z][\w .é-]{0,8}$/).filter((name) => !/\.html$|^index$/.test(name));
  const path = fc.array(step, { minLength: 1, maxLength: 4 }).map((steps) => `/${steps.join('/')}`);
  const ending = fc.constantFrom('', '/', '.html', '/index.html');
  await fc.assert(
    fc.property(path, ending, (page, suffix) => toPagePath(page + suffix) === page),
    { seed: 1 },
  );
});

describe('front matter', () => {
  test.each([
    ['title: 2024', { title: '2024' }],
    ['title: Step 1: install', { title: 'Step 1: install' }],
    ['title: [Beta] Uploads', { title: '[Beta] Uploads' }],
    ['title: `curl` tips', { title: '`curl` tips' }],
    ['title:\tTabbed\ntags:\n\t- a', { title: 'Tabbed', tags: ['a'] }],
    ['sidebar_position: "2"', { sidebar_position: 2 }],
    ['tags: one\nkeywords: [2024]', { tags: ['one'], keywords: ['2024'] }],
    ['date: 2024/3/5', { date: '2024-03-05T00:00:00.000Z' }],
    ['date: 2024-03-05T23:30:00-02:00', { date: '2024-03-06T01:30:00.000Z' }],
    ['date: 5 March 2024', { date: '2024-03-05T00:00:00.000Z' }],
    ['pagination_next: null\ndescription:\nmine: 1', { pagination_next: null, mine: 1 }],
  ])('reads %j', (yaml, expected) => {
    expect(splitFrontMatter('a.md', createFrontMatter(yaml))).toEqual(
      expect.objectContaining({ frontMatter: expected, problems: [] }),
    );
  });

  test.each([
    [
      createFrontMatter('title: A', 'sidebar_position: first'),
      3,
      '"sidebar_position" is "first", but must be a number.',
    ],
    [
      createFrontMatter('date: 01/02/2024'),
      2,
      '"date" is "01/02/2024", but must be a date such as 2025-03-31.',
    ],
    [
      createFrontMatter('date: 2024-02-30'),
      2,
      '"date" is "2024-02-30", but must be a date such as 2025-03-31.',
    ],
    [
      createFrontMatter('title: "Open'),
      2,
      'A quote, a bracket or a colon is missing here or just above. Add it.',
    ],
    ['---\ntitle: A\n\nText', 1, 'The front matter never ends. Add a line of "---" after its last key.'],
  ])('%j is reported with its cause and fix', (text, line, message) => {
    expect(splitFrontMatter('a.md', text).problems).toEqual([
      { severity: 'error', file: 'a.md', line, message },
    ]);
  });

  test('leaves the lines of the body where they were', () => {
    expect(splitFrontMatter('a.md', `\n${createFrontMatter('title: A')}Text`).body).toBe('\n\n\n\nText');
  });
});

describe('a file as it was really saved', () => {
  const clean = `${createFrontMatter('title: Café – menu')}\n## Prices\n\nTwo lines\nof text.\n`;
  const loadPage = async (bytes) => {
    const { docs, lines } = await loadDocsInMemory({ 'a.md': bytes });
    return { title: docs[0].title, tree: docs[0].body.tree, lines };
  };
  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${clean}`],
    ['UTF-16 LE', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['UTF-16 BE with no mark', Buffer.from(clean, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(clean.replace('–', '\x96'), 'latin1')],
    ['no final newline', clean.trimEnd()],
  ])('%s', async (_, bytes) => {
    expect(await loadPage(bytes)).toEqual(await loadPage(clean));
  });
});

test('the title is the front matter, else the heading, else the id', async () => {
  const { docs } = await loadDocsInMemory({
    'a.md': `${createFrontMatter('title: Set')}# Heading`,
    'b.md': '# Heading',
    'c/d.md': '',
  });
  expect(docs.map(({ title }) => title)).toEqual(['Set', 'Heading', 'd']);
});

test('partials are not pages, and drafts are only in development', async () => {
  const docs = { 'a.md': '', '_b.md': '', '_c/d.md': '', 'e.md': createFrontMatter('draft: true') };
  const sidebars = { 'content/sidebars.yaml': 'main: [a, e]' };
  const built = await loadDocsInMemory(docs, sidebars);
  expect([built.docs.map(({ id }) => id), built.lines]).toEqual([['a'], []]);
  expect((await loadDocsInMemory(docs, sidebars, { drafts: true })).docs.map(({ id }) => id)).toEqual([
    'a',
    'e',
  ]);
});

test.each([
  [{ 'a.md': '', 'overview.md': '', 'z.md': createFrontMatter('slug: /') }, undefined, 'z'],
  [{ 'a.md': '', 'overview.md': '' }, '/docs/overview', 'overview'],
  [{ 'a.md': '', 'b.md': createFrontMatter('sidebar_position: 1') }, '/docs/b', 'b'],
  [{}, '/docs/api-reference', 'Shelf API'],
])('/docs among %j repeats %s', async (docs, canonical, title) => {
  const route = (await loadDocsInMemory(docs, { 'openapi/api.yaml': SMALL_SPEC })).routes.get('/docs');
  expect([route.canonical, route.title]).toEqual([canonical, title]);
});

test.each([
  [
    { 'a.md': createFrontMatter('slug: /b'), 'b.md': '' },
    'content/docs/b.md:1: error: content/docs/b.md and content/docs/a.md both have the URL /docs/b. Rename one, or give it another slug.',
  ],
  [
    { 'a.md': '', 'a.mdx': '' },
    'content/docs/a.mdx:1: error: content/docs/a.mdx and content/docs/a.md both have the id "a" and the URL /docs/a. Rename one, or give it another id.',
  ],
  [
    { 'c#.md': '', 'a.md': '' },
    expect.stringContaining('content/docs/c#.md:1: error: The URL /docs/c# holds'),
  ],
  [
    { 'intro.md': createFrontMatter('title: A', 'pagination_next: intor') },
    'content/docs/intro.md:3: error: pagination_next is "intor", but no doc has that id. Did you mean "intro"?',
  ],
  [
    { 'a.md': '', 'b.md': createFrontMatter('slug: A') },
    expect.stringContaining('b.md:2: warning: The URLs /docs/A and /docs/a differ only in letter case'),
  ],
  [{}, expect.stringContaining('This directory has nothing to publish.')],
])('rejects %j', async (docs, line) => {
  expect((await loadDocsInMemory(docs)).lines).toEqual([line]);
});

test('a changelog entry lists what its release added', async () => {
  const { docs, apis, routes } = await loadDocsInMemory(
    { 'changelog/v1.1.0.md': 'Notes.' },
    { 'openapi/api.yaml': SMALL_SPEC },
  );
  expect(docs[0].release).toMatchObject({ version: '1.1.0', addedOperations: [apis[0].operations[0].key] });
  expect(JSON.stringify(docs[0].body.tree)).toContain('/docs/api-reference/list-books');
  expect(routes.get('/docs/changelog/v1.1.0').kind).toBe('changelog');
});

test('a changelog entry with code also lists what its release added', async () => {
  const { docs } = await loadDocsInMemory(
    { 'changelog/v1.1.0.mdx': 'export const a = 1;\n\n{a + 1}' },
    { 'openapi/api.yaml': SMALL_SPEC },
    { checkOnly: false },
  );
  expect(docs[0].body.module).toContain('/docs/api-reference/list-books');
});

test('tags get a page each, and an index', async () => {
  const { categories } = await loadDocsInMemory({
    'a.md': createFrontMatter('tags: [Big Files]'),
    'b.md': createFrontMatter('tags: [Big Files]', 'unlisted: true'),
  });
  const cards = Object.fromEntries(
    categories.map(({ path, cards }) => [path, cards.map(({ href }) => href)]),
  );
  expect(cards).toMatchObject({
    '/docs/tags': ['/docs/tags/big-files'],
    '/docs/tags/big-files': ['/docs/a'],
  });
});

test('versions and locales each have their path, and an untranslated page falls back', async () => {
  const { docs, lines } = await loadSiteInMemory({
    'content/docs/a.md': '[b](./b.md)',
    'content/docs/b.md': '# B',
    'content/i18n/fr/docs/b.md': '# Bé',
    'content/versions/1.9/a.md': '',
    'content/versions/1.10/a.md': '',
  });
  expect(lines).toEqual([]);
  expect(docs.map(({ path, title }) => `${path} ${title}`)).toEqual([
    ...['/docs/next/a a', '/docs/next/b B', '/docs/a a', '/docs/1.9/a a'],
    ...['/fr/docs/next/a a', '/fr/docs/next/b Bé', '/fr/docs/a a', '/fr/docs/1.9/a a'],
  ]);
  expect(JSON.stringify(docs[4].body.tree)).toContain('"/fr/docs/next/b"');
});

test("git's date is known whatever the settings show, for the query that finds the stalest guides", async () => {
  const root = createTempDirectory({ 'content/docs/a.md': '# A' });
  const env = { ...process.env, GIT_AUTHOR_DATE: '2020-02-03T00:00:00Z' };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Writer', '-c', 'user.email=w@example.com', ...args], {
      cwd: root,
      env,
    });
  [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Add'],
  ].forEach((args) => git(...args));
  const [doc] = (await loadSite(root)).docs;
  expect([doc.lastChange.date, doc.lastUpdate]).toEqual(['2020-02-03T00:00:00.000Z', undefined]);
});

test('a shallow clone gives no last update to the docs that its oldest commit only appears to add', async () => {
  const origin = createTempDirectory({ 'content/site.yaml': 'docs: { showLastUpdateTime: true }' });
  const runGit = (cwd, ...args) =>
    execFileSync('git', ['-c', 'user.name=Writer', '-c', 'user.email=w@example.com', ...args], { cwd });
  runGit(origin, 'init', '-q');
  for (const name of ['a', 'b', 'c']) {
    writeFiles(origin, { [`content/docs/${name}.md`]: name });
    runGit(origin, 'add', '.');
    runGit(origin, 'commit', '-qm', name);
  }
  const clone = createTempDirectory();
  runGit(clone, 'clone', '-q', '--depth=2', `file://${origin}`, '.');
  const { docs, problems } = await loadSite(clone);
  expect(docs.filter(({ lastUpdate }) => lastUpdate).map(({ id }) => id)).toEqual(['c']);
  expect(problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('shallow clone') },
  ]);
});
