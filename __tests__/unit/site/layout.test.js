import { stringify } from 'yaml';
import { loadSite } from '../../../src/site/load-site';
import { createLayout } from '../../../src/site/layout';
import { createMemoryFiles } from '../../../src/support/site-files';

const DOCS = { 'content/docs/intro.md': '# Intro', 'content/docs/more.md': '# More' };

async function load(settings, files = DOCS) {
  const all = { ...files, 'content/site.yaml': stringify({ title: 'Site', ...settings }) };
  const site = await loadSite('/site', { files: createMemoryFiles(all), checkOnly: true });
  const { getLayoutConfig, problems } = createLayout(site);
  return { problems, site, at: (path) => getLayoutConfig(site.routes.get(path)) };
}

const withItem = (item) => ({ navbar: { items: [{ label: 'Fine', to: '/' }, item] } });

test.each([
  [{ type: 'dropdwn' }, 'No NavbarItem component found for type "dropdwn". Did you mean "dropdown"?'],
  [
    { type: 'constructor' },
    'No NavbarItem component found for type "constructor". Use one of: default, dropdown,',
  ],
  [{ type: 'docSidebar', sidebarId: 'empty' }, 'The sidebar "empty" has nothing to link to.'],
  [{ type: 'docSidebar', sidebarId: 'other' }, 'no sidebar is named "other". The sidebars are: main, empty.'],
  [
    { type: 'docsVersion', version: '9' },
    'No docs version exist for name "9". Available version names are: current.',
  ],
  [
    { type: 'doc', docId: 'intr' },
    'no doc has the id "intr". Did you mean "intro"? Please check its configuration',
  ],
  [{ label: 'Nowhere' }, 'A navbar item failed: a link needs "to" or "href".'],
  [{ to: '/' }, 'a link needs "label"'],
  [{ type: 'html' }, 'an html item needs "value".'],
  [{ type: 'dropdown', label: 'Empty' }, 'a dropdown needs "items".'],
  [{ label: 'Gone', to: '/docs/intr' }, 'no page or file at "/docs/intr". Did you mean "/docs/intro"?'],
])('the navbar item %j is an error on its line', async (item, message) => {
  const { site } = await load(withItem(item), {
    ...DOCS,
    'content/sidebars.yaml': 'main: [intro]\nempty: []',
  });
  expect(site.problems).toEqual([
    { severity: 'error', file: 'content/site.yaml', line: 6, message: expect.stringContaining(message) },
  ]);
});

test.each([
  [withItem({ label: 'More', items: [{ type: 'search' }] }), 'error', 'a dropdown cannot hold a search item'],
  [{ footer: { links: [{ title: 'Empty' }] } }, 'error', 'A column needs "items"'],
  [
    { footer: { links: [{ label: 'A', to: '/no' }] }, checks: { brokenLinks: 'warn' } },
    'warning',
    'Broken link in footer',
  ],
  [{ announcementBar: { content: '[a](/no)' } }, 'error', 'Broken link in announcementBar'],
  [{ navbar: { logo: { src: 'logo.svg' } } }, 'error', 'there is no file static/logo.svg'],
])('%j is reported', async (settings, severity, message) => {
  expect((await load(settings)).problems).toMatchObject([
    { severity, message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['docs/intro/', { href: '/docs/intro' }],
  ['/docs/intro.html?a=1#b', { href: '/docs/intro?a=1#b' }],
  ['/old#b', { href: '/docs/more#b' }],
  ['/my%20terms.pdf', { href: '/my terms.pdf', file: true }],
  ['/llms.txt', { href: '/llms.txt', file: true }],
  ['pathname:///other-app', { href: '/other-app', file: true }],
  ['mailto:help@example.com', { href: 'mailto:help@example.com' }],
])('a link to %s', async (to, expected) => {
  const files = { ...DOCS, 'static/my terms.pdf': '', 'content/redirects.yaml': '/old: /docs/more' };
  const { at, problems } = await load(withItem({ label: 'A', to }), files);
  expect([at('/').navbar.left[1], problems]).toEqual([{ label: 'A', ...expected }, []]);
});

test('with no items, the navbar has what the site has', async () => {
  const { at } = await load(
    {},
    {
      ...DOCS,
      'content/versions/1.0/intro.md': '# Intro',
      'content/i18n/fr/text.yaml': 'Docs: Guides',
      'content/blog/2025-01-01-hello.md': '# Hello',
      'openapi/api.yaml': 'openapi: 3.1.0\ninfo: {title: Pets, version: "1"}\npaths: {}',
    },
  );
  const { left, right } = at('/fr/docs/next/more').navbar;
  expect(left).toMatchObject([
    { label: 'Guides', href: '/fr/docs/next/intro', current: 'true' },
    { label: 'Référence de l’API' },
    { label: 'Blog', href: '/fr/blog' },
  ]);
  expect(right).toMatchObject([
    { label: 'Next', items: [{ href: '/fr/docs/next/more' }, { href: '/fr/docs' }] },
    { label: 'Français', items: [{ href: '/docs/next/more' }, { href: '/fr/docs/next/more' }] },
    { isSearch: true },
  ]);
  expect(right[0].items[1].keepsQueryAndHash).toBeUndefined();
});

test('with one version, the version dropdown is a link', async () => {
  const { at } = await load(withItem({ type: 'docsVersionDropdown' }));
  expect(at('/').navbar.left[1]).toEqual({ label: 'Next', href: '/docs' });
});

test('an announcement is Markdown, with its links below the base URL', async () => {
  const content = '~~Old~~ *New*: `a < b` & [more](/docs/more) <b>now</b>';
  const { at } = await load({ baseUrl: '/base', announcementBar: { content } });
  expect(at('/').announcement.html).toBe(
    '<del>Old</del> <em>New</em>: <code>a &lt; b</code> &amp; <a href="/base/docs/more">more</a> <b>now</b>',
  );
});

test('the docs root is canonical at the doc that it repeats, and only a site with a url says so', async () => {
  expect((await load({ url: 'https://example.com' })).at('/docs').head.canonical).toBe(
    'https://example.com/docs/intro',
  );
  expect((await load({})).at('/docs').head).toMatchObject({ title: 'Intro | Site', canonical: undefined });
});
