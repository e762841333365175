import * as fc from 'fast-check';
import { diffApis } from '../../../../src/openapi/diff';
import { LIMITS } from '../../../../src/openapi/load/limits';
import {
  createOkResponses,
  createJsonContent,
  loadSpec,
  loadSpecs,
  loadApiModel,
  createSchemaRef,
  createSpec,
} from '../../../support/specs';

const HEAD = 'openapi: 3.0.3\ninfo: {title: Pets, version: 1.0.0}\n';
const withGet = (lines) =>
  `${HEAD}paths:\n  /pets:\n    get:\n      responses: {200: {description: Fine.}}\n${lines}`;
const withSchemas = (lines) => `${HEAD}paths: {}\ncomponents:\n  schemas:\n${lines}`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('unquoted YAML, anchors and merge keys are read as they were meant', async () => {
  const { api, messages } = await loadSpec(`openapi: 3.0
info: {title: 2024, version: 1.10}
x-usual: &usual {summary: Usual, x-since: 1.20, responses: {200: {description: Fine.}}}
paths:
  /pets:
    get: {summary: Own, <<: *usual}
components:
  schemas:
    Release: {type: string, enum: [1.10, 007, no, true], example: 2024-01-02}
    Price: {type: number, example: 1.10}`);
  expect(messages).toEqual([]);
  expect(api).toMatchObject({ title: '2024', version: '1.10', bundled: { openapi: '3.0.0' } });
  expect(api.operations).toMatchObject([{ summary: 'Own', since: '1.20', responses: [{ status: '200' }] }]);
  expect(api.schemasByName).toMatchObject({
    Release: { enum: ['1.10', '007', 'no', 'true'], example: '2024-01-02' },
    Price: { example: 1.1 },
  });
});

test.each([
  ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('%s changes nothing', async (_name, save) => {
  const text = withGet('      summary: Café');
  expect((await loadApiModel(save(text))).operations).toEqual((await loadApiModel(text)).operations);
});

test.each([
  [
    `${HEAD}paths:\n  /a:\n    get:\n      responses:\n        200: {}`,
    '7: warning: This response has no description',
  ],
  [
    withGet('      sumary: x'),
    '7: warning: "sumary" is not a field of an operation, and is ignored. Did you mean "summary"?',
  ],
  [withGet('      summary: a\n      summary: b'), '8: warning: "summary" is given twice'],
  [withGet('      parameters: [{name: a, in: body}]'), '7: warning: The parameter "a" is omitted'],
  [withGet('      security: [{key: []}]'), '5: warning: The security scheme "key" is not declared'],
  [withGet('      description: "[a](api:Nope) `[b](api:Code)`"'), '7: warning: The link to "api:Nope"'],
  [withGet('').replace('/pets', '/pets/{id}'), '5: warning: /pets/{id} has {id}, but no such path parameter'],
  [
    withGet('components: {schemas: {A: {type: strng}}}'),
    '7: warning: "strng" is not a type, and is ignored. Did you mean "string"?',
  ],
])('a small violation is a warning, and the page is built: %#', async (text, message) => {
  const { api, messages } = await loadSpec(text);
  expect(messages).toEqual([expect.stringContaining(`openapi/api.yaml:${message}`)]);
  expect(api.operations).toHaveLength(1);
});

test('a violation that is repeated is listed ten times, and then counted', async () => {
  const paths = Object.fromEntries(times(25, (index) => [`/p${index}`, { get: { responses: { 200: {} } } }]));
  const { messages } = await loadSpec(createSpec(paths));
  expect(messages).toHaveLength(10);
  expect(messages[9]).toContain('The spec has 15 more like this.');
});

const laughs = times(12, (index) => `a${index + 1}: &a${index + 1} [${`*a${index},`.repeat(9)}]`).join('\n');

test.each([
  ['an empty file', '', /:1: error: .*It is empty/],
  ['another kind of file', 'services:\n  web: {}', /:1: error: .*it is not an OpenAPI spec/],
  ['an HTML page', '\n<!DOCTYPE html><title>502</title>', /:1: error: .*It is an HTML or XML page/],
  ['binary data', Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0]), /:\d: error: The spec cannot be read/],
  [
    'an unknown version',
    '# New\nopenapi: 4.0.0\npaths: {/a: {}}',
    /:2: error: .*"openapi: 4.0.0" is not a version/,
  ],
  ['broken YAML', `${HEAD}paths:\n  /a: b: c`, /:4: error: .*It is not valid YAML/],
  ['broken JSON', '{\n"openapi": "3.1.0",\n"paths": {} "a": 1}', /:3: error: .*It is not valid YAML or JSON/],
  ['two documents', `${HEAD}---\n${HEAD}`, /:3: error: .*more than one YAML document/],
  [
    'a $ref to nothing',
    withSchemas("    Pet: {}\n    A: {$ref: '#/components/schemas/Pat'}"),
    /:7: error: .*no "Pat" in .* Did you mean "Pet"\?/,
  ],
  ['a $ref to a missing file', withSchemas('    A: {$ref: a.yaml}'), /:6: error: .*There is no such file/],
  [
    'a $ref to an inherited key',
    withSchemas("    A: {$ref: '#/constructor'}"),
    /:6: error: .*no "constructor"/,
  ],
  ['a $ref out of the site', withSchemas('    A: {$ref: ../../other/a.yaml}'), /:6: error: .*outside both/],
  ['a malformed $ref', withSchemas("    A: {$ref: 'http://['}"), /:6: error: .*neither a path nor a URL/],
  [
    'a schema that is only itself',
    withSchemas("    A: {$ref: '#/components/schemas/A'}"),
    /:6: error: .*form a cycle/,
  ],
  ['a path that is only itself', `${HEAD}paths:\n  /a: {$ref: '#/paths/~1a'}`, /:4: error: .*form a cycle/],
  [
    'an alias inside its anchor',
    withSchemas('    A: &a {items: *a}'),
    /:6: error: .*use \$ref for a schema that contains itself/,
  ],
  ['aliases that multiply', `${HEAD}a0: &a0 [x]\n${laughs}`, /:\d+: error: .*aliases expand past the limit/],
  ['deep YAML', `${HEAD}a: ${'['.repeat(100_000)}`, /:3: error: .*nested more than 200 levels/],
  [
    'deep JSON',
    `{"openapi":"3.1.0","a":${'['.repeat(9000)}${']'.repeat(9000)}}`,
    /:1: error: .*nested more than 200 levels/,
  ],
  ['too much YAML', HEAD + '#'.repeat(LIMITS.yamlBytes), /:1: error: .*limit of 24 MB for YAML/],
  ['too large a file', Buffer.alloc(LIMITS.fileBytes + 1, ' '), /:1: error: .*limit of 64 MB/],
])('%s is one error, with its line', async (_name, content, message) => {
  expect((await loadSpec(content)).messages).toEqual([expect.stringMatching(message)]);
});

