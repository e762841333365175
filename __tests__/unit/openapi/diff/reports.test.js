import { getText } from '../../../../src/markdown/shared/tree';
import { diffApis } from '../../../../src/openapi/diff';
import { groupChanges } from '../../../../src/openapi/diff/groups';
import { REPORT_FORMATTERS } from '../../../../src/openapi/diff/report';
import { loadSiteInMemory } from '../../../support/site-in-memory';
import {
  createJsonContent,
  createObjectSchema as object,
  createOkResponses,
  createSchemaRef as ref,
  createSpec,
  loadApiModel,
} from '../../../support/specs';

const string = { type: 'string' };
const diffSpecs = async (before, after) => diffApis(await loadApiModel(before), await loadApiModel(after));
const listMessages = (changes) => changes.map(({ breaking, message }) => `${breaking ? '!' : ''}${message}`);
const createPaths = (createOperation) =>
  Object.fromEntries(['/a', '/b', '/c'].map((path) => [path, { get: createOperation(path) }]));

function createErrorSpec(codes, rest) {
  const response = { description: 'An error.', ...createJsonContent(ref('Error')) };
  const paths = createPaths(() => ({ responses: { 401: response, 404: response } }));
  return createSpec(paths, { Error: object({ code: { enum: codes } }) }, rest);
}

describe('a change to a shared schema', () => {
  let changes;
  beforeAll(async () => (changes = await diffSpecs(createErrorSpec(['a']), createErrorSpec(['a', 'b']))));

  test('is printed once, with its operations', () => {
    expect(REPORT_FORMATTERS.text(changes)).toBe(`Breaking changes
  The field "code" of the schema "Error" can now be "b".
    Affects 3 operations:
      GET /a
      GET /b
      GET /c

0 operations added, 0 removed, 3 changed. 1 breaking change.`);
  });

  test('is one item in Markdown', () => {
    expect(REPORT_FORMATTERS.markdown(changes)).toContain(
      '\n- The field `code` of the schema `Error` can now be `b`. Affects 3 operations:\n  - `GET /a`\n  - `GET /b`\n  - `GET /c`',
    );
  });

  test('has one JSON item for each use', () => {
    const report = JSON.parse(REPORT_FORMATTERS.json(changes));
    expect(report.summary).toEqual({ added: 0, removed: 0, changed: 3, breaking: 6 });
    expect(report.changes[1]).toEqual({
      kind: 'changed',
      breaking: true,
      scope: 'part',
      method: 'GET',
      path: '/a',
      message: 'The field `code` of the 404 response can now be `b`.',
    });
  });

  test('is one row of a changelog page, which links to its operations', async () => {
    const site = await loadSiteInMemory({
      'content/site.yaml': 'openapi: { spec: openapi/api.json, releases: openapi/releases }',
      'openapi/releases/0.9.0.json': JSON.stringify(createErrorSpec(['a'])),
      'openapi/api.json': JSON.stringify(createErrorSpec(['a', 'b'])),
    });
    const { tree } = site.reference.release('1.0.0');
    expect(getText(tree).match(/The field .*? can now be b/g)).toEqual([
      'The field code of the schema Error can now be b',
    ]);
    expect(JSON.stringify(tree).match(/(?<=api-reference\/)get-\w/g)).toEqual(['get-a', 'get-b', 'get-c']);
  });
});

