import * as fc from 'fast-check';
import { listNotes } from '../../../../src/checks/report';
import { formatProblem } from '../../../../src/support/problem';
import { collectPublishedContent, findPublishedMentions } from '../../../support/everything-published';
import { createMarkdownFile, loadTestSite } from '../../../support/published';
import {
  createOkResponses,
  createJsonContent,
  loadSpec,
  loadSpecs,
  createObjectSchema,
  createSchemaRef,
  createSpec,
} from '../../../support/specs';

const INTERNAL = { 'x-internal': true };
const text = (more) => ({ type: 'string', ...more });

/** Every part has a word of its own, which is also in what only that part uses. `getFlag` returns a part's flag. */
const createFlaggedSpec = (getFlag, version = '2.0.0') =>
  createSpec(
    {
      '/pets': {
        parameters: [{ name: 'qzshared', in: 'query', schema: text(), ...getFlag('qzshared') }],
        post: {
          operationId: 'addPet',
          tags: ['Pets'],
          parameters: [
            { $ref: '#/components/parameters/qzparam' },
            { name: 'qzheader', in: 'header', required: true, schema: text(), ...getFlag('qzheader') },
          ],
          requestBody: {
            content: {
              'application/json': {
                schema: createSchemaRef('Pet'),
                examples: { one: { $ref: '#/components/examples/One' }, two: { value: '{"qzfield": "a"}' } },
              },
              'multipart/form-data': {
                schema: createSchemaRef('Pet'),
                encoding: { qzfield: { contentType: 'text/plain' } },
              },
            },
          },
          responses: {
            200: {
              description: 'Fine.',
              ...createJsonContent({
                type: 'array',
                items: createSchemaRef('Pet'),
                example: [{ name: 'Rex', qzfield: 'a', home: { qznested: 1 } }],
              }),
              headers: { qzanswer: { schema: text(), ...getFlag('qzanswer') } },
              links: { next: { operationId: 'qzoperation' } },
            },
          },
          'x-codeSamples': [{ lang: 'Python', source: 'add_pet(qzfield="a")' }],
        },
        delete: {
          operationId: 'qzoperation',
          tags: ['qzoperation-tag'],
          ...createOkResponses(createSchemaRef('qzoperationResult')),
          ...getFlag('qzoperation'),
        },
      },
      '/qzpath': {
        ...getFlag('qzpath'),
        get: { summary: 'Read qzpath', tags: ['Pets'], ...createOkResponses(text()) },
      },
      '/tagged': { get: { summary: 'Read qztag', tags: ['qztag'], ...createOkResponses(text()) } },
    },
    {
      Pet: {
        allOf: [
          createSchemaRef('Base'),
          { required: ['name', 'qzfield'], dependentRequired: { name: ['qzfield'] } },
        ],
        properties: {
          home: createObjectSchema({ qznested: { type: 'integer', ...getFlag('qznested') } }),
          qzschemaList: { type: 'array', items: createSchemaRef('qzschema') },
          qzwrapped: { allOf: [createSchemaRef('qzwrappedType'), getFlag('qzwrapped')] },
          food: {
            oneOf: [createSchemaRef('Hay'), createSchemaRef('qzvariant')],
            discriminator: { propertyName: 'kind', mapping: { hay: 'Hay', qzvariantKind: 'qzvariant' } },
          },
        },
      },
      Base: createObjectSchema(
        { name: text(), qzfield: text(getFlag('qzfield')) },
        { example: { name: 'Rex', qzfield: 'a' } },
      ),
      Hay: createObjectSchema({ kind: text() }),
      qzvariant: createObjectSchema({ kind: text(), qzvariantField: text() }, getFlag('qzvariant')),
      qzschema: createObjectSchema({ inner: createSchemaRef('qzschemaPart') }, getFlag('qzschema')),
      qzschemaPart: createObjectSchema({ self: createSchemaRef('qzschemaPart') }),
      qzwrappedType: text(),
      qzoperationResult: text(),
      Unused: text(),
    },
    {
      info: { title: 'Pets', version },
      servers: [
        { url: 'https://qzserver.example.com', ...getFlag('qzserver') },
        { url: 'https://api.example.com' },
      ],
      tags: [
        { name: 'Pets' },
        { name: 'qztag', ...getFlag('qztag') },
        { name: 'qzoperation-tag', description: 'Text.' },
      ],
      'x-tagGroups': [
        { name: 'All', tags: ['Pets', 'qztag'] },
        { name: 'qzoperation group', tags: ['qzoperation-tag'] },
      ],
      webhooks: { qzhook: { post: { ...createOkResponses(text()), ...getFlag('qzhook') } } },
      components: {
        parameters: {
          qzparam: { name: 'qzparam', in: 'query', required: true, schema: text(), ...getFlag('qzparam') },
        },
        examples: { One: { value: { name: 'Rex', qzfield: 'a', qzwrapped: 'b', food: { kind: 'hay' } } } },
      },
    },
  );

