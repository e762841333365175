import { loadSiteInMemory } from './site-in-memory';

const ok = { 200: { description: 'Done.' } };
const createQueryParameter = (name, required) => ({
  name,
  in: 'query',
  required,
  description: `The ${name}.`,
  schema: {},
});

/** Version 2 requires `shelf`, moves `getBook`, drops `burnBook` and adds `lendBook`. */
export const V2 = {
  openapi: '3.1.0',
  info: { title: 'Shelf API', version: '2', description: 'Books on shelves.' },
  tags: [{ name: 'Books', description: 'All about books.' }],
  paths: {
    '/books': {
      get: {
        operationId: 'listBooks',
        summary: 'List books',
        tags: ['Books'],
        responses: ok,
        description: 'Gives every book. See [lending](api:lendBook).',
        parameters: [createQueryParameter('shelf', true), createQueryParameter('page')],
      },
    },
    '/v2/book': { get: { operationId: 'getBook', summary: 'Get a book', tags: ['Books'], responses: ok } },
    '/loans': { post: { operationId: 'lendBook', summary: 'Lend a book', tags: ['Loans'], responses: ok } },
  },
  components: {
    schemas: { Book: { description: 'One book.', properties: { title: { description: 'Its title.' } } } },
  },
};

export const V1 = {
  ...V2,
  info: { title: 'Shelf API', version: '1' },
  paths: {
    '/books': {
      get: {
        ...V2.paths['/books'].get,
        description: 'Gives every book.',
        parameters: [createQueryParameter('page')],
      },
      delete: { operationId: 'burnBook', summary: 'Burn a book', tags: ['Books'], responses: ok },
    },
    '/book': V2.paths['/v2/book'],
  },
};

export const TWO_VERSIONS = `url: https://docs.example.com
openapi:
  - id: shelf
    versions:
      - { name: '2.0', spec: openapi/2.json }
      - { name: '1.0', spec: openapi/1.json }
`;

/**
 * Loads a site with both versions. `settings` are appended to site.yaml, and an object in `files` is written as
 * JSON.
 */
export const loadVersionedSite = (files = {}, settings = '', options = {}) =>
  loadSiteInMemory(
    Object.fromEntries(
      Object.entries({
        'content/site.yaml': TWO_VERSIONS + settings,
        'openapi/2.json': V2,
        'openapi/1.json': V1,
        ...files,
      }).map(([name, text]) => [name, typeof text === 'string' ? text : JSON.stringify(text, null, 1)]),
    ),
    options,
  );

export const API = '/docs/api-reference';

/** The files that an output writes, by path. */
export const readOutputFiles = async (output, site) =>
  Object.fromEntries((await output.files(site)).map(({ path, content }) => [path, content]));
