import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importDocusaurus } from '../../../src/importers/docusaurus';
import { runRefbook } from '../../support/command';
import { createTempDirectory } from '../../support/directories';
import { getLayoutDataByPath } from '../../support/site-in-memory';
import { ROOT } from '../../support/sites';

// bench/import-check.mts builds this site with Docusaurus too, and compares every page.
const FIXTURE = join(ROOT, '__tests__/fixtures/docusaurus-habits');
const SITEMAP = ['/docs/firing/', '/ops/halt/', '/glaze/', '/gone/']
  .map((path) => `<url><loc>https://kiln.example.com${path}</loc></url>`)
  .join('');

const target = join(createTempDirectory(), 'new');
const readOutput = (name) => readFileSync(join(target, name), 'utf8');
let site, notes;

beforeAll(async () => {
  const sitemap = join(createTempDirectory({ 'sitemap.xml': SITEMAP }), 'sitemap.xml');
  ({ site, notes } = await importDocusaurus(FIXTURE, target, ROOT, sitemap));
});

// Jest cannot load a site's plugins, so this runs the command.
test('the imported site has no problem', async () => {
  const { status, stdout } = await runRefbook([
    'import-docusaurus',
    FIXTURE,
    join(createTempDirectory(), 'new'),
  ]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Imported /)]);
});

test.each([
  '/docs/intro',
  '/docs/1.0/intro',
  '/docs/tags/high-heat',
  '/prices',
  '/glaze',
  '/glaze/colours',
  '/ops',
  '/ops/halt',
  '/ops/start',
  '/ops/api/shelves',
  '/ops/api/1.0/status',
])('%s is a page', (path) => expect(site.routes.has(path)).toBe(true));

test('pages that Docusaurus excluded stay excluded', () => {
  expect([...site.routes.keys()].filter((path) => /future|next|plans|pay/.test(path))).toEqual([]);
  expect(site.reference.models.map(({ id }) => id)).toEqual(['kiln', 'glaze']);
  expect(readOutput('content/versions/2.0/internal/_plans.md')).toContain('Not for readers');
});

test("a plugin's routes, old extensions and a page that its spec no longer has are redirects", () =>
  expect(Object.fromEntries(site.redirects.map(({ from, to }) => [from, to]))).toMatchObject({
    '/fire': '/docs/firing',
    '/docs/intro.htm': '/docs/intro',
    '/ops/api/get-old': '/ops/api/kiln-api',
    '/ops/api/1.0/kiln-api': '/ops/api/1.0',
  }));

test('the settings are those of a production build', () => {
  expect(site.settings).toMatchObject({
    titleDelimiter: '·',
    head: [
      { tag: 'meta' },
      { tag: 'link' },
      { attributes: { rel: 'stylesheet' } },
      { attributes: { defer: true } },
    ],
    navbar: {
      items: [{ sidebarId: 'defaultSidebar' }, { area: 'ops' }, { href: 'https://status.example.com' }],
    },
    markdown: {
      math: true,
      remarkPlugins: [
        ['remark-smartypants', { dashes: 'oldschool' }],
        ['./plugins/shout.mjs', { word: 'hot' }],
      ],
    },
    openapi: [
      { samples: ['Python', 'JavaScript'], versions: [{ name: '2.0' }, { name: '1.0' }] },
      { path: '/glaze' },
    ],
  });
  expect(getLayoutDataByPath(site, '/docs/1.0/intro').layout).toMatchObject({
    head: { noindex: true },
    versionBanner: undefined,
  });
  expect(process.env.NODE_ENV).toBe('test');
});

test('a further docs plugin keeps its sidebar', () =>
  expect(site.sidebars.find(({ name }) => name === 'runbooks').items.map(({ href }) => href)).toEqual([
    '/ops',
    '/ops/halt',
    '/ops/start',
  ]));

test('the packages, components and styles that the site uses are imported', () => {
  expect(Object.keys(JSON.parse(readOutput('package.json')).dependencies).sort()).toEqual([
    'gatsby-theme-refbook',
    'lodash',
    'remark-smartypants',
  ]);
  expect(readOutput('content/components.jsx')).toContain('Cone');
  expect(readOutput('src/css/infima.css')).toMatch(
    /--ifm-color-emphasis-300: var\(--border\)[^]*\.button--primary/,
  );
});

test('everything that is not imported is listed in NOT-IMPORTED.md', () => {
  expect(notes.map((note) => note.replace(/[.,] .*/, '')).sort()).toEqual([
    'Samples in Swift',
    'The URL /gone',
    'The file notes/ideas.txt',
    'The file plugins/path-fallback.js',
    'The file src/RedirectPage.js',
    'The page /lost',
    'The page /ops/api/get-old',
    'The plugin ./plugins/old-links.js',
    'The plugin ./plugins/path-fallback.js',
    'The setting markdown.format',
    'The setting themeConfig.prism',
    'The setting trailingSlash',
  ]);
  for (const note of notes) expect(readOutput('NOT-IMPORTED.md')).toContain(note);
});

test.each([
  [
    'a setting that Docusaurus has yet to invent',
    { presets: [['classic', { docs: { novelty: 1 } }]] },
    /docs\.novelty/,
  ],
  [
    'a key of a plugin that is converted',
    { plugins: [['@docusaurus/plugin-client-redirects', { toExtensions: ['zip'] }]] },
    /toExtensions/,
  ],
])('%s is listed', async (_, createConfig, note) => {
  const source = createTempDirectory({
    'docusaurus.config.js': `module.exports = ${JSON.stringify(createConfig)}`,
    'docs/a.md': '# A',
  });
  expect((await importDocusaurus(source, join(createTempDirectory(), 'new'), ROOT)).notes.join('\n')).toMatch(
    note,
  );
});

test('defaultSidebar needs no sidebars file, and an html item from a missing package is listed', async () => {
  const createConfig = (docs) =>
    `module.exports = { presets: [['classic', { docs: ${docs} }]], themeConfig: { navbar: { items: [{ type: 'docSidebar', sidebarId: 'defaultSidebar', label: 'Docs' }] } } }`;
  const runImport = (files) =>
    importDocusaurus(
      createTempDirectory({ 'docs/a.md': '# A', ...files }),
      join(createTempDirectory(), 'new'),
      ROOT,
    );
  expect(await runImport({ 'docusaurus.config.js': createConfig('{}') })).toMatchObject({
    notes: [],
    site: { problems: [] },
  });
  expect(
    await runImport({
      'docusaurus.config.js': createConfig("{ sidebarPath: './sidebars.js' }"),
      'sidebars.js':
        "module.exports = { defaultSidebar: ['a', { type: 'html', value: require('missing').badge() }] }",
    }),
  ).toMatchObject({ notes: [expect.stringContaining('type html')], site: { problems: [] } });
});

test('a custom field that needs a missing package is listed', async () => {
  const source = createTempDirectory({
    'docusaurus.config.js': `const { parse } = require('missing');
      module.exports = { presets: ['classic'], customFields: { team: 'a', users: parse('b'), deep: [{ list: parse('c').items }] } };`,
    'docs/a.md': '# A',
  });
  expect((await importDocusaurus(source, join(createTempDirectory(), 'new'), ROOT)).notes).toEqual([
    expect.stringContaining('customFields.users, which needs missing.'),
    expect.stringContaining('customFields.deep, which needs missing.'),
  ]);
});
