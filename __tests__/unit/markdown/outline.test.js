import { toMarkup, renderTestPage } from '../../support/markdown';

test('a leading # is the title, and a later one is demoted', async () => {
  const page = await renderTestPage(
    '<!-- a -->\n\n# About {product.name}\n\nThe *first*\nparagraph.\n\n# Again',
  );
  expect(page).toMatchObject({
    title: 'About Acme',
    summary: 'The first paragraph.',
    html: '<p>The <em>first</em>\nparagraph.</p><h2 id="again">Again</h2>',
    headings: [{ id: 'again', text: 'Again', level: 2 }],
    wordCount: 4,
  });
});

test('a hero gives the title and the summary', async () => {
  const page = await renderTestPage(
    '<Hero title="{product.name} docs" tagline="Start here">\n<Button href="#">Go</Button>\n</Hero>',
  );
  expect(page).toMatchObject({ title: 'Acme docs', summary: 'Start here' });
});

test.each([
  ['## Set up\n## Set up\n### `a.b()` & C', ['set-up', 'set-up-1', 'ab--c']],
  ['## One {#Own_ID}\n## Two {#two}', ['Own_ID', 'two']],
  ['## Same\n## Other {#same}', ['same-1', 'same']],
  ['## 安装 Été\n## 🎉\n## {product.name} API', ['安装-été', 'section', 'acme-api']],
  ['## GET /documents/{id}', ['get-documentsid']],
])('the ids of %j', async (source, ids) => {
  expect((await renderTestPage(source)).headings.map(({ id }) => id)).toEqual(ids);
});

test('anchors include ids in HTML, and footnotes', async () => {
  const page = await renderTestPage('<a name="old" />\n\n<div id="box" />\n\nText[^1]\n\n[^1]: Note');
  expect(page.anchors).toEqual(expect.arrayContaining(['old', 'box', 'fn-1', 'fnref-1']));
  expect(page).toMatchObject({ headings: [], problems: [] });
});

test.each(['<!-- truncate -->', '{/* truncate */}'])('the excerpt ends at %s', async (marker) => {
  const page = await renderTestPage(`See [more](#more).\n${marker}\n\n## More`);
  expect(toMarkup(page.excerpt)).toBe('<p>See <a href="#more">more</a>.</p>');
});

test('each character of Chinese counts as a word', async () => {
  expect((await renderTestPage('文档管理 and more')).wordCount).toBe(6);
});

test.each([
  ['# Long *title*', 'Long title', ''],
  ['<Hero title="Home" />', undefined, '<Hero title="Home"/>'],
  ['# {frontMatter.title}', undefined, ''],
  ['# About {frontMatter.name}', undefined, '<h1 id="about">About </h1>'],
])('the leading heading of %j is %j', async (source, leadingHeading, html) => {
  const page = await renderTestPage(source);
  expect([page.leadingHeading, page.html]).toEqual([leadingHeading, html]);
});

test.each([
  ['# ![Logo](https://a.test/a.svg) Title', /^<p><img [^>]*alt="Logo"[^>]*\/><\/p>$/],
  ['# Title [![CI](https://a.test/a.svg)](https://a.test)', /^<p><a href="https:\/\/a.test"[^>]*><img /],
  ['# Title <Badge>Beta</Badge> <Badge>New</Badge>', /^<p><Badge>Beta<\/Badge> <Badge>New<\/Badge><\/p>$/],
  ['# <a id="old"></a>Title', /^<p><a id="old"\/><\/p>$/],
])('the body keeps what is not text in the leading heading %j', async (source, expected) => {
  const { leadingHeading, html } = await renderTestPage(source);
  expect([leadingHeading, html]).toEqual(['Title', expect.stringMatching(expected)]);
});

test('a badge in the leading heading is not the summary', async () => {
  expect((await renderTestPage('# Title <Badge>Beta</Badge>\n\nText.')).summary).toBe('Text.');
});
