import { createApiNodes } from '../../../../plugins/gatsby-source-openapi/nodes';
import { renderApiEmbed } from '../../../../src/reference/openapi/embeds';
import { getOperationSearchFields, getSchemaSearchFields } from '../../../../src/openapi/views/field-lists';
import { renderOperationMarkdown } from '../../../../src/openapi/views/markdown';
import { getText } from '../../../../src/markdown/shared/tree';
import { NO_CACHE } from '../../../../src/support/cache';
import { loadApiFromSpec } from '../../../support/api-pages';
import { createJsonContent, createSchemaRef } from '../../../support/specs';

const STRING = { type: 'string' };
const listRows = (row) => [row, ...(row.inside?.fields.flatMap(listRows) ?? [])];

/** All that the site says about `Pet`, the body of its one operation. */
async function getProjections(schemas) {
  const paths = { '/a': { post: { requestBody: createJsonContent(createSchemaRef('Pet')), responses: {} } } };
  const api = await loadApiFromSpec({ paths, components: { schemas } });
  const [operation] = api.operations;
  const nodes = (await createApiNodes([api], NO_CACHE)).map(({ fields }) => fields);
  return {
    rows: listRows(JSON.parse(nodes.find(({ method }) => method).view).body.content[0].schema),
    properties: nodes.find(({ name }) => name === 'Pet').properties,
    markdown: renderOperationMarkdown(api, operation, String),
    embed: getText((await renderApiEmbed([api], 'ApiSchema', { name: 'Pet' }, '')).tree),
    search: [
      getOperationSearchFields(operation, api).lines.join(),
      getSchemaSearchFields(
        api.schemas.find(({ name }) => name === 'Pet'),
        api,
      ).lines.join(),
    ],
  };
}

test.each([
  [{ enum: ['a', 'b'] }, 'string'],
  [{ const: 3 }, 'number'],
  [{ additionalProperties: STRING }, 'object'],
  [{ prefixItems: [STRING] }, 'array'],
  [{ type: ['null', 'string'] }, 'string or null'],
  [{ items: { anyOf: [STRING, { type: 'null' }] } }, 'array of (string or null)'],
])('%j is "%s" everywhere', async (field, type) => {
  const { rows, properties, markdown, embed } = await getProjections({ Pet: { properties: { field } } });
  expect([rows[1].type, properties[0].type]).toEqual([type, type]);
  expect(markdown).toContain(`\`field\` (${type})`);
  expect(embed).toContain(`field${type}No`);
});

test.each([
  [createSchemaRef('Toy'), 'Toy'],
  [{ items: createSchemaRef('Toy') }, 'array of Toy'],
  [{ anyOf: [createSchemaRef('Toy'), { type: 'null' }] }, 'Toy or null'],
  [{ oneOf: [createSchemaRef('Toy'), createSchemaRef('Pet'), STRING] }, 'Toy or Pet or string'],
  [{ type: 'string', format: 'uuid' }, 'string'],
])('in a list, which has no links, %j is "%s"', async (field, type) => {
  const { properties } = await getProjections({
    Pet: { properties: { field } },
    Toy: { properties: { id: STRING } },
  });
  expect(properties[0].type).toBe(type);
});

const base = { properties: { kind: STRING } };
const discriminator = { propertyName: 'kind' };
const cat = { properties: { lives: STRING } };
const dog = { properties: { tricks: STRING } };
const heir = (direct) => ({ allOf: [createSchemaRef('Pet'), direct] });

test.each([
  ['a subtype', { Pet: { ...base, discriminator }, Cat: heir(cat), Dog: heir(dog) }],
  [
    'a variant',
    { Pet: { ...base, oneOf: [createSchemaRef('Cat'), createSchemaRef('Dog')] }, Cat: cat, Dog: dog },
  ],
])('the fields of %s are everywhere', async (_, schemas) => {
  const { rows, properties, markdown, embed, search } = await getProjections(schemas);
  expect(properties.map(({ name, variants }) => [name, ...variants])).toEqual([
    ['kind'],
    ['lives', 'Cat'],
    ['tricks', 'Dog'],
  ]);
  for (const text of [rows.map(({ name }) => name).join(), markdown, embed, ...search])
    expect(text).toMatch(/kind[^]*lives[^]*tricks/);
  expect(embed).toContain('Only in Cat.');
});
