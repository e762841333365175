import { getExcerpt } from '../../../src/content/blog/excerpt';
import { getText } from '../../../src/markdown/shared/tree';
import { formatProblem } from '../../../src/support/problem';
import { createMarkdownFile, loadTestSite } from '../../support/published';

async function loadBlog(files, settings) {
  const inBlog = Object.entries(files).map(([name, text]) => [
    name.startsWith('content/') ? name : `content/blog/${name}`,
    text,
  ]);
  const site = await loadTestSite({ 'content/docs/a.md': '# A', ...Object.fromEntries(inBlog) }, settings);
  const paths = [...site.routes.values()].filter(({ kind }) => kind === 'blog').map(({ path }) => path);
  return { ...site.blogs[0], site, paths: paths.sort(), problems: site.problems.map(formatProblem) };
}

const POST = '2025-01-02-a.md';
const manyPosts = (count, frontMatter = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`${2000 + n}-01-02-p${n}.md`, createMarkdownFile(frontMatter)]),
  );

test.each([
  ['2021-04-15-post.md', {}, '/blog/2021/04/15/post', '2021-04-15T00:00'],
  ['2021-04-15-post/index.mdx', {}, '/blog/2021/04/15/post', '2021-04-15T00:00'],
  ['2021/04/15/post.md', {}, '/blog/2021/04/15/post', '2021-04-15T00:00'],
  ['2021-4-5-Mon Été.md', {}, '/blog/2021/4/5/Mon Été', '2021-04-05T00:00'],
  ['news/2021-04-15-post.md', {}, '/blog/2021/04/15/news/post', '2021-04-15T00:00'],
  ['2021-04-15.md', {}, '/blog/2021/04/15', '2021-04-15T00:00'],
  ['2021-04-15-post.md', { slug: 'hello' }, '/blog/hello', '2021-04-15T00:00'],
  ['2021-04-15-post.md', { slug: '/a/b/' }, '/blog/a/b', '2021-04-15T00:00'],
  ['2021-04-15-post.md', { date: '2022-01-01T23:30-02:00' }, '/blog/2021/04/15/post', '2022-01-02T01:30'],
  ['post.md', { date: '2022-01-01' }, '/blog/post', '2022-01-01T00:00'],
])('%s with %j is %s', async (name, frontMatter, path, date) => {
  const { posts, problems } = await loadBlog({ [name]: createMarkdownFile(frontMatter) });
  expect(problems).toEqual([]);
  expect(posts).toMatchObject([{ path, date: `${date}:00.000Z` }]);
});

test.each([
  [{}],
  [{ [POST]: createMarkdownFile({ draft: true }), 'authors.yml': 'a: {name: A, page: true}' }],
])('with no posts there is no blog', async (files) => expect((await loadBlog(files)).paths).toEqual([]));

test('ten posts make a page, and the sidebar does not grow', async () => {
  const { lists, recent, indexes, paths } = await loadBlog(manyPosts(21, { tags: ['x'] }));
  expect(
    lists
      .slice(0, 3)
      .map(({ path, posts, newerPath, olderPath }) => [path, posts.length, newerPath, olderPath]),
  ).toEqual([
    ['/blog', 10, undefined, '/blog/page/2'],
    ['/blog/page/2', 10, '/blog', '/blog/page/3'],
    ['/blog/page/3', 1, '/blog/page/2', undefined],
  ]);
  expect(paths).toContain('/blog/tags/x/page/3');
  expect(recent).toHaveLength(10);
  expect(recent[0]).toMatchObject({ label: '2020', links: [{ label: 'p20' }] });
  expect(indexes[0].groups).toHaveLength(21);
});

test('an unlisted post has a page, and nothing leads to it', async () => {
  const { posts, lists, recent, indexes, site } = await loadBlog({
    '2025-01-01-old.md': createMarkdownFile({ tags: ['both'] }),
    '2025-01-02-hidden.md': createMarkdownFile({ unlisted: true, tags: ['both', 'own'] }),
    '2025-01-03-new.md': '',
  });
  expect([posts[0].older.label, posts[2].newer.label]).toEqual(['old', 'new']);
  const listed = lists
    .filter((list) => !list.unlisted)
    .flatMap((list) => list.posts.map((post) => post.path));
  expect(JSON.stringify([listed, recent, indexes.map((index) => index.groups)])).not.toMatch(/hidden|own/);
  expect(['/blog/2025/01/02/hidden', '/blog/tags/own'].map((path) => site.routes.get(path).unlisted)).toEqual(
    [true, true],
  );
});

test.each([
  ['Hello World', 'Hello World', 'hello-world'],
  ['OAuth2', 'OAuth2', 'o-auth-2'],
  ['Été', 'Été', 'ete'],
  ['中文', '中文', '中文'],
  ['constructor', 'constructor', 'constructor'],
  [{ label: 'C++', permalink: '/cpp' }, 'C++', 'cpp'],
  ['bare', 'Bare', 'bare'],
  ['defined', 'Own label', 'own/path'],
])('the tag %j is %s at %s', async (tag, label, slug) => {
  const { posts, paths } = await loadBlog({
    [POST]: createMarkdownFile({ tags: [tag, tag] }),
    'tags.yml': 'bare:\ndefined: {label: Own label, permalink: /own/path}',
  });
  expect(posts[0].tags).toEqual([{ label, path: `/blog/tags/${slug}` }]);
  expect(paths).toContain(`/blog/tags/${slug}`);
});

