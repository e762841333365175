import { createReference } from '../../../src/reference';
import { apiOutput } from '../../../src/output/sources';
import { loadApiFromSpec } from '../../support/api-pages';
import { createJsonContent, createSchemaRef } from '../../support/specs';

test('an API has its bundled spec, and the schemas of its request bodies', async () => {
  const api = await loadApiFromSpec({
    paths: {
      '/a': {
        post: { operationId: 'addA', requestBody: createJsonContent(createSchemaRef('In')), responses: {} },
      },
    },
    components: {
      schemas: {
        In: { description: 'For the form.', properties: { description: createSchemaRef('Text') } },
        Text: { type: 'string', example: 'A note.', externalDocs: { url: 'https://example.com/omitted' } },
        Unused: { type: 'integer' },
      },
    },
  });
  const site = { reference: createReference([api]) };
  const [spec, rules] = await apiOutput.files(site);
  expect([spec.path, JSON.parse(spec.content)]).toEqual([api.downloadPath, api.bundled]);
  expect(JSON.parse(rules.content)).toEqual({
    operations: { 'add-a': expect.objectContaining({ bodies: [{ schema: createSchemaRef('In') }] }) },
    flows: {},
    client: { scopes: [], parameters: {} },
    schemas: {
      In: { description: 'For the form.', properties: { description: createSchemaRef('Text') } },
      Text: { type: 'string', example: 'A note.' },
    },
  });
  expect([spec.path, rules.path, '/other.json'].map((path) => apiOutput.serves(path, site))).toEqual([
    true,
    true,
    false,
  ]);
});
