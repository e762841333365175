import { createScriptedServer } from '../../support/scripted-server';
import { createBashFence, createFence, getShelfResponse } from '../../support/shelf';
import { verifyGuide } from '../../support/verify';

const server = createScriptedServer(getShelfResponse);
const FILES = { 'book.json': '{\n"title": "Tides"\n}\n', 'cover.png': Buffer.from([137, 0, 13, 10, 255]) };
const files = Object.fromEntries(
  Object.entries(FILES).map(([name, bytes]) => [`content/docs/${name}`, bytes]),
);
const environment = { TOKEN: 'tok-12345' };

test.each([
  ['curl $API_URL/books', '', '/books'],
  ['curl $API_URL/books', '/v1/', '/v1/books'],
  ['curl https://api.shelf.example/v1/books', '/staging', '/staging/books'],
  ['curl $HOST/v1/books', '', '/v1/books'],
  ['curl https://$HOST:$PORT/v1/books', '/v1', '/v1/books'],
  ["curl '<your-api>/books'", '', '/books'],
  ['export API_URL=https://api.shelf.example/v1\ncurl $API_URL/books', '', '/books'],
])('--server replaces the base URL in %s', async (script, path, expectedPath) => {
  const { lines } = await verifyGuide(server, [createBashFence(script)], {
    path,
    environment: { API_URL: 'http://other.invalid' },
  });
  expect([lines, server.calls()]).toEqual([[], [`GET ${expectedPath}`]]);
});

test('an http block is sent with its variables and files substituted', async () => {
  const block = createFence(
    'http',
    '@book = b-7001',
    '',
    'POST /books HTTP/1.1',
    'Host: api.shelf.example',
    'Authorization: Bearer <your token>',
    'Content-Type: application/json',
    'Content-Length: 1',
    '',
    '< ./book.json',
    '',
    'GET {{baseUrl}}/books/{{book}}',
  ).replace('POST /books', 'POST /v1/books');
  const { lines } = await verifyGuide(server, [block], { files, environment });
  expect([lines, server.calls()]).toEqual([[], ['POST /books', 'GET /books/b-7001']]);
  expect(server.requests[0].headers.authorization).toBe('Bearer tok-12345');
  expect(server.requests[0].body.toString()).toBe(FILES['book.json']);
});

const ADD = `curl -s $API_URL/books --json '{"title": "Tides"}'`;

test.each([
  ['a substitution', [createBashFence(`ID=$(${ADD} | jq -r .id)`)]],
  [
    'a variable that holds the response',
    [createBashFence(`R=$(${ADD})`), createBashFence(`export ID=$(echo "$R" | jq .id | tr -d '"')`)],
  ],
  [
    'a file',
    [createBashFence(`${ADD} -o out.json`, "ID=`jq -r --arg k id '.[$k]' out.json`", 'rm out.json')],
  ],
  ['a transcript', [createFence('console', `$ ID=$(${ADD} |`, '> jq -r .id)', '$ echo $ID', 'b-1')]],
  [
    'a copy from the documented response',
    [
      createBashFence(ADD),
      createFence('json response=addBook', '{"id": "b-1"}'),
      createBashFence('export ID=b-1'),
    ],
  ],
])('an id flows through %s', async (_, blocks) => {
  const { lines } = await verifyGuide(server, [...blocks, createBashFence('curl $API_URL/books/$ID')], {
    environment: { ID: 'mine' },
  });
  expect([lines, server.calls()]).toEqual([[], ['POST /books', 'GET /books/b-7001']]);
});

test.each([
  'export TOKEN=YOUR_TOKEN',
  'TOKEN=<your token>',
  'TOKEN="eyJhbGci..."',
  'TOKEN=abc123',
  'TOKEN=$TOKEN',
])('a credential comes from the environment after %s', async (line) => {
  await verifyGuide(
    server,
    [createBashFence(line, 'curl $API_URL/books -H "Authorization: Bearer $TOKEN"')],
    {
      environment,
    },
  );
  expect(server.requests[0].headers.authorization).toBe('Bearer tok-12345');
});

