import { diffApis } from '../../../../src/openapi/diff';
import {
  createOkResponses,
  createJsonContent,
  loadApiModel,
  createObjectSchema,
  createSchemaRef,
  createSpec,
} from '../../../support/specs';

const text = { type: 'string' };
const whole = { type: 'integer' };
const list = { type: 'array', items: text };
const schemas = {
  List: list,
  Cup: createObjectSchema({ kind: text }),
  Pot: createObjectSchema({ kind: text, lid: text }),
};

const spec = (post, rest, path = '/p') => createSpec({ [path]: { post } }, schemas, rest);
const body = (schema) => spec({ requestBody: createJsonContent(schema) });
const typed = (type) => spec({ requestBody: { content: { [type]: { schema: text } } } });
const query = (rest) => spec({ parameters: [{ name: 'q', in: 'query', schema: text, ...rest }] });
const secured = (id, scheme) =>
  spec({ security: [{ [id]: [] }] }, { components: { securitySchemes: { [id]: scheme } } });
const key = (name, location = 'header') => ({ type: 'apiKey', in: location, name });
const oauth = (tokenUrl) => ({ type: 'oauth2', flows: { clientCredentials: { tokenUrl, scopes: {} } } });
const served = (server, path) =>
  spec({}, { servers: [].concat(server).map((entry) => (entry.url ? entry : { url: entry })) }, path);
const regions = (...all) =>
  served({ url: 'https://{at}.a.test', variables: { at: { default: 'eu', enum: all } } });
const mapped = (mapping) =>
  body({
    oneOf: [createSchemaRef('Cup'), createSchemaRef('Pot')],
    discriminator: { propertyName: 'kind', mapping },
  });
const form = (v) =>
  spec({
    requestBody: {
      content: {
        'application/x-www-form-urlencoded': { schema: createObjectSchema({ v: list }), encoding: { v } },
      },
    },
  });
const diff = async (before, after) => diffApis(await loadApiModel(before), await loadApiModel(after));
const bodies = (rows) =>
  rows.map(([name, before, after, ...rest]) => [name, body(before), body(after), ...rest]);