const WORDS = [];
createFlaggedSpec((word) => void WORDS.push(word));

const loadSiteWithSpec = (spec, settings = {}, files = {}) =>
  loadTestSite(
    { 'openapi/api.json': JSON.stringify(spec, null, 1), ...files },
    { url: 'https://docs.example.com', openapi: { spec: 'openapi/api.json', ...settings } },
  );

/** Three of the parts are required, so that a sample would name them, and hiding one of those gets a warning. */
const listUnexpectedProblems = ({ problems }) =>
  problems
    .map(formatProblem)
    .filter((line) => !/warning: The \w+ "qz(header|param|field)".* is required but hidden/.test(line));

test('what is flagged is in nothing that is published, and all else still is', async () => {
  const flagKeys = fc.constantFrom('x-internal', 'x-excluded');
  await fc.assert(
    fc.asyncProperty(fc.subarray(WORDS), flagKeys, async (flagged, flagKey) => {
      // The earlier release has every part with no flag, so its diff would announce each as removed.
      const site = await loadSiteWithSpec(
        createFlaggedSpec((word) => (flagged.includes(word) ? { [flagKey]: true } : {})),
        { releases: 'openapi/releases' },
        {
          'openapi/releases/1.0.0.json': JSON.stringify(createFlaggedSpec(() => ({}), '1.0.0')),
          'content/docs/changelog/2.0.0.md': createMarkdownFile({ title: '2.0.0' }),
        },
      );
      expect(listUnexpectedProblems(site)).toEqual([]);
      expect(site.docs[0].release.version).toBe('2.0.0');
      const published = await collectPublishedContent(site);
      expect(
        flagged.flatMap((word) => findPublishedMentions(word, published).map((name) => `${word} in ${name}`)),
      ).toEqual([]);
      expect(
        [...WORDS, 'Unused'].filter((word) => findPublishedMentions(word, published).length === 0),
      ).toEqual(flagged);
      expect((await loadSpec(site.reference.models[0].bundled)).messages).toEqual([]);
    }),
    {
      seed: 12,
      numRuns: 20,
      examples: [
        [WORDS, 'x-internal'],
        [[], 'x-internal'],
      ],
    },
  );
});

/** Each way to hide the parts `words` of the current spec. Every other spec of the site has them with no flag. */
const HIDING_METHODS = {
  'a flag': (words) => ({ flag: { 'x-internal': true }, words }),
  'an overlay that removes what is flagged': (words) => ({
    words,
    flag: { 'x-internal': true },
    actions: [{ target: '$..[?@.x-internal == true]', remove: true }],
  }),
  'an overlay that adds flags': (words) => ({
    words,
    flag: { 'x-team': 'staff' },
    actions: [{ target: "$..[?@.x-team == 'staff']", update: { 'x-internal': true } }],
  }),
  // A tag, a schema or a component that is only removed leaves its uses behind, so those are not in this case.
  'an overlay that removes parts': (words) => ({
    words: words.filter((word) => !/^qz(tag|schema|variant|param|wrapped)$/.test(word)),
    flag: { 'x-team': 'staff' },
    actions: [{ target: "$..[?@.x-team == 'staff']", remove: true }],
  }),
};

