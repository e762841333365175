import { formatProblemGroups, toJsonProblem } from '../../../src/support/problem-report';
import { loadSiteInMemory } from '../../support/site-in-memory';

const SPEC = `openapi: 3.1.0
info: { title: Shelf API, version: 2.0.0 }
servers: [{ url: 'https://api.test' }]
paths:
  /books:
    post:
      operationId: addBook
      description: '## Limits'
      parameters:
        - { name: shelf, in: query, schema: { type: string } }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/Book' } } } }
      responses: { '200': { description: Added. } }
  /loans:
    post:
      operationId: lendBook
      requestBody:
        content:
          application/json:
            schema: { properties: { book: { $ref: '#/components/schemas/Book' } } }
components:
  schemas:
    Book:
      properties:
        title: { type: string }
        format:
          enum: [paper, audio]
`;

const createCurlBlock = (path, body) => `\`\`\`bash\ncurl https://api.test${path} --json '${body}'\n\`\`\`\n`;

function loadDocs(docs, others = {}) {
  const entries = Object.entries(docs).map(([name, text]) => [`content/docs/${name}`, text]);
  return loadSiteInMemory({ 'openapi/api.yaml': SPEC, ...Object.fromEntries(entries), ...others });
}

const getReport = async (...args) => formatProblemGroups((await loadDocs(...args)).problems);

describe('the terminal report', () => {
  test('lists the violations of one rule of a shared schema together, with its line', async () => {
    const docs = {
      'a.md': createCurlBlock('/books', '{"titel": "A"}'),
      'b.md': createCurlBlock('/books', '{"titel": "B", "format": "film"}'),
      'c.md': createCurlBlock('/loans', '{"book": {"titel": "C"}}'),
    };
    const { problems } = await loadDocs(docs);
    expect(formatProblemGroups(problems)).toEqual([
      'content/docs/a.md:2: warning: The request body of addBook has no field "titel". Did you mean "title"?',
      '  Same cause: content/docs/b.md:2',
      '  Same cause: content/docs/c.md:2: The request body of lendBook has no field "book.titel". Did you mean "title"?',
      '  Spec: openapi/api.yaml:22. Either these 3 examples or the spec may be wrong.',
      'content/docs/b.md:2: warning: "format" in the request body of addBook cannot be "film". Use one of: paper, audio.',
      '  Spec: openapi/api.yaml:25. Either the example or the spec may be wrong.',
    ]);
    expect(problems.map(toJsonProblem).map(Object.keys)).toEqual(
      Array(4).fill(['severity', 'file', 'line', 'message']),
    );
  });

  test('groups requests and inline calls to a missing operation, and names the nearest one', async () => {
    expect(await getReport({ 'a.md': createCurlBlock('/book', '{}'), 'b.md': '`POST /book`' })).toEqual([
      'content/docs/a.md:2: warning: The API has no operation POST /book. Did you mean "POST /books"?',
      '  Same cause: content/docs/b.md:1',
      '  Spec: openapi/api.yaml:6. Either these 2 examples or the spec may be wrong.',
    ]);
  });

  test('lists a line once, however often it violates one rule', async () => {
    const spec = SPEC.replace('title: { type: string }', 'tags: { items: { type: string } }');
    const report = await getReport(
      { 'a.md': createCurlBlock('/books', '{"tags": [1, 2]}') },
      { 'openapi/api.yaml': spec },
    );
    expect(report).toEqual([
      expect.stringContaining('"tags[0]"'),
      expect.stringContaining('Either the example'),
    ]);
  });

  test('does not cite the spec for a syntax error', async () => {
    expect(await getReport({ 'a.md': createCurlBlock('/books', '{"title" "A"}') })).toHaveLength(1);
  });
});

