import { MOCK_LIMITS } from '../../../src/mock/limits';
import { createMockClient, serializeMockApi } from '../../support/mock';
import {
  createPathParameter,
  createQueryParameter,
  createResponse,
  PET_STORE,
} from '../../support/pet-store';
import { createObjectSchema, createSchemaRef, createSpec, loadApiModel } from '../../support/specs';

const INTEGER = { type: 'integer' };
const INTEGERS = { type: 'array', items: INTEGER };
const RANGE = createObjectSchema({ min: INTEGER });
const OK = { 200: createResponse() };
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };
const createClient = async (...spec) => createMockClient(await loadApiModel(createSpec(...spec)));

let api;
let send;
beforeAll(async () => (api = await loadApiModel(PET_STORE)));
beforeEach(() => (send = createMockClient(api)));

test("an invalid request gets the spec's error response, which names each field, and changes nothing", () => {
  const { status, body } = send('POST /pets', { status: 'lost' });
  expect([status, body.code]).toEqual([400, 400]);
  expect(body.errors).toEqual([
    { field: 'name', message: '"name" in the request body is required.' },
    { field: 'status', message: '"status" in the request body must be available or sold.' },
  ]);
  expect(send('GET /pets').body.total).toBe(1);
});

test.each([
  ['GET /pets?limit=0', undefined, 400, 'The query parameter "limit" must be at least 1.'],
  ['GET /pets?limit=$LIMIT', undefined, 400, 'The query parameter "limit" must be integer.'],
  ['GET /pets/{id}', undefined, 400, 'The path parameter "petId" must be integer.'],
  ['POST /pets', undefined, 400, 'The request body is required.'],
  ['POST /pets', '{ "name": "Tom", ... }', 400, 'The request body is not valid JSON.'],
  [
    'POST /pets',
    `${'['.repeat(101)}${']'.repeat(101)}`,
    400,
    'The request body is nested more than 100 levels deep.',
  ],
  ['GET /pest', undefined, 404, 'The API has no operation GET /pest. Did you mean "GET /pets"?'],
  ['PUT /v1/pets', undefined, 405, 'The API has no operation PUT /pets. /pets takes GET, POST.'],
])('%s with the body %s is rejected', (call, body, status, message) => {
  expect(send(call, body)).toMatchObject({ status, headers: { 'X-Mock-Error': message } });
});

test('an oversized body is 413, and an undeclared media type is the declared 400', () => {
  expect(send('POST /pets', 'x'.repeat(MOCK_LIMITS.bodyBytes + 1)).status).toBe(413);
  expect(send('POST /pets', 'Tom', { 'Content-Type': 'text/plain' })).toMatchObject({
    status: 400,
    body: { message: 'Content-Type must be application/json, not text/plain.' },
  });
});

test('what the spec does not forbid is accepted', () => {
  expect(send('POST /pets?trace=1', { name: '<name>', color: 'red' }).body.name).toBe('<name>');
  expect(send('POST /pets', '{"name":"Tom"}', FORM).body.name).toBe('Tom');
  expect(send('HEAD /pets')).toMatchObject({ status: 200, body: '' });
});

test.each(
  [
    [createQueryParameter('a', INTEGERS), '/x?a=1&a=#'],
    [{ ...createQueryParameter('a', INTEGERS), explode: false }, '/x?a=1,#'],
    [{ ...createQueryParameter('a', INTEGERS), style: 'pipeDelimited', explode: false }, '/x?a=1|#'],
    [createQueryParameter('a', INTEGERS), '/x?a[]=#'],
    [createQueryParameter('a', RANGE), '/x?min=#'],
    [{ ...createQueryParameter('a', RANGE), style: 'deepObject' }, '/x?a[min]=#'],
    [{ ...createQueryParameter('a', RANGE), explode: false }, '/x?a=min,#'],
    [createPathParameter('a', INTEGERS), '/x/1,#', '/x/{a}'],
    [{ ...createPathParameter('a', INTEGERS), style: 'matrix', explode: true }, '/x/;a=1;a=#', '/x/{a}'],
    [{ ...createPathParameter('a', INTEGER), style: 'label' }, '/x/.#', '/x/{a}'],
    [createPathParameter('a', INTEGER), '/x/#.json', '/x/{a}.json'],
    [createPathParameter('a', { type: 'string', pattern: '^fleets/\\d$' }), '/fleets/#', '/{a=fleets/*}'],
    [{ ...createQueryParameter('a', INTEGER), required: true }, '/?a=#', '/'],
  ].map(([parameter, url, path = '/x']) => [url, path, parameter]),
)('the parameter in %s is parsed by its style', async (url, path, parameter) => {
  const client = await createClient({ [path]: { get: { parameters: [parameter], responses: OK } } });
  expect(['2', 'z'].map((value) => client(`GET ${url.replace('#', value)}`).status)).toEqual([200, 400]);
});