test.each(Object.keys(HIDING_METHODS))(
  '%s hides a part in older versions, releases and translations',
  async (method) => {
    await fc.assert(
      fc.asyncProperty(fc.subarray(WORDS, { minLength: 1 }), async (chosen) => {
        const { words, flag, actions = [] } = HIDING_METHODS[method]([...new Set([...chosen, 'qzhook'])]);
        const unflagged = JSON.stringify(createFlaggedSpec(() => ({}), '1.0.0'));
        const site = await loadTestSite(
          {
            'openapi/2.json': JSON.stringify(createFlaggedSpec((word) => (words.includes(word) ? flag : {}))),
            'openapi/2.fr.json': unflagged,
            'openapi/1.json': unflagged,
            'openapi/releases/1.0.0.json': unflagged,
            'openapi/o.json': JSON.stringify({ overlay: '1.1.0', actions }),
            'content/docs/changelog/2.0.0.md': createMarkdownFile({ title: '2.0.0' }),
          },
          {
            url: 'https://docs.example.com',
            openapi: {
              overlays: 'openapi/o.json',
              releases: 'openapi/releases',
              versions: [
                { name: '2', spec: 'openapi/2.json', locales: { fr: 'openapi/2.fr.json' } },
                { name: '1', spec: 'openapi/1.json' },
              ],
            },
          },
        );
        expect(listUnexpectedProblems(site)).toEqual([]);
        const published = await collectPublishedContent(site);
        expect(
          words.flatMap((word) => findPublishedMentions(word, published).map((name) => `${word} in ${name}`)),
        ).toEqual([]);
        for (const { bundled } of [
          ...site.reference.everyModel,
          ...site.reference.in({ locale: 'fr' }).models,
        ]) {
          const download = JSON.stringify(bundled);
          expect(WORDS.filter((word) => !download.includes(word)).sort()).toEqual(words.toSorted());
          expect(download).not.toContain('x-refbook');
        }
      }),
      { seed: 24, numRuns: 4, examples: [[WORDS]] },
    );
  },
);

test('the build says how much it hid, and showInternal brings it back', async () => {
  const spec = createFlaggedSpec(() => INTERNAL);
  expect(listNotes(await loadSiteWithSpec(spec))).toEqual([
    'openapi/api.json: hid 4 operations, 4 parameters, 4 fields, 5 schemas, 2 tags, 1 server.',
  ]);
  const site = await loadSiteWithSpec(spec, { showInternal: true });
  const published = await collectPublishedContent(site);
  expect([
    listNotes(site),
    WORDS.filter((word) => findPublishedMentions(word, published).length === 0),
  ]).toEqual([[], []]);
});

test('x-hidden keeps the page of an operation, and no list leads there', async () => {
  const site = await loadSiteWithSpec(
    createFlaggedSpec((word) => (/qzoperation|qzfield/.test(word) ? { 'x-hidden': true } : {})),
  );
  const published = await collectPublishedContent(site);
  const pagePath = '/docs/api-reference/qzoperation';
  expect(site.routes.get(pagePath).unlisted).toBe(true);
  // The list of a spec's operations in GraphQL is not a list for readers.
  const others = findPublishedMentions('qzoperation', published).filter(
    (name) => !/qzoperation$|qzoperation\.md$|^api:api$|qzoperation\/rules\.json$/.test(name),
  );
  expect([others, findPublishedMentions('qzfield', published)]).toEqual([[], []]);
});

test.each([
  ['[Gone](api:qzoperation)', 'error: "qzoperation" is an operation that is marked as internal.'],
  ['Call `GET /qzpath`.', 'warning: '],
  ['Set `qzfield` too.', 'warning: "qzfield" is a field that is marked as internal.'],
  ['Use https://qzserver.example.com.', 'warning: "https://qzserver.example.com" is a server'],
])('a guide that says %s gets a problem', async (body, message) => {
  const site = await loadSiteWithSpec(
    createFlaggedSpec(() => INTERNAL),
    {},
    { 'content/docs/a.md': `# A\n\n<!-- \`qzfield\` -->\n\n${body}` },
  );
  expect(listUnexpectedProblems(site)).toEqual([expect.stringContaining(`content/docs/a.md:5: ${message}`)]);
});

test('a field or a header may be called x-internal, and false hides nothing', async () => {
  const schema = createObjectSchema({
    'x-internal': { type: 'boolean' },
    a: text({ 'x-internal': false }),
    b: text({ 'X-Internal': 'true' }),
  });
  const { api } = await loadSpec(createSpec({}, { Pet: schema }));
  expect(Object.keys(api.schemasByName.Pet.properties)).toEqual(['x-internal', 'a']);
});

