import { createFrontMatter, loadSiteInMemory } from '../../support/site-in-memory';

const LOCALES = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'ko', 'pt-BR', 'zh'];

/** The problems of `check`, which must be those of the build. */
async function listProblems(docs, others = {}) {
  const files = {
    'content/site.yaml': `i18n: { locales: [${LOCALES}] }`,
    ...Object.fromEntries(Object.entries(docs).map(([name, text]) => [`content/docs/${name}`, text])),
    ...others,
  };
  const { lines } = await loadSiteInMemory(files, { skipsRepeats: true });
  expect((await loadSiteInMemory(files, { checkOnly: false })).lines).toEqual(lines);
  return lines;
}

test.each([
  ['a relative link', { 'a.md': '[b](./bee)', 'be.md': '' }],
  ['a link near a page', { 'a.md': '[b](/docs/instal)', 'install.md': '' }],
  ['a link near nothing', { 'a.md': '[b](/zzzzzzzzzzzzzzzzzzzzzzzzz)' }],
  ['a heading of another page', { 'a.md': '[b](./b.md#tow)', 'b.md': '## Two' }],
  ['a heading of its own', { 'a.md': '[b](#nope)' }],
  ['an image', { 'a.md': '![b](./b.png)' }],
  ['a URL that two pages have', { 'a.md': createFrontMatter('slug: /b'), 'b.md': '' }],
  [
    'a link in a sidebar',
    { 'a.md': '' },
    { 'content/sidebars.yaml': 'main: [a, { type: link, label: B, href: /docs/aa }]' },
  ],
])('%s that is wrong in a page of ten locales is reported once', async (_, docs, others = {}) => {
  const lines = await listProblems(docs, others);
  expect(lines).toHaveLength(1);
  expect(lines[0]).not.toMatch(/\/(ar|de|fr)\//);
});

test('a heading that one translation lacks is reported for that locale', async () => {
  const lines = await listProblems(
    { 'a.md': '[b](./b.md#two)', 'b.md': '## Two' },
    { 'content/i18n/fr/docs/b.mdx': '## Deux', 'content/i18n/de/docs/b.md': '## Zwei {#two}' },
  );
  expect(lines).toEqual([expect.stringMatching(/^content\/docs\/a.md:1: .*"#two" on \/fr\/docs\/b\./)]);
});

test('a link to a page whose translation is a draft leads to the original', async () => {
  const draft = { 'content/i18n/fr/docs/b.md': createFrontMatter('draft: true') };
  expect(await listProblems({ 'a.md': '[b](./b.md)', 'b.md': '' }, draft)).toEqual([]);
});

test('a page that nine locales fall back on is parsed and rendered once', async () => {
  const files = { 'content/site.yaml': `i18n: { locales: [${LOCALES}] }`, 'content/docs/a.md': 'Text.' };
  const { docs } = await loadSiteInMemory(files, { skipsRepeats: true });
  expect([
    docs.length,
    ...['parsed', 'body'].map((part) => new Set(docs.map((doc) => doc[part])).size),
  ]).toEqual([10, 1, 1]);
});
