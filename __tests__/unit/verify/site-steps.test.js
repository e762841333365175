import { createScriptedServer } from '../../support/scripted-server';
import { BOOK, createBashFence, getShelfResponse } from '../../support/shelf';
import { verifyGuide } from '../../support/verify';

const server = createScriptedServer(getShelfResponse);
const otherServer = createScriptedServer(() => [200, [BOOK]]);
const GET = createBashFence('curl $API_URL/books/$BOOK');
const FILES = {
  'content/site.yaml': `verify:
  setup: verify/setup.md
  cleanup: verify/cleanup.md
  headers: { X-Bypass: $BYPASS, X-Book: 'id $BOOK' }`,
  'verify/setup.md': createBashFence(
    `curl $API_URL/books --json '{"title": "a"}' -o book.json`,
    'BOOK=$(jq -r .id book.json)',
  ),
  'verify/cleanup.md': createBashFence('curl -X DELETE $API_URL/books/$BOOK'),
};

const runSite = (blocks, options) =>
  verifyGuide(server, blocks, {
    environment: { BYPASS: 'zz-bypass' },
    ...options,
    files: { ...FILES, ...options?.files },
  });

test('set-up runs once before the guides, which see its variables and files, and clean-up once after them', async () => {
  const { lines, guides } = await runSite(
    [createBashFence('curl $API_URL/books/$(jq -r .id book.json)', 'BOOK=other', 'rm book.json')],
    {
      files: {
        'content/docs/second.md': `---\nverify: true\n---\n${GET}${createBashFence('cat book.json')}`,
      },
    },
  );
  expect(lines).toEqual([]);
  expect(guides.map(({ role, status }) => role ?? status)).toEqual(['setup', 'passed', 'passed', 'cleanup']);
  expect(server.calls()).toEqual([
    'POST /books',
    'GET /books/b-7001',
    'GET /books/b-7001',
    'DELETE /books/b-7001',
  ]);
});

test('site headers are added once their variables are set, unless a request sets or removes them', async () => {
  const run = await runSite([createBashFence("curl $API_URL/books -H 'x-book: mine' -H 'X-Bypass:'")]);
  expect(server.requests.map(({ headers }) => [headers['x-bypass'], headers['x-book']])).toEqual([
    ['zz-bypass', undefined],
    [undefined, 'mine'],
    ['zz-bypass', 'id b-7001'],
  ]);
  expect(JSON.stringify(run)).not.toContain('zz');
});

test('site headers reach no other origin, directly or by a redirect', async () => {
  server.respond = (request) =>
    request.method === 'GET' ? [307, '', { Location: otherServer.url }] : getShelfResponse(request);
  await runSite([createBashFence(`curl ${otherServer.url}/a`, 'curl -L $API_URL/books')], {
    allowedOrigins: [otherServer.url],
  });
  expect(otherServer.requests.map(({ headers }) => Object.keys(headers).sort())).toEqual(
    Array(2).fill(['accept', 'host', 'user-agent']),
  );
});

test('site clean-up runs after a guide fails', async () => {
  const { statuses } = await runSite([createBashFence('curl $API_URL/books/gone-1')]);
  expect(statuses).toEqual(['passed', 'failed', 'passed']);
});

test('after a failed set-up no guide runs, and clean-up does not use an id from the environment', async () => {
  server.respond = () => [409, {}];
  const { statuses } = await runSite([GET], { environment: { BYPASS: 'a', BOOK: 'precious' } });
  expect(statuses).toEqual(['failed', 'not run', 'failed']);
  expect(server.calls()).toEqual(['POST /books']);
});

test.each([
  ['a variable of a site header', { environment: {} }, '$BYPASS is not set'],
  [
    'the set-up file',
    { files: { 'content/site.yaml': 'verify: { setup: none.md }' } },
    '1: verify.setup is "none.md", which does not exist',
  ],
])('nothing is sent while %s is missing', async (_, options, message) => {
  const { lines } = await runSite([createBashFence('curl $API_URL/books')], options);
  expect(lines[0]).toContain(message);
  expect(server.requests).toEqual([]);
});
