import { Validator } from '@cfworker/json-schema';
import { buildRequest, createDefaultInput } from '../../../../src/http/build-request';
import { generateSample } from '../../../../src/http/codegen/generate-sample';
import { listRequestExamples } from '../../../../src/http/request-examples';
import { generateExample } from '../../../../src/json-schema/examples/generate';
import { createApiRules } from '../../../../src/openapi/samples/api-rules';
import { createRequestForm } from '../../../../src/openapi/samples/request-form';
import { createJsonContent, createObjectSchema, createSpec, loadApiModel } from '../../../support/specs';

const FORM = 'application/x-www-form-urlencoded';
const MULTIPART = 'multipart/form-data';
const text = { type: 'string' };
const integer = { type: 'integer' };
const file = { type: 'string', format: 'binary' };
const createRequired = (properties) => createObjectSchema(properties, { required: Object.keys(properties) });
const createBody = (type, schema, rest) => ({ requestBody: { content: { [type]: { schema, ...rest } } } });
const createCurl = (source) => ({ 'x-codeSamples': [{ lang: 'cURL', source }] });

async function loadForm(post, { path = '/boats', ...rest } = {}) {
  const servers = [{ url: 'https://api.example.com/v1' }];
  const api = await loadApiModel(createSpec({ [path]: { post } }, {}, { servers, ...rest }));
  const form = createRequestForm(api, api.operations[0]);
  const requests = listRequestExamples(form, 'Default').map(({ label, exampleIndex }) => {
    const request = buildRequest(form, createDefaultInput(form, ...exampleIndex));
    return { ...request, label, url: request.url.replace(servers[0].url, '') };
  });
  return { api, form, requests, request: requests[0] };
}

async function listBodies(schema, rest) {
  const { requests } = await loadForm(createBody('application/json', schema, rest));
  return requests.map(({ label, body }) => [label, JSON.parse(body.text)]);
}

describe('the default body', () => {
  test.each([
    [
      'the required fields only',
      createObjectSchema({ a: { example: 1 }, b: { example: 2 } }, { required: ['b'] }),
      { b: 2 },
    ],
    [
      'at most three fields with examples if none is required',
      createObjectSchema({
        invented: text,
        withDefault: { default: 1 },
        cursor: { example: 'abc' },
        old: { example: 1, deprecated: true },
        id: { example: 1, readOnly: true },
        a: { example: 1 },
        nested: createObjectSchema({ invented: text, b: { examples: [2] } }),
        partly: createRequired({ invented: text, b: { example: 2 } }),
        list: { type: 'array', items: { example: 3 } },
        fourth: { example: 4 },
      }),
      { a: 1, nested: { b: 2 }, list: [3] },
    ],
    ['no field if none is required or has an example', createObjectSchema({ a: text }), {}],
    [
      'enough fields for minProperties',
      createObjectSchema({ a: integer, b: integer }, { minProperties: 1 }),
      { a: 1 },
    ],
    [
      'no optional union',
      createObjectSchema({ a: { oneOf: [createRequired({ b: text }), createRequired({ c: text })] } }),
      {},
    ],
    ["the schema's example", createObjectSchema({ a: integer, b: integer }, { example: { b: 7 } }), { b: 7 }],
  ])('the default body has %s', async (_title, schema, expected) => {
    expect((await listBodies(schema))[0]).toEqual(['Default', expected]);
  });

  test('"All fields" is the second choice, also after an example', async () => {
    const schema = createObjectSchema({ a: integer, b: integer }, { required: ['a'] });
    const allFields = ['All fields', { a: 1, b: 1 }];
    expect(await listBodies(schema)).toEqual([['Default', { a: 1 }], allFields]);
    expect(await listBodies(schema, { example: { a: 5 } })).toEqual([['Default', { a: 5 }], allFields]);
    expect(await listBodies({ ...schema, example: { a: 5 } })).toEqual([['Default', { a: 5 }], allFields]);
    expect(await listBodies(createRequired({ a: integer }))).toEqual([['Default', { a: 1 }]]);
  });

  test('an upload that requires nothing sends its file', async () => {
    const { request } = await loadForm(
      createBody(MULTIPART, createObjectSchema({ caption: text, photo: file })),
    );
    expect(request.body.parts).toMatchObject([{ name: 'photo', file: 'photo.bin' }]);
  });
});

test.each([
  ['contactEmail', text, 'jane@example.com'],
  ['redirect_uris', { type: 'array', items: text }, ['https://example.com']],
  ['currency', text, 'USD'],
  ['currency', { ...text, pattern: '^[a-z]{3}$' }, 'aaa'],
  ['from', { ...text, description: 'The first day, as YYYY-MM-DD.' }, '2030-01-15'],
  ['content', { ...text, description: 'Must be base64 encoded.' }, 'ZXhhbXBsZQ=='],
  ['region', { ...text, description: 'Where it runs, e.g. `eu-west-1`.' }, 'eu-west-1'],
  ['webhook', { ...text, description: 'The URL to notify.' }, 'https://example.com'],
  ['boatId', { ...text, description: 'Used by other calls, e.g. `/boats/get`.' }, 'YOUR_BOAT_ID'],
  ['tag', { ...text, format: 'custom' }, 'YOUR_TAG'],
  ['名前', text, 'YOUR_VALUE'],
  ['email', { ...text, format: 'ipv4' }, '192.168.0.1'],
  ['quantity', integer, 1],
  ['quantity', { ...integer, minimum: 5 }, 5],
  ['expires', { ...integer, description: 'A Unix time in milliseconds.' }, 1894699800000],
])('a required %s with the schema %j is %j', (name, schema, expected) => {
  expect(generateExample(schema, {}, 'request', name)).toEqual(expected);
});

