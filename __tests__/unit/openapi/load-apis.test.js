import { findOperation } from '../../../src/openapi/validate/find-operation';
import {
  createOkResponses,
  loadSpec,
  loadSpecs,
  loadApiModel,
  createSchemaRef,
  createSpec,
} from '../../support/specs';

const HEAD = 'openapi: 3.1.0\ninfo: {title: Pets, version: 1.0.0}\n';
const createPetSpec = (operation = {}) => createSpec({ '/pets': { get: operation } });
const names = (list) => list.map(({ name }) => name);

describe('finding specs', () => {
  test('takes each root document in openapi/, and gives each its own paths', async () => {
    const { apis, messages } = await loadSpecs(
      {
        'openapi/shop.yaml': createPetSpec(),
        'openapi/billing/openapi.json': createPetSpec(),
        'openapi/parts/a.yaml': 'a: 1',
      },
      { product: { name: 'Acme', slug: 'acme' } },
    );
    expect(messages).toEqual([]);
    expect(apis.map(({ id, basePath, pagePath }) => [id, basePath, pagePath])).toEqual([
      ['shop', '/docs/api-reference', '/docs/category/acme-api'],
      ['billing', '/docs/billing', '/docs/billing'],
    ]);
  });

  test.each([
    [{}, '/docs/api-reference/get-pets'],
    [{ docs: { path: '/' } }, '/api-reference/get-pets'],
    [{ openapi: { spec: 'openapi/api.yaml', path: 'v2/' } }, '/v2/get-pets'],
  ])('with %j, an operation is at %s', async (settings, path) => {
    expect((await loadSpec(createPetSpec(), settings)).api.operations[0].pagePath).toBe(path);
  });

  test('a site with no spec has no problem', async () => {
    expect(await loadSpecs({})).toMatchObject({ apis: [], problems: [] });
  });

  test('reports a missing spec and a clash at their settings', async () => {
    const openapi = ['openapi/apy.yaml', { spec: 'a.yaml', id: 'x' }, { spec: 'b.yaml', id: 'x' }];
    const site = 'title: T\nopenapi:\n - openapi/apy.yaml\n - spec: a.yaml\n - spec: b.yaml';
    const files = {
      'content/site.yaml': site,
      'openapi/api.yaml': createPetSpec(),
      'a.yaml': createPetSpec(),
      'b.yaml': createPetSpec(),
    };
    expect((await loadSpecs(files, { openapi })).messages).toEqual([
      'content/site.yaml:3: error: The spec openapi/apy.yaml cannot be read. There is no such file. Did you mean "openapi/api.yaml"?',
      'content/site.yaml:5: error: Two specs have the id "x". Give each its own "id" in the "openapi" setting.',
    ]);
  });

  test('names the product in info, but not in code or paths', async () => {
    const info = { title: '{product.name} API', version: '1', description: '{product.name}: `/a/{product}`' };
    const { api } = await loadSpec(
      { ...createSpec({ '/a/{product}': { get: {} } }), info },
      { product: { name: 'Acme', slug: 'acme' } },
    );
    expect([api.title, api.description, api.operations[0].path]).toEqual([
      'Acme API',
      'Acme: `/a/{product}`',
      '/a/{product}',
    ]);
    expect(api.bundled.info.title).toBe('Acme API');
  });
});

