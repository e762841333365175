import { collectPublishedContent, findPublishedMentions } from '../../support/everything-published';
import { createMarkdownFile as page } from '../../support/published';
import { getLayoutDataByPath, loadSiteInMemory, SMALL_SPEC } from '../../support/site-in-memory';

const DRAFT = page({ draft: true });
const UNLISTED = page({ unlisted: true });

/** `files` are named from content/. */
async function publish(files, settings = {}, options = {}) {
  const site = await loadSiteInMemory(
    {
      'content/site.yaml': JSON.stringify({ url: 'https://example.com', ...settings }),
      'content/docs/intro.md': '# Intro',
      'openapi/api.yaml': SMALL_SPEC,
      ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`content/${name}`, text])),
    },
    options,
  );
  const published = await collectPublishedContent(site);
  return { site, findMentions: (word) => findPublishedMentions(word, published) };
}

const TRANSLATED_FILES = [
  ['docs/launch.md', 'docs/launch.md', '/fr/docs/launch'],
  ['docs/launch.md', 'docs/launch.mdx', '/fr/docs/launch'],
  ['docs/01-new/02-launch.md', 'docs/new/launch.md', '/fr/docs/new/launch'],
  ['docs/launch/index.md', 'docs/launch/README.md', '/fr/docs/launch'],
  ['docs/changelog/v1.1.0.md', 'docs/changelog/v1.1.0.md', '/fr/docs/changelog/v1.1.0'],
  ['versions/1.0/launch.md', 'versions/1.0/launch.md', '/fr/docs/launch'],
  ['blog/2025-01-01-launch.md', 'blog/2025-01-01-launch/index.md', '/fr/blog/2025/01/01/launch'],
  ['pages/launch.md', 'pages/launch/index.mdx', '/fr/launch'],
];

test.each([...TRANSLATED_FILES, ['api/api/listBooks.md', 'api/api/list-books.md']])(
  'the draft %s hides its translation %s, even one with draft: false',
  async (original, translation) => {
    const { site, findMentions } = await publish({
      [original]: DRAFT,
      [`i18n/fr/${translation}`]: page({ draft: false }, 'zzword'),
    });
    expect(site.lines).toEqual([]);
    expect(findMentions('zzword')).toEqual([]);
  },
);

test.each(TRANSLATED_FILES.filter(([, translation]) => !/README|index/.test(translation)))(
  'the unlisted %s unlists its translation %s',
  async (original, translation, path) => {
    const { site, findMentions } = await publish({
      [original]: UNLISTED,
      [`i18n/fr/${translation}`]: page({ title: 'zzword' }),
    });
    expect(site.lines).toEqual([]);
    expect(new Set(findMentions('zzword'))).toEqual(new Set([path, `${path}.md`]));
  },
);

test.each(TRANSLATED_FILES)('%s replaces its draft translation %s', async (original, translation, path) => {
  const { site } = await publish({ [original]: page({}), [`i18n/fr/${translation}`]: DRAFT });
  expect(site.lines).toEqual([]);
  expect(site.routes.get(path).file).toBe(`content/${original}`);
});

test('a draft rewrite with the same id does not hide the translation of the published doc', async () => {
  const { site } = await publish({
    'docs/intro-next.md': page({ draft: true, id: 'intro' }),
    'i18n/fr/docs/intro.md': '# Bonjour',
  });
  expect(site.routes.get('/fr/docs/intro').title).toBe('Bonjour');
});

test('a draft in the current version leaves the frozen version published', async () => {
  const { site } = await publish({ 'docs/a.md': DRAFT, 'versions/1.0/a.md': '# A' });
  expect([site.routes.has('/docs/a'), site.routes.has('/docs/next/a')]).toEqual([true, false]);
});

test('develop shows a draft and its translation', async () => {
  const { site } = await publish({ 'docs/a.md': DRAFT, 'i18n/fr/docs/a.md': '# Ah' }, {}, { drafts: true });
  expect(site.routes.get('/fr/docs/a').title).toBe('Ah');
});

test.each([
  ['unlisted', UNLISTED],
  ['draft', DRAFT],
])('a category of only %s docs is in no file, nor is its translated label', async (_, text) => {
  const { site, findMentions } = await publish({
    'docs/beta/_category_.yml': 'label: zzlabel\ndescription: zzabout\nlink: { type: generated-index }',
    'docs/beta/deep/a.md': text,
    'i18n/fr/text.yaml': 'zzlabel: zzlibelle\nzzabout: zzsujet\nCustom text: Texte libre',
  });
  expect(site.lines).toEqual([]);
  expect(['zzlabel', 'zzabout', 'zzlibelle', 'zzsujet'].flatMap(findMentions)).toEqual([]);
  expect(getLayoutDataByPath(site, '/fr/docs/intro').locale.text['Custom text']).toBe('Texte libre');
});