test.each([
  [
    'a new field',
    { Pet: object({}) },
    { Pet: object({ a: string }) },
    'Added the field `a` to the schema `Pet`.',
  ],
  [
    'a field that becomes optional',
    { Pet: object({ a: string }, { required: ['a'] }) },
    { Pet: object({ a: string }) },
    'The field `a` of the schema `Pet` is now optional.',
  ],
  [
    'a field of a base schema',
    { Pet: { allOf: [ref('Base'), object({ b: string })] }, Base: object({ a: string }) },
    { Pet: { allOf: [ref('Base'), object({ b: string })] }, Base: object({}) },
    'Removed the field `a` from the schema `Base`.',
  ],
  [
    'a nullable reference to an enum',
    { Pet: object({ a: { anyOf: [ref('Kind'), { type: 'null' }] } }), Kind: { enum: ['x'] } },
    { Pet: object({ a: { anyOf: [ref('Kind'), { type: 'null' }] } }), Kind: { enum: ['x', 'y'] } },
    'The schema `Kind` can now be `y`.',
  ],
  [
    'a keyword of an array item',
    { Pet: object({ a: { type: 'array', items: { ...string, maxLength: 5 } } }) },
    { Pet: object({ a: { type: 'array', items: string } }) },
    'The field `a[]` of the schema `Pet` no longer has maxLength `5`.',
  ],
  [
    'a field that refers to another schema',
    { Pet: object({ a: ref('A') }), A: object({ id: string }), B: object({}) },
    { Pet: object({ a: ref('B') }), A: object({ id: string }), B: object({}) },
    'Removed the field `a.id` from the schema `Pet`.',
  ],
  [
    'a field of one variant',
    { Pet: { anyOf: [ref('A'), ref('B')] }, A: object({ a: string }), B: object({ b: string }) },
    { Pet: { anyOf: [ref('A'), ref('B')] }, A: object({ a: string }), B: object({ b: string, c: string }) },
    'Added the field `c` to the schema `B`.',
  ],
  [
    'a new variant',
    { Pet: { anyOf: [string, { type: 'integer' }] } },
    { Pet: { anyOf: [string, { type: 'integer' }, ref('A')] }, A: object({ a: string }) },
    'Added the variant `A` to the schema `Pet`.',
  ],
])(
  '%s is attributed to the schema that was edited, at any depth of any body',
  async (_name, before, after, expected) => {
    const paths = createPaths((path) =>
      createOkResponses(path === '/a' ? ref('Pet') : object({ [path]: ref('Pet') })),
    );
    const groups = groupChanges(await diffSpecs(createSpec(paths, before), createSpec(paths, after)));
    expect(groups).toMatchObject([
      { shared: [{ message: expected, operations: { length: 3 } }], entries: [] },
    ]);
  },
);

test('operations that switch to another schema have changed neither schema', async () => {
  const schemas = { A: object({ a: string }), B: object({}) };
  const [before, after] = ['A', 'B'].map((name) =>
    createSpec(
      createPaths(() => createOkResponses(ref(name))),
      schemas,
    ),
  );
  expect(listMessages(await diffSpecs(before, after))).toHaveLength(3);
  expect(REPORT_FORMATTERS.text(await diffSpecs(before, after))).not.toContain('schema');
});

test('equal edits to separate inline schemas stay with their operations', async () => {
  const [before, after] = [['a'], ['a', 'b']].map((values) =>
    createSpec(createPaths(() => createOkResponses({ enum: values }))),
  );
  expect(groupChanges(await diffSpecs(before, after))).toMatchObject([
    { shared: [], entries: { length: 3 } },
  ]);
});

test('a change to a shared response or server is listed once, and a server variable has its name', async () => {
  const createSharedSpec = (codes, host) =>
    createSpec(
      createPaths(() => ({ responses: { 400: { $ref: '#/components/responses/Bad' } } })),
      {},
      {
        servers: [{ url: `https://{tenant}.${host}`, variables: { tenant: { default: 'demo' } } }],
        components: { responses: { Bad: { description: 'Bad.', ...createJsonContent({ enum: codes }) } } },
      },
    );
  const [group] = groupChanges(
    await diffSpecs(createSharedSpec(['a'], 'a.test'), createSharedSpec(['a', 'b'], 'b.test')),
  );
  expect(group.entries).toEqual([]);
  expect(group.shared.map(({ message }) => message)).toEqual([
    'The server changed from `https://{tenant}.a.test` to `https://{tenant}.b.test`.',
    'The 400 response can now be `b`.',
  ]);
});