describe('a spec in many files', () => {
  const files = {
    'openapi/api.yaml': `${HEAD}paths:\n  /pets/{id}: {$ref: 'paths/my pets.yaml#/~1pets~1{id}'}\ncomponents: {$ref: parts/index.yaml}`,
    'openapi/parts/index.yaml': 'schemas:\n  Animal: {$ref: pet.yaml}',
    'openapi/parts/pet.yaml': `properties:
  owner: {$ref: 'people.yaml#/Owner'}
  name: {type: string}
  alias: {$ref: '#/properties/name', description: Also.}
discriminator: {propertyName: name, mapping: {cat: ./Cat.yaml}}`,
    'openapi/parts/Cat.yaml': "allOf: [{$ref: '../api.yaml#/components/schemas/Animal'}]",
    'openapi/parts/people.yaml':
      'Owner: {properties: {pet: {$ref: pet.yaml}}}\nid: {name: id, in: path, required: true, description: Old.}',
    'openapi/paths/about.md': '# About: pets',
    'openapi/paths/my pets.yaml': `/pets/{id}:
  get:
    description: {$ref: about.md}
    parameters: [{$ref: '../parts/people.yaml#/id', description: New.}]
    responses:
      200:
        description: Fine.
        content: {application/json: {schema: {$ref: ../parts/pet.yaml}, example: {$ref: not-a-file}}}`,
  };

  test('keeps names, recursion, siblings and lines', async () => {
    const { api, messages, sources } = await loadSpecs(files);
    expect(messages).toEqual([]);
    expect(names(api.schemas)).toEqual(['Animal', 'Owner', 'Cat']);
    expect(api.schemasByName.Owner.properties.pet).toEqual(createSchemaRef('Animal'));
    expect(api.schemasByName.Animal.properties.alias).toEqual({
      ...createSchemaRef('name'),
      description: 'Also.',
    });
    expect(api.schemasByName.Animal.discriminator.mapping).toEqual({ cat: createSchemaRef('Cat').$ref });
    expect(api.operations[0]).toMatchObject({
      file: 'openapi/paths/my pets.yaml',
      line: 2,
      description: '# About: pets',
      parameters: [{ name: 'id', description: 'New.' }],
      responses: [
        { content: [{ schema: createSchemaRef('Animal'), examples: [{ value: { $ref: 'not-a-file' } }] }] },
      ],
    });
    expect(api.schemas[1].usedBy).toEqual([api.operations[0].key]);
    expect(sources.length).toBeGreaterThanOrEqual(Object.keys(files).length);
  });

  test('its bundle is the same API in one file', async () => {
    const { api } = await loadSpecs(files);
    const again = await loadSpec(api.bundled);
    expect(again.messages).toEqual([]);
    expect(again.api.schemasByName).toEqual(api.schemasByName);
  });

  test('its digest follows every file', async () => {
    const edited = await loadSpecs({ ...files, 'openapi/paths/about.md': 'Other.' });
    expect(edited.api.digest).not.toBe((await loadSpecs(files)).api.digest);
  });

  test('reports every broken file and reference where it is', async () => {
    const { messages } = await loadSpecs({
      ...files,
      'openapi/parts/people.yaml': 'Owners: {}\nid: {name: id, in: path, required: true}',
      'openapi/paths/my pets.yaml': '/pets/{id}:\n  get:\n   a: [1\n b',
    });
    expect(messages).toEqual([
      'openapi/parts/pet.yaml:2: error: The $ref "people.yaml#/Owner" cannot be followed. There is no "Owner" in openapi/parts/people.yaml. Did you mean "Owners"?',
      expect.stringMatching(
        /^openapi\/paths\/my pets.yaml:4: error: This file cannot be read. It is not valid YAML/,
      ),
    ]);
  });
});

