import { validateValue } from '../../../../src/json-schema/validate';
import { loadSpec, loadSpecs, createSchemaRef, createSpec } from '../../../support/specs';

const HEAD = 'openapi: 3.1.0\ninfo: {title: Pets, version: 1.0.0}\npaths: {}\ncomponents:\n  schemas:\n';
/** The first schema is on line 6, and each takes one line. */
const specWith = (...schemas) => HEAD + schemas.map((line) => `    ${line}\n`).join('');
const FIX = 'has that $dynamicAnchor too. To show each use exactly, give it a schema of its own with a $ref.';

test.each([
  [{ $dynamicAnchor: 'a', items: { $dynamicRef: '#a' } }, { items: createSchemaRef('A') }],
  [
    { items: { $dynamicRef: '#bee', description: 'Own.' } },
    { items: { ...createSchemaRef('B'), description: 'Own.' } },
  ],
  [{ items: { $dynamicRef: createSchemaRef('B').$ref } }, { items: createSchemaRef('B') }],
  [{ items: { $ref: '#bee' } }, { items: createSchemaRef('B') }],
  [{ items: { $dynamicRef: '#c' }, $defs: { C: { $dynamicAnchor: 'c' } } }, { items: createSchemaRef('C') }],
  [
    { items: { ...createSchemaRef('A'), $dynamicRef: '#bee' } },
    { items: { ...createSchemaRef('A'), allOf: [createSchemaRef('B')] } },
  ],
  [{ example: { $dynamicRef: '#nothing' } }, { example: { $dynamicRef: '#nothing' } }],
])('the schema %j is modelled as %j', async (raw, modelled) => {
  const { api, messages } = await loadSpec(createSpec({}, { A: raw, B: { $dynamicAnchor: 'bee' } }));
  expect([api.schemasByName.A, messages]).toEqual([modelled, []]);
});

test('an anchor may be in another file', async () => {
  const { api, messages } = await loadSpecs({
    'openapi/api.yaml': specWith('A: {items: {$dynamicRef: "parts/Pet.yaml#pet"}}'),
    'openapi/parts/Pet.yaml': '{$dynamicAnchor: pet, type: string}',
  });
  expect([api.schemasByName, messages]).toEqual([
    { A: { items: createSchemaRef('Pet') }, Pet: { type: 'string' } },
    [],
  ]);
});

test('a tree that another schema extends refers to itself, with a warning', async () => {
  const { api, messages } = await loadSpec(
    specWith(
      'Short: {$dynamicAnchor: node, $ref: "#/components/schemas/Tree", maxItems: 2}',
      'Tree: {$dynamicAnchor: node, type: array, items: {$dynamicRef: "#node"}}',
    ),
  );
  expect(api.schemasByName.Tree).toEqual({ type: 'array', items: createSchemaRef('Tree') });
  expect(validateValue([[1]], createSchemaRef('Short'), api.schemasByName)).toMatchObject([
    { path: '[0][0]', message: 'must be array' },
  ]);
  expect(messages).toEqual([
    `openapi/api.yaml:7: warning: The $dynamicRef "#node" is shown as the schema that holds it, because its meaning depends on where it is used: openapi/api.yaml:6 ${FIX}`,
  ]);
});

test('the placeholder of a generic list is any value, with a warning', async () => {
  const { api, messages } = await loadSpecs({
    'openapi/api.yaml': specWith(
      'Names: {$ref: parts/list.yaml, $defs: {T: {$dynamicAnchor: T, type: string}}}',
    ),
    'openapi/parts/list.yaml': '$defs: {T: {$dynamicAnchor: T, not: {}}}\nitems: {$dynamicRef: "#T"}',
  });
  expect(api.schemasByName.Names).toEqual({ items: {} });
  expect(api.bundled.components.schemas.Names.items).toEqual({ $dynamicRef: '#T' });
  expect(messages).toEqual([
    `openapi/parts/list.yaml:2: warning: The $dynamicRef "#T" is shown as any value, because its meaning depends on where it is used: openapi/api.yaml:6 ${FIX}`,
  ]);
});

test.each([
  ['A: {items: {$dynamicRef: "#a"}}', 'No schema has that $anchor or $dynamicAnchor.'],
  ['A: {$dynamicAnchor: a, $dynamicRef: "#a"}', 'The references form a cycle'],
])('%s is an error', async (schema, reason) => {
  expect((await loadSpec(specWith(schema))).messages).toEqual([
    expect.stringContaining(`openapi/api.yaml:6: error: The $dynamicRef "#a" cannot be followed. ${reason}`),
  ]);
});