describe('secrets in a body', () => {
  test('a secret is a variable, distinct from the other secrets of the request', async () => {
    const login = createRequired({ password: text });
    const schema = createRequired({
      token: text,
      clientSecret: { example: 'abc' },
      pin: { ...text, format: 'password' },
      source: login,
      target: login,
      page_token: text,
      sandbox_password: { default: 'pass_good' },
    });
    const components = { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } };
    const { form, request } = await loadForm(
      { requestBody: createJsonContent(schema) },
      { components, security: [{ bearer: [] }] },
    );
    expect(JSON.parse(request.body.text)).toEqual({
      token: '$BODY_TOKEN',
      clientSecret: '$CLIENT_SECRET',
      pin: '$PIN',
      source: { password: '$PASSWORD' },
      target: { password: '$TARGET_PASSWORD' },
      page_token: 'YOUR_PAGE_TOKEN',
      sandbox_password: 'pass_good',
    });
    expect(generateSample('curl', form)).toContain(`"pin": "'"$PIN"'",`);
    expect(generateSample('JavaScript', form)).toContain('"pin": process.env.PIN,');
  });
});

describe('a curl in x-codeSamples', () => {
  const schema = createObjectSchema({ name: text, length: integer, tags: { type: 'array', items: text } });

  test("the author's curl sets the body and the parameters", async () => {
    const parameters = [
      { name: 'fleet', in: 'path', required: true, schema: text },
      { name: 'dock', in: 'path', required: true, schema: text },
      { name: 'ids', in: 'query', explode: false, schema: { type: 'array', items: integer } },
      { name: 'where', in: 'query', style: 'deepObject', schema: createObjectSchema({ age: integer }) },
      { name: 'unused', in: 'query', schema: text, example: 'x' },
      { name: 'X-Trace', in: 'header', schema: text },
    ];
    const source = `curl https://api.example.com/v1/login -d a=b
curl -g "https://api.example.com/v1/north%20sea/$DOCK/boats?ids=1,2&where[age]=3" -u "$KEY:" \\
  -H 'x-trace: on' -d '{"name": "Puffin", "length": 12}'`;
    const post = { parameters, ...createBody('application/json', schema), ...createCurl(source) };
    const { form, request, requests } = await loadForm(post, { path: '/{fleet}/{dock}/boats' });
    expect(form.parameters.map(({ value }) => value)).toEqual([
      'north sea',
      'YOUR_DOCK',
      [1, 2],
      { age: 3 },
      undefined,
      'on',
    ]);
    expect(JSON.parse(request.body.text)).toEqual({ name: 'Puffin', length: 12 });
    expect(requests[1].label).toBe('All fields');
  });

  test("the media type's example takes precedence over the curl", async () => {
    const post = createBody('application/json', schema, { example: { name: 'Tern' } });
    const { request } = await loadForm({
      ...post,
      ...createCurl(`curl api.example.com/v1/boats --json '{"name":"Puffin"}'`),
    });
    expect(JSON.parse(request.body.text)).toEqual({ name: 'Tern' });
  });

  test("the curl's media type is first, in the form and in the builder's rules", async () => {
    const content = { 'application/json': { schema }, [FORM]: { schema } };
    const source = 'curl https://api.example.com/v1/boats -d length=12 -d tags=a -d tags=b -d "meta[k]=v"';
    const { api, request } = await loadForm({ requestBody: { content }, ...createCurl(source) });
    expect(request.body.text).toBe('length=12&tags=a&tags=b&meta%5Bk%5D=v');
    const [{ bodies }] = Object.values(createApiRules(api).operations);
    expect(bodies.map(({ fields }) => Boolean(fields))).toEqual([true, false]);
  });

  test("the curl's parts are those of a multipart body", async () => {
    const post = createBody(MULTIPART, createObjectSchema({ boat: schema, photo: file }));
    const source = `curl https://api.example.com/v1/boats -F 'boat={"length":12}' -F photo=@images/puffin.png`;
    const { request } = await loadForm({ ...post, ...createCurl(source) });
    expect(request.body.parts).toMatchObject([{ text: '{"length":12}' }, { file: 'puffin.png' }]);
  });

  test.each([
    `curl https://api.example.com/v1/boats -d '{"name": "Puffin", ...}'`,
    'curl https://api.example.com/v1/boats -d @boat.json',
    `curl https://api.example.com/v1/docks -d '{"name": "Puffin"}'`,
    `curl -X PUT https://api.example.com/v1/boats -d '{"name": "Puffin"}'`,
    `curl https://api.example.com/v1/boats -d '{"name`,
  ])('the body is generated in place of that of %s', async (source) => {
    const { request } = await loadForm({ ...createBody('application/json', schema), ...createCurl(source) });
    expect(request.body.text).toBe('{}');
  });
});

