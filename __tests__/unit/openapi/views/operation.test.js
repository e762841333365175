import { createOperationView, createSchemaView, createSpecView } from '../../../../src/openapi/views';
import { renderOperationMarkdown } from '../../../../src/openapi/views/markdown';
import { TREE_LIMITS } from '../../../../src/openapi/views/schema-tree';
import { getText } from '../../../../src/markdown/shared/tree';
import { loadApiFromSpec, createDoublingSchemas } from '../../../support/api-pages';
import { createJsonContent, createObjectSchema, createSchemaRef } from '../../../support/specs';

const STRING = { type: 'string' };

const apiWith = (operation, schemas = {}, spec = {}) =>
  loadApiFromSpec({
    paths: { '/a': { post: { operationId: 'addA', responses: {}, ...operation } } },
    components: { schemas },
    ...spec,
  });

async function createView(...spec) {
  const api = await apiWith(...spec);
  return createOperationView(api, api.operations[0]);
}

const getBody = async (schema, ...rest) =>
  (await createView({ requestBody: createJsonContent(schema) }, ...rest)).body.content[0].schema;
const listRows = (field) => [field, ...(field.inside?.fields.flatMap(listRows) ?? [])];
const listIds = (field) => listRows(field).map(({ id }) => id);

test.each([
  [{ type: ['null', 'string'] }, 'string or null'],
  [{ type: 'string', nullable: true }, 'string or null'],
  [{ anyOf: [STRING, { type: 'null' }] }, 'string or null'],
  [{ ...createSchemaRef('Name'), nullable: true }, 'string or null'],
  [{ oneOf: [STRING, { type: 'integer' }] }, 'string or integer'],
  [{ type: 'array', items: { type: 'string', format: 'uuid' } }, 'array of string (uuid)'],
  [{ type: 'array', items: { type: ['string', 'null'] } }, 'array of (string or null)'],
  [{ enum: [1, 2] }, 'number'],
  [{}, 'any'],
])('%j reads "%s"', async (schema, type) => {
  const field = await getBody(schema, { Name: STRING }, { openapi: '3.0.3' });
  expect([field.type, field.inside]).toEqual([type, undefined]);
});

test.each([
  [{ default: false }, [['Default', 'false']]],
  [{ example: 0 }, [['Example', '0']]],
  [{ example: '' }, [['Example', '""']]],
  [{ enum: ['a', '1', 1] }, [['Allowed values', 'a', '"1"', '1']]],
  [{ items: { minLength: 1 }, maxItems: 2, uniqueItems: true }, [['Max items', '2'], ['Unique items']]],
])('%j has the constraints %j', async (schema, constraints) => {
  expect((await getBody(schema)).facts).toEqual(constraints);
});

test('the siblings of a $ref win', async () => {
  const field = await getBody(
    { ...createSchemaRef('Name'), description: 'Mine.', example: 'b' },
    { Name: { description: 'Theirs.', examples: ['a'] } },
  );
  expect([getText(field.description), field.facts]).toEqual(['Mine.', [['Example', 'b']]]);
});

test.each([
  ['directly', { A: createObjectSchema({ next: createSchemaRef('A') }) }, ['body', 'body.next']],
  [
    'in an array',
    { A: createObjectSchema({ next: { type: 'array', items: createSchemaRef('A') } }) },
    ['body', 'body.next'],
  ],
  [
    'or null',
    { A: createObjectSchema({ next: { anyOf: [createSchemaRef('A'), { type: 'null' }] } }) },
    ['body', 'body.next'],
  ],
  [
    'through oneOf',
    { A: { oneOf: [createSchemaRef('B'), STRING] }, B: createObjectSchema({ not: createSchemaRef('A') }) },
    ['body', 'body.B', 'body.B.not', 'body.string'],
  ],
])('a schema that contains itself %s is shown once', async (_, schemas, ids) => {
  const field = await getBody(createSchemaRef('A'), schemas);
  expect(listIds(field)).toEqual(ids);
  expect(listRows(field).flatMap(({ onward }) => onward ?? [])).toEqual([
    { reason: 'recursive', label: 'A', href: '#body' },
  ]);
});

describe('variants', () => {
  const base = createObjectSchema({ kind: STRING, name: STRING });
  const pets = { Cat: createObjectSchema({ lives: STRING }), Dog: createObjectSchema({ tricks: STRING }) };
  const oneOf = [createSchemaRef('Cat'), createSchemaRef('Dog')];
  const heirs = {
    Cat: { allOf: [createSchemaRef('Pet'), pets.Cat] },
    Dog: { allOf: [createSchemaRef('Pet'), pets.Dog] },
  };
  const discriminator = { propertyName: 'kind' };
  const mapping = { cat: createSchemaRef('Cat').$ref, dog: 'Dog' };

  test.each([
    [
      'with a mapping',
      { ...pets, Pet: { allOf: [base, { oneOf, discriminator: { ...discriminator, mapping } }] } },
      ['cat', 'dog'],
    ],
    ['with no mapping', { ...pets, Pet: { allOf: [base, { oneOf, discriminator }] } }, ['Cat', 'Dog']],
    ['that extend their union', { ...heirs, Pet: { ...base, oneOf, discriminator } }, ['Cat', 'Dog']],
    ['that only extend a base', { ...heirs, Pet: { ...base, discriminator } }, ['Cat', 'Dog']],
  ])('%s are named and have the properties of the base', async (_, schemas, [cat, dog]) => {
    const { inside } = await getBody(createSchemaRef('Pet'), schemas);
    expect(inside).toMatchObject({ kind: 'oneOf', discriminator: 'kind' });
    expect(inside.fields.map((variant) => listRows(variant).map(({ name }) => name))).toEqual([
      [cat, 'kind', 'name', 'lives'],
      [dog, 'kind', 'name', 'tricks'],
    ]);
    expect(inside.fields[0].inside.fields[0].facts).toEqual([['Always', cat]]);
  });

  test('the variants of an array keep their descriptions', async () => {
    const branches = [
      { ...STRING, description: 'A name.' },
      { ...createSchemaRef('Cat'), description: 'A cat.' },
    ];
    const { inside } = await getBody({ type: 'array', items: { oneOf: branches } }, pets);
    expect(inside.fields.map(({ description }) => getText(description))).toEqual(['A name.', 'A cat.']);
  });
});

