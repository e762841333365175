import { listFeedLinks } from '../../../src/site/urls/feed-channels';
import { createMarkdownFile, publishTestSite } from '../../support/published';

const FILES = {
  'content/docs/intro.md': '# Intro',
  'content/docs/changelog/v1.9.0.md': createMarkdownFile({ title: 'Nine', date: '2024-01-02' }),
  'content/docs/changelog/v1.10.0.md': createMarkdownFile({ title: 'Ten', date: '2024-05-06' }),
  'content/blog/2025-01-02-first.md': createMarkdownFile(
    { title: 'A <b> & c', authors: { name: 'Docs team' }, tags: ['R&D'] },
    '[Intro](/docs/intro), [below](#end).\n\n:::tip\nCareful\n:::\n\n```\na < b\n```\n\n## End',
  ),
  'content/blog/2025-03-04-hidden.md': createMarkdownFile({ unlisted: true }),
};
const SETTINGS = { title: 'Site', url: 'https://example.com', baseUrl: '/b' };
const listTitles = (xml) => [...xml.matchAll(/<title[^>]*><!\[CDATA\[(.*?)\]\]>/g)].map((match) => match[1]);

test('the blog feeds contain the full text of each listed post, in plain HTML with full URLs', async () => {
  const { output } = await publishTestSite(FILES, SETTINGS);
  const rss = output['/blog/rss.xml'];
  const atom = output['/blog/atom.xml'];
  const post = 'https://example.com/b/blog/2025/01/02/first';
  expect(listTitles(rss)).toEqual(['A <b> & c']);
  expect(listTitles(atom)).toEqual(['A &lt;b&gt; &amp; c']);
  expect(rss).toContain(`<link>${post}</link>`);
  expect(rss).toContain('<lastBuildDate>Thu, 02 Jan 2025 00:00:00 GMT</lastBuildDate>');
  expect(rss).toMatch(/xmlns:dc=[^]*<dc:creator>Docs team<\/dc:creator>/);
  expect(atom).toContain('<name>Docs team</name>');
  expect(atom).toContain('term="R&amp;D"');
  expect(atom).toContain(`<a href="https://example.com/b/docs/intro">Intro</a>, <a href="${post}#end">`);
  expect(atom).toContain('<blockquote><p><strong>Tip</strong></p>');
  expect(atom).toContain('<pre><code>a &lt; b</code></pre>');
});

test('the changelog feeds are in order of version', async () => {
  const { output } = await publishTestSite(FILES, SETTINGS);
  expect(listTitles(output['/docs/changelog/rss.xml'])).toEqual(['Ten', 'Nine']);
  expect(output['/docs/changelog/atom.xml']).toContain('<published>2024-05-06T00:00:00.000Z</published>');
});

test('a feed contains the latest twenty posts', async () => {
  const posts = Array.from({ length: 21 }, (_, n) => [`content/blog/2025-01-${n + 1}-p${n + 1}.md`, 'Text.']);
  const all = listTitles((await publishTestSite(Object.fromEntries(posts))).output['/blog/rss.xml']);
  expect([all.length, all[0], all.at(-1)]).toEqual([20, 'p21', 'p2']);
});

test('with no url, links start at the root and ids are still absolute', async () => {
  const atom = (await publishTestSite(FILES)).output['/blog/atom.xml'];
  expect(atom).toContain('<id>urn:refbook:/blog/2025/01/02/first</id>');
  expect(atom).toContain('<link href="/blog/2025/01/02/first"/>');
});

test.each([
  ['/blog/archive', ['/blog']],
  ['/fr/blog', ['/fr/blog']],
  ['/docs/changelog/v1.9.0', ['/docs/changelog']],
  ['/', ['/blog', '/docs/changelog']],
  ['/docs/intro', []],
])('%s links the feeds of %j', async (path, directories) => {
  const { site, output } = await publishTestSite(FILES, { i18n: { locales: ['en', 'fr'] } });
  const paths = listFeedLinks(site, site.routes.get(path)).map((link) => link.path);
  expect(paths).toEqual(
    directories.flatMap((directory) => [`${directory}/rss.xml`, `${directory}/atom.xml`]),
  );
  expect(Object.keys(output)).toEqual(expect.arrayContaining(paths));
});