test('renaming a server variable is no change', async () => {
  const [before, after] = ['a', 'b'].map((name) =>
    createSpec(
      { '/a': { get: {} } },
      {},
      { servers: [{ url: `https://{${name}}.a.test`, variables: { [name]: { default: 'x' } } }] },
    ),
  );
  expect(await diffSpecs(before, after)).toEqual([]);
});

const createBodySpec = (schema) =>
  createSpec({ '/a': { post: { requestBody: createJsonContent(schema), ...createOkResponses(schema) } } });
const extensible = (...values) => ({ ...string, 'x-extensible-enum': values });

test.each([
  [
    'a new value',
    extensible('a'),
    extensible('a', 'b'),
    ['The request body can now be `b`.', 'The 200 response can now be `b`.'],
  ],
  [
    'a removed value',
    extensible('a', 'b'),
    extensible('a'),
    ['!The request body can no longer be `b`.', 'The 200 response can no longer be `b`.'],
  ],
  ['a described value', extensible('a'), extensible({ value: 'a', description: 'A.' }), []],
  [
    'a new value of a flagged enum',
    { enum: ['a'], 'x-extensible-enum': true },
    { enum: ['a', 'b'], 'x-extensible-enum': true },
    ['The request body can now be `b`.', 'The 200 response can now be `b`.'],
  ],
])('x-extensible-enum: %s', async (_name, before, after, expected) => {
  expect(listMessages(await diffSpecs(createBodySpec(before), createBodySpec(after)))).toEqual(expected);
});

const requiring = (...names) =>
  object(Object.fromEntries(names.map((name) => [name, string])), { required: names });
const tagged = (kind) => object({ kind: { const: kind }, id: string }, { required: ['kind'] });

test.each([
  [
    'a variant that loses its required field',
    [requiring('a'), requiring('b')],
    [requiring('a'), object({ b: string })],
    true,
  ],
  [
    'a new variant that requires less',
    [requiring('a', 'b'), requiring('c')],
    [requiring('a', 'b'), requiring('c'), requiring('a')],
    true,
  ],
  [
    'a bound that widens into another variant',
    [
      { type: 'integer', maximum: 5 },
      { type: 'integer', minimum: 6 },
    ],
    [
      { type: 'integer', maximum: 9 },
      { type: 'integer', minimum: 6 },
    ],
    true,
  ],
  [
    'a new variant with another tag',
    [tagged('a'), tagged('b')],
    [tagged('a'), tagged('b'), tagged('c')],
    false,
  ],
  [
    'a new variant that requires another field',
    [requiring('a'), requiring('b')],
    [requiring('a'), requiring('b'), requiring('c')],
    false,
  ],
])('oneOf overlap: %s', async (_name, before, after, isExpected) => {
  const messages = listMessages(
    await diffSpecs(createBodySpec({ oneOf: before }), createBodySpec({ oneOf: after })),
  );
  expect(messages.filter((message) => message.startsWith('!The request'))).toEqual(
    isExpected ? ['!The request body now rejects values that match several variants of its `oneOf`.'] : [],
  );
});

test('the version switcher pairs the operations that diff pairs', async () => {
  const createVersion = (url, path, operationId) =>
    JSON.stringify(createSpec({ [path]: { get: { operationId } } }, {}, { servers: [{ url }] }));
  const { reference } = await loadSiteInMemory({
    'content/site.yaml':
      'openapi: { versions: [{ name: new, spec: openapi/new.json }, { name: old, spec: openapi/old.json }] }',
    'openapi/new.json': createVersion('https://a.test', '/v1/boats', 'get_boats'),
    'openapi/old.json': createVersion('https://a.test/v1', '/boats', 'listBoats'),
  });
  for (const { operations } of reference.everyModel) {
    expect(reference.versions(operations[0].key).map(({ path }) => path)).toEqual([
      '/docs/api-reference/get-boats',
      '/docs/api-reference/old/list-boats',
    ]);
    expect(reference.changes(operations[0].key)[0].changes.map(({ breaking }) => breaking)).toEqual([false]);
  }
});