test('an explicit category of only hidden docs is in no file', async () => {
  const { findMentions } = await publish({
    'docs/a.md': DRAFT,
    'sidebars.yaml':
      'main: [intro, { type: category, label: zzlabel, link: { type: generated-index }, items: [a] }]',
  });
  expect(findMentions('zzlabel')).toEqual([]);
});

test('an unlisted index page does not name its category', async () => {
  const { site, findMentions } = await publish({
    'docs/guides/index.md': page({ unlisted: true, title: 'zzword', sidebar_badge: 'zzbadge' }),
    'docs/guides/b.md': '',
  });
  expect(site.sidebars[0].items[0]).toMatchObject({ label: 'guides', href: undefined });
  expect(new Set(['zzword', 'zzbadge'].flatMap(findMentions))).toEqual(
    new Set(['/docs/guides', '/docs/guides.md']),
  );
});

test('the docs root does not show an unlisted overview', async () => {
  const { site } = await publish({ 'docs/overview.md': UNLISTED });
  expect(site.routes.get('/docs').canonical).toBe('/docs/intro');
});

test('an area and a blog of only hidden pages are not in navigation or search', async () => {
  const { site, findMentions } = await publish(
    { 'kb/a.md': UNLISTED, 'blog/2025-01-01-a.md': UNLISTED },
    { docs: { areas: [{ id: 'kb', label: 'zzarea' }] } },
  );
  expect(site.lines).toEqual([]);
  expect(findMentions('zzarea')).toEqual([]);
  expect(findMentions('/blog').filter((name) => !name.includes('blog'))).toEqual([]);
});

test('a listed page does not link to its unlisted translation or version', async () => {
  const { findMentions } = await publish({
    'versions/1.0/intro.md': '',
    'i18n/fr/versions/1.0/intro.md': page({ unlisted: true, slug: '/zzfrench' }),
    'docs/intro.md': page({ unlisted: true, slug: '/zznext' }),
  });
  expect(['zzfrench', 'zznext'].flatMap(findMentions).filter((name) => !name.includes('zz'))).toEqual([]);
});

test('unlisted API prose is not published, with a warning', async () => {
  const { site, findMentions } = await publish({
    'api/api/listBooks.md': page({ unlisted: true }, 'zzword'),
  });
  expect(site.lines).toEqual([expect.stringMatching(/listBooks.md:2: warning: .*x-hidden/)]);
  expect(findMentions('zzword')).toEqual([]);
});

test('a draft in src/pages is an error', async () => {
  expect((await loadSiteInMemory({ 'content/docs/a.md': '', 'src/pages/b.mdx': DRAFT })).lines).toEqual([
    'src/pages/b.mdx:2: error: "draft: true" cannot hide a page in src/pages. Move this file to content/pages.',
  ]);
});

test('includeCurrentVersion: false with no frozen version is an error', async () => {
  const { site } = await publish({}, { docs: { includeCurrentVersion: false } });
  expect(site.lines).toEqual([expect.stringMatching(/site.yaml:1: error: .*no frozen version/)]);
});

test("a translated post with no date takes its original's", async () => {
  const { site } = await publish({ 'blog/a.md': page({ date: '2020-02-03' }), 'i18n/fr/blog/a.md': '' });
  expect(site.lines).toEqual([]);
  expect(site.blogs[1].posts[0].date).toBe('2020-02-03T00:00:00.000Z');
});

test('comments in markup from the settings and sidebars are in no file', async () => {
  const html = (word) => `<b title="<!-- kept -->">${word}</b><!-- zzcomment -- > \n\n x -->`;
  const content = 'Hi `<!-- code -->` <!-- zzcomment -- a --> {/* zzcomment */}';
  const { site, findMentions } = await publish(
    {
      'sidebars.yaml': JSON.stringify({ main: ['intro', { type: 'html', value: html('sidebar') }] }),
      'i18n/fr/text.yaml': JSON.stringify({ [content]: 'Salut <!-- zzcomment' }),
    },
    {
      announcementBar: { content },
      navbar: {
        items: [
          { type: 'html', value: html('navbar') },
          { to: '/', html: html('link') },
        ],
      },
      footer: { links: [{ html: html('footer') }] },
      head: [{ tag: 'noscript', content: html('head') }],
    },
  );
  expect(site.lines).toEqual([]);
  expect(findMentions('zzcomment')).toEqual([]);
  const { announcement, footer } = getLayoutDataByPath(site, '/').layout;
  expect(announcement.html).toBe('Hi <code>&lt;!-- code --></code>');
  expect(footer.row[0].html).toBe('<b title="<!-- kept -->">footer</b>');
  expect(site.additions.head).toBe('<noscript><b title="<!-- kept -->">head</b></noscript>');
});