test('the steps of a partial run where it is used, and are reported in its own file', async () => {
  const run = await verifyGuide(
    server,
    ["import Part from './_part.md';\n\n<Part />\n\n", createBashFence('curl $API_URL/books')],
    {
      files: { 'content/docs/_part.md': createBashFence('curl $API_URL/books/none') },
    },
  );
  expect(run.problems).toMatchObject([{ file: 'content/docs/_part.md', line: 2 }]);
});

test.each([
  ['only partials', '<Add />\n\n<List />\n\n<Remove />\n', ['POST', 'GET', 'DELETE']],
  ['a partial before a block', `<Add />\n\n${createBashFence('curl $API_URL/books')}`, ['POST', 'GET']],
  ['a partial that is used twice', '<List />\n\n<Remove />\n\n<List />\n', ['GET', 'DELETE', 'GET']],
  ['nested partials with children', '<Both>\n\n<List />\n\n</Both>\n', ['POST', 'DELETE', 'GET']],
])('steps run in the order in which the page displays them, with %s', async (_, body, expected) => {
  const importPartials = (...names) =>
    `${names.map((name) => `import ${name} from './_${name}.mdx';\n`).join('')}\n`;
  const partials = {
    'content/docs/_Add.mdx': createBashFence(ADD),
    'content/docs/_List.mdx': createBashFence('curl $API_URL/books'),
    'content/docs/_Remove.mdx': createBashFence('curl -X DELETE $API_URL/books/b-7001'),
    'content/docs/_Both.mdx': `${importPartials('Add', 'Remove')}<Add />\n\n<Remove />\n`,
  };
  const { lines } = await verifyGuide(server, [importPartials('Remove', 'Both', 'List', 'Add'), body], {
    files: partials,
  });
  expect(lines).toEqual([]);
  expect(server.requests.map(({ method }) => method)).toEqual(expected);
});

test.each([
  ["-H 'Authorization: Bearer API_KEY'", ({ headers }) => headers.authorization, 'Bearer key-12345'],
  ["-H 'Authorization: Bearer [API_KEY]'", ({ headers }) => headers.authorization, 'Bearer key-12345'],
  ["-H 'X-Api-Key: your-api-key'", ({ headers }) => headers['x-api-key'], 'key-12345'],
  ['-u API_KEY:', ({ headers }) => headers.authorization, `Basic ${btoa('key-12345:')}`],
  ["-d 'title=a&api_key=API_KEY'", ({ body }) => String(body), 'title=a&api_key=key-12345'],
  ["--data-urlencode 'title=<your api key>'", ({ body }) => String(body), 'title=key-12345'],
])(
  'the placeholder in %s is read from the environment, and is reported if it is not set',
  async (option, getValue, expected) => {
    const blocks = [createBashFence(`curl $API_URL/books ${option}`)];
    expect((await verifyGuide(server, blocks)).lines).toEqual([
      expect.stringMatching(/^5: \$API_KEY is not set\..* It replaces the placeholder/),
    ]);
    await verifyGuide(server, blocks, { environment: { API_KEY: 'key-12345' } });
    expect(server.requests.map(getValue)).toEqual([expected]);
  },
);

test.each(['<mark>', '<em>', 'a <b> c', 'API_KEY'])(
  'the JSON string "%s" is sent as it is',
  async (title) => {
    const { lines } = await verifyGuide(server, [
      createBashFence(`curl $API_URL/books --json '{"title": "${title}"}'`),
    ]);
    expect(lines).toEqual([]);
    expect(JSON.parse(server.requests[0].body)).toEqual({ title });
  },
);

test('a 401 for a literal credential says that it was sent as the guide spells it', async () => {
  server.respond = () => [401, {}];
  const { lines } = await verifyGuide(server, [
    createBashFence("curl $API_URL/books -H 'Authorization: Bearer abc123'"),
  ]);
  expect(lines).toEqual([
    expect.stringContaining('The credential in Authorization was sent as the guide spells it'),
  ]);
});

test('a variable whose value makes curl fail is reported, though check cannot know it', async () => {
  const { lines } = await verifyGuide(server, [createBashFence('curl "$API_URL/books/$NAME"')], {
    environment: { NAME: 'a b' },
  });
  expect(lines).toEqual([expect.stringMatching(/^5: curl exits with status 3 .* -G --data-urlencode\.$/)]);
  expect(server.requests).toEqual([]);
});