test.each([
  ["a key's header", secured('k', key('X-A')), secured('k', key('X-B')), /header `x-a` to .*`x-b`/],
  ["a key's place", secured('k', key('a')), secured('k', key('a', 'query')), /query `a`/],
  [
    'basic to bearer',
    ...['basic', 'bearer'].map((scheme) => secured('k', { type: 'http', scheme })),
    /`basic` to HTTP `bearer`/,
  ],
  [
    'a token URL',
    secured('o', oauth('https://a.test/1')),
    secured('o', oauth('https://a.test/2')),
    /Removed the flow/,
  ],
  [
    'a base path',
    served('https://a.test/v1'),
    served('https://a.test/v2'),
    /server changed from .*v1` to .*v2`/,
  ],
  ['a region', regions('eu', 'us'), regions('eu'), /Removed the server `https:\/\/us.a.test`/],
  [
    'explode on a $ref',
    query({ schema: createSchemaRef('List') }),
    query({ schema: createSchemaRef('List'), explode: false }),
    /not exploded/,
  ],
  ["a form's explode", form({}), form({ explode: false }), /`v` .* another way/],
  ['an empty value', query({ allowEmptyValue: true }), query({}), /no longer be empty/],
  [
    "a media type's version",
    typed('application/json; version=1'),
    typed('application/json; version=2'),
    /Removed .*version=1/,
  ],
  ['a range to one type', typed('*/*'), typed('application/json'), /Removed the media type/],
  ['a default', ...[1, 2].map((value) => query({ schema: { default: value } })), /default from `1` to `2`/],
  ...['mug', 'beaker'].map((kept) => [
    `all but ${kept}`,
    mapped({ mug: 'Cup', beaker: 'Cup' }),
    mapped({ [kept]: 'Cup' }),
    /can no longer be/,
  ]),
  ...bodies([
    ['items', { type: 'array' }, list, /`\[\]` .* from any to string/],
    ['contains', list, { ...list, contains: { const: 'a' } }, /now has a rule with `contains`/],
    [
      'dependentRequired',
      createObjectSchema({}),
      createObjectSchema({}, { dependentRequired: { a: ['b'] } }),
      /`a` needs `b`/,
    ],
    [
      'required alone',
      createObjectSchema({}),
      createObjectSchema({}, { required: ['a'] }),
      /`a` .* is now required/,
    ],
    [
      'propertyNames',
      createObjectSchema({}),
      createObjectSchema({}, { propertyNames: { maxLength: 2 } }),
      /maxLength/,
    ],
    ['not', text, { ...text, not: { const: 'a' } }, /`not`/],
    [
      'then',
      ...['a', 'b'].map((name) => ({ if: { required: ['c'] }, then: { required: [name] } })),
      /changed a rule with `if`/,
    ],
    [
      'anyOf to oneOf',
      ...['anyOf', 'oneOf'].map((how) => ({ [how]: [{ required: ['a'] }, { required: ['b'] }] })),
      /several/,
    ],
    ['int64 to int32', { ...whole, format: 'int64' }, { ...whole, format: 'int32' }, /format/],
  ]),
  [
    'the last digit',
    ...[7, 6].map((digit) =>
      JSON.stringify(body({ maximum: 1 })).replace(':1}', `:922337203685477580${digit}}`),
    ),
    /807` to `\d+806`/,
  ],
])('breaks: %s', async (_name, before, after, message) => {
  expect((await diff(before, after)).filter(({ breaking }) => breaking)).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});

test.each([
  ['a wider media type', typed('application/json'), typed('*/*')],
  [
    'a wider response',
    spec(createOkResponses(text)),
    spec({ responses: { '2XX': { content: { '*/*': { schema: text } } } } }),
  ],
  ['another server', served('https://a.test'), served(['https://b.test', 'https://a.test'])],
  ...bodies([
    ['int32 to int64', { ...whole, format: 'int32' }, { ...whole, format: 'int64' }],
    ['a finer step', { multipleOf: 10 }, { multipleOf: 5 }],
    [
      "a field's default",
      createObjectSchema({ a: { default: 1 } }),
      createObjectSchema({ a: { default: 2 } }),
    ],
    ['a list that opens', { enum: ['a'] }, { anyOf: [{ enum: ['a'] }, text] }],
  ]),
])('changes, but breaks nothing: %s', async (_name, before, after) => {
  expect((await diff(before, after)).map(({ breaking }) => breaking)).toEqual(
    expect.arrayContaining([false]),
  );
  expect((await diff(before, after)).filter(({ breaking }) => breaking)).toEqual([]);
});

test.each([
  ["a scheme's key", secured('a', key('X-A')), secured('b', key('x-a'))],
  ['a charset', typed('application/json'), typed('application/JSON; charset=utf-8')],
  ['explode on a text', query({}), query({ explode: false })],
  ['where /v1 stands', served('https://a.test/v1/'), served('https://a.test', '/v1/p')],
  ...bodies([
    [
      'swapped objects',
      { oneOf: [createObjectSchema({ a: text }), createObjectSchema({ b: whole })] },
      { oneOf: [createObjectSchema({ b: whole }), createObjectSchema({ a: text })] },
    ],
    ['enum as const', { ...text, enum: ['a', 'b'] }, { oneOf: [{ const: 'b', title: 'B' }, { const: 'a' }] }],
    [
      'types as anyOf',
      { type: ['string', 'integer'], maxLength: 3 },
      { anyOf: [whole, { ...text, maxLength: 3 }] },
    ],
    ['an exclusive bound', { ...whole, minimum: 1 }, { ...whole, exclusiveMinimum: 0 }],
    ['what says nothing', list, { ...list, minItems: 0, uniqueItems: false, maxLength: 1 }],
    [
      'nested choices',
      { anyOf: [text, { anyOf: [whole, list] }] },
      { anyOf: [createSchemaRef('List'), whole, text] },
    ],
    ['a covered variant', { anyOf: [whole, { type: 'number' }] }, { type: 'number' }],
  ]),
])('is no change, either way: %s', async (_name, before, after) => {
  expect([...(await diff(before, after)), ...(await diff(after, before))]).toEqual([]);
});