test('Swagger 2.0 is pruned before it is converted', async () => {
  const { api, messages } = await loadSpec({
    swagger: '2.0',
    info: { title: 'T', version: '1' },
    paths: {
      '/a/{id}': {
        get: {
          parameters: [
            { name: 'id', in: 'path', required: true, type: 'string', description: 'qz', ...INTERNAL },
          ],
          responses: {
            200: {
              description: 'Fine.',
              schema: { $ref: '#/definitions/A' },
              examples: { 'application/json': { a: 1, qz: 2 } },
            },
          },
        },
      },
    },
    definitions: {
      A: createObjectSchema({ a: text(), qz: { $ref: '#/definitions/qzB', ...INTERNAL } }),
      qzB: text(),
    },
  });
  expect(messages).toEqual([]);
  expect(JSON.stringify([api.bundled, api.operations, api.schemas])).not.toContain('qz');
});

describe('filters', () => {
  const op = (operationId, tag) => ({ operationId, tags: [tag], ...createOkResponses(text()) });
  const spec = createSpec(
    {
      '/admin': { get: op('readAdmin', 'Shield lists') },
      '/admin/users/{id}': {
        parameters: [{ name: 'id', in: 'path', required: true }],
        delete: op('dropUser', 'Users'),
      },
      '/users': { get: op('listUsers', 'Users'), post: op('addUser', 'Users') },
    },
    {},
    { tags: [{ name: 'People' }, { name: 'Users', parent: 'People' }] },
  );
  const load = (settings) => loadSpecs({ 'api.json': spec }, { openapi: { spec: 'api.json', ...settings } });

  test.each([
    [{ exclude: { tags: 'Shield*' } }, 'dropUser listUsers addUser'],
    [{ exclude: { paths: '/admin/**' } }, 'listUsers addUser'],
    [{ exclude: { paths: '/admin/*/{userId}' } }, 'readAdmin listUsers addUser'],
    [{ exclude: { operations: ['post /users', 'drop-user'] }, showInternal: true }, 'readAdmin listUsers'],
    [{ include: { tags: 'People' }, exclude: { operations: '*User' } }, 'listUsers'],
  ])('%j leaves %s', async (settings, ids) => {
    const { api, messages } = await load(settings);
    expect([api.operations.map(({ operationId }) => operationId).join(' '), messages]).toEqual([ids, []]);
    expect(
      JSON.stringify(api.bundled)
        .match(/(?<="operationId":")\w+/g)
        .join(' '),
    ).toBe(ids);
  });

  test('an exclude pattern that matches nothing is an error', async () => {
    expect((await load({ exclude: { tags: 'Usres' } })).messages).toEqual([
      'content/site.yaml:1: error: "Usres" in exclude.tags matches no operation, so it hides nothing. Did you mean "Users"?',
    ]);
  });
});

describe('the download', () => {
  const description = 'Lists. <!-- qzcomment\n\nstill -->`<!-- code -->`';
  const get = {
    description,
    security: [{ 'x-key': [] }],
    'x-amazon-apigateway-integration': { uri: 'arn:qz' },
    'x-team': 'a',
    ...createOkResponses(text({ $comment: 'qznote' })),
  };
  const spec = createSpec(
    { '/a': { get } },
    {},
    { components: { securitySchemes: { 'x-key': { type: 'apiKey', in: 'header', name: 'K' } } } },
  );
  const downloaded = async (download) =>
    (await loadSpecs({ 'a.json': spec }, { openapi: { spec: 'a.json', download } })).api.bundled.paths['/a']
      .get;

  test('has no gateway configuration and no comments', async () => {
    expect(await downloaded({})).toEqual({
      ...createOkResponses(text()),
      description: 'Lists. `<!-- code -->`',
      security: get.security,
      'x-team': 'a',
    });
    expect(findPublishedMentions('qz', await collectPublishedContent(await loadSiteWithSpec(spec)))).toEqual(
      [],
    );
  });

  test('has no comments in titles, enum descriptions or link definitions', async () => {
    const schema = {
      title: 'Pet <!-- qz -->',
      description: 'A pet.\n\n[//]: # (qz)\n\n```\n[//]: # (code)\n```',
      'x-enumDescriptions': { a: 'First. <!-- qz -->' },
    };
    const { api } = await loadSpec(createSpec({}, { Pet: schema }));
    expect(JSON.stringify(api.bundled).match(/qz|\(code\)/g)).toEqual(['(code)']);
  });

  test('follows its settings', async () => {
    const { 'x-team': _, ...rest } = get;
    expect(await downloaded({ comments: true, extensions: { drop: 'x-*', keep: 'x-amazon-*' } })).toEqual(
      rest,
    );
  });
});
