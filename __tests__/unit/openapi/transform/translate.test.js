import { apiOutput } from '../../../../src/output/sources';
import { assistantsOutput } from '../../../../src/output/assistants';
import { listSearchPages } from '../../../../src/search/records';
import { API, readOutputFiles, TWO_VERSIONS, V2, loadVersionedSite } from '../../../support/api-versions';

const list = V2.paths['/books'].get;

/** It lags behind: `lendBook` is missing. Its tag has another name, and its parameters another order. */
const FRENCH = {
  ...V2,
  info: { title: 'API Étagère', version: '2', description: 'Des livres.' },
  tags: [{ name: 'Livres', description: 'Tout sur les livres.' }],
  paths: {
    '/books': {
      get: {
        ...{ ...list, summary: 'Lister les livres', tags: ['Livres'] },
        description: 'Donne tout. Voir [le prêt](api:lendBook).',
        parameters: list.parameters
          .toReversed()
          .map((parameter) => ({ ...parameter, description: `Le ${parameter.name}.` })),
      },
    },
    '/v2/book': { get: { ...V2.paths['/v2/book'].get, summary: 'Lire un livre', tags: ['Livres'] } },
  },
  components: {
    schemas: { Book: { description: 'Un livre.', properties: { title: { description: 'Son titre.' } } } },
  },
};

const SETTINGS = TWO_VERSIONS.replace('2.json }', '2.json, locales: { fr: openapi/fr.json } }');
const translated = (settings = '', files = {}) =>
  loadVersionedSite({ 'content/site.yaml': SETTINGS + settings, 'openapi/fr.json': FRENCH, ...files });

let site;
beforeAll(async () => (site = await translated()));

test('a translation adds its locale, with the same pages at the same paths', () => {
  const paths = (locale) =>
    [...site.routes.values()]
      .filter((route) => route.locale === locale && route.section)
      .map(({ path }) => path);
  expect([site.lines, paths('fr')]).toEqual([[], paths('en').map((path) => `/fr${path}`)]);
});

test.each([
  ['', 'API Étagère', true],
  ['/list-books', 'Lister les livres', true],
  ['/tags/books', 'Livres', true],
  ['/schemas/book', 'Book', true],
  ['/lend-book', 'Lend a book', false],
  ['/1.0/list-books', 'List books', false],
])('/fr…%s is "%s", and translated: %s', (path, title, isTranslated) => {
  const route = site.routes.get(`/fr${API}${path}`);
  expect(site.reference.in(route).page(route.source)).toMatchObject({ title, isTranslated });
  expect(site.getLayoutData(route).layout.head.alternates).toEqual([
    { hrefLang: 'en', href: `https://docs.example.com${API}${path}` },
    { hrefLang: 'x-default', href: `https://docs.example.com${API}${path}` },
    { hrefLang: 'fr', href: `https://docs.example.com/fr${API}${path}` },
  ]);
});

test('parameters are matched by name, and a field called "title" is a field', () => {
  const [api] = site.reference.in({ locale: 'fr' }).models;
  expect(api.operations[0].parameters.map(({ name, description }) => [name, description])).toEqual([
    ['shelf', 'Le shelf.'],
    ['page', 'Le page.'],
  ]);
  expect(api.schemasByName.Book.properties).toEqual({ title: { description: 'Son titre.' } });
});

test('the switcher, the Markdown export, search and the download stay in the language', async () => {
  const route = site.routes.get(`/fr${API}/list-books`);
  const reference = site.reference.in(route);
  expect(reference.versions(route.source).map(({ path }) => path)).toEqual([
    route.path,
    `/fr${API}/1.0/list-books`,
  ]);
  expect(reference.changes(route.source)).toHaveLength(1);
  expect((await readOutputFiles(assistantsOutput, site))[`${route.path}.md`]).toContain(
    `[le prêt](https://docs.example.com/fr${API}/lend-book)`,
  );
  expect((await listSearchPages(site)).flatMap(({ records }) => records)).toContainEqual(
    expect.objectContaining({ url: route.path, title: 'Lister les livres' }),
  );
  const download = JSON.parse((await readOutputFiles(apiOutput, site))[`/fr${API}/openapi.json`]);
  expect(download.paths['/books'].get).toMatchObject({ summary: 'Lister les livres', tags: ['Books'] });
  expect(download.tags).toEqual([
    { name: 'Books', description: 'Tout sur les livres.', 'x-displayName': 'Livres' },
  ]);
});

test('a translation cannot change what the API accepts', async () => {
  const schemas = (word) => ({
    Book: { type: word, enum: [word], default: word, description: word, example: word },
  });
  const { reference } = await translated('', {
    'openapi/2.json': { ...V2, components: { schemas: schemas('string') } },
    'openapi/fr.json': { ...FRENCH, components: { schemas: schemas('integer') } },
  });
  expect(reference.in({ locale: 'fr' }).models[0].schemasByName.Book).toMatchObject({
    ...schemas('string').Book,
    description: 'integer',
  });
});

test.each([
  [
    'an operation that the original lacks',
    ['', { 'openapi/fr.json': { ...FRENCH, paths: { '/new': { get: { responses: {} } } } } }],
    /^openapi\/fr.json:\d+: warning: GET \/new is in this translation but not in openapi\/2.json/,
  ],
  [
    'a missing file',
    ['', { 'content/site.yaml': SETTINGS.replace('fr.json', 'de.json') }],
    /^content\/site.yaml:5: error: .*openapi\/de.json/,
  ],
  [
    'a locale that is not listed',
    ['i18n: { locales: [en, de] }\n'],
    /^content\/site.yaml:5: warning: .*no locale "fr"/,
  ],
  [
    'the default locale',
    ['i18n: { defaultLocale: fr }\n'],
    /^content\/site.yaml:5: warning: .*"fr" is the default locale/,
  ],
])('%s is reported', async (_, input, line) =>
  expect((await translated(...input)).lines).toEqual([expect.stringMatching(line)]),
);
