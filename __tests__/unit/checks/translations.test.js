import { loadSiteInMemory } from '../../support/site-in-memory';

async function linesWith(names, i18n = {}) {
  const { lines } = await loadSiteInMemory({
    'content/site.yaml': JSON.stringify({ i18n }),
    'content/docs/a.md': '',
    'content/versions/1.0/a.md': '',
    ...Object.fromEntries(names.map((name) => [`content/i18n/${name}`, ''])),
  });
  return lines;
}

const HOLDS =
  "is not read: this locale's directory can hold only docs, blog, pages, api, versions/1.0, text.yaml.";

test.each([
  [
    ['en/docs/a.md', 'en/docs/b.md'],
    {},
    'en/docs is not read, because "en" is the default locale. Move its files to content/docs, or change i18n.defaultLocale.',
  ],
  [
    ['fr/blog/authors.yml'],
    { defaultLocale: 'fr' },
    'fr/blog is not read, because "fr" is the default locale. Move its files to content/blog, or change i18n.defaultLocale.',
  ],
  [
    ['de/docs/a.md', 'de/text.yaml'],
    { locales: ['fr'] },
    'de is not read, because i18n.locales has only en, fr. Add "de" to it, or rename the directory to _de to set it aside.',
  ],
  [['fr/doc/a.md'], {}, `fr/doc ${HOLDS} Did you mean "docs"?`],
  [['fr/versions/old-release/a.md'], {}, `fr/versions/old-release ${HOLDS} Move or remove it.`],
  [['fr/sidebars.yaml'], {}, `fr/sidebars.yaml ${HOLDS} Move or remove it.`],
])('%j with %j is one warning', async (names, i18n, message) => {
  expect(await linesWith(names, i18n)).toEqual([
    `content/i18n/${names[0]}:1: warning: content/i18n/${message}`,
  ]);
});

test('what is read, hidden or there for a page to use is no problem', async () => {
  const names = [
    'en/text.yaml',
    'fr/text.yml',
    'fr/docs/a.md',
    'fr/versions/1.0/a.md',
    'fr/img/a.png',
    'fr/_parts/a.md',
    '_de/docs/a.md',
  ];
  expect(await linesWith(names, { locales: ['en', 'fr'] })).toEqual([]);
});
