import { renderApiEmbed } from '../../../src/reference/openapi/embeds';
import { createReference } from '../../../src/reference';
import { validateValue } from '../../../src/json-schema/validate';
import { getChildren, getText } from '../../../src/markdown/shared/tree';
import { loadSpec, loadSpecs, createSchemaRef, createSpec } from '../../support/specs';

const all = (tree, tag) =>
  tree.flatMap((node) =>
    typeof node === 'string' ? [] : [...(node[0] === tag ? [node] : []), ...all(getChildren(node), tag)],
  );
const listRows = (tree) => all(tree, 'tr').map((row) => getChildren(row).map((cell) => getText([cell])));
const listLinks = (tree) => all(tree, 'a').map(([, { href }]) => href);

const add = {
  operationId: 'AddPet',
  summary: 'Add a pet',
  description: 'Adds **one**.\n\nMore.',
  'x-since': '1.1.0',
};
const spec = createSpec(
  { '/pets': { post: add } },
  {
    Base: {
      properties: { id: { type: 'string', readOnly: true }, pin: { type: 'string', writeOnly: true } },
    },
    Pet: {
      allOf: [createSchemaRef('Base'), { required: ['id', 'kind', 'pin'] }],
      properties: {
        kind: { type: ['string', 'null'], enum: ['cat', 'dog'], description: 'Set by [adding](api:AddPet).' },
        friends: { type: 'array', items: createSchemaRef('Pet') },
      },
    },
  },
);

let apis;
beforeAll(async () => ({ apis } = await loadSpec(spec)));

test('<ApiOperation> is a card that counts as a use', async () => {
  const { tree, operations } = await renderApiEmbed(apis, 'ApiOperation', { id: 'AddPet' }, '/fr');
  expect(all(tree, 'Card')[0][1]).toEqual({
    title: 'Add a pet',
    method: 'POST',
    href: '/fr/docs/api-reference/add-pet',
  });
  expect(getText(tree)).toContain('Adds one.');
  expect(operations).toEqual([apis[0].operations[0].key]);
});

test('<ApiSchema> is a table of fields', async () => {
  const { tree } = await renderApiEmbed(apis, 'ApiSchema', { name: 'Pet' }, '');
  expect(listRows(tree)).toEqual([
    ['Field', 'Type', 'Required', 'Description'],
    ['id', 'string', 'Yes', 'Read-only.'],
    ['pin', 'string', 'Yes', 'Write-only.'],
    ['kind', 'string or null', 'Yes', 'Set by adding. One of cat, dog.'],
    ['friends', 'array of Pet', 'No', ''],
  ]);
  expect(new Set(listLinks(tree))).toEqual(
    new Set(['/docs/api-reference/add-pet', '/docs/api-reference/schemas/pet']),
  );
});

test.each([
  ['ApiOperation', { id: 'AddPat' }, 'Did you mean "AddPet"?'],
  ['ApiOperation', {}, 'needs an id'],
  ['ApiSchema', { name: 'pet' }, 'Did you mean "Pet"?'],
])('<%s %j> is a problem', async (component, props, message) => {
  expect((await renderApiEmbed(apis, component, props, '')).message).toContain(message);
});

test('a release lists what x-since says that it added', () => {
  const { tree, headings, operations } = createReference(apis).release('v1.1.0');
  expect(headings).toEqual([{ id: 'api-added', text: 'Added operations', level: 2 }]);
  expect([listLinks(tree), operations.length]).toEqual([['/docs/api-reference/add-pet'], 1]);
  expect(createReference(apis).release('1.10.0').tree).toEqual([]);
});

test('with the spec of each release, it shows the whole diff from the one before', async () => {
  const files = {
    'openapi/api.yaml': { ...spec, info: { title: 'Pets', version: '1.11.0' } },
    'specs/1.9.0.yaml': createSpec({}),
    'specs/v1.10.0.json': createSpec({ '/old': { get: { summary: 'Old' } } }),
  };
  const kept = await loadSpecs(files, { openapi: { spec: 'openapi/api.yaml', releases: 'specs/' } });
  const { tree, headings } = createReference(kept.apis).release('1.11.0');
  expect(headings.map(({ text }) => text)).toEqual(['Breaking API changes', 'Added operations']);
  expect(listRows(tree)[1]).toEqual([expect.stringContaining('/old'), 'Removed the operation.']);
  expect(listLinks(tree)).toEqual(['/docs/api-reference/add-pet']);
  expect(listLinks(createReference(kept.apis).release('1.10.0').tree)).toEqual([]);
});

test.each([
  ['request', { kind: 'cat', pin: '1' }, []],
  ['request', { kind: 'cat', pin: '1', friends: [{ id: 'a', kind: 'dog', pin: '2' }] }, ['friends[0].id']],
  ['response', { id: 'a', kind: 'cat' }, []],
  ['response', { id: 'a', kind: 'cow', pin: '1' }, ['kind', 'pin']],
])('the validator, on the %s %j, problems %j', (direction, value, paths) => {
  const problems = validateValue(value, createSchemaRef('Pet'), apis[0].schemasByName, direction);
  expect([...new Set(problems.map(({ path }) => path))].sort()).toEqual(paths);
});
