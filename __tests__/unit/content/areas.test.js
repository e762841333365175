import { assistantsOutput } from '../../../src/output/assistants';
import { listSearchPages } from '../../../src/search/records';
import { createFacetFilters } from '../../../src/search/shared/scope';
import { listSearchScopes } from '../../../src/site/search-scopes';
import {
  getLayoutDataByPath,
  createFrontMatter,
  loadSiteInMemory,
  SMALL_SPEC,
} from '../../support/site-in-memory';

const FILES = {
  'content/docs/intro.md': '# Main intro\n\nSee [help](../kb/intro.md).',
  'content/kb/intro.md': `${createFrontMatter('tags: [a]', 'pagination_next: billing/refunds')}# Help intro\n\n[List](api:listBooks)`,
  'content/kb/billing/refunds.md': '# Refunds',
  'content/kb/changelog/v1.0.0.md': '# Not a release',
  'openapi/api.yaml': SMALL_SPEC,
};

const withAreas = (areas, files = {}, settings = {}) =>
  loadSiteInMemory({
    ...FILES,
    ...files,
    'content/site.yaml': JSON.stringify({ docs: { areas }, ...settings }),
  });
const KB = { id: 'kb', label: 'Help' };

test('an area has its own pages, root, tags and sidebar, though ids repeat', async () => {
  const site = await withAreas([KB]);
  expect(site.lines).toEqual([]);
  expect([...site.routes.keys()].filter((path) => path.startsWith('/kb')).sort()).toEqual(
    ['', '/billing/refunds', '/changelog/v1.0.0', '/intro', '/tags', '/tags/a'].map((path) => `/kb${path}`),
  );
  const { sidebar, next, area, layout } = getLayoutDataByPath(site, '/kb/intro');
  expect(sidebar).toMatchObject({ name: 'kbSidebar', isApi: false });
  expect(sidebar.items.map(({ label }) => label)).toEqual(['billing', 'changelog', 'Help intro']);
  expect([area, next.path]).toEqual(['kb', '/kb/billing/refunds']);
  expect(layout.navbar.left.map(({ label, current }) => [label, current])).toEqual([
    ['Docs', undefined],
    ['Help', 'true'],
    ['API Reference', undefined],
  ]);
  expect(site.routes.get('/kb/changelog/v1.0.0').kind).toBe('doc');
  expect(JSON.stringify(site.routes.get('/docs/intro').page.body.tree)).toContain('"/kb/intro"');
});

test('an area stays as it is beside frozen versions, and is translated', async () => {
  const site = await withAreas([{ ...KB, path: 'support/' }], {
    'content/docs/intro.md': '# Next',
    'content/versions/1.0/intro.md': '# Old',
    'content/i18n/fr/kb/intro.md': '# Aide',
  });
  expect(site.lines).toEqual([]);
  const { version, layout } = getLayoutDataByPath(site, '/support/intro');
  expect([version, layout.versionBanner]).toEqual([undefined, undefined]);
  expect(layout.navbar.right.find(({ isLocales }) => isLocales).items[1].href).toBe('/fr/support/intro');
  expect(site.routes.get('/fr/support/intro').title).toBe('Aide');
});

test('navbar items name an area, whose sidebars may share a name with the main one', async () => {
  const items = [
    { type: 'doc', docId: 'intro' },
    { type: 'doc', docId: 'intro', area: 'kb' },
    { type: 'docSidebar', sidebarId: 'tutorialSidebar', area: 'kb' },
  ];
  const sidebars = { 'content/kb/_sidebars.yaml': 'tutorialSidebar: [billing/refunds, intro]' };
  const site = await withAreas([KB], sidebars, { navbar: { items } });
  expect(getLayoutDataByPath(site, '/').layout.navbar.left.map(({ href }) => href)).toEqual([
    '/docs/intro',
    '/kb/intro',
    '/kb/billing/refunds',
  ]);
});

test.each([
  ['scoped', true],
  ['shared', true],
  ['separate', false],
])('with search: %s, whether the whole site finds the area is %s', async (search, isFound) => {
  const site = await withAreas([{ ...KB, search }]);
  const pages = await listSearchPages(site);
  const getScopeTags = (scope) => listSearchScopes(site).find(({ name }) => name === scope).tags;
  const found = (scope) =>
    pages
      .filter(({ tags }) => getScopeTags(scope).some((tag) => tags.includes(tag)))
      .map(({ records }) => records[0].url);
  expect(found('@kb').sort()).toEqual(['/kb/billing/refunds', '/kb/changelog/v1.0.0', '/kb/intro']);
  expect(found('current')).toContain('/docs/intro');
  expect(found('current').includes('/kb/intro')).toBe(isFound);
  expect(createFacetFilters('en', getScopeTags('@kb'))).toEqual([
    'language:en',
    ['docusaurus_tag:docs-kb-current'],
  ]);
});

test('llms.txt has a section for the area, with pages that no sidebar lists', async () => {
  const site = await withAreas([KB], { 'content/kb/_sidebars.yaml': 'help: [intro]' });
  const [{ content }] = await assistantsOutput.files(site);
  const section = content.split('## ').find((part) => part.startsWith('Help\n'));
  expect(section.match(/\/kb[^)]+/g)).toEqual([
    '/kb/intro.md',
    '/kb/billing/refunds.md',
    '/kb/changelog/v1.0.0.md',
  ]);
});

test.each([
  [[{ id: 'kbs' }, KB], {}, /The area "kbs" has no Markdown file in content\/kbs/],
  [[{ id: 'blog' }], {}, /a name other than api, blog/],
  [[{ id: '../x' }], {}, /one word of letters/],
  [[KB, KB], {}, /an id of its own/],
  [[{ ...KB, path: '/docs' }], {}, /has the path \/docs, which belongs to the main docs/],
  [[KB], { navbar: { items: [{ type: 'doc', docId: 'billing/refunds' }] } }, /add "area: kb"/],
  [[KB], { navbar: { items: [{ type: 'doc', docId: 'intro', area: 'faq' }] } }, /The areas are: kb/],
])('the areas %j with %j are rejected', async (areas, settings, message) => {
  expect((await withAreas(areas, {}, settings)).lines.join('\n')).toMatch(message);
});
