import { formatProblem } from '../../../../src/support/problem';
import { collectPublishedContent, findPublishedMentions } from '../../../support/everything-published';
import { loadTestSite } from '../../../support/published';
import {
  createJsonContent,
  createObjectSchema,
  createOkResponses,
  createSchemaRef,
  createSpec,
  loadSpec,
} from '../../../support/specs';

const INTERNAL = { 'x-internal': true };
const TEXT = { type: 'string' };
const INTERNAL_TEXT = { ...TEXT, ...INTERNAL };

const createSpecWithSchema = (schema, schemas, paths) =>
  createSpec({ '/files': { get: createOkResponses(schema) }, ...paths }, schemas);

async function publishSpec(spec, settings, files) {
  const site = await loadTestSite(
    { 'openapi/api.json': JSON.stringify(spec), ...files },
    { openapi: { spec: 'openapi/api.json', ...settings } },
  );
  expect(site.problems.map(formatProblem)).toEqual([]);
  const [api] = site.reference.models;
  expect((await loadSpec(api.bundled)).messages).toEqual([]);
  return { api, published: await collectPublishedContent(site) };
}

test.each([
  [
    'the constant of an internal variant',
    createSpecWithSchema(
      createObjectSchema(
        {
          modes: {
            type: 'array',
            items: { oneOf: [{ const: 'kept' }, { const: 'zz', ...INTERNAL }], default: 'zz' },
          },
        },
        { example: { modes: ['zz', 'kept'] } },
      ),
    ),
  ],
  [
    'the XML name of an internal field',
    createSpecWithSchema(
      createObjectSchema(
        { kept: TEXT, cost: { ...INTERNAL_TEXT, xml: { name: 'zz' } } },
        { example: '<a><zz>1</zz></a>' },
      ),
    ),
  ],
  [
    'an example of internal patternProperties',
    createSpecWithSchema(
      createObjectSchema(
        { id: TEXT },
        { patternProperties: { '^zz': INTERNAL_TEXT }, example: { id: 'kept', zz1: 'a' } },
      ),
    ),
  ],
  [
    'a definition that only an internal field uses',
    createSpecWithSchema(createSchemaRef('File'), {
      File: createObjectSchema(
        { kept: TEXT, cost: { ...createSchemaRef('File/$defs/zzCost'), ...INTERNAL } },
        { $defs: { zzCost: createObjectSchema({ unit: createSchemaRef('zzUnit') }) } },
      ),
      zzUnit: TEXT,
    }),
  ],
  [
    'the name of an internal schema that a public $ref points into',
    createSpecWithSchema(createSchemaRef('zzFile/properties/id'), {
      zzFile: createObjectSchema({ id: { ...TEXT, description: 'kept' } }, INTERNAL),
    }),
  ],
  [
    'the path of an internal operation that a public $ref points into',
    createSpec({
      '/zz/{id}': { get: { ...createOkResponses({ ...TEXT, description: 'kept' }), ...INTERNAL } },
      '/a': { get: { responses: { 200: { $ref: '#/paths/~1zz~1{id}/get/responses/200' } } } },
      '/b': {
        get: createOkResponses({
          $ref: '#/paths/~1zz~1{id}/get/responses/200/content/application~1json/schema',
        }),
      },
    }),
  ],
])('%s is not published', async (_, spec) => {
  const { api, published } = await publishSpec(spec);
  expect(findPublishedMentions('zz', published)).toEqual([]);
  expect(findPublishedMentions('kept', published)).toContain(api.downloadPath);
  expect(api.schemas.map(({ name }) => name).filter((name) => name !== 'File')).toEqual([]);
});

