import { API, V1, V2, loadVersionedSite } from '../../support/api-versions';
import { loadDocsInMemory, getLayoutDataByPath, createFrontMatter } from '../../support/site-in-memory';

const ENGLISH = { lang: 'en', dir: 'ltr' };
let site;

beforeAll(async () => {
  site = await loadDocsInMemory(
    {
      'a.md': createFrontMatter('title: A\npagination_next: d'),
      'b.md': '# B',
      'c.md': '# C',
      'd.md': createFrontMatter('title: D\nsidebar_label: Fourth\npagination_label: Dee'),
    },
    {
      'content/sidebars.yaml': 'main: [a, b, { type: doc, id: c, label: Sea }, d]',
      'content/i18n/ar/docs/b.md': '# ب',
      'content/i18n/ar/text.yaml': 'Sea: بحر',
    },
  );
});

test.each([
  ['/docs/a', [undefined, undefined, undefined, undefined]],
  ['/ar/docs/a', [ENGLISH, undefined, undefined, ENGLISH]],
])('the sidebar of %s marks the labels that have no translation', (path, marks) => {
  expect(getLayoutDataByPath(site, path).sidebar.items.map(({ fallback }) => fallback)).toEqual(marks);
});

test.each([
  ['/docs/b', 'previous', 'A', undefined],
  ['/ar/docs/b', 'previous', 'A', ENGLISH],
  ['/ar/docs/b', 'next', 'بحر', undefined],
  ['/ar/docs/c', 'previous', 'ب', undefined],
  ['/ar/docs/c', 'next', 'Dee', ENGLISH],
  ['/ar/docs/a', 'next', 'Dee', ENGLISH],
])('on %s, the %s page is "%s", marked as %j', (path, side, label, fallback) => {
  const link = getLayoutDataByPath(site, path)[side];
  expect([link.label, link.fallback]).toEqual([label, fallback]);
});

test('a breadcrumb is marked, unless its label is translated', () => {
  const paths = ['/docs/a', '/ar/docs/a', '/ar/docs/b', '/ar/docs/c', '/ar/docs/d'];
  expect(paths.map((path) => getLayoutDataByPath(site, path).breadcrumbs[0].fallback)).toEqual([
    undefined,
    ENGLISH,
    undefined,
    undefined,
    ENGLISH,
  ]);
});

test('a guide with no translation is marked as English, left to right', () => {
  expect(
    ['/docs/a', '/ar/docs/a', '/ar/docs/b'].map((path) => getLayoutDataByPath(site, path).fallback),
  ).toEqual([undefined, { text: ENGLISH, prose: ENGLISH }, undefined]);
});

test("an API's untranslated version, and untranslated prose on a translated page, are marked as English", async () => {
  const site = await loadVersionedSite({
    'content/site.yaml': `openapi: { id: shelf, versions: [{ name: '2', spec: openapi/2.json, locales: { ja: openapi/ja.json } }, { name: '1', spec: openapi/1.json }] }`,
    'openapi/1.json': V1,
    'openapi/ja.json': JSON.stringify(V2).replace('List books', '本の一覧'),
    'content/api/shelf/listBooks.md': 'Prose.',
  });
  expect(getLayoutDataByPath(site, `/ja${API}/list-books`).fallback).toEqual({ prose: ENGLISH });
  expect(getLayoutDataByPath(site, `/ja${API}/1/burn-book`).fallback).toEqual({ text: ENGLISH });
  expect(getLayoutDataByPath(site, `/ja${API}/1/burn-book`).breadcrumbs.at(-1).fallback).toEqual(ENGLISH);
});