test('authors come from authors.yml, from the post, or from both', async () => {
  const { posts, paths, indexes } = await loadBlog(
    {
      [POST]: createMarkdownFile({
        authors: ['docsTeam', { key: 'ops', title: 'On call' }, { name: 'Guest' }],
      }),
      '2020-01-01-old.md': createMarkdownFile({ author: 'Early team', author_url: 'https://example.com' }),
      'authors.yml':
        "docsTeam: {name: '{product.name} docs', page: true}\nops: {name: Ops, page: {permalink: /sre}}\nidle: {name: Idle}",
    },
    { product: { name: 'Zed', slug: 'zed' } },
  );
  expect(posts.flatMap((post) => post.authors)).toEqual([
    { name: 'Zed docs', path: '/blog/authors/docs-team' },
    { name: 'Ops', title: 'On call', path: '/blog/authors/sre' },
    { name: 'Guest' },
    { name: 'Early team', url: 'https://example.com' },
  ]);
  expect(paths.filter((path) => path.includes('authors'))).toEqual([
    '/blog/authors',
    '/blog/authors/docs-team',
    '/blog/authors/sre',
  ]);
  expect(indexes.at(-1).groups[0].links.map((link) => link.detail)).toEqual(['1 post', '1 post', '0 posts']);
});

test.each([
  [
    { [POST]: createMarkdownFile({ authors: 'docs-taem' }), 'authors.yml': 'docs-team: {name: D}' },
    /a\.md:2: error: The author "docs-taem" is not in content\/blog\/authors\.yml\. Did you mean "docs-team"\?$/,
  ],
  [
    { [POST]: createMarkdownFile({ authors: 'Docs' }) },
    /a\.md:2: error: .* Add it there, or write "authors: \{name: Docs\}"\.$/,
  ],
  [{ [POST]: createMarkdownFile({ authors: 'a' }), 'authors.yml': 'a: [' }, /authors\.yml:1: error/],
  [
    { [POST]: '', 'authors.yml': 'a: {name: A}\nb: {title: T}' },
    /authors\.yml:2: error: This author has no name/,
  ],
  [
    { [POST]: createMarkdownFile({ authors: { name: 'A', url: 'javascript:void 0' } }) },
    /a\.md:2: error: .* is not a link/,
  ],
  [
    { [POST]: createMarkdownFile({ authors: { name: 'A', image_url: '/a.png' } }) },
    /error: .* Add static\/a\.png/,
  ],
  [
    { [POST]: createMarkdownFile({ tags: ['++'] }) },
    /a\.md:2: error: The tag "\+\+" gives no name for its URL/,
  ],
  [{ '2025-02-30-a.md': '' }, /error: The date "2025-02-30" in this post's name is not a real day/],
  [{ 'a.md': '' }, /a\.md:1: warning: This post has no date/],
  [{ [POST]: createMarkdownFile({ slug: 'archive' }) }, /error: .*\/blog\/archive/],
])('%j is one problem', async (files, problem) => {
  expect((await loadBlog(files)).problems).toEqual([expect.stringMatching(problem)]);
});

test.each([
  [0, {}, 1],
  [200, {}, 1],
  [201, {}, 2],
  [201, { showReadingTime: false }, undefined],
])('%i words with %j take %s minutes', async (words, blog, minutes) => {
  expect((await loadBlog({ [POST]: 'word '.repeat(words) }, { blog })).posts[0].readingMinutes).toBe(minutes);
});

test.each([
  ['One.\n\n<!-- truncate -->\n\nTwo.', 'One.', true],
  ['One.\n\n{/* truncate */}\n\nTwo.', 'One.', true],
  ['One.\n\nTwo.', 'One.Two.', false],
])('the excerpt of %j', async (body, text, truncated) => {
  const found = getExcerpt((await loadBlog({ [POST]: body })).posts[0]);
  expect([getText(found.excerpt).replaceAll('\n', ''), found.truncated]).toEqual([text, truncated]);
});

test("in a list, a post's headings sit below its title and its anchors lead to its page", async () => {
  const { posts } = await loadBlog({ [POST]: '## Part\n\n[Up](#part)' });
  expect(getExcerpt(posts[0]).excerpt).toEqual([
    ['h3', null, 'Part'],
    ['p', null, ['a', { href: '/blog/2025/01/02/a#part' }, 'Up']],
  ]);
});

test("a locale has its own prefix, words and calendar, and falls back to the default's posts", async () => {
  const { site } = await loadBlog(
    {
      '2025-01-02-a.md': createMarkdownFile({ date: '2025-01-02T23:59Z' }),
      '2024-01-02-b.md': '# B',
      'content/i18n/th/blog/2024-01-02-b.md': '# บี',
      'content/i18n/th/text.yaml': 'Archive: คลัง',
    },
    { blog: { path: '/news' }, i18n: { localeConfigs: { th: { calendar: 'buddhist' } } } },
  );
  const [english, thai] = site.blogs;
  expect(english.posts[0].dateLabels.full).toBe('January 2, 2025');
  expect(thai.posts.map(({ path, title }) => [path, title])).toEqual([
    ['/th/news/2025/01/02/a', 'a'],
    ['/th/news/2024/01/02/b', 'บี'],
  ]);
  expect(thai.recent[0].label).toContain('2568');
  expect(site.routes.get('/th/news/archive')).toMatchObject({
    title: 'คลัง',
    identity: site.routes.get('/news/archive').identity,
  });
});