test('references that multiply what they copy are rejected', async () => {
  const levels = times(40, (index) => `l${index}: [{$ref: '#/l${index + 1}'}, {$ref: '#/l${index + 1}'}]`);
  const { messages } = await loadSpecs({
    'openapi/api.yaml': withGet("x-bomb: {$ref: 'parts/a.yaml#/l0'}"),
    'openapi/parts/a.yaml': `${levels.join('\n')}\nl40: x`,
  });
  expect(messages).toEqual([
    expect.stringContaining('error: The spec cannot be read. Its references expand past the limit'),
  ]);
});

test('schemas that each refer twice to the next stay as small as they were written', async () => {
  const link = (index) => [
    `S${index}`,
    {
      properties: { a: createSchemaRef(`S${(index + 1) % 30}`), b: createSchemaRef(`S${(index + 1) % 30}`) },
    },
  ];
  const api = await loadApiModel(
    createSpec(
      { '/p': { get: createOkResponses(createSchemaRef('S0')) } },
      Object.fromEntries(times(30, link)),
    ),
  );
  expect(JSON.stringify(api).length).toBeLessThan(30_000);
  expect(api.schemas.at(-1).usedBy).toHaveLength(1);
});

test('a key such as __proto__ is only a name', async () => {
  const api = await loadApiModel(
    withSchemas("    __proto__: {properties: {__proto__: {$ref: '#/components/schemas/__proto__'}}}"),
  );
  expect(Object.keys(api.schemas[0].schema.properties)).toEqual(['__proto__']);
  expect({}.properties).toBeUndefined();
});

test.each(['3.1.0', '2.0'])('no value of the wrong type throws, in %s', async (version) => {
  const parameters = [
    { name: 'id', in: 'path', schema: createSchemaRef('A'), examples: { a: { value: 1 } } },
  ];
  const post = {
    tags: ['a'],
    parameters,
    security: [{ key: [] }],
    requestBody: createJsonContent(createSchemaRef('A')),
    ...createOkResponses(createSchemaRef('A')),
  };
  const A = {
    type: 'object',
    required: ['a'],
    properties: { a: { enum: [1] } },
    oneOf: [{ items: createSchemaRef('A') }],
  };
  const rest = { servers: [{ url: '/{v}', variables: { v: { default: 'a' } } }], tags: [{ name: 'a' }] };
  const { openapi, ...whole } = createSpec({ '/a/{id}': { post } }, { A }, rest);
  const spec = { [version === '2.0' ? 'swagger' : 'openapi']: version, ...whole };
  const sound = await loadApiModel(spec);
  const listKeyPaths = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [
          [key],
          ...listKeyPaths(value[key]).map((keys) => [key, ...keys]),
        ])
      : [];
  const junk = fc.oneof(
    fc.constantFrom(null, [], {}, [null], { $ref: '#' }, { $ref: '#/paths' }, { $ref: 1 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const property = fc.asyncProperty(fc.constantFrom(...listKeyPaths(spec)), junk, async (keys, value) => {
    const broken = JSON.parse(JSON.stringify(spec));
    keys.slice(0, -1).reduce((parent, key) => parent[key], broken)[keys.at(-1)] = value;
    const { api, problems } = await loadSpec(broken);
    expect(api ? diffApis(sound, api) : problems[0]).toBeDefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a repeated path is an error, because the operations of the first would be lost', async () => {
  const { messages } = await loadSpec(
    "openapi: 3.1.0\ninfo: { title: A, version: '1' }\npaths:\n  /a: { get: {} }\n  /a: { put: {} }",
  );
  expect(messages).toEqual([expect.stringContaining('api.yaml:5: error: "/a" is given twice')]);
});
