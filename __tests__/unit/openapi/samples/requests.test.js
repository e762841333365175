import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listMediaExamples } from '../../../../src/openapi/samples/media-examples';
import { createRequestForm } from '../../../../src/openapi/samples/request-form';
import { buildRequest, createDefaultInput } from '../../../../src/http/build-request';
import { listRequestExamples } from '../../../../src/http/request-examples';
import { replaceVariableMarkers } from '../../../../src/http/variables';
import { validateValue } from '../../../../src/json-schema/validate';
import { generateSample } from '../../../../src/http/codegen/generate-sample';
import { locateSharedData } from '../../../support/shared-data';
import {
  createJsonContent,
  loadApiModel,
  createObjectSchema,
  createSchemaRef,
  createSpec,
} from '../../../support/specs';

const text = { type: 'string' };
const list = { type: 'array', items: text };
const query = (name, rest) => ({ name, in: 'query', schema: text, ...rest });
const header = (name, rest) => ({ name, in: 'header', schema: text, ...rest });
const getBody = (type, schema, rest) => ({ requestBody: { content: { [type]: { schema, ...rest } } } });

const FORM = 'application/x-www-form-urlencoded';
const MULTIPART = 'multipart/form-data';

const v3 = (post, schemas, rest) => createSpec({ '/a': { post } }, schemas, rest);
const v2 = (post, path = '/a') => ({
  swagger: '2.0',
  info: { title: 'A', version: '1' },
  paths: { [path]: { post } },
});

/** Each request that a reader can choose, by its label. */
function listRequests(api, operation = api.operations[0]) {
  const form = createRequestForm(api, operation);
  return listRequestExamples(form, 'Default').map(({ label, exampleIndex }) => {
    const { url, headers, body } = buildRequest(form, createDefaultInput(form, ...exampleIndex));
    const removeVariables = (text) => replaceVariableMarkers(text, () => '');
    const named = Object.fromEntries(headers.map(([name, value]) => [name, removeVariables(value)]));
    return { label, url: removeVariables(url), headers: named, body: body?.text ?? body };
  });
}
const requests = async (spec) => listRequests(await loadApiModel(spec));
const first = async (spec) => (await requests(spec))[0];
const bodies = async (spec) => (await requests(spec)).map(({ label, body }) => [label, JSON.parse(body)]);

describe('Swagger 2.0', () => {
  const array = (location, collectionFormat) => ({
    name: 'v',
    in: location,
    required: true,
    collectionFormat,
    'x-example': ['a', 'b'],
    ...list,
  });

  test.each([
    [undefined, 'v=a,b', 'a,b', 'a,b'],
    ['csv', 'v=a,b', 'a,b', 'a,b'],
    ['ssv', 'v=a%20b', 'a b', 'a%20b'],
    ['tsv', 'v=a%09b', 'a\tb', 'a%09b'],
    ['pipes', 'v=a%7Cb', 'a|b', 'a%7Cb'],
    ['multi', 'v=a&v=b', 'a,b', 'a,b'],
  ])('collectionFormat %s, in each parameter location', async (format, pairs, joined, segment) => {
    const parameters = ['path', 'query', 'header', 'formData'].map((location) => array(location, format));
    expect(await first(v2({ parameters }, '/{v}'))).toMatchObject({
      url: `/${segment}?${pairs}`,
      headers: { v: joined },
      body: pairs,
    });
    const { body } = await first(v2({ consumes: [MULTIPART], parameters: [array('formData', format)] }));
    expect(body.parts.map((part) => part.text)).toEqual(format === 'multi' ? ['a', 'b'] : [joined]);
  });

  test('a shared parameter keeps its format', async () => {
    const parameters = { Q: array('query', 'tsv'), F: array('formData', 'pipes') };
    const post = { parameters: ['Q', 'F'].map((name) => ({ $ref: `#/parameters/${name}` })) };
    expect(await first({ ...v2(post), parameters })).toMatchObject({ url: '/a?v=a%09b', body: 'v=a%7Cb' });
  });

  test.each([
    [{ 'x-examples': { 'application/json': { a: 1 } } }, [['Default', { a: 1 }]]],
    [{ 'x-examples': { 'application/json': '{"a": 1}', 'text/xml': '<a/>' } }, [['Default', { a: 1 }]]],
    [{ 'x-example': { value: 1 } }, [['Default', { value: 1 }]]],
    [
      { 'x-examples': { one: { a: 1 }, two: { summary: 'Two', value: { a: 2 } } } },
      [
        ['one', { a: 1 }],
        ['Two', { a: 2 }],
      ],
    ],
  ])('a body with %j', async (given, expected) => {
    expect(
      await bodies(v2({ parameters: [{ name: 'b', in: 'body', schema: createObjectSchema({}), ...given }] })),
    ).toEqual(expected);
  });
});

