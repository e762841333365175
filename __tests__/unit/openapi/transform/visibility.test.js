import { listNotes } from '../../../../src/checks/report';
import { collectPublishedContent, findPublishedMentions } from '../../../support/everything-published';
import { createMarkdownFile, loadTestSite } from '../../../support/published';
import {
  createJsonContent,
  createObjectSchema,
  createOkResponses,
  createSchemaRef,
  createSpec,
  loadSpec,
  loadSpecs,
} from '../../../support/specs';

const INTERNAL = { 'x-internal': true };
const TEXT = { type: 'string' };

const createOperation = (fields) => ({ ...createOkResponses(TEXT), ...fields });
const createQueryParameter = (name, fields) => ({ name, in: 'query', schema: TEXT, ...fields });
const createOverlay = (...actions) => ({ overlay: '1.1.0', actions });
/** A spec with `GET /files`, and a GET operation for each other entry of `operations`. */
const createApiSpec = (operations = {}, schemas = {}, rest = {}) =>
  createSpec(
    Object.fromEntries(
      Object.entries({ '/files': {}, ...operations }).map(([path, fields]) => [
        path,
        { get: createOperation(fields) },
      ]),
    ),
    schemas,
    rest,
  );
const listPaths = (api) => api.operations.map(({ path }) => path);
const toJsonFiles = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value, null, 1),
    ]),
  );
const findLeaks = async (site) => findPublishedMentions('zz', await collectPublishedContent(site));

