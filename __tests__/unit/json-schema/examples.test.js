import { join } from 'node:path';
import * as fc from 'fast-check';
import { generateExample } from '../../../src/json-schema/examples/generate';
import { listMediaExamples } from '../../../src/openapi/samples/media-examples';
import { loadApiFromFile, createDoublingSchemas, loadExampleApi } from '../../support/api-pages';
import { createObjectSchema, createSchemaRef } from '../../support/specs';
import { createAjvValidator, arbitrarySchema } from '../../support/json-schema';
import { locateRealSpecs } from '../../support/shared-data';

const secret = createObjectSchema({
  id: { allOf: [{ const: 1 }, { readOnly: true }] },
  pin: { const: 2, writeOnly: true },
});
const schemas = {
  Node: createObjectSchema({
    name: { example: 'root' },
    parent: createSchemaRef('Node'),
    children: { type: 'array', items: createSchemaRef('Node') },
  }),
  Filter: {
    oneOf: [createObjectSchema({ not: createSchemaRef('Filter') }, { required: ['not'] }), { const: 'all' }],
  },
  Pet: createObjectSchema(
    { kind: { type: 'string' } },
    { discriminator: { propertyName: 'kind', mapping: { cat: createSchemaRef('Cat').$ref } } },
  ),
  Cat: { allOf: [createSchemaRef('Pet'), createObjectSchema({ lives: { default: 9 } })] },
};

test.each([
  [
    'falsy values',
    createObjectSchema({ a: { default: false }, b: { example: 0 }, c: { example: '' } }),
    'request',
    { a: false, b: 0, c: '' },
  ],
  [
    'the sibling of a $ref',
    { ...createSchemaRef('Filter'), example: { not: 'all' } },
    'request',
    { not: 'all' },
  ],
  ['an example that breaks its schema', { type: 'integer', minimum: 3, example: 'x' }, 'request', 3],
  ['read-only fields', { items: { allOf: [secret] } }, 'request', [{ pin: 2 }]],
  ['write-only fields', { items: { allOf: [secret] } }, 'response', [{ id: 1 }]],
  [
    'read-only fields of an example',
    { items: secret, example: [{ id: 1, pin: 2 }] },
    'request',
    [{ pin: 2 }],
  ],
  ['a schema that contains itself', createSchemaRef('Node'), 'request', { name: 'root', children: [] }],
  ['recursion through oneOf', createSchemaRef('Filter'), 'request', 'all'],
  ['a discriminator', createSchemaRef('Pet'), 'request', { kind: 'cat', lives: 9 }],
  [
    'the names of a map',
    { propertyNames: { enum: ['bisque', 'gloss'] }, additionalProperties: { type: 'integer' } },
    'request',
    { bisque: 1 },
  ],
  ['two steps', { allOf: [{ multipleOf: 0.4 }, { multipleOf: 0.6, minimum: 0.1 }] }, 'request', 1.2],
  ['a map', { additionalProperties: { type: 'boolean' } }, 'request', { key1: true }],
  [
    'exactly one of two fields',
    createObjectSchema(
      { a: { const: 1 }, b: { const: 2 } },
      { oneOf: [{ required: ['a'] }, { required: ['b'] }] },
    ),
    'request',
    { a: 1 },
  ],
])('%s', (_, schema, direction, expected) => {
  expect(generateExample(schema, schemas, direction)).toEqual(expected);
});

test.each([{}, { required: ['a', 'b'] }])(
  'an example of schemas that double at each level is small: %j',
  (extra) => {
    const text = JSON.stringify(
      generateExample(createSchemaRef('S0'), createDoublingSchemas(extra), 'request'),
    );
    expect(text).toMatch(/^\{"a":\{"a":.*"b":/);
    expect(text.length).toBeLessThan(2000);
  },
);

test.each([
  '^(\\+\\d{1,3})?[2-9]\\d{6}$',
  '^arn:aws:(iam|s3)::[0-9]{12}:[^/]+$',
  '^(?!-)\\p{Lu}{2,}(?:\\.[a-f\\d]+)*$',
  '^#[0-9A-F]{6}$|^none$',
  '^(?=.*[a-z])(?=.*[A-Z])(?=.*\\d)(?=.*\\W).{10,}$',
  '^([a-f]{2})-\\1$',
  '^[\\u4e00-\\u4e0f]+$',
])('a string is generated for the pattern %s', (pattern) => {
  expect(generateExample({ type: 'string', pattern }, {})).toMatch(new RegExp(pattern, 'u'));
});

test('an XML example follows the xml keywords', () => {
  const tags = { type: 'array', xml: { wrapped: true }, items: { example: 'a<b', xml: { name: 'tag' } } };
  const schema = createObjectSchema(
    { id: { example: 1, xml: { attribute: true } }, tags },
    { xml: { name: 'pet' } },
  );
  const [{ text }] = listMediaExamples({ type: 'application/xml', schema, examples: [] }, {}, 'request');
  expect(text).toBe('<pet id="1">\n  <tags>\n    <tag>a&lt;b</tag>\n  </tags>\n</pet>');
});

test.each(['request', 'response'])('the example of any schema is a valid %s', (direction) => {
  const listErrors = createAjvValidator({}, direction);
  const isValid = (schema) => expect(listErrors(generateExample(schema, {}, direction), schema)).toEqual([]);
  return fc.assert(
    fc.property(arbitrarySchema, (schema) => void isValid(schema)),
    { seed: 4, numRuns: 200 },
  );
});

function expectValidBodies(api) {
  const contents = {
    request: api.operations.flatMap(({ requestBody }) => requestBody?.content ?? []),
    response: api.operations.flatMap(({ responses }) => responses.flatMap(({ content }) => content)),
  };
  for (const [direction, content] of Object.entries(contents)) {
    const listErrors = createAjvValidator(api.schemasByName, direction);
    const bodies = [...new Map(content.map(({ schema = {} }) => [JSON.stringify(schema), schema])).values()];
    expect(bodies.length).toBeGreaterThan(40);
    expect(
      bodies.flatMap((schema) => listErrors(generateExample(schema, api.schemasByName, direction), schema)),
    ).toEqual([]);
  }
}

test('every body generated for the example API is valid', async () =>
  expectValidBodies(await loadExampleApi()));

const { directory, describeWithData } = locateRealSpecs();

describeWithData('a real spec', () => {
  test('every body generated for a real spec is valid', async () =>
    expectValidBodies(await loadApiFromFile(join(directory, 'formkiq-1.18.0.yaml'))));
});