describe('the first sample', () => {
  const secured = {
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };

  test('the first sample has few optional parameters, and none that would make it fail', async () => {
    const parameters = [
      ...['If-None-Match', 'If-Match', 'Range', 'X-Trace'].map((name) => header(name, { example: '1' })),
      ...['marker', 'offset', 'pageToken', 'access_token', 'a', 'b'].map((name) =>
        query(name, { example: '1' }),
      ),
      query('limit', { schema: { default: 100 } }),
      query('sort', { example: 'id', schema: { default: 'id' } }),
      query('old', { example: '1', deprecated: true }),
      ...['c', 'd'].map((name) => query(name, { schema: { examples: ['1'] } })),
      query('must', { required: true, schema: { default: 5 } }),
    ];
    const [{ url, headers }, ...others] = await requests(v3({ parameters }, {}, secured));
    expect([url, headers]).toEqual(['/a?a=1&b=1&c=1&must=5', { Authorization: 'Bearer ' }]);
    expect(others.map(({ label }) => label.replace(/:.*/, '')).join(' ')).toBe(
      'If-None-Match If-Match Range X-Trace marker offset pageToken sort old d',
    );
  });

  test('samples ignore Accept, Content-Type and Authorization parameters', async () => {
    const parameters = ['accept', 'Authorization', 'Content-Type'].map((name) =>
      header(name, { required: true }),
    );
    expect((await first(v3({ parameters }))).headers).toEqual({});
    expect((await first(v2({ parameters }))).headers).toEqual({ Authorization: 'YOUR_AUTHORIZATION' });
  });

  test('samples do not round long numbers', async () => {
    const id = '9223372036854775807';
    const schema = createObjectSchema({ id: { type: 'integer', example: 'ID' } });
    const spec = (type) =>
      JSON.stringify(
        v3({ parameters: [query('id', { example: 'ID', schema: {} })], ...getBody(type, schema) }),
      ).replaceAll('"ID"', id);
    for (const type of ['application/json', 'application/xml', FORM, MULTIPART, 'application/jsonl']) {
      const api = await loadApiModel(spec(type));
      for (const language of ['curl', 'JavaScript', 'Python']) {
        const sample = generateSample(language, createRequestForm(api, api.operations[0]));
        expect([sample.split(id).length - 1, /\ufdd0|%EF%B7%90/.test(sample)]).toEqual([2, false]);
      }
    }
  });
});