describe('an overlay that removes a part', () => {
  const loadWithOverlay = (spec, actions, settings) =>
    loadSpecs(
      { 'api.json': spec, 'o.json': createOverlay(...actions) },
      { openapi: { spec: 'api.json', overlays: 'o.json', ...settings } },
    );

  test.each([[{}], [{ showInternal: true }]])(
    'also removes what only that part used, with %j',
    async (settings) => {
      const file = createObjectSchema(
        { id: TEXT, zzcost: TEXT },
        { required: ['id', 'zzcost'], example: { id: 'a', zzcost: 'b' } },
      );
      const { api, messages, privateSources } = await loadWithOverlay(
        createApiSpec(
          { '/payroll': { tags: ['zzStaff'], ...createOkResponses(createSchemaRef('zzPayroll')) } },
          { File: file, zzPayroll: TEXT },
          { tags: [{ name: 'zzStaff', description: 'Staff.' }] },
        ),
        ["$.paths['/payroll']", '$..properties.zzcost'].map((target) => ({ target, remove: true })),
        settings,
      );
      expect([messages, JSON.stringify(api.bundled).match(/zz\w+/g)]).toEqual([[], null]);
      expect(api.schemasByName.File).toMatchObject({ required: ['id'], example: { id: 'a' } });
      expect(privateSources.map(({ path }) => path.replace(/.*\//, ''))).toEqual(['api.json', 'o.json']);
    },
  );

  test('keeps an operation that it moves, and the links to that operation', async () => {
    const responses = { 200: { description: 'Fine.', links: { next: { operationId: 'getPet' } } } };
    const { api, messages } = await loadWithOverlay(
      createApiSpec({ '/files': { responses }, '/old': { operationId: 'getPet' } }),
      [
        { target: '$.paths', update: { '/new': {} } },
        { target: "$.paths['/new']", copy: "$.paths['/old']" },
        { target: "$.paths['/old']", remove: true },
      ],
    );
    expect([messages, listPaths(api), api.operations[0].responses[0].links.length]).toEqual([
      [],
      ['/files', '/new'],
      1,
    ]);
  });

  test('keeps a field that it moves to another member of an allOf', async () => {
    const pet = { allOf: [createSchemaRef('Base')], required: ['name'], example: { name: 'Rex' } };
    const { api } = await loadWithOverlay(
      createApiSpec({}, { Base: createObjectSchema({ name: TEXT }), Pet: pet }),
      [
        { target: '$..Base.properties.name', remove: true },
        { target: '$..Pet', update: { properties: { name: TEXT } } },
      ],
    );
    expect(api.schemasByName.Pet).toEqual({ ...pet, properties: { name: TEXT } });
  });

  test('keeps the operations of a tag whose declaration it removes', async () => {
    const spec = createApiSpec(
      { '/files': { tags: ['Files'] } },
      {},
      { tags: [{ name: 'Files', description: 'Old.' }] },
    );
    const { api } = await loadWithOverlay(spec, [{ target: '$.tags', remove: true }]);
    expect(api.tags).toMatchObject([{ name: 'Files', operations: [{ path: '/files' }] }]);
  });

  test('removes what only a part that an earlier overlay added used', async () => {
    const { api } = await loadSpecs(
      {
        'api.json': createApiSpec(),
        'add.json': createOverlay({
          target: '$',
          update: createApiSpec({ '/zz': createOkResponses(createSchemaRef('Zz')) }, { Zz: TEXT }),
        }),
        'remove.json': createOverlay({ target: "$.paths['/zz']", remove: true }),
      },
      { openapi: { spec: 'api.json', overlays: ['add.json', 'remove.json'] } },
    );
    expect([listPaths(api), api.schemas]).toEqual([['/files'], []]);
  });
});

describe('releases', () => {
  /** `specs` are the releases 1.0.0, 1.1.0 and so on. The last is the current spec. */
  function loadReleases(specs, settings) {
    const files = specs.flatMap((spec, index) => {
      const version = `1.${index}.0`;
      const file = index === specs.length - 1 ? 'openapi/api.json' : `openapi/releases/${version}.json`;
      return [
        [file, { ...spec, info: { title: 'Pets', version } }],
        [
          `content/docs/changelog/${version}.md`,
          createMarkdownFile({ title: version, date: `2025-0${index + 1}-01` }),
        ],
      ];
    });
    return loadTestSite(toJsonFiles(Object.fromEntries(files)), {
      url: 'https://docs.example.com',
      openapi: { spec: 'openapi/api.json', releases: 'openapi/releases', ...settings },
    });
  }
  const WITHOUT = createApiSpec();
  const UNFLAGGED = createApiSpec({ '/zz': { operationId: 'zz' } });
  const FLAGGED = createApiSpec({ '/zz': { operationId: 'zz', ...INTERNAL } });

  test.each([
    [
      'by its tag',
      [
        WITHOUT,
        UNFLAGGED,
        createApiSpec({ '/zz': { tags: ['Staff'] } }, {}, { tags: [{ name: 'Staff', ...INTERNAL }] }),
      ],
    ],
    [
      'by a tag that only the current spec flags',
      [
        WITHOUT,
        createApiSpec({ '/zz': { tags: ['Staff'] } }),
        createApiSpec({}, {}, { tags: [{ name: 'Staff', ...INTERNAL }] }),
      ],
    ],
    [
      'by a filter',
      [WITHOUT, UNFLAGGED, createApiSpec({ '/zz': { tags: ['Admin'] } })],
      { exclude: { tags: 'Admin' } },
    ],
    [
      'by a filter that matches only in a release',
      [WITHOUT, UNFLAGGED, WITHOUT],
      { exclude: { paths: '/zz' } },
    ],
    ['in a middle release', [WITHOUT, UNFLAGGED, FLAGGED, WITHOUT]],
    ['in an earlier release', [FLAGGED, UNFLAGGED, WITHOUT]],
    ['with a gap', [UNFLAGGED, WITHOUT, UNFLAGGED, WITHOUT, FLAGGED]],
    [
      'at another path',
      [WITHOUT, UNFLAGGED, createApiSpec({ '/moved': { operationId: 'zz', ...INTERNAL } })],
    ],
  ])('no changelog names an operation that is internal %s', async (_, specs, settings = {}) => {
    const site = await loadReleases(specs, settings);
    expect([site.problems, await findLeaks(site)]).toEqual([[], []]);
  });

  test('an internal operation is announced by the release that publishes it', async () => {
    const { reference } = await loadReleases([WITHOUT, FLAGGED, UNFLAGGED, UNFLAGGED]);
    expect(
      ['1.1.0', '1.2.0', '1.3.0'].map((version) => reference.release(version).operations.length),
    ).toEqual([0, 1, 0]);
  });

  test('a field is hidden in a Swagger 2.0 release that has it inline', async () => {
    const schema = createObjectSchema({ id: TEXT, zzcost: TEXT });
    const site = await loadReleases([
      {
        swagger: '2.0',
        paths: { '/files': { get: { responses: { 200: { description: 'Fine.', schema } } } } },
      },
      createApiSpec(
        { '/files': createOkResponses(createSchemaRef('File')) },
        {
          File: {
            allOf: [
              createObjectSchema({ id: TEXT }),
              createObjectSchema({ zzcost: { ...TEXT, ...INTERNAL } }),
            ],
          },
        },
      ),
    ]);
    expect(await findLeaks(site)).toEqual([]);
  });
});

describe('versions', () => {
  const loadVersions = (newer, older, { files, newerSettings, ...settings } = {}) =>
    loadTestSite(toJsonFiles({ 'openapi/2.json': newer, 'openapi/1.json': older, ...files }), {
      openapi: {
        ...settings,
        versions: [
          { name: '2', spec: 'openapi/2.json', ...newerSettings },
          { name: '1', spec: 'openapi/1.json' },
        ],
      },
    });
  const withParameter = (fields) =>
    createApiSpec({ '/files': { parameters: [createQueryParameter('zzdebug', fields)] } });
  const listChanges = (site, path) =>
    site.reference
      .changes(site.routes.get(`/docs/api-reference${path}`).source)
      .flatMap(({ changes }) => changes);

  test('a parameter that the newer version hides is hidden in the older one, and the build says why', async () => {
    const site = await loadVersions(withParameter(INTERNAL), withParameter());
    expect(await findLeaks(site)).toEqual([]);
    expect(listNotes(site)[1]).toBe(
      'openapi/1.json: hid 1 parameter. Hidden because openapi/2.json hides them: zzdebug.',
    );
  });

  test('x-internal: false publishes a part in its own version, and the page of the version that hides it does not name it', async () => {
    const site = await loadVersions(withParameter(INTERNAL), withParameter({ 'x-internal': false }));
    expect(site.reference.everyModel.map(({ operations }) => operations[0].parameters.length)).toEqual([
      0, 1,
    ]);
    expect([listChanges(site, '/get-files').length, listChanges(site, '/1/get-files').length]).toEqual([
      0, 1,
    ]);
  });

  test('a parameter that only the older version hides is named only on the page of the newer one', async () => {
    const site = await loadVersions(withParameter(), withParameter(INTERNAL));
    expect([listChanges(site, '/get-files').length, listChanges(site, '/1/get-files').length]).toEqual([
      1, 0,
    ]);
  });

  test('a schema that only a hidden operation uses is hidden in a version that does not use it yet', async () => {
    const newer = createApiSpec(
      { '/a': { ...createOkResponses(createSchemaRef('Zz')), ...INTERNAL } },
      { Zz: TEXT },
    );
    expect(await findLeaks(await loadVersions(newer, createApiSpec({}, { Zz: TEXT })))).toEqual([]);
  });

  test("one version's own overlay removes nothing from another version", async () => {
    const spec = createApiSpec({ '/legacy': {} });
    const site = await loadVersions(spec, spec, {
      files: { 'o.json': createOverlay({ target: "$.paths['/legacy']", remove: true }) },
      newerSettings: { overlays: 'o.json' },
    });
    expect([site.problems, site.reference.everyModel.map(listPaths)]).toEqual([
      [],
      [['/files'], ['/files', '/legacy']],
    ]);
  });

  const REMOVE = {
    overlays: 'o.json',
    files: { 'o.json': createOverlay({ target: "$.paths['/admin/wipe']", remove: true }) },
  };
  const FLAG = {
    overlays: 'o.json',
    files: { 'o.json': createOverlay({ target: "$.paths['/admin/wipe'].get", update: INTERNAL }) },
  };
  test.each([
    ['a removal', REMOVE, { operationId: 'wipe' }],
    ['a removal, with no operationId,', REMOVE, {}],
    ['an added flag', FLAG, { operationId: 'wipe' }],
    ['a path filter', { exclude: { paths: '/admin/**' } }, { operationId: 'wipe' }],
  ])('%s that misses an operation whose path moved is an error', async (_, settings, operation) => {
    const moved = createApiSpec({ '/v2/admin/wipe': operation });
    const original = createApiSpec({ '/admin/wipe': operation });
    for (const site of [
      await loadVersions(moved, original, settings),
      await loadVersions(original, moved, settings),
    ])
      expect(site.problems).toMatchObject([
        { severity: 'error', message: expect.stringContaining('"GET /v2/admin/wipe"') },
      ]);
  });

  test('an operation that loses its excluded tag in the newer version is published there', async () => {
    const site = await loadVersions(
      createApiSpec({ '/a': {} }),
      createApiSpec({ '/a': { tags: ['Beta'] } }),
      { exclude: { tags: 'Beta' } },
    );
    expect([site.problems, site.reference.everyModel.map(listPaths)]).toEqual([
      [],
      [['/files', '/a'], ['/files']],
    ]);
  });

  test('a flag at the root hides one version, but cannot hide only the default one', async () => {
    const hidden = createApiSpec({ '/zz': {} }, {}, INTERNAL);
    const site = await loadVersions(createApiSpec(), hidden);
    expect([site.problems, site.reference.everyModel.length, await findLeaks(site)]).toEqual([[], 1, []]);
    expect((await loadVersions(hidden, createApiSpec())).problems[0].message).toContain(
      'it is the default version',
    );
  });
});

describe('a rule that is meant to hide', () => {
  test.each([
    [{ 'x-interal': true }, 'Did you mean "x-internal"?'],
    [{ 'x-intenral': true }, 'Did you mean "x-internal"?'],
    [{ x_internal: true }, 'Did you mean "x-internal"?'],
    [{ internal: true }, 'Did you mean "x-internal"?'],
    [{ 'x-exclude': true }, 'Did you mean "x-excluded"?'],
    [{ 'x-hide': true }, 'Did you mean "x-hidden"?'],
    [{ 'x-internal': 'ture' }, 'Set it to true or false.'],
    [{ 'x-internal': null }, 'Set it to true or false.'],
    [{ properties: { 'x-internal': true } }, 'Move it into the entry to hide.'],
  ])('is an error when it is %j', async (fields, fix) => {
    const { messages } = await loadSpec(createApiSpec({}, { Pet: fields }));
    expect(messages).toEqual([expect.stringMatching(/^openapi\/api.yaml:\d\d: error: /)]);
    expect(messages[0]).toContain(fix);
  });

  test.each([
    { 'x-external': true },
    { 'x-interval': true },
    { 'x-included': true },
    { example: { internal: true } },
  ])('is not suspected in %j', async (fields) =>
    expect((await loadSpec(createApiSpec({}, { Pet: fields }))).messages).toEqual([]),
  );

  test.each([[['Admin']], [['admin', 'Admin']]])(
    'is an error when it misses one of the tags %j by letter case',
    async (tags) => {
      const spec = createApiSpec(
        Object.fromEntries(tags.map((tag, index) => [`/${index}`, { tags: [tag] }])),
      );
      const { messages } = await loadSpecs(
        { 'a.json': spec },
        { openapi: { spec: 'a.json', exclude: { tags: 'admin' } } },
      );
      expect(messages).toEqual([
        expect.stringMatching(/error: "admin" in exclude.tags .* Did you mean "Admin"\?/),
      ]);
    },
  );

  test('is an error when it matches only in another API', async () => {
    const { messages } = await loadSpecs(
      { 'a.json': createApiSpec({ '/a': { tags: ['Admin'] } }), 'b.json': createApiSpec() },
      { openapi: ['a.json', 'b.json'].map((spec) => ({ spec, exclude: { tags: 'Admin' } })) },
    );
    expect(messages).toEqual([expect.stringContaining('matches no operation')]);
  });

  test.each([INTERNAL, { info: { title: 'Pets', version: '1', ...INTERNAL } }])(
    'hides the whole spec when it is %j at the root',
    async (fields) => {
      expect(await loadSpec(createApiSpec({}, {}, fields))).toMatchObject({
        apis: [],
        messages: [],
        hiddenSpecs: ['openapi/api.yaml'],
        privateSources: [{ downloadPath: undefined }],
      });
    },
  );

  test('hides the tags of an entry of x-tagGroups', async () => {
    const groups = { 'x-tagGroups': [{ name: 'zzGroup', tags: ['zzTag'], ...INTERNAL }] };
    const { api } = await loadSpec(createApiSpec({ '/zz': { tags: ['zzTag'] } }, {}, groups));
    expect(JSON.stringify(api.bundled)).not.toContain('zz');
  });
});

describe('what only hidden parts use', () => {
  const createOAuth = (scopes) => ({
    components: {
      securitySchemes: {
        oauth: { type: 'oauth2', flows: { clientCredentials: { tokenUrl: '/token', scopes } } },
      },
    },
  });

  test.each(['x-internal', 'x-hidden'])(
    'an OAuth scope of an %s operation is not listed, and an unused one is',
    async (flag) => {
      const { api } = await loadSpec(
        createApiSpec(
          {
            '/files': { security: [{ oauth: ['read'] }] },
            '/a': { security: [{ oauth: ['read', 'zz'] }], [flag]: true },
          },
          {},
          createOAuth({ read: 'Read.', zz: 'Staff.', unused: 'Unused.' }),
        ),
      );
      for (const scheme of [api.securitySchemes[0], api.bundled.components.securitySchemes.oauth])
        expect(Object.keys(scheme.flows.clientCredentials.scopes)).toEqual(['read', 'unused']);
    },
  );

  test('an operation whose only security scheme is hidden is an error', async () => {
    const components = { securitySchemes: { staff: { type: 'http', scheme: 'bearer', ...INTERNAL } } };
    const { messages } = await loadSpec(createApiSpec({}, {}, { components, security: [{ staff: [] }] }));
    expect(messages).toEqual([
      expect.stringContaining('error: Every security scheme of GET /files is hidden'),
    ]);
  });

  const extend = (fields) => ({ allOf: [createSchemaRef('Pet')], ...fields });
  const withKind = (value) => ({ properties: { kind: { const: value } } });
  const discriminator = { propertyName: 'kind' };
  const oneOf = ['Cat', 'Zz'].map(createSchemaRef);
  test.each([
    [
      'a schema name',
      {
        Pet: { discriminator, properties: { kind: { enum: ['Cat', 'Zz'] } } },
        Cat: extend(),
        Zz: extend(INTERNAL),
      },
    ],
    [
      'a mapping key, in a shared enum with descriptions',
      {
        Kind: {
          enum: ['zz', 'Cat'],
          'x-enum-descriptions': ['A zz.', 'A cat.'],
          'x-enumDescriptions': { zz: 'A zz.' },
          default: 'zz',
        },
        Pet: { properties: { kind: createSchemaRef('Kind') } },
        Any: { oneOf, discriminator: { ...discriminator, mapping: { zz: 'Zz' } } },
        Cat: extend(),
        Zz: extend(INTERNAL),
      },
    ],
    [
      'a constant, with no discriminator',
      {
        Pet: { properties: { kind: { enum: ['Cat', 'zz'] } } },
        Any: { oneOf },
        Cat: extend(withKind('Cat')),
        Zz: extend({ ...withKind('zz'), ...INTERNAL }),
      },
    ],
  ])('a discriminator value that is %s is removed from enums, examples and samples', async (_, schemas) => {
    const value = JSON.stringify(schemas).includes('"zz"') ? 'zz' : 'Zz';
    const content = createJsonContent({ type: 'array', items: createSchemaRef('Pet') }).content;
    content['application/json'].example = [{ kind: 'Cat' }, { kind: value }];
    const operation = {
      responses: { 200: { description: 'Fine.', content } },
      'x-codeSamples': [{ lang: 'Go', source: `kind = "${value}"` }],
    };
    const { api, messages } = await loadSpec(createApiSpec({ '/files': operation }, schemas));
    expect([messages, JSON.stringify(api.bundled).match(/zz/gi)]).toEqual([[], null]);
    expect(api.operations[0].responses[0].content[0].examples[0].value).toEqual([{ kind: 'Cat' }]);
  });
});

describe('translations', () => {
  async function loadTranslation(original, translation) {
    const { apis, messages } = await loadSpecs(
      { 'en.json': original, 'fr.json': translation },
      { openapi: { spec: 'en.json', locales: { fr: 'fr.json' } } },
    );
    return { api: apis[1], messages, download: JSON.stringify(apis[1].bundled) };
  }
  const withTags = (tags, operations) =>
    createApiSpec(
      Object.fromEntries(Object.entries(operations).map(([path, names]) => [path, { tags: names }])),
      {},
      { tags },
    );
  const TAGS = [
    { name: 'Staff', ...INTERNAL },
    { name: 'Files', description: 'Files.' },
  ];
  const FRENCH_TAGS = [
    { name: 'Fichiers', description: 'Des fichiers.' },
    { name: 'zzPersonnel', description: 'zz' },
  ];

  test('a server is matched by its URL', async () => {
    const createServer = (name, description, fields) => ({
      url: `https://${name}.example.com`,
      description,
      ...fields,
    });
    const { api } = await loadTranslation(
      createApiSpec(
        {},
        {},
        {
          servers: [
            createServer('staging', 'Staging', INTERNAL),
            createServer('api', 'Live'),
            createServer('eu', 'Europe'),
          ],
        },
      ),
      createApiSpec({}, {}, { servers: [createServer('staging', 'zz'), createServer('api', 'En ligne')] }),
    );
    expect(api.servers.map(({ description }) => description)).toEqual(['En ligne', 'Europe']);
  });

  test('a renamed tag is matched by its operations, in any order', async () => {
    const { api, messages, download } = await loadTranslation(
      withTags(TAGS, { '/files': ['Staff', 'Files'], '/b': ['Files'] }),
      withTags(FRENCH_TAGS, { '/files': ['Fichiers', 'zzPersonnel'], '/b': ['Fichiers'] }),
    );
    expect([messages, api.tags.map(({ label }) => label), download.match(/zz/)]).toEqual([
      [],
      ['Fichiers'],
      null,
    ]);
  });

  test('a tag that cannot be told from a hidden one keeps its original text, with a warning', async () => {
    const { api, messages } = await loadTranslation(
      withTags(TAGS, { '/files': ['Staff', 'Files'] }),
      withTags(FRENCH_TAGS, { '/files': ['Fichiers', 'zzPersonnel'] }),
    );
    expect(api.tags).toMatchObject([{ label: 'Files', description: 'Files.' }]);
    expect(messages).toEqual([
      expect.stringMatching(/^fr.json:\d+: warning: The tag "Files" of en.json has no single match/),
    ]);
  });

  test('an inline variant is matched by its properties', async () => {
    const createVariant = (name, description, fields) =>
      createObjectSchema({ [name]: TEXT }, { description, ...fields });
    const { api } = await loadTranslation(
      createApiSpec(
        {},
        {
          Pet: {
            oneOf: [createVariant('a', 'A', INTERNAL), createVariant('b', 'B'), createVariant('c', 'C')],
          },
        },
      ),
      createApiSpec({}, { Pet: { oneOf: [createVariant('a', 'zz'), createVariant('b', 'Bé')] } }),
    );
    expect(api.schemasByName.Pet.oneOf.map(({ description }) => description)).toEqual(['Bé', 'C']);
  });

  test('only free text is translated in an example', async () => {
    const schema = createObjectSchema({
      note: TEXT,
      sort: { enum: ['name'] },
      code: { pattern: '^n' },
      short: { maxLength: 4 },
    });
    const createExampleSpec = (word) =>
      createApiSpec(
        {
          '/files': {
            parameters: [createQueryParameter('sort', { example: word, schema: { enum: ['name'] } })],
            responses: {
              200: {
                description: 'Fine.',
                content: {
                  'application/json': { schema, examples: { a: { $ref: '#/components/examples/A' } } },
                },
              },
            },
          },
        },
        {},
        {
          components: {
            examples: { A: { summary: word, value: { note: word, sort: word, code: word, short: word } } },
          },
        },
      );
    const [operation] = (await loadTranslation(createExampleSpec('name'), createExampleSpec('le nom'))).api
      .operations;
    expect(operation.parameters[0].examples[0].value).toBe('name');
    expect(operation.responses[0].content[0].examples[0]).toMatchObject({
      summary: 'le nom',
      value: { note: 'le nom', sort: 'name', code: 'name', short: 'name' },
    });
  });

  test('a page whose slug comes from its summary keeps the original slug', async () => {
    const { api } = await loadTranslation(
      createApiSpec({ '/files': { summary: 'List files' } }),
      createApiSpec({ '/files': { summary: 'Lister' } }),
    );
    expect(api.operations).toMatchObject([{ slug: 'list-files', title: 'Lister' }]);
  });

  test('a translation that inlines a shared parameter translates it', async () => {
    const { api } = await loadTranslation(
      createApiSpec(
        { '/files': { parameters: [{ $ref: '#/components/parameters/Page' }] } },
        {},
        { components: { parameters: { Page: createQueryParameter('page', { description: 'The page.' }) } } },
      ),
      createApiSpec({
        '/files': { parameters: [createQueryParameter('page', { description: 'La page.' })] },
      }),
    );
    expect(api.operations[0].parameters[0].description).toBe('La page.');
  });
});

describe('source files', () => {
  test('each one of a spec that lost parts is private, but for a description that is published whole', async () => {
    const { privateSources } = await loadSpecs({
      'openapi/api.yaml': createApiSpec({
        '/files': { description: { $ref: 'a.md' } },
        '/zz': { description: { $ref: 'zz.md' }, ...INTERNAL },
      }),
      'openapi/public.yaml': createApiSpec(),
      'openapi/a.md': 'Public.',
      'openapi/zz.md': 'Private.',
    });
    expect(privateSources.map(({ path }) => path.replace(/.*\//, ''))).toEqual(['api.yaml', 'zz.md']);
  });

  test.each([
    ['../.env', '.env', 'TOKEN=zz', 1],
    ['../secrets.yaml', 'secrets.yaml', 'zz', 1],
    ['credentials.yaml', 'openapi/credentials.yaml', 'Credentials.', 0],
  ])('a $ref to %s is an error if the file holds secrets', async ($ref, file, text, errorCount) => {
    const { messages } = await loadSpecs({
      'openapi/api.yaml': createApiSpec({ '/files': { description: { $ref } } }),
      [file]: text,
    });
    expect(messages).toEqual(Array(errorCount).fill(expect.stringContaining('it is never published')));
  });
});