test('read-only fields are omitted from requests, and write-only ones from responses', async () => {
  const item = {
    allOf: [
      createObjectSchema({ id: { allOf: [STRING, { readOnly: true }] } }),
      createObjectSchema({ pin: { writeOnly: true } }),
    ],
  };
  const content = createJsonContent(createObjectSchema({ list: { type: 'array', items: item } }));
  const { body, responses } = await createView({
    requestBody: content,
    responses: { 200: { description: 'OK', ...content } },
  });
  expect(
    [body, responses[0]].map((part) => listRows(part.content[0].schema).map(({ name }) => name)),
  ).toEqual([
    [undefined, 'list', 'pin'],
    [undefined, 'list', 'id'],
  ]);
});

test('a schema that several responses share is expanded once', async () => {
  const error = { description: 'No.', ...createJsonContent(createSchemaRef('Error')) };
  const { responses } = await createView(
    { responses: { 400: error, 404: error } },
    { Error: createObjectSchema({ code: STRING }) },
  );
  const [first, second] = responses.map(({ content }) => content[0].schema);
  expect(listIds(first)).toEqual(['response-400.body', 'response-400.body.code']);
  expect(second).toMatchObject({ onward: { reason: 'repeated', href: '#response-400.body' } });
  expect(second.inside).toBeUndefined();
});

test('names with the same slug get distinct ids', async () => {
  expect(listIds(await getBody(createObjectSchema({ 'a b': STRING, 'a/b': STRING, '{}': STRING })))).toEqual([
    'body',
    'body.a-b',
    'body.a-b-2',
    'body.',
  ]);
});

describe('large trees', () => {
  const wide = createObjectSchema(
    Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`f${n}`, STRING])),
  );

  test('schemas that double at each level are truncated, with links to their pages', async () => {
    const rows = listRows(await getBody(createSchemaRef('S0'), createDoublingSchemas()));
    expect(rows.length).toBeLessThanOrEqual(TREE_LIMITS.linked.tree);
    expect(rows.at(-1).onward).toEqual({
      reason: 'cut',
      count: 2,
      label: 'S6',
      href: '/docs/api-reference/schemas/s-6',
    });
  });

  test('unions that double at each level are truncated', async () => {
    const union = (n) =>
      n < 30
        ? { oneOf: [createSchemaRef(`U${n + 1}`), { type: 'array', items: createSchemaRef(`U${n + 1}`) }] }
        : createObjectSchema({ a: STRING });
    const schemas = Object.fromEntries(Array.from({ length: 31 }, (_, n) => [`U${n}`, union(n)]));
    expect(listRows(await getBody(createSchemaRef('U0'), schemas)).length).toBeLessThanOrEqual(
      TREE_LIMITS.linked.tree,
    );
  });

  test('a wide schema continues on its page, and from there in the spec', async () => {
    const api = await apiWith({ requestBody: createJsonContent(createSchemaRef('Wide')) }, { Wide: wide });
    const { body } = await createOperationView(api, api.operations[0]);
    expect(body.content[0].schema.onward).toMatchObject({ count: 1751, href: api.schemas[0].pagePath });
    const { schema, usedBy } = await createSchemaView(api, api.schemas[0]);
    expect(schema.onward).toMatchObject({ count: 501, href: api.downloadPath, isFile: true });
    expect(usedBy.map(({ href }) => href)).toEqual([api.operations[0].pagePath]);
  });
});

test('links in descriptions lead to operations, also those of another spec', async () => {
  const other = await loadApiFromSpec({ paths: { '/b': { get: { operationId: 'getB', responses: {} } } } });
  const api = await apiWith(
    {},
    {},
    { info: { title: 'A', version: '1', description: '[a](#operation/addA)[b](api:getB#responses)' } },
  );
  const [[, , ...links]] = (await createSpecView(api, [other])).description;
  expect(links.map(([, { href }]) => href)).toEqual([
    '/docs/api-reference/add-a',
    '/docs/api-reference/get-b#responses',
  ]);
});

test('the Markdown export has the whole operation', async () => {
  const api = await apiWith(
    {
      summary: 'Add <an> A',
      description: 'See [this](api:addA).',
      parameters: [
        {
          name: 'dry',
          in: 'query',
          description: 'One.\n\nTwo.',
          schema: { type: 'boolean', default: false },
        },
      ],
      requestBody: createJsonContent(
        createObjectSchema({ to: createObjectSchema({ city: { example: '```' } }) }, { required: ['to'] }),
      ),
      responses: { 204: { description: 'Added.' } },
    },
    {},
    { servers: [{ url: 'https://example.com' }] },
  );
  expect(
    renderOperationMarkdown(api, api.operations[0], (path) => `https://docs.example.com${path}`),
  ).toMatchSnapshot();
});
