const spec = (title, id) => ({
  openapi: '3.0.3',
  info: { title, version: '1' },
  paths: {
    '/books': {
      get: {
        operationId: id,
        tags: ['Books'],
        responses: {
          200: {
            description: 'The books.',
            content: { 'application/json': { schema: { $ref: '#/components/schemas/Book' } } },
          },
        },
      },
    },
  },
  components: { schemas: { Book: { type: 'object', properties: { id: { type: 'string' } } } } },
});

export const SPEC = JSON.stringify(spec('Shelf API', 'listBooks'));

/** The forms that a site's directory can take. data/pages.txt lists the pages of each. */
export const SITE_DIRECTORIES = {
  'one guide': { 'content/docs/a.md': '# A' },
  'one spec': { 'openapi/api.yaml': SPEC },
  'specs that nothing lists': {
    'openapi/shelf.json': SPEC,
    'openapi/old.yml': `swagger: '2.0'
info: { title: Old API, version: '1' }
paths: { /loans: { get: { operationId: listLoans, responses: { 200: { description: The loans. } } } } }`,
  },
  'listed specs, .yml files and an explicit sidebar': {
    'content/site.yml':
      'title: Shelf\nbaseUrl: /help\nopenapi:\n  - spec: specs/a.json\n  - spec: specs/b.json\n    path: /docs/loans',
    'content/sidebars.yml': 'main:\n  - a\n  - Others: [b]',
    'content/redirects.yml': '/old: /docs/b',
    'content/docs/a.md': '# A\n\n[List](api:listBooks)',
    'content/docs/b.mdx': '# B',
    'specs/a.json': SPEC,
    'specs/b.json': JSON.stringify(spec('Loans API', 'listLoans')),
  },
  'every folder': {
    'content/site.yaml': 'title: Shelf\ni18n: { defaultLocale: en, locales: [en, fr] }',
    'content/redirects.yaml': '/old: /docs/intro',
    'content/docs/intro.md': '---\ntags: [Basics]\n---\n# Intro\n\n![A dot](/img/dot.svg)',
    'content/docs/01-guides/_category_.json': '{ "label": "Guides", "link": { "type": "generated-index" } }',
    'content/docs/01-guides/02-Set up.mdx': "import Part from '../_part.md';\n\n# Set up\n\n<Part />",
    'content/docs/01-guides/moved.md': '---\nslug: /top\n---\n# Top',
    'content/docs/tools/README.md': '# Tools',
    'content/docs/tools/_category_.yml': 'label: Tools',
    'content/docs/_part.md': 'Shared.',
    'content/docs/draft.md': '---\ndraft: true\n---\n# Draft',
    'content/docs/unlisted.md': '---\nunlisted: true\n---\n# Unlisted',
    'content/docs/changelog/v1.0.0.md': '# 1.0.0',
    'content/versions/1.0/intro.md': '# Intro 1',
    'content/versions/2.0/intro.md': '# Intro 2',
    'content/i18n/fr/docs/intro.md': '# Présentation',
    'content/i18n/fr/text.yaml': 'Search: Rechercher',
    'content/blog/authors.yml': 'team: { name: The team, page: true }',
    'content/blog/2024-05-01-hello.md':
      '---\nauthors: team\ntags: [news]\n---\n# Hello\n\nA.\n\n<!-- truncate -->\n\nB.',
    'content/pages/index.mdx': '# Home',
    'content/pages/about.md': '# About',
    'openapi/api.yaml': SPEC,
    'static/img/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
  },
  'UTF-16, Windows-1252 and CRLF': {
    'content/site.yaml': '\uFEFFtitle: Shelf\r\n',
    'content/docs/wide.md': Buffer.from('\uFEFF# Déjà vu\r\n', 'utf16le'),
    'content/docs/narrow.md': Buffer.from('# Caf\xE9 \x93cr\xE8me\x94\r\n', 'latin1'),
    'openapi/api.json': Buffer.from(`\uFEFF${SPEC}`, 'utf16le'),
  },
};

export const formatPageLines = (form, pages) =>
  pages.map(({ path, kind, title }) => [form, path, kind, title].join('\t'));