describe('a reader can choose', () => {
  const Tile = createObjectSchema({ glaze: { const: 'ash' } }, { required: ['glaze'] });
  const Brick = createObjectSchema({ clay: { const: 'red' } }, { required: ['clay'] });
  const tile = { glaze: 'ash' };
  const brick = { clay: 'red' };

  test.each([
    [
      'each variant',
      { oneOf: [createSchemaRef('Tile'), { type: 'array', items: createSchemaRef('Tile') }] },
      { Tile: tile, 'Tile[]': [tile] },
    ],
    [
      'variants of variants',
      { anyOf: [text, { oneOf: [createSchemaRef('Tile'), createSchemaRef('Brick')] }, { type: 'null' }] },
      { string: 'YOUR_VALUE', Tile: tile, Brick: brick },
    ],
    [
      'variants of a field',
      createObjectSchema({ it: { oneOf: [createSchemaRef('Tile'), createSchemaRef('Brick')] } }),
      { Default: {}, 'it: Tile': { it: tile }, 'it: Brick': { it: brick } },
    ],
    [
      'variants of items',
      { items: { oneOf: [createSchemaRef('Tile'), createSchemaRef('Brick')] } },
      { 'Tile[]': [tile], 'Brick[]': [brick] },
    ],
    ["a schema's examples", { examples: [1, 2] }, { 1: 1, 2: 2 }],
    [
      "a variant's examples",
      { oneOf: [{ ...text, title: 'Word', examples: ['a', 'b'] }, createSchemaRef('Tile')] },
      { 'Word: 1': 'a', 'Word: 2': 'b', Tile: tile },
    ],
    ["Stoplight's examples", { const: 0, 'x-examples': { zero: 0 } }, { zero: 0 }],
  ])('%s', async (_name, schema, expected) => {
    expect(await bodies(v3({ requestBody: createJsonContent(schema) }, { Tile, Brick }))).toEqual(
      Object.entries(expected),
    );
  });

  test("the spec's example comes first, then the variants that it does not cover", async () => {
    const post = getBody(
      'application/json',
      { oneOf: [createSchemaRef('Tile'), createSchemaRef('Brick')] },
      { examples: { mine: { value: brick } } },
    );
    expect(await bodies(v3(post, { Tile, Brick }))).toEqual([
      ['mine', brick],
      ['Tile', tile],
    ]);
  });

  test("a parameter's example is paired with the body's example of the same name", async () => {
    const examples = (...values) => ({
      examples: Object.fromEntries(values.map(([name, value]) => [name, { value }])),
    });
    const parameters = [query('q', examples(['cat', 'c'], ['dog', 'd'], ['fish', 'f']))];
    const all = await requests(
      v3({ parameters, ...getBody('text/plain', text, examples(['cat', 'C'], ['dog', 'D'])) }),
    );
    expect(all.map(({ label, url, body }) => `${label} ${url} ${body}`)).toEqual([
      'cat /a?q=c C',
      'dog /a?q=d D',
      'q: fish /a?q=f C',
    ]);
  });
});

describe('a form', () => {
  const schema = createObjectSchema({ v: { const: ['a/b', 'c'] } });

  test.each([
    [{}, 'v=a%2Fb&v=c', ['a/b', 'c']],
    [{ explode: false }, 'v=a%2Fb,c', ['a/b,c']],
    [{ style: 'pipeDelimited' }, 'v=a%2Fb%7Cc', ['a/b|c']],
    [{ allowReserved: true }, 'v=a/b&v=c', ['a/b', 'c']],
    [{ contentType: 'application/json' }, 'v=%5B%22a%2Fb%22%2C%22c%22%5D', ['["a/b","c"]']],
  ])('a form field is serialized with the encoding %j', async (v, pairs, parts) => {
    expect((await first(v3(getBody(FORM, schema, { encoding: { v } })))).body).toBe(pairs);
    const { body } = await first(v3(getBody(MULTIPART, schema, { encoding: { v } })));
    expect(body.parts.map((part) => part.text)).toEqual(parts);
  });

  test.each([
    [{}, {}, true],
    [{ description: 'A scan.' }, { contentType: 'image/png' }, true],
    [{ type: 'array', items: {} }, {}, true],
    [{ anyOf: [{ type: 'string', format: 'binary' }, { type: 'null' }] }, {}, true],
    [{ contentMediaType: 'image/png' }, {}, true],
    [{}, { contentType: 'application/json' }, false],
    [{ example: 5 }, {}, false],
    [text, {}, false],
  ])('the part %j with %j is a file: %s', async (file, encoding, isFile) => {
    const { body } = await first(
      v3(getBody(MULTIPART, createObjectSchema({ file }), { encoding: { file: encoding } })),
    );
    expect(body.parts.map((part) => part.file)).toEqual([isFile ? 'file.bin' : undefined]);
  });
});

