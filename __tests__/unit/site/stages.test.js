import { addLastPasses } from '../../../src/site/last-passes';
import { markUntranslatedLabels } from '../../../src/site/fallback-language';
import { planSite } from '../../../src/site/plan-site';
import { addReleaseChanges } from '../../../src/site/release-changes';
import { renderPages } from '../../../src/site/render-pages';
import { resolveSidebarLinks } from '../../../src/site/sidebar-links';
import { createMemoryFiles } from '../../../src/support/site-files';
import {
  createFrontMatter,
  getLayoutDataByPath,
  loadDocsInMemory,
  loadSiteInMemory,
  SMALL_SPEC,
} from '../../support/site-in-memory';

const FILES = {
  'openapi/api.yaml': SMALL_SPEC,
  'content/site.yaml': 'i18n: { locales: [fr] }',
  'content/docs/a.md': '[Books](api:listBooks)',
  'content/docs/changelog/v1.1.0.md': 'New.',
  'content/blog/2025-01-01-a.md': 'A post.',
  'content/sidebars.yaml': `main:
  - type: category
    label: All
    link: { type: generated-index }
    items: [a, { type: link, label: Books, href: 'api:listBooks' }]`,
};

test('no stage of loadSite changes the content that it is given', async () => {
  const { content } = await planSite('/site', { files: createMemoryFiles(FILES), checkOnly: true });
  const serialize = ({ docs, blogs, sidebars, categories, routes }) =>
    JSON.stringify([docs, blogs, sidebars, categories, [...routes]]);
  const before = serialize(content);
  const results = [
    resolveSidebarLinks(content).content,
    addReleaseChanges(content),
    (await renderPages(content, { checkOnly: true })).content,
    markUntranslatedLabels(content),
  ];
  addLastPasses(content);
  expect(serialize(content)).toBe(before);
  expect(results.map(serialize)).not.toContain(before);
});

test("a generated index's card for a sidebar link has the resolved path", async () => {
  const { categories } = await loadSiteInMemory(FILES);
  const { cards } = categories.find(({ path }) => path === '/fr/docs/category/all');
  expect(cards.map(({ href }) => href)).toEqual(['/fr/docs/a', '/fr/docs/api-reference/list-books']);
});

test.each([
  ['./cover.png', expect.stringMatching(/^\/_refbook\/assets\/\w+\/cover.png$/), []],
  ['img/a b.png', '/img/a%20b.png', []],
  ['https://example.com/a.png', 'https://example.com/a.png', []],
  ['./missing.png', undefined, [expect.stringContaining('a.md:2: warning: The image "./missing.png"')]],
  ['./id_rsa', undefined, [expect.stringContaining('a.md:2: error: content/docs/id_rsa')]],
])(
  'the front matter image %s is resolved as an image in the text is',
  async (image, expectedUrl, expectedLines) => {
    const site = await loadDocsInMemory(
      { 'a.md': createFrontMatter(`image: ${image}`), 'cover.png': 'a', id_rsa: 'b' },
      { 'static/img/a b.png': 'c' },
    );
    expect(getLayoutDataByPath(site, '/docs/a').layout.head.image).toEqual(expectedUrl);
    expect(site.lines).toEqual(expectedLines);
    expect(site.docs[0].body.assets).toHaveLength(image === './cover.png' ? 1 : 0);
  },
);

test.each(['/my docs/', '/dócs/', '/a%20b/', '/a[1]/'])(
  'the baseUrl %s is an error on its line',
  async (baseUrl) => {
    const { lines } = await loadDocsInMemory(
      { 'a.md': '' },
      { 'content/site.yaml': `title: A\nbaseUrl: "${baseUrl}"` },
    );
    expect(lines).toEqual([
      expect.stringContaining(`content/site.yaml:2: error: "baseUrl" is "${baseUrl}", but must be`),
    ]);
  },
);

test('paths that differ only in letter case are errors where the file system would lose one', async () => {
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  try {
    const { problems } = await loadDocsInMemory(
      { 'a.md': '', 'A.md': '', 'b.md': '' },
      { 'static/docs/B.html': '' },
    );
    expect(problems.map(({ severity }) => severity)).toEqual(['error', 'error']);
  } finally {
    Object.defineProperty(process, 'platform', platform);
  }
});