test('an enum value that an overlay removes is in no example, default or description of values', async () => {
  const mode = { ...TEXT, enum: ['kept', 'zz'], default: 'zz', 'x-enumDescriptions': { kept: 'A', zz: 'B' } };
  const spec = createSpec(
    {
      '/files': {
        get: {
          parameters: [{ name: 'mode', in: 'query', example: 'zz', schema: createSchemaRef('Mode') }],
          ...createOkResponses(
            createObjectSchema({ mode: createSchemaRef('Mode') }, { example: { mode: 'zz' } }),
          ),
        },
      },
    },
    { Mode: mode },
  );
  const overlay = { overlay: '1.1.0', actions: [{ target: "$..enum[?@ == 'zz']", remove: true }] };
  const { api, published } = await publishSpec(
    spec,
    { overlays: 'o.json' },
    { 'o.json': JSON.stringify(overlay) },
  );
  expect(findPublishedMentions('zz', published)).toEqual([]);
  expect(api.schemasByName.Mode.enum).toEqual(['kept']);
});

test('a security scheme that only an unlisted operation uses is described only on its page', async () => {
  const flows = { clientCredentials: { tokenUrl: 'https://zz.example.com/token', scopes: {} } };
  const spec = createSpec(
    {
      '/files': { get: { ...createOkResponses(TEXT), security: [{ shared: [] }] } },
      '/beta': {
        get: {
          operationId: 'beta',
          'x-hidden': true,
          ...createOkResponses(TEXT),
          security: [{ zz: [] }, { shared: [] }],
        },
      },
    },
    {},
    {
      components: {
        securitySchemes: { zz: { type: 'oauth2', flows }, shared: { type: 'http', scheme: 'basic' } },
      },
    },
  );
  const { published } = await publishSpec(spec, { tryIt: true });
  expect(findPublishedMentions('zz', published).filter((name) => !name.includes('beta'))).toEqual([]);
  expect(findPublishedMentions('zz.example.com/token', published)).toEqual(
    expect.arrayContaining(['/docs/api-reference/beta.md', '/docs/api-reference/beta/rules.json']),
  );
});

describe('a hidden part of a request', () => {
  const createParameter = (fields) => ({
    parameters: [{ name: 'key', in: 'header', schema: TEXT, ...INTERNAL, ...fields }],
  });
  const createBody = (schema) => ({ requestBody: createJsonContent(schema) });
  const createOwner = (fields) =>
    createObjectSchema({ key: { ...INTERNAL_TEXT, ...fields } }, { required: ['key'] });
  const listProblems = async (fields) =>
    (await loadSpec(createSpec({ '/files': { post: { ...createOkResponses(TEXT), ...fields } } }))).messages;

  test.each([
    ['parameter "key"', createParameter({ required: true })],
    ['field "key"', createBody(createObjectSchema({ owner: createOwner() }, { required: ['owner'] }))],
    ['request body', { requestBody: { ...createJsonContent(TEXT), required: true, ...INTERNAL } }],
  ])('gets a warning if it is a required %s', async (label, fields) => {
    expect(await listProblems(fields)).toEqual([
      expect.stringMatching(
        `^openapi/api.yaml:\\d\\d: warning: The ${label} of POST /files is required but hidden`,
      ),
    ]);
  });

  test.each([
    ['optional', createParameter()],
    ['read-only', createBody(createOwner({ readOnly: true }))],
    ['in an optional object', createBody(createObjectSchema({ owner: createOwner() }))],
    ['in an internal operation', { ...createParameter({ required: true }), ...INTERNAL }],
  ])('gets no warning if it is %s', async (_, fields) => {
    expect(await listProblems(fields)).toEqual([]);
  });
});

test('each description that names an internal field is reported at its line', async () => {
  const schema = createObjectSchema({ riskScore: INTERNAL_TEXT }, { description: 'See riskScore.' });
  const spec = createSpec({ '/files': { get: { summary: 'With riskScore', ...createOkResponses(schema) } } });
  const lines = JSON.stringify(spec, null, 2).split('\n');
  const findLine = (text) => lines.findIndex((line) => line.includes(text)) + 1;
  expect((await loadSpec(spec)).messages).toEqual(
    ['With riskScore', 'See riskScore'].map((text) =>
      expect.stringContaining(`api.yaml:${findLine(text)}: warning: A description names what is hidden`),
    ),
  );
});
