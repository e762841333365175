import { generateAdditionsModule } from '../../../src/gatsby/bundler/additions-module';
import { sitemapOutput } from '../../../src/output/sitemap';
import { loadDocsInMemory, getLayoutDataByPath } from '../../support/site-in-memory';

const siteWith = (settings, files = {}, text = '# A') =>
  loadDocsInMemory({ 'a.md': text }, { 'content/site.yaml': settings, 'static/a b.js': '', ...files });

describe('head tags', () => {
  test.each([
    [
      '{ tag: script, attributes: { src: /a b.js, defer: true, async: false } }',
      '<script src="/m/a%20b.js" defer></script>',
    ],
    [
      '{ tag: script, attributes: { src: "https://x.example/s.js?a=1&b=2" } }',
      '<script src="https://x.example/s.js?a=1&amp;b=2"></script>',
    ],
    [
      '{ tag: script, attributes: { src: "pathname:///_host/s.js" } }',
      '<script src="/m/_host/s.js"></script>',
    ],
    ['{ tag: script, content: "if (a < b && c) go()" }', '<script>if (a < b && c) go()</script>'],
    [
      `{ tag: meta, attributes: { name: x, content: '"><b>' } }`,
      '<meta name="x" content="&quot;&gt;&lt;b&gt;">',
    ],
    [
      '{ tag: meta, attributes: { name: id, content: 12345678901234567890 } }',
      '<meta name="id" content="12345678901234567890">',
    ],
    [
      '{ tag: link, attributes: { rel: preconnect, href: "//x.example", crossorigin: } }',
      '<link rel="preconnect" href="//x.example" crossorigin>',
    ],
    ['{ tag: script, attributes: { src: "${REFBOOK_UNSET:-}", defer: true } }', ''],
  ])('%s', async (tag, html) => {
    const site = await siteWith(`baseUrl: /m/\nhead:\n  - ${tag}`);
    expect([site.lines, site.additions.head]).toEqual([[], html]);
  });

  test.each([
    ['{ tag: script, attributes: { src: /b.js } }', /no page or file at "\/b.js"/],
    ['{ tag: div }', /meta/],
    ['{ tag: meta, content: x }', /<meta> holds nothing/],
    ['{ tag: script, content: "<script>go()</script>" }', /without those tags/],
    ['{ tag: meta, attributes: { "a b": x } }', /a b/],
  ])('%s is rejected', async (tag, message) => {
    const { lines } = await siteWith(`head:\n  - ${tag}`);
    expect(lines).toEqual([expect.stringMatching(message)]);
    expect(lines[0]).toMatch(/^content\/site.yaml:2: error/);
  });
});

test.each([
  ['', 'A | Site'],
  ['titleDelimiter: "-"', 'A - Site'],
  ['titleDelimiter: " :: "', 'A :: Site'],
])('the title with %j is %s', async (setting, title) => {
  const site = await siteWith(`title: Site\n${setting}`);
  expect(getLayoutDataByPath(site, '/docs/a').layout.head.title).toBe(title);
});

test.each([
  ['title: Plain', [], undefined],
  ['gtag: { consent: banner }', [], undefined],
  ['gtag: { trackingId: G-1, consent: banner }', ['ConsentBanner'], true],
  ['gtag: { trackingId: G-1, consent: external }\nfeedback: { analytics: true }', ['Feedback'], false],
  ['feedback: { url: "https://x.example/f" }', ['Feedback'], undefined],
])('%j compiles %j', async (settings, components, isRemembered) => {
  const site = await siteWith(settings);
  expect(site.lines).toEqual([]);
  expect(generateAdditionsModule(site).match(/(?<=integrations\/)\w+/g) ?? []).toEqual(components);
  expect(site.additions.consent?.isRemembered).toBe(isRemembered);
});

test.each([
  ['feedback: { analytics: true }', {}, /site.yaml:1: warning: .*nowhere to report to/],
  ['feedback: { url: "javascript:go()" }', {}, /an http or https URL/],
  [
    '',
    { 'content/slots.tsx': 'export type T = 1;\nexport const PageBotom = () => <p />;' },
    /tsx:2: warning: .*Did you mean "PageBottom"/,
  ],
  ['', { 'content/slots.js': 'export default {};' }, /"default" is not a slot/],
  [
    '',
    { 'content/slots.jsx': '\nexport const PageTop = () => <p>;' },
    /jsx:2: error: This file cannot be compiled/,
  ],
  ['', { 'content/slots.tsx': '', 'content/slots.js': '' }, /Only content\/slots.tsx is read/],
])('%j with %j is reported', async (settings, files, message) => {
  expect((await siteWith(settings, files)).lines.join('\n')).toMatch(message);
});

describe('React pages', () => {
  const names = [
    'index.tsx',
    'pricing.js',
    'team/index.jsx',
    'fr/pricing.js',
    '404.js',
    '_part.js',
    'a.test.js',
    'a.css',
    '[id].js',
  ];
  const pages = {
    ...Object.fromEntries(names.map((name) => [`src/pages/${name}`, ''])),
    'content/i18n/fr/text.yaml': '',
  };

  test('React pages can be linked, and are in the sitemap with their translations', async () => {
    const site = await siteWith(
      'url: https://x.example',
      pages,
      '[a](/pricing#plans) [b](/team/) [c](/pricng)',
    );
    expect(site.lines).toEqual([expect.stringMatching(/"\/pricng".*Did you mean "\/pricing"/)]);
    const reactRoutes = [...site.routes.values()].filter(({ template }) => !template);
    expect(reactRoutes.map(({ path }) => path)).toEqual(['/', '/pricing', '/team', '/fr/pricing']);
    expect(sitemapOutput.files(site)[0].content).toContain(
      'hreflang="fr" href="https://x.example/fr/pricing"',
    );
  });

  test('a React page that replaces a Markdown page is reported', async () => {
    const { lines } = await siteWith('', { 'src/pages/about.js': '', 'content/pages/about.md': '# About' });
    expect(lines).toEqual([
      expect.stringMatching(/about.js:1: warning: .*in place of content\/pages\/about.md/),
    ]);
  });
});