describe('operations', () => {
  test.each([
    [{ operationId: 'getUserV2', summary: 'Get' }, 'get-user-v-2', 'Get'],
    [{ operationId: 'pets/list' }, 'pets-list', 'pets/list'],
    [{ summary: 'List the pets' }, 'list-the-pets', 'List the pets'],
    [{}, 'get-pets', 'GET /pets'],
    [{ operationId: '../..' }, 'get-pets', '../..'],
    [{ operationId: 'CON' }, 'con-page', 'CON'],
    [{ operationId: 'ｌｉｓｔＢｏｏｋｓ' }, 'ｌｉｓｔｂｏｏｋｓ', 'ｌｉｓｔＢｏｏｋｓ'],
    [{ operationId: '列表' }, '列表', '列表'],
  ])('%j has the slug %s', async (operation, slug, title) => {
    expect((await loadApiModel(createPetSpec(operation))).operations[0]).toMatchObject({ slug, title });
  });

  test('a very long name still fits a file name', async () => {
    const { slug } = (await loadApiModel(createPetSpec({ summary: '長い名前 '.repeat(99) }))).operations[0];
    expect(Buffer.byteLength(slug)).toBeLessThan(200);
  });

  test('two with one slug keep their URLs whatever the order, with a warning', async () => {
    const paths = [
      ['/a', { get: { operationId: 'getPet' } }],
      ['/b', { get: { operationId: 'GetPet' } }],
    ];
    const [first, second] = await Promise.all(
      [paths, paths.toReversed()].map((list) => loadSpec(createSpec(Object.fromEntries(list)))),
    );
    const slugs = ({ api }) => Object.fromEntries(api.operations.map(({ path, slug }) => [path, slug]));
    expect(slugs(first)).toEqual({ '/a': 'get-pet', '/b': expect.stringMatching(/^get-pet-\w{6}$/) });
    expect(slugs(second)).toEqual(slugs(first));
    expect(first.messages).toEqual([
      expect.stringMatching(/warning: GET \/b and GET \/a both have the slug "get-pet"/),
    ]);
  });

  test("a path's parameters apply, and the operation's own wins", async () => {
    const parameters = [
      { name: 'a', in: 'query' },
      { name: 'X-B', in: 'header' },
    ];
    const api = await loadApiModel(
      createSpec({ '/p': { parameters, get: { parameters: [{ name: 'x-b', in: 'header', example: '' }] } } }),
    );
    expect(api.operations[0].parameters).toMatchObject([
      { name: 'a', style: 'form', explode: true },
      { name: 'x-b', style: 'simple', explode: false, examples: [{ name: 'default', value: '' }] },
    ]);
  });

  test.each([
    [undefined, [[{ scheme: 'key', scopes: [] }]]],
    [[], []],
    [[{}], []],
    [
      [{}, { key: ['read'] }],
      [[], [{ scheme: 'key', scopes: ['read'] }]],
    ],
  ])('security %j', async (security, expected) => {
    const rest = { security: [{ key: [] }], components: { securitySchemes: { key: { type: 'http' } } } };
    expect(
      (await loadApiModel(createSpec({ '/p': { get: { security } } }, {}, rest))).operations[0].security,
    ).toEqual(expected);
  });

  test('webhooks and callbacks, even one that calls itself', async () => {
    const callbacks = { again: { $ref: '#/components/callbacks/again' } };
    const api = await loadApiModel(
      createSpec(
        { '/p': { post: { callbacks } } },
        {},
        {
          webhooks: { born: { post: {} } },
          'x-webhooks': { sold: { put: {} } },
          components: { callbacks: { again: { '{$request.body#/url}': { patch: { callbacks } } } } },
        },
      ),
    );
    expect(api.operations.map(({ method, path, isWebhook }) => [method, path, isWebhook])).toEqual([
      ['POST', '/p', false],
      ['PUT', 'sold', true],
      ['POST', 'born', true],
    ]);
    expect(api.operations[0].callbacks).toMatchObject([{ name: 'again', method: 'PATCH' }]);
  });

  test('declared tags come first, and no tag is missing from the groups', async () => {
    const api = await loadApiModel(
      createSpec(
        { '/p': { get: { tags: ['c', 'a', 'A'] }, put: { tags: ['b'] }, post: {} } },
        {},
        {
          tags: [{ name: 'b', 'x-displayName': 'Bees' }, { name: 'unused' }, { name: 'a' }],
          'x-tagGroups': [{ name: 'First', tags: ['a', 'b'] }],
        },
      ),
    );
    expect(api.tags.map(({ label }) => label)).toEqual(['Bees', 'a', 'c', 'A', 'Other']);
    expect(new Set(api.tags.map(({ slug }) => slug)).size).toBe(5);
    expect(api.tagGroups.map(({ name, tags }) => [name, names(tags)])).toEqual([
      ['First', ['a', 'b']],
      ['Other', ['c', 'A', 'Other']],
    ]);
  });

  test('a URL that would run code is dropped', async () => {
    const url = ' java\nscript:alert(1)';
    const info = { title: 'T', version: '1', contact: { name: 'Team', url }, license: { name: 'MIT', url } };
    const api = await loadApiModel({ ...createPetSpec({ externalDocs: { url } }), info });
    expect([api.contact.url, api.license.url, api.operations[0].externalDocs]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

test.each([
  [{ type: 'string', nullable: true }, { type: ['string', 'null'] }],
  [{ type: ['string', null] }, { type: ['string', 'null'] }],
  [
    { type: 'string', enum: ['a'], nullable: true },
    { type: ['string', 'null'], enum: ['a', null] },
  ],
  [
    { allOf: [createSchemaRef('B')], nullable: true, title: 'T' },
    { title: 'T', anyOf: [{ allOf: [createSchemaRef('B')] }, { type: 'null' }] },
  ],
  [
    { minimum: 1, exclusiveMinimum: true, maximum: 5, exclusiveMaximum: false },
    { exclusiveMinimum: 1, maximum: 5 },
  ],
  [
    { default: false, example: 0 },
    { default: false, example: 0 },
  ],
  [{ items: [{ type: 'string' }] }, { prefixItems: [{ type: 'string' }] }],
  [
    { properties: { a: true, $ref: false, b: { required: true } } },
    { properties: { a: {}, $ref: { not: {} }, b: {} }, required: ['b'] },
  ],
  [
    { discriminator: { propertyName: 'k', mapping: { b: 'B' } } },
    { discriminator: { propertyName: 'k', mapping: { b: createSchemaRef('B').$ref } } },
  ],
  [
    { items: { $ref: '#/$defs/Inner' }, $defs: { Inner: { type: 'string' } } },
    { items: createSchemaRef('Inner') },
  ],
  [{ items: { $ref: '#bee' } }, { items: createSchemaRef('B') }],
  [{ description: {}, enum: [], oneOf: null }, { enum: [] }],
])('the schema %j is modelled as %j', async (raw, modelled) => {
  expect((await loadApiModel(createSpec({}, { A: raw, B: { $anchor: 'bee' } }))).schemasByName.A).toEqual(
    modelled,
  );
});

test('Swagger 2.0 gives the model of its OpenAPI 3 form', async () => {
  const responses = { 204: { description: 'Done.' } };
  const form = {
    type: 'object',
    properties: { photo: { type: 'string', format: 'binary' } },
    required: ['photo'],
  };
  const old = await loadSpecs({
    'openapi/pet.yaml': 'type: object',
    'openapi/api.json': {
      ...{ swagger: 2, info: { title: 'Pets', version: '1' }, host: 'example.com', basePath: '/v1' },
      paths: {
        '/pets': {
          post: {
            parameters: [{ in: 'body', name: 'body', required: true, schema: { $ref: 'pet.yaml' } }],
            responses: { 200: { description: 'Fine.', schema: { $ref: 'pet.yaml' } } },
          },
          put: {
            consumes: ['multipart/form-data'],
            parameters: [{ in: 'formData', name: 'photo', type: 'file', required: true }],
            responses,
          },
        },
      },
    },
  });
  const body = (type, schema) => ({ required: true, content: { [type]: { schema } } });
  const paths = {
    '/pets': {
      post: {
        requestBody: body('application/json', createSchemaRef('pet')),
        ...createOkResponses(createSchemaRef('pet')),
      },
      put: { requestBody: body('multipart/form-data', form), responses },
    },
  };
  const modern = await loadApiModel(
    createSpec(paths, { pet: { type: 'object' } }, { servers: [{ url: 'https://example.com/v1' }] }),
  );
  const unplaced = ({ operations }) => operations.map(({ file, line, ...rest }) => rest);
  expect(old.messages).toEqual([]);
  expect(unplaced(old.api)).toEqual(unplaced(modern));
  expect(old.api.operations[0]).toMatchObject({ file: 'openapi/api.json', line: 11 });
  expect(old.api.bundled.swagger).toBe('2.0');
});

test('OpenAPI 3.2 has more methods', async () => {
  const search = { parameters: [{ name: 'q', in: 'querystring' }] };
  const { api, messages } = await loadSpec({
    ...createSpec({ '/p': { query: search, additionalOperations: { COPY: {} } } }),
    openapi: '3.2.0',
  });
  expect(api.operations.map(({ method }) => method)).toEqual(['QUERY', 'COPY']);
  expect(messages).toEqual([]);
});

describe('findOperation', () => {
  const operation = (operationId) => ({ operationId });
  let apis;
  beforeAll(async () => {
    const paths = {
      '/documents': { post: operation('AddDocument') },
      '/documents/{id}': { get: operation('GetDocument') },
      '/documents/upload': { get: operation('GetUpload') },
      '/documents/{id}/tags': { post: operation('AddTags') },
    };
    const main = createSpec(paths, {}, { servers: [{ url: 'https://example.com/v1' }] });
    ({ apis } = await loadSpecs({
      'openapi/api.yaml': main,
      'openapi/shop.yaml': createSpec({ '/x': { get: operation('AddTags') } }),
    }));
  });

  test.each([
    ['AddDocument', '/documents'],
    ['add-document', '/documents'],
    ['shop/AddTags', '/x'],
    ['POST /documents/{anyName}/tags', '/documents/{id}/tags'],
    ['POST /v1/documents/42/tags?siteId=a', '/documents/{id}/tags'],
    ['GET /documents/upload', '/documents/upload'],
    ['GET /documents/:id', '/documents/{id}'],
  ])('%s is %s', (reference, path) => expect(findOperation(apis, reference).path).toBe(path));

  test.each([
    ['AddDocumnet', 'The API has no operation "AddDocumnet". Did you mean "AddDocument"?'],
    ['POST /document', 'The API has no operation POST /document. Did you mean "POST /documents"?'],
    [
      'POST /documents/{id}/tag',
      'The API has no operation POST /documents/{id}/tag. Did you mean "POST /documents/{id}/tags"?',
    ],
    ['DELETE /documents', 'The API has no operation DELETE /documents. /documents takes POST.'],
    ['GET /_cat/indices', undefined],
    ['GET /', undefined],
  ])('%s gives "%s"', (reference, message) => expect(findOperation(apis, reference)?.message).toBe(message));
});

test("a media type's description follows that of its response", async () => {
  const content = { 'text/csv': { description: 'One row each.' }, 'text/plain': {} };
  const { api, messages } = await loadSpec(
    createSpec({ '/a': { get: { responses: { 200: { description: 'Fine.', content } } } } }),
  );
  expect([messages, api.operations[0].responses[0].description]).toEqual([
    [],
    'Fine.\n\n`text/csv`: One row each.',
  ]);
});
