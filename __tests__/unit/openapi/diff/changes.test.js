import { join } from 'node:path';
import { Command } from 'commander';
import { diffApis } from '../../../../src/openapi/diff';
import { registerCommand } from '../../../../src/cli/commands/diff';
import { createTempDirectory } from '../../../support/directories';
import {
  createOkResponses,
  createJsonContent,
  loadApiModel,
  createSchemaRef,
  createSpec,
} from '../../../support/specs';

const diff = async (before, after) => diffApis(await loadApiModel(before), await loadApiModel(after));
const brief = (changes) => changes.map(({ breaking, message }) => `${breaking ? '!' : ''}${message}`);
const object = (properties, required) => ({ type: 'object', properties, required });
const text = { type: 'string' };
const others = { Cat: object({ purrs: text }), Dog: object({ barks: text }) };

test.each([
  ['a new optional field', object({}), object({ a: text }), false, false],
  ['a new required field', object({}), object({ a: text }, ['a']), true, false],
  ['a field that goes', object({ a: text }), object({}), true, true],
  ['a field that becomes required', object({ a: text }), object({ a: text }, ['a']), true, false],
  ['a field that becomes optional', object({ a: text }, ['a']), object({ a: text }), false, true],
  ['another type', text, { type: 'integer' }, true, true],
  ['integer to number', { type: 'integer' }, { type: 'number' }, false, true],
  ['a value that may be null', text, { type: ['string', 'null'] }, false, true],
  [
    'a reference that may be null',
    createSchemaRef('Cat'),
    { anyOf: [createSchemaRef('Cat'), { type: 'null' }] },
    false,
    true,
  ],
  ['a new enum value', { enum: ['a'] }, { enum: ['a', 'b'] }, false, true],
  ['a lost enum value', { enum: ['a', 'b'] }, { enum: ['a'] }, true, false],
  ['a lower maximum', { maximum: 9 }, { maximum: 5 }, true, false],
  ['a lower minimum', { minLength: 9 }, { minLength: 5 }, false, true],
  [
    'a new variant',
    { oneOf: [createSchemaRef('Cat')] },
    { oneOf: [createSchemaRef('Dog'), createSchemaRef('Cat')] },
    false,
    true,
  ],
  [
    'a lost variant',
    { oneOf: [createSchemaRef('Dog'), createSchemaRef('Cat')] },
    createSchemaRef('Cat'),
    true,
    false,
  ],
  ['a deprecation', text, { ...text, deprecated: true }, false, false],
])('%s', async (_name, before, after, breaksRequest, breaksResponse) => {
  const exchange = (schema) => ({
    post: { requestBody: createJsonContent(schema), ...createOkResponses(schema) },
  });
  const spec = (schema) =>
    createSpec(
      { '/p': exchange(createSchemaRef('A')) },
      { A: object({ it: schema }), ...others },
      { webhooks: { hook: exchange(createSchemaRef('A')) } },
    );
  const changes = await diff(spec(before), spec(after));
  const breaks = (path, part) =>
    changes
      .filter(({ operation, message }) => operation.path === path && message.includes(part))
      .map(({ breaking }) => breaking);
  expect([breaks('/p', 'request'), breaks('/p', 'response')]).toEqual([[breaksRequest], [breaksResponse]]);
  expect([breaks('hook', 'request'), breaks('hook', 'response')]).toEqual([
    [breaksResponse],
    [breaksRequest],
  ]);
});

test.each([
  ['wording', text, { ...text, description: 'New.' }],
  ['moving a schema into components', others.Cat, createSchemaRef('Cat')],
  [
    'splitting it with allOf',
    object({ purrs: text, barks: text }),
    { allOf: [createSchemaRef('Cat'), createSchemaRef('Dog')] },
  ],
  ['another way to write null', { ...text, nullable: true }, { anyOf: [text, { type: 'null' }] }],
  [
    'the order of variants',
    { oneOf: [createSchemaRef('Cat'), createSchemaRef('Dog')] },
    { oneOf: [createSchemaRef('Dog'), createSchemaRef('Cat')] },
  ],
  ['a write-only field in a response', object({}), object({ a: { writeOnly: true } })],
])('%s is no change', async (_name, ...schemas) => {
  expect(
    await diff(...schemas.map((schema) => createSpec({ '/p': { get: createOkResponses(schema) } }, others))),
  ).toEqual([]);
});