test.each([
  [{}, {}, '<animals>v</animals>'],
  [{}, { name: 'animal' }, '<animal>v</animal>'],
  [{ name: 'aliens' }, {}, '<animals>v</animals>'],
  [{ name: 'aliens' }, { name: 'animal' }, '<animal>v</animal>'],
  [{ wrapped: true }, {}, '<animals><animals>v</animals></animals>'],
  [{ name: 'aliens', wrapped: true }, { name: 'animal' }, '<aliens><animal>v</animal></aliens>'],
  [{ name: 'aliens', wrapped: true }, {}, '<aliens><aliens>v</aliens></aliens>'],
  [{ name: 'aliens', nodeType: 'element' }, {}, '<aliens><aliens>v</aliens></aliens>'],
  [{ nodeType: 'element' }, { nodeType: 'text' }, '<animals>v</animals>'],
  [{ nodeType: 'element' }, { nodeType: 'cdata' }, '<animals><![CDATA[v]]></animals>'],
  [
    { wrapped: true },
    { nodeType: 'attribute', name: 'id', prefix: 'p', namespace: 'urn:p' },
    '<animals xmlns:p="urn:p" p:id="v"/>',
  ],
])('XML of an array with %j, whose items have %j', async (xml, itemXml, expected) => {
  const Zoo = createObjectSchema({ animals: { type: 'array', xml, items: { const: 'v', xml: itemXml } } });
  const { body } = await first(v3(getBody('application/xml', createSchemaRef('Zoo')), { Zoo }));
  expect(body.replace(/\n */g, '')).toBe(`<Zoo>${expected}</Zoo>`);
});

test.each([
  [
    {
      parameters: [
        {
          name: 'q',
          in: 'querystring',
          required: true,
          content: { [FORM]: { example: { a: 'b c', d: [1, 2] } } },
        },
      ],
    },
    { url: '/a?a=b%20c&d=1&d=2' },
  ],
  [
    { parameters: [query('q', { examples: { one: { serializedValue: 'q=a+b&q=c' } } })] },
    { url: '/a?q=a+b&q=c' },
  ],
  [
    { parameters: [{ name: 'c', in: 'cookie', style: 'cookie', example: { a: 'x/y', b: 2 } }] },
    { headers: { Cookie: 'a=x/y; b=2' } },
  ],
  [getBody('application/jsonl', undefined, { itemSchema: { const: { a: 1 } } }), { body: '{"a":1}' }],
  [
    getBody('text/csv', text, { examples: { one: { dataValue: [[1, 2]], serializedValue: '1,2' } } }),
    { body: '1,2' },
  ],
])('OpenAPI 3.2: %j', async (post, expected) => {
  expect(await first({ ...v3(post), openapi: '3.2.0' })).toMatchObject(expected);
});

const { directory, describeWithData } = locateSharedData('box');

describeWithData("Box's spec", () => {
  let api;
  beforeAll(async () => {
    api = await loadApiModel(readFileSync(join(directory, '2024.0.json')));
  }, 60_000);

  test('no first sample has a pagination parameter, a conditional header or a second credential', () => {
    const spoilt = api.operations.filter((operation) => {
      const [{ url, headers }] = listRequests(api, operation);
      return (
        /[?&](marker|offset|access_token)=/.test(url) ||
        Object.keys(headers).some((name) => /^if-/i.test(name))
      );
    });
    expect(spoilt.map(({ operationId }) => operationId)).toEqual([]);
  });

  test('every generated body is valid', () => {
    const errors = api.operations.flatMap(({ operationId, requestBody }) =>
      (requestBody?.content ?? [])
        .filter(({ type, examples }) => /json/.test(type) && examples.length === 0)
        .flatMap((media) =>
          listMediaExamples(media, api.schemasByName, 'request')
            .flatMap(({ text: json }) =>
              validateValue(JSON.parse(json), media.schema, api.schemasByName, 'request'),
            )
            .map(({ path, message }) => `${operationId} ${path} ${message}`),
        ),
    );
    expect(errors).toEqual([]);
  });
});
