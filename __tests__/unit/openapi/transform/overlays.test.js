import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { locateSharedData } from '../../../support/shared-data';
import { createOkResponses, loadSpecs, createSchemaRef, createSpec } from '../../../support/specs';

const SPEC = createSpec(
  {
    '/pets': {
      get: {
        operationId: 'listPets',
        tags: ['Pets'],
        'x-beta': true,
        ...createOkResponses(createSchemaRef('Pet')),
      },
    },
    "/o'neil": { get: { operationId: 'getOneil', ...createOkResponses({ type: 'string' }) } },
  },
  { Pet: { type: 'object', properties: { name: { type: 'string' } } } },
  { servers: ['a', 'b', 'c'].map((name) => ({ url: `https://${name}.example.com`, description: name })) },
);
const createOverlay = (actions, overlay = '1.1.0') =>
  stringify({ overlay, info: { title: 'T', version: '1' }, actions });
const load = (overlay, files = {}) =>
  loadSpecs(
    {
      'openapi/api.yaml': SPEC,
      'openapi/o.yaml': Array.isArray(overlay) ? createOverlay(overlay) : overlay,
      ...files,
    },
    { openapi: { spec: 'openapi/api.yaml', overlays: ['./openapi/o.yaml'] } },
  );
const GET = "$.paths['/pets'].get";

test.each([
  [
    'merges',
    [{ target: GET, update: { summary: 'All pets' } }],
    (api) => api.operations[0].title,
    'All pets',
  ],
  [
    'adds to a list inside',
    [{ target: GET, update: { tags: ['More'] } }],
    (api) => api.operations[0].tags,
    ['Pets', 'More'],
  ],
  [
    'appends an item',
    [{ target: `${GET}.tags`, update: 'More' }],
    (api) => api.operations[0].tags,
    ['Pets', 'More'],
  ],
  ['replaces a value', [{ target: '$.info.title', update: 'Zoo' }], (api) => api.title, 'Zoo'],
  [
    'removes several items',
    [{ target: '$.servers[0,1,0]', remove: true }],
    (api) => api.servers.map((server) => server.description),
    ['c'],
  ],
  [
    'takes a hyphen after a dot',
    [{ target: '$.paths.*[?(@.x-beta == true)]', remove: true }],
    (api) => api.operations.length,
    1,
  ],
  [
    'takes a status after a dot',
    [{ target: '$..responses.200.description', update: 'OK' }],
    (api) => api.operations[1].responses[0].description,
    'OK',
  ],
  [
    'finds a key with a quote',
    [{ target: `$.paths["/o'neil"]`, remove: true }],
    (api) => api.operations.length,
    1,
  ],
  [
    'copies',
    [
      { target: '$.components.schemas', update: { Cat: {} } },
      { target: '$.components.schemas.Cat', copy: '$.components.schemas.Pet' },
    ],
    (api) => api.schemasByName.Cat.properties,
    { name: { type: 'string' } },
  ],
  ['marks a part', [{ target: GET, update: { 'x-internal': true } }], (api) => api.schemas, []],
])('an overlay %s', async (_, actions, read, expected) => {
  const { api, messages } = await load(actions);
  expect(messages).toEqual([]);
  expect(read(api)).toEqual(expected);
});

test.each([
  [
    [{ target: '$.paths.nothing', remove: true }],
    ':6: error: The target "$.paths.nothing" matches nothing in the spec, so it hides nothing.',
  ],
  [[{ target: "$.paths['/pest']", remove: true }], 'The spec has no "/pest". Did you mean "/pets"?'],
  [[{ target: "$.paths['/pest']", update: { 'x-internal': true } }], ':6: error: The target'],
  [[{ target: "$.paths['/pest']", update: { summary: 'Pets' } }], ':6: warning: The target'],
  [[{ target: '$..[?@.x-internal]', remove: true }], ':6: warning: The target'],
  [[{ target: "$.servers[?match(@.url, '(')]", remove: true }], ':6: error: The pattern "(" is not a valid'],
  [[{ target: 'paths[', remove: true }], ':6: error: "paths[" is not JSONPath'],
  [[{ target: '$', remove: true }], ':6: error: This would remove the whole spec'],
  [[{ target: GET }], ':6: error: An action needs one of'],
  [[{ target: GET, updte: {} }], ':7: error: "actions[0].updte" is not a known key. Did you mean "update"?'],
  [[{ target: GET, update: { tags: 'Pets' } }], ':8: error: "tags" is an array, and cannot take a scalar'],
  [[{ target: GET, copy: '$.servers[*]' }], ':6: error: "copy" matches 3 values'],
  [[{ target: GET, update: { sumary: 'x' } }], ':8: warning: "sumary" is not a field of an operation'],
  [
    [{ target: '$..Pet.properties', update: { owner: createSchemaRef('Owner') } }],
    ':9: error: The $ref "#/components/schemas/Owner" cannot',
  ],
  [createOverlay([], '2.0.0'), ':1: error: "overlay" is "2.0.0", but must be version 1.0.0 or 1.1.0.'],
  ['openapi: 3.1.0', ':1: error: This overlay cannot be read. It is a spec.'],
  ['overlay: 1.0.0\nactions: [', 'error: This overlay cannot be read.'],
  [
    createOverlay(Array(30).fill({ target: '$.servers', copy: '$' })),
    'error: The overlays add more than the limit',
  ],
])('an invalid overlay is reported at its line (%#)', async (overlay, message) => {
  const { messages } = await load(overlay);
  expect(messages.filter((line) => line.startsWith('openapi/o.yaml') && line.includes(message))).toHaveLength(
    1,
  );
});