test('a change in a recursive schema is reported once, at its shortest path', async () => {
  const spec = (id) =>
    createSpec(
      { '/p': { get: createOkResponses(createSchemaRef('Node')) } },
      {
        Node: object({ left: createSchemaRef('Link'), right: createSchemaRef('Link'), id }),
        Link: {
          oneOf: [
            createSchemaRef('Node'),
            createSchemaRef('Link'),
            { type: 'array', items: createSchemaRef('Link') },
          ],
        },
      },
    );
  expect(brief(await diff(spec(text), spec({ type: 'integer' })))).toEqual([
    '!The field `id` of the 200 response changed type from string to integer.',
  ]);
});

test('parameters, responses and credentials, with breaking changes first', async () => {
  const query = (name, required) => ({ name, in: 'query', required });
  const before = {
    parameters: [{ name: 'id', in: 'path' }, query('a'), query('b')],
    responses: { 200: {}, 404: {} },
  };
  const after = {
    parameters: [{ name: 'petId', in: 'path' }, query('b', true), query('c')],
    deprecated: true,
    security: [{ key: [] }],
    responses: { 201: {} },
  };
  expect(
    brief(
      await diff(createSpec({ '/p/{id}': { get: before } }), createSpec({ '/p/{petId}': { get: after } })),
    ),
  ).toEqual([
    '!Authentication changed from none to `key`.',
    '!Removed the query parameter `a`.',
    '!The query parameter `b` is now required.',
    '!Removed the 200 response.',
    'The operation is now deprecated.',
    'Added the query parameter `c`.',
    'Removed the 404 response.',
    'Added the 201 response.',
  ]);
});

describe('refbook diff', () => {
  const directory = createTempDirectory({
    'old.json': JSON.stringify(createSpec({ '/a': { get: { operationId: 'GetA' } } })),
    'new.json': JSON.stringify(createSpec({ '/b': { get: { summary: 'Get <b>' } } })),
    'page.html': '<html>',
  });

  async function run(before, after, ...flags) {
    const log = jest.spyOn(console, 'log').mockImplementation(() => {});
    const program = new Command();
    registerCommand(program);
    try {
      await program.parseAsync(['diff', join(directory, before), join(directory, after), ...flags], {
        from: 'user',
      });
      return { output: log.mock.calls.join('\n'), status: process.exitCode ?? 0 };
    } finally {
      log.mockRestore();
      process.exitCode = 0;
    }
  }

  test('diff prints text', async () => {
    const { status, output } = await run('old.json', 'new.json');
    expect({ status, output: output.replace(/\S+\/(?=\w+\.json)/g, '') }).toEqual({
      status: 0,
      output: `Breaking changes
  GET /a  (GetA)
    Removed the operation.  old.json:1

Added operations
  GET /b  new.json:1

1 operation added, 1 removed, 0 changed. 1 breaking change.`,
    });
  });

  test('diff prints Markdown and JSON', async () => {
    expect((await run('old.json', 'new.json', '--markdown')).output).toContain(
      '## Added operations\n\n- `GET /b`: Get \\<b\\>',
    );
    expect(JSON.parse((await run('old.json', 'new.json', '--json')).output)).toMatchObject({
      summary: { added: 1, removed: 1, changed: 0, breaking: 1 },
      changes: [
        { kind: 'removed', breaking: true, method: 'GET', path: '/a' },
        { kind: 'added', breaking: false },
      ],
    });
  });

  test('--fail-on-breaking fails only on a breaking change', async () => {
    expect((await run('old.json', 'new.json', '--fail-on-breaking')).status).toBe(1);
    expect(await run('old.json', 'old.json', '--fail-on-breaking')).toEqual({
      status: 0,
      output: 'No changes to any operation.',
    });
  });

  test('diff names the spec that cannot be read', async () => {
    await expect(run('old.json', 'page.html')).rejects.toThrow(/page.html:1: error: The spec cannot be read/);
    await expect(run('none.yaml', 'old.json')).rejects.toThrow(/none.yaml:1: error: .*There is no such file/);
  });
});