test('an optional deepObject is sent if its fields have examples', async () => {
  const createParameter = (name, properties, required) => ({
    name,
    in: 'query',
    style: 'deepObject',
    required,
    schema: createObjectSchema(properties),
  });
  const parameters = [
    createParameter('filter', { state: { example: 'open' }, owner: text }),
    createParameter('sort', { by: text }),
    createParameter('range', { from: integer, to: integer }, true),
  ];
  expect(decodeURI((await loadForm({ parameters })).request.url)).toBe(
    '/boats?filter[state]=open&range[from]=1',
  );
});

describe('variants', () => {
  const list = {
    type: 'array',
    items: {
      oneOf: ['Oar', 'Sail'].map((title) => ({ ...createRequired({ kind: { const: title } }), title })),
    },
  };

  test.each([
    ['a nested array', createRequired({ a: createRequired({ b: list }) }), (items) => ({ a: { b: items } })],
    [
      'a nullable array',
      createRequired({ a: { anyOf: [list, { type: 'null' }] } }),
      (items) => ({ a: items }),
    ],
    ['an array that is a variant', { oneOf: [list, { type: 'null' }] }, (items) => items],
  ])('each variant of the items of %s is a choice', async (_title, schema, wrap) => {
    const bodies = (await listBodies(schema)).map(([, body]) => body);
    expect(bodies).toEqual([wrap([{ kind: 'Oar' }]), wrap([{ kind: 'Sail' }])]);
  });

  test('variants that differ only in optional fields have those fields', async () => {
    const anyOf = ['a', 'b'].map((title) => createObjectSchema({ [title]: integer }, { title }));
    expect(Object.fromEntries(await listBodies({ anyOf }))).toMatchObject({ a: { a: 1 }, b: { b: 1 } });
  });

  test('the number of validations does not grow with the number of overlapping variants', async () => {
    async function countValidations(variantCount) {
      const oneOf = Array.from({ length: variantCount }, (_, index) =>
        createObjectSchema({ remark: text, [`reading${index}`]: integer }),
      );
      const spy = jest.spyOn(Validator.prototype, 'is');
      await listBodies(createRequired({ entry: { oneOf } }));
      const count = spy.mock.calls.length;
      spy.mockRestore();
      return count;
    }
    const count = await countValidations(24);
    expect(count).toBeGreaterThan(0);
    expect(count).toBeLessThan(24 * 150);
    expect(await countValidations(96)).toBe(count);
  });
});

test('an XML part holds XML, and the builder edits it as text', async () => {
  const customs = createObjectSchema({ port: { example: 'Oban' } });
  const schema = createRequired({ cargo: createObjectSchema({ tonnes: { example: 12 } }), customs });
  const { api, request } = await loadForm(
    createBody(MULTIPART, schema, { encoding: { customs: { contentType: 'application/xml' } } }),
  );
  expect(request.body.parts).toMatchObject([
    { type: 'application/json', text: '{"tonnes":12}' },
    { type: 'application/xml', text: '<customs>\n  <port>Oban</port>\n</customs>' },
  ]);
  const [{ bodies }] = Object.values(createApiRules(api).operations);
  expect(bodies[0].fields.map(({ type }) => type)).toEqual(['object', 'string']);
});

test.each([
  ['/{name=fleets/*/boats/*}:sail', {}, '/fleets/YOUR_FLEET_ID/boats/YOUR_BOAT_ID:sail'],
  ['/{name=fleets/*}', { example: 'fleets/north sea' }, '/fleets/north%20sea'],
  ['/{name=*}', { example: 'a/b' }, '/a%2Fb'],
  ['/{name+}', { example: 'a/b' }, '/a/b'],
  ['/{name}', { example: 'a/b:c?d#e', allowReserved: true }, '/a/b:c%3Fd%23e'],
])('the path %s with the parameter %j is sent as %s', async (path, fields, expected) => {
  const parameters = [{ name: 'name', in: 'path', required: true, schema: text, ...fields }];
  const { form, request } = await loadForm({ parameters }, { path });
  expect([form.parameters.length, request.url]).toEqual([1, expected]);
});

test('in OpenAPI 3.2, a JSON contentType applies to each item of an array', async () => {
  const schema = createObjectSchema({ v: { const: [{ a: 1 }, { a: 2 }] } });
  const getBody = async (type) =>
    (
      await loadForm(createBody(type, schema, { encoding: { v: { contentType: 'application/json' } } }), {
        openapi: '3.2.0',
      })
    ).request.body;
  expect((await getBody(MULTIPART)).parts.map((part) => part.text)).toEqual(['{"a":1}', '{"a":2}']);
  expect(decodeURIComponent((await getBody(FORM)).text)).toBe('v={"a":1}&v={"a":2}');
});