test('match() and search() do not backtrack', async () => {
  const tags = [
    { name: 'Internal endpoints for the billing and operations staff only!' },
    { name: 'Plain words' },
  ];
  const { api, messages } = await load(
    [
      { target: "$.tags[?match(@.name, '([A-Za-z]+ ?)+')]", update: { description: 'Matched.' } },
      { target: "$.tags[?search(@.name, '([A-Za-z]+ ?)+[?]')]", update: { description: 'Found.' } },
    ],
    { 'openapi/api.yaml': { ...SPEC, tags } },
  );
  expect(api.bundled.tags.map(({ description }) => description)).toEqual([undefined, 'Matched.']);
  expect(messages).toEqual([expect.stringContaining('search(')]);
});

test.each([
  `$${'..*'.repeat(8)}`,
  `$[?count(@${'..*'.repeat(8)}) > 0]`,
  `$.x-deep${"['a','a','a','a']".repeat(20)}`,
])('the target %s is rejected at the limit of reads', async (target) => {
  const deep = Array.from({ length: 40 }).reduce((a) => ({ a }), 1);
  const { messages } = await load([{ target, remove: true }], {
    'openapi/api.yaml': { ...SPEC, 'x-deep': deep },
  });
  expect(messages).toEqual([expect.stringMatching(/o.yaml:6: error: .* more often than the limit allows/)]);
});

test.each([[{ openapi: 'openapi/api.yaml' }], [{}]])(
  'an overlay that %j does not list gets a warning',
  async (settings) => {
    const { messages } = await loadSpecs(
      { 'openapi/api.yaml': SPEC, 'openapi/overlays/public.yaml': createOverlay([]) },
      settings,
    );
    expect(messages).toEqual([
      expect.stringContaining('openapi/overlays/public.yaml:1: warning: No spec lists this overlay'),
    ]);
  },
);

test('a missing overlay is reported in the settings', async () => {
  const { messages } = await loadSpecs(
    {
      'openapi/api.yaml': SPEC,
      'openapi/public.yaml': '',
      'content/site.yaml': 'openapi:\n  overlays: openapi/pubic.yaml',
    },
    { openapi: { spec: 'openapi/api.yaml', overlays: 'openapi/pubic.yaml' } },
  );
  expect(messages).toEqual([
    'content/site.yaml:2: error: The overlay openapi/pubic.yaml does not exist. Did you mean "openapi/public.yaml"?',
  ]);
});

test('an overlay fixes a violation, and reaches into other files, whose lines are kept', async () => {
  const { api, messages } = await load(
    [{ target: `${GET}.responses['200']`, update: { description: 'Fine.' } }],
    {
      'openapi/api.yaml': createSpec({ '/pets': { $ref: 'pets.yaml' } }),
      'openapi/pets.yaml': "get:\n  sumary: x\n  responses:\n    '200': {}\n",
    },
  );
  expect(messages).toEqual([expect.stringMatching(/^openapi\/pets.yaml:2: warning: "sumary"/)]);
  expect(api.operations[0]).toMatchObject({
    file: 'openapi/pets.yaml',
    line: 1,
    responses: [{ description: 'Fine.' }],
  });
});

test("the API's overlays go before a version's, and a target need match in only one version", async () => {
  const { apis, messages } = await loadSpecs(
    {
      'a.yaml': SPEC,
      'b.yaml': createSpec({}),
      'all.yaml': createOverlay([
        { target: GET, remove: true },
        { target: '$.info.title', update: 'All' },
      ]),
      'own.yaml': createOverlay([{ target: '$.info.title', update: 'Own' }]),
    },
    {
      openapi: {
        overlays: 'all.yaml',
        versions: [
          { name: '2', spec: 'a.yaml' },
          { name: '1', spec: 'b.yaml', overlays: 'own.yaml' },
        ],
      },
    },
  );
  expect(messages).toEqual([]);
  expect(apis.map(({ title }) => title)).toEqual(['All', 'Own']);
});

const { directory, describeWithData } = locateSharedData('overlay-sets');
describeWithData("the standard's compliant sets", () => {
  test.each(readdirSync(directory).filter((name) => name !== 'LICENSE'))('%s', async (name) => {
    const read = (file) => readFileSync(join(directory, name, file), 'utf8');
    const { api } = await load(read('overlay.yaml'), { 'openapi/api.yaml': read('openapi.yaml') });
    expect(api.bundled).toEqual(parse(read('output.yaml')));
  });
});