describe("a spec's root-relative links", () => {
  const description = [
    '[a](/a) ![b](</b c.png>) <a class="x" href="/c">c</a> [d][d] [e](/e_(1)) [f](//other.test/f)',
    '`[code](/code)`',
    '[d]: /d',
  ].join('\n\n');
  const spec = SPEC.replace(
    "'## Limits'",
    `${JSON.stringify(description)}\n      externalDocs: { url: /more }`,
  );
  const loadWithBase = (linkBase, docs = {}) =>
    loadDocs(docs, {
      'openapi/api.yaml': spec,
      'content/site.yaml': JSON.stringify({ openapi: { spec: 'openapi/api.yaml', linkBase } }),
    });

  test('are one group, whose fix is linkBase', async () => {
    const { problems } = await loadWithBase(undefined);
    expect(problems.map(({ message }) => /"(.*?)"/.exec(message)[1])).toEqual([
      '/a',
      '/b c.png',
      '/c',
      '/e_(1)',
      '/d',
      '/more',
    ]);
    expect(formatProblemGroups(problems).slice(4)).toEqual([
      '  And 2 more, which "refbook check --json" lists.',
      expect.stringContaining('set "linkBase"'),
    ]);
  });

  test('start with linkBase on pages and in the download, outside code', async () => {
    const { lines, apis } = await loadWithBase('https://x.test/docs/');
    const expected = {
      description: description.replace(/\/(a\)|b c|c"|d$|e_)/g, 'https://x.test/docs/$1'),
      externalDocs: { url: 'https://x.test/docs/more' },
    };
    expect(lines).toEqual([]);
    expect(apis[0].operations[0]).toMatchObject(expected);
    expect(apis[0].bundled.paths['/books'].post).toMatchObject(expected);
  });

  test('are still checked if linkBase is a path', async () => {
    const { lines } = await loadWithBase('/docs', { 'a.md': '# A' });
    expect(lines).toHaveLength(5);
    expect(lines.join()).toContain('"/docs/more"');
  });

  test.each(['example.com', 'javascript:alert(1)', 'https://x.test/?a', '//x.test'])(
    'linkBase %j is an error',
    async (linkBase) => {
      expect((await loadWithBase(linkBase)).lines[0]).toMatch(/error: .*linkBase/);
    },
  );
});

describe('a changelog entry', () => {
  const releases = {
    'content/site.yaml': 'openapi: { spec: openapi/api.yaml, releases: openapi/releases }',
    'openapi/releases/1.0.0.yaml': SPEC.replace('title: { type', 'name: { type').replace(
      '/loans',
      '/books/burn',
    ),
  };

  test.each([
    ['v1.0.0', createCurlBlock('/books', '{"name": "A"}'), undefined],
    [
      'v1.0.0',
      createCurlBlock('/books', '{"title": "A"}'),
      /no field "title"[^]*Spec: openapi\/releases\/1.0.0.yaml:22/,
    ],
    ['v1.0.0', '`POST /books/burn`', undefined],
    ['v1.0.0', '`POST /books/bunr`', /Did you mean "POST \/books\/burn"/],
    ['v2.0.0', createCurlBlock('/books', '{"name": "A"}'), /no field "name"[^]*Spec: openapi\/api.yaml/],
    ['v2.0.0', 'Removed `POST /books/burn`.', undefined],
    ['v0.5.0', `${createCurlBlock('/books', '{"label": "A"}')}\n\`GET /books/old\``, undefined],
  ])('%s with %j is checked against its own release, if the site has it', async (name, text, expected) => {
    const report = await getReport({ [`changelog/${name}.md`]: text }, releases);
    expect(report.join('\n')).toMatch(expected ?? /^$/);
  });
});

describe('a curl command in x-codeSamples', () => {
  const checkSample = (command, fields = '', settings = '') =>
    getReport(
      {},
      {
        'content/site.yaml': settings,
        'openapi/api.yaml': SPEC.replace(
          "description: '## Limits'",
          `x-codeSamples:\n        - lang: cURL\n          source: |\n            ${command.replaceAll('\n', '\n            ')}\n      ${fields}`,
        ),
      },
    );

  test('is reported at its own line, as a warning', async () => {
    expect(
      await checkSample(
        `curl https://api.test/books \\\n --json '{"titel": "A"}'`,
        '',
        'checks: { examples: error }',
      ),
    ).toEqual([
      'openapi/api.yaml:12: warning: In a code sample of addBook: The request body of addBook has no field "titel". Did you mean "title"?',
      '  Spec: openapi/api.yaml:27. Either the example or the spec may be wrong.',
    ]);
  });

  test.each([
    ['curl -X POST https://api.test/loans', /It calls POST \/loans, not POST \/books/],
    ['curl -X POST https://api.test/books?shelf=a&b=c', /In a code sample of addBook: .*&/],
    ['curl DELETE https://api.test/loans -d a', /curl takes "DELETE" for another URL/],
    ['curl -X POST https://unlisted.test/books?shelve=a', /no query parameter "shelve"/],
    ['curl https://login.test/token -d a=b\ncurl -X POST https://api.test/books', /^$/],
  ])('%j gives %s', async (command, expected) => {
    expect((await checkSample(command)).join()).toMatch(expected);
  });

  test('may call its own deprecated operation', async () => {
    expect(await checkSample('curl -X POST https://api.test/books', 'deprecated: true')).toEqual([]);
  });
});

describe('an anchor of an API page', () => {
  const PAGE = '/docs/api-reference/add-book';

  test('may be a section, a field, a response, or a heading of its description or prose', async () => {
    const anchors = [
      'request-body',
      'query-parameters',
      'query.shelf',
      'body.title',
      'response-200',
      'limits',
      'notes',
    ];
    const links = anchors.map((id) => `[a](${PAGE}#${id}) [b](api:addBook#${id})`).join('\n');
    const docs = { 'a.md': `${links} [c](/docs/api-reference/schemas/book#schema.title)` };
    expect(await getReport(docs, { 'content/api/api/addBook.md': '## Notes\n\n[a](#body.format)' })).toEqual(
      [],
    );
  });

  test.each([`${PAGE}#body.titel`, 'api:addBook#body.titel'])(
    '%s is reported, with the nearest one',
    async (url) => {
      expect(await getReport({ 'a.md': `[a](${url})` })).toEqual([
        `content/docs/a.md:1: warning: There is no heading "#body.titel" on ${PAGE}. Did you mean "#body.title"?`,
      ]);
    },
  );

  test('is checked in prose and in descriptions', async () => {
    const { lines } = await loadDocs(
      {},
      {
        'content/api/api/addBook.md': '[a](#header-parameters)',
        'openapi/api.yaml': SPEC.replace(
          '## Limits',
          '[a](api:lendBook#body.book) [b](api:lendBook#body.gone)',
        ),
      },
    );
    expect(lines).toEqual([
      expect.stringContaining('"#header-parameters"'),
      expect.stringContaining('"#body.gone"'),
    ]);
  });
});
