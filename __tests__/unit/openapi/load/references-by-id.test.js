import { loadSpec, loadSpecs, createSchemaRef, createSpec } from '../../../support/specs';

const at = (name) => `https://schemas.example.com/${name}`;
const Owner = { $id: at('owner'), $defs: { Name: { $anchor: 'name' } }, properties: { age: {} } };

test.each([
  [{ $id: at('pet'), items: { $ref: 'owner' } }, 'Owner'],
  [{ $id: at('a/pet'), items: { $id: 'b/tail', $ref: '../../owner' } }, 'Owner'],
  [{ items: { $ref: at('owner') } }, 'Owner'],
  [{ $id: at('pet'), items: { $ref: 'owner#name' }, $defs: { Own: { $anchor: 'name' } } }, 'Name'],
  [{ $id: at('pet'), items: { $ref: '#name' }, $defs: { Own: { $anchor: 'name' } } }, 'Own'],
  [{ $id: at('pet'), items: { $ref: 'owner#/$defs/Name' } }, 'Name'],
  [{ $id: 'urn:example:pet', items: { $ref: '#' } }, 'Pet'],
  [
    { $id: 'urn:example:pet', items: { $ref: 'urn:example:pet#/definitions/A' }, definitions: { A: {} } },
    'A',
  ],
  [{ $id: at('pet'), items: createSchemaRef('Owner') }, 'Owner'],
])('the items of %j are %s', async (Pet, name) => {
  const { api, messages } = await loadSpec(createSpec({}, { Pet, Owner }));
  expect([api.schemasByName.Pet.items, messages]).toEqual([createSchemaRef(name), []]);
});

test('an $id in another file is found, and a file beside one with an $id still is', async () => {
  const { api, messages } = await loadSpecs({
    'openapi/api.yaml': createSpec({}, { Pet: { $ref: 'parts/a.json' }, Owner: { $ref: 'parts/b.json' } }),
    'openapi/parts/a.json': { $id: at('pet'), items: { $ref: 'owner' }, not: { $ref: 'Toy.json' } },
    'openapi/parts/b.json': Owner,
    'openapi/parts/Toy.json': {},
  });
  expect([api.schemasByName.Pet, messages]).toEqual([
    { items: createSchemaRef('Owner'), not: createSchemaRef('Toy') },
    [],
  ]);
});

test.each([
  [{ A: { $ref: '#/components/schemas/B/a' }, B: { $ref: '#/components/schemas/A/b' } }, /form a cycle/],
  [
    { A: { $ref: '#/components/schemas/B/itms' }, B: createSchemaRef('C'), C: { items: {} } },
    /no "itms" in .*schemas\/C\. Did/,
  ],
])('a pointer through the references of %j is an error', async (schemas, message) => {
  expect((await loadSpec(createSpec({}, schemas))).messages[0]).toMatch(message);
});

test.each(['my pets.yaml', 'my%20pets.yaml', 'é (1)/犬.yaml', '100%25.yaml'])(
  'a $ref to the file %s is resolved',
  async (path) => {
    const { api, messages } = await loadSpecs({
      'openapi/api.yaml': createSpec({}, { Pet: { $ref: `parts/${path}#/a/Pet` } }),
      [`openapi/parts/${decodeURIComponent(path)}`]: { a: { $ref: '#/b' }, b: { Pet: { type: 'string' } } },
    });
    expect([messages, api.schemasByName.Pet]).toEqual([[], { type: 'string' }]);
  },
);