test('forms are parsed to the declared types, with nested fields and files', async () => {
  const fields = { size: INTEGER, ranges: { type: 'array', items: RANGE } };
  const media = {
    schema: createObjectSchema(
      { ...fields, file: { type: 'string', format: 'binary' } },
      { required: ['size'] },
    ),
  };
  const requestBody = { content: { [FORM['Content-Type']]: media, 'multipart/form-data': media } };
  const client = await createClient({
    '/x': { post: { requestBody, responses: { 200: createResponse(createObjectSchema(fields)) } } },
  });
  expect(client('POST /x', 'size=2&ranges[0][min]=5', FORM).body).toEqual({ size: 2, ranges: [{ min: 5 }] });
  const file = { name: 'file', filename: 'a.txt', text: 'Text' };
  expect(client('POST /x', { parts: [file, { name: 'size', text: '3' }] }).body.size).toBe(3);
  expect(client('POST /x', { parts: [file] }).body.detail).toBe('"size" in the request body is required.');
});

test.each([
  ['', {}, 401],
  ['', { Authorization: 'Bearer ' }, 401],
  ['', { Authorization: 'Basic YTpi' }, 401],
  ['', { Authorization: 'bearer anything' }, 200],
  ['?key=1', {}, 401],
  ['?key=1', { Cookie: 'a=b; session=1' }, 200],
])('with the query "%s" and the headers %j, the status is %d', async (query, headers, status) => {
  const securitySchemes = {
    token: { type: 'http', scheme: 'bearer' },
    key: { type: 'apiKey', in: 'query', name: 'key' },
    session: { type: 'apiKey', in: 'cookie', name: 'session' },
  };
  const security = [{ token: [] }, { key: [], session: [] }];
  const client = await createClient(
    { '/x': { get: { responses: OK } } },
    {},
    { security, components: { securitySchemes } },
  );
  expect(client(`GET /x${query}`, undefined, headers).status).toBe(status);
});

test('Prefer selects a status and a valid example, and Accept a media type', async () => {
  const examples = {
    invalid: { value: { min: 'a' } },
    low: { value: { min: 1 } },
    high: { value: { min: 9 } },
  };
  const content = { 'text/csv': { example: 'min\n1' }, 'application/json': { schema: RANGE, examples } };
  const client = await createClient({
    '/x': {
      get: {
        responses: {
          200: createResponse(undefined, { content }),
          '4XX': createResponse(undefined, { content }),
        },
      },
    },
  });
  const get = (headers) => client('GET /x', undefined, headers);
  expect(get({})).toMatchObject({ status: 200, body: { min: 1 } });
  expect(get({ Prefer: 'example=high' })).toMatchObject({ status: 200, body: { min: 9 } });
  expect(get({ Prefer: 'code=429, example="high"' })).toMatchObject({ status: 429, body: { min: 9 } });
  expect(get({ Prefer: 'code=500' }).headers['X-Mock-Error']).toBe(
    'The Prefer header has code=500, but the spec lists only 200, 4XX.',
  );
  expect(get({ Prefer: 'example=invalid' }).status).toBe(404);
  expect(get({ Accept: 'application/json;q=0.5, text/*' }).body).toBe('min\n1');
});

test('a preferred response changes nothing', () => {
  expect(send('POST /pets', { name: 'Tom' }, { Prefer: 'code=409' }).status).toBe(409);
  expect(send('GET /pets').body.total).toBe(1);
});

test('the description has nothing of an internal or unlisted operation, or of an internal field', async () => {
  const createOperation = (name, rest) => ({
    get: { responses: { 200: createResponse(createSchemaRef(name)) }, ...rest },
  });
  const paths = {
    '/open': createOperation('Open'),
    '/secret-a': createOperation('SecretA', { 'x-internal': true }),
    '/secret-b': createOperation('SecretB', { 'x-hidden': true }),
  };
  const schemas = {
    Open: createObjectSchema({ min: INTEGER, secretField: { ...INTEGER, 'x-internal': true } }),
    SecretA: RANGE,
    SecretB: RANGE,
  };
  const description = JSON.stringify(serializeMockApi(await loadApiModel(createSpec(paths, schemas))));
  expect(description).toContain('/open');
  expect(description).not.toMatch(/secret|api\.yaml/i);
});
