import { generateSample } from '../../../src/http/codegen/generate-sample';
import { createRequestForm } from '../../../src/openapi/samples/request-form';
import { matchOperation } from '../../../src/openapi/validate/match-operation';
import { getOperationIdentity } from '../../../src/openapi/validate/match-path';
import { createOperationView } from '../../../src/openapi/views';
import { listSchemaFields, toGraphqlField } from '../../../src/openapi/views/field-lists';
import { renderSchemaTable } from '../../../src/reference/openapi/schema-table';
import { getText } from '../../../src/markdown/shared/tree';
import {
  createJsonContent,
  createObjectSchema,
  createOkResponses,
  createSchemaRef,
  createSpec,
  loadApiModel,
  loadSpec,
  loadSpecs,
} from '../../support/specs';

const text = { type: 'string' };
const servers = [{ url: 'https://api.example.com' }];
const getCurl = (api, index = 0) => generateSample('curl', createRequestForm(api, api.operations[index]));

describe('OpenAPI 3.2', () => {
  const $self = 'https://specs.example.com/ferries/openapi';

  test.each([
    [`${$self}#/components/schemas/Boat`, 'own'],
    ['openapi#/components/schemas/Boat', 'own'],
    ['#/components/schemas/Boat', 'own'],
    ['shared/boat.yaml', 'shared'],
    ['https://specs.example.com/ferries/shared/boat.yaml', 'shared'],
  ])('the $ref %s resolves through $self', async ($ref, expected) => {
    const paths = { '/boats': { post: { requestBody: createJsonContent({ $ref }) } } };
    const { api, messages } = await loadSpecs({
      'openapi/api.yaml': createSpec(paths, { Boat: { const: 'own' } }, { openapi: '3.2.0', $self }),
      'openapi/shared/boat.yaml': { const: 'shared' },
    });
    expect(messages).toEqual([]);
    expect(getCurl(api)).toContain(`-d '"${expected}"'`);
  });

  test.each([
    ['#/components/securitySchemes/key', 'key', 'X-Own'],
    [`${$self}#/components/securitySchemes/key`, 'key', 'X-Own'],
    ['shared/auth.yaml#/components/securitySchemes/key', 'key-2', 'X-Shared'],
  ])('the security requirement %s names a scheme by URI', async (uri, scheme, header) => {
    const createComponents = (name) => ({ securitySchemes: { key: { type: 'apiKey', in: 'header', name } } });
    const root = { openapi: '3.2.0', $self, components: createComponents('X-Own') };
    const { api, messages } = await loadSpecs({
      'openapi/api.yaml': createSpec({ '/boats': { get: { security: [{ [uri]: [] }] } } }, {}, root),
      'openapi/shared/auth.yaml': { components: createComponents('X-Shared') },
    });
    expect([messages, api.operations[0].security]).toEqual([[], [[{ scheme, scopes: [] }]]]);
    expect(getCurl(api)).toContain(`${header}: $API_KEY`);
  });

  test('a method of additionalOperations keeps its letter case', async () => {
    const api = await loadApiModel(
      createSpec({ '/boats': { additionalOperations: { Moor: {} } } }, {}, { openapi: '3.2.0', servers }),
    );
    expect(getCurl(api)).toBe("curl -X Moor 'https://api.example.com/boats'");
    expect(
      matchOperation([api], { method: 'Moor', url: 'https://api.example.com/boats' }).matches,
    ).not.toEqual([]);
  });
});

test('a gRPC path pattern is one parameter, and matches only the paths that it describes', async () => {
  const get = { parameters: [{ name: 'name', in: 'path', required: true, schema: text }] };
  const paths = ['/v1/{name=fleets/*/boats/*}', '/v1/{name=fleets/*}', '/v1/{name=files/**}'];
  const { api, messages } = await loadSpec(
    createSpec(
      Object.fromEntries(paths.map((path, index) => [path, { get: { ...get, operationId: `get${index}` } }])),
      {},
      { servers },
    ),
  );
  const findPath = (path) =>
    matchOperation([api], { method: 'GET', url: servers[0].url + path }).matches[0]?.operation.path;
  expect(messages).toEqual([]);
  expect(
    ['/v1/fleets/north/boats/puffin', '/v1/fleets/north', '/v1/files/a/b', '/v1/docks/north'].map(findPath),
  ).toEqual([...paths, undefined]);
  expect(new Set(api.operations.map(getOperationIdentity)).size).toBe(3);
});

test('a page does not list the Accept, Content-Type and Authorization parameters', async () => {
  const parameters = ['Accept', 'content-type', 'Authorization', 'X-Trace'].map((name) => ({
    name,
    in: 'header',
    schema: text,
  }));
  const api = await loadApiModel(createSpec({ '/boats': { get: { parameters } } }));
  const view = await createOperationView(api, api.operations[0]);
  expect(view.parameters[0].fields.map(({ name }) => name)).toEqual(['X-Trace']);
});

test("a webhook's payload has the read-only fields, and its response the write-only ones", async () => {
  const Berth = createObjectSchema({
    setByServer: { ...text, readOnly: true },
    setByClient: { ...text, writeOnly: true },
  });
  const post = {
    requestBody: createJsonContent(createSchemaRef('Berth')),
    ...createOkResponses(createSchemaRef('Berth')),
  };
  const api = await loadApiModel(createSpec({}, { Berth }, { webhooks: { berthAssigned: { post } } }));
  const { body, responses } = await createOperationView(api, api.operations[0]);
  const listNames = ({ content: [{ schema, examples }] }) => [
    ...schema.inside.fields.map(({ name }) => name),
    ...Object.keys(JSON.parse(examples[0].text)),
  ];
  expect(listNames(body)).toEqual(['setByServer', 'setByServer']);
  expect(listNames(responses[0])).toEqual(['setByClient', 'setByClient']);
});

test("a list of a oneOf's fields states of all variants only what holds for all", async () => {
  const Card = createObjectSchema(
    { kind: { ...text, const: 'card' }, number: text, reference: { ...text, maxLength: 4 } },
    { required: ['kind', 'number', 'reference'] },
  );
  const Bank = createObjectSchema(
    { kind: { ...text, const: 'bank' }, reference: { type: 'integer' } },
    { required: ['kind'] },
  );
  const Payment = { oneOf: [createSchemaRef('Card'), createSchemaRef('Bank'), { type: 'null' }] };
  const api = await loadApiModel(createSpec({}, { Card, Bank, Payment }));
  const fields = listSchemaFields(api, createSchemaRef('Payment')).map(
    ({ member, variants, requiringVariants }) => ({
      ...toGraphqlField(api, member),
      variants,
      requiringVariants,
    }),
  );
  expect(fields).toMatchObject([
    { name: 'kind', required: true, requiringVariants: [], values: [{ value: 'card' }, { value: 'bank' }] },
    { name: 'number', required: false, requiringVariants: ['Card'], variants: ['Card'] },
    { name: 'reference', required: false, requiringVariants: ['Card'], type: 'string or integer' },
  ]);
  const table = getText(await renderSchemaTable(createSchemaRef('Payment'), api, [api], ''));
  expect(table).toMatch(/number\s*string\s*Depends\s*Only in Card\. Required in Card\./);
});
