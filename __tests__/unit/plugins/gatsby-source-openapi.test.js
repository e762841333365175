import { parse, visit } from 'gatsby/graphql';
import { createApiNodes } from '../../../plugins/gatsby-source-openapi/nodes';
import { typeDefs } from '../../../plugins/gatsby-source-openapi/type-defs';
import { NO_CACHE } from '../../../src/support/cache';
import { createOkResponses, loadSpec, createSchemaRef, createSpec } from '../../support/specs';

const schema = parse(typeDefs);

let nodes;
beforeAll(async () => {
  const get = {
    operationId: 'GetPet',
    tags: ['Pets'],
    parameters: [{ name: 'limit', in: 'query', schema: { type: 'integer' } }],
  };
  const spec = createSpec(
    { '/pets': { get: { ...get, ...createOkResponses(createSchemaRef('Pet')) } } },
    { Pet: { properties: { friend: createSchemaRef('Pet') } } },
  );
  nodes = await createApiNodes((await loadSpec(spec)).apis, NO_CACHE);
});

test('every type and field is described', () => {
  const bare = [];
  const check = ({ name, description }) => void (description || bare.push(name.value));
  visit(schema, { ObjectTypeDefinition: check, ScalarTypeDefinition: check, FieldDefinition: check });
  expect(bare).toEqual([]);
});

test('each node has the declared fields, and its links lead to nodes', () => {
  expect(nodes.map(({ type }) => type)).toEqual(['ApiSpec', 'ApiTag', 'ApiOperation', 'ApiSchema']);
  for (const { type, fields } of nodes) {
    const declared = schema.definitions.find(({ name }) => name.value === type).fields;
    const marked = (mark) =>
      declared
        .filter(({ directives }) => directives.some(({ name }) => name.value === mark))
        .map(({ name }) => name.value);
    const stored = declared.map(({ name }) => name.value).filter((name) => !marked('view').includes(name));
    expect(Object.keys(fields).sort()).toEqual([...stored, 'view'].sort());
    const links = marked('link').flatMap((name) => fields[name] ?? []);
    expect(nodes.map(({ id }) => id)).toEqual(expect.arrayContaining(links));
  }
});

test('an operation has typed parameters and responses', () => {
  expect({ ...nodes[2].fields, view: JSON.parse(nodes[2].fields.view) }).toMatchObject({
    parameters: [{ name: 'limit', in: 'query', type: 'integer', required: false }],
    view: {
      responses: [
        { status: '200', media: [{ mediaType: 'application/json', type: 'Pet', schema: nodes[3].id }] },
      ],
    },
  });
});
