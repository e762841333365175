import { stringifyExactJson } from '../../../src/json-schema/exact-numbers';
import { DECLARED_RESPONSES, RESPONSE_CASES } from '../../support/response-cases';
import { createScriptedServer } from '../../support/scripted-server';
import { createBashFence, BOOK, createFence, getShelfResponse } from '../../support/shelf';
import { createSpec } from '../../support/specs';
import { verifyGuide } from '../../support/verify';

const server = createScriptedServer(getShelfResponse);
const GET = 'curl $API_URL/books/b-7001';
const ADD = `ID=$(curl $API_URL/books --json '{"title": "Tides"}' | jq -r .id)`;
const REMOVE = createFence('bash verify=cleanup', 'curl -X DELETE $API_URL/books/$ID');

test.each([
  [[500, {}], /^5: The status is 500, not 2xx\./],
  [[202, BOOK], /the spec lists only 200, 404/],
  [[200, { id: 7 }], /does not match the spec: "title" is required; "id" must be string\./],
  [
    [200, '<p>Hi</p>', { 'Content-Type': 'text/html' }],
    /Content-Type is text\/html, but the spec declares application\/json/,
  ],
  [[200, '{"id":'], /the body is not JSON/],
  [[302, '', { Location: '/books' }], /The status is 302/],
])('the response %j fails', async (response, message) => {
  server.respond = () => response;
  const { lines, statuses, guides } = await verifyGuide(server, [createBashFence(GET), createBashFence(GET)]);
  expect([lines, statuses]).toEqual([[expect.stringMatching(message)], ['failed', 'not run']]);
  expect(guides[0].steps[0].exchanges).toMatchObject([
    { request: `GET ${server.url}/books/b-7001`, answer: expect.stringContaining(`HTTP/1.1 ${response[0]}`) },
  ]);
  expect(server.requests).toHaveLength(1);
});

test('checks.answers sets the severity of a response that does not match the spec', async () => {
  server.respond = () => [200, {}];
  const run = await verifyGuide(server, [createBashFence(GET)], {
    files: { 'content/site.yaml': 'checks: { answers: warn }' },
  });
  expect([run.statuses, run.problems[0].severity]).toEqual([['passed'], 'warning']);
});

test.each([
  ['json response=listBooks', '[{"id": "x", "title": "...", "state": null, ...}, ...]', undefined],
  [
    'json response=listBooks',
    '[{"id": 1, "author": "A"}]',
    '"[0].id" is a string, not a number; "[0].author" is missing',
  ],
  ['json title="Response"', '{"books": []}', 'the body is an array, not an object'],
  ['http', 'HTTP/1.1 200 OK\n\n[{"pages": 1}]', '"[0].pages" is missing'],
  ['json response=addBook', '{"about": "another operation"}', undefined],
  ['json', '{"not": "a response"}', undefined],
])('the response is compared with a block %s of %s', async (info, documented, difference) => {
  const { lines } = await verifyGuide(server, [
    createBashFence('curl $API_URL/books'),
    createFence(info, documented),
  ]);
  expect(lines).toEqual(difference ? [expect.stringContaining(`: ${difference}.`)] : []);
});

test('an array that the guide documents with an item may not be empty', async () => {
  server.respond = () => [200, []];
  const { lines } = await verifyGuide(server, [
    createFence('http', 'GET /books', '', 'HTTP/1.1 200 OK', '', '[{"id": "a"}]'),
  ]);
  expect(lines).toEqual([expect.stringContaining('the body is empty')]);
});

test.each([
  [[createFence('bash status=404', GET, 'curl $API_URL/books/gone-1')], ['passed']],
  [[createFence('bash status=4xx', GET)], ['failed']],
  [
    [
      createBashFence('curl $API_URL/books/gone-1'),
      createFence('json response=getBook status=404', '{"message": "…"}'),
    ],
    ['passed'],
  ],
  [
    [
      createFence('bash status=200', GET),
      createFence('json response=getBook status=404', '{"message": "…"}'),
    ],
    ['passed'],
  ],
  [
    [createFence('bash verify=skip', 'brew install shelf'), createBashFence(GET)],
    ['skipped', 'passed'],
  ],
  [[createFence('bash verify=skipp', GET)], ['failed']],
  [[createFence('bash status=gone', GET)], ['failed']],
])('fence options decide the outcome of %j', async (blocks, statuses) => {
  expect((await verifyGuide(server, blocks)).statuses).toEqual(statuses);
});

test.each(RESPONSE_CASES)('verify agrees with validateResponse on $title', async ({ response, expected }) => {
  const toContent = (content) => Object.fromEntries(content.map(({ type, schema }) => [type, { schema }]));
  const responses = DECLARED_RESPONSES.map(({ status, content }) => [
    status,
    { description: status, content: toContent(content) },
  ]);
  const spec = stringifyExactJson(
    createSpec({ '/counters': { get: { responses: Object.fromEntries(responses) } } }),
  );
  server.respond = (_, outgoing) =>
    void outgoing.writeHead(response.status, response.headers.flat()).end(response.body);
  const block = createFence(`bash status=${response.status}`, 'curl $API_URL/counters');
  const { lines } = await verifyGuide(server, [block], { files: { 'openapi/api.yaml': spec } });
  expect(lines).toEqual(
    expected.map((error) => expect.stringContaining(`does not match the spec: ${error}.`)),
  );
});

test('an id with more digits than a double has is copied exactly from a documented response', async () => {
  server.respond = () => [200, '{"id": 9223372036854775807}'];
  await verifyGuide(server, [
    createFence('bash nocheck', GET),
    createFence('json title=Response', '{"id": 12345678901234567891}'),
    createFence('bash nocheck', 'ID=12345678901234567891', 'curl $API_URL/books/$ID'),
  ]);
  expect(server.calls().at(-1)).toBe('GET /books/9223372036854775807');
});

describe('until', () => {
  const createPollingBlocks = (options, script = GET) => [
    createFence(`bash until='.state == "shelved"' ${options}`, script),
  ];

  test('until repeats the request until the condition holds', async () => {
    const responses = [
      [404, {}],
      [200, { ...BOOK, state: 'binding' }],
      [200, BOOK],
    ];
    server.respond = () => responses.shift();
    expect([(await verifyGuide(server, createPollingBlocks(''))).statuses, responses]).toEqual([
      ['passed'],
      [],
    ]);
  });

  test('until fails at its timeout', async () => {
    server.respond = () => [200, { ...BOOK, state: 'binding' }];
    const { lines } = await verifyGuide(server, createPollingBlocks('timeout=0.3'));
    expect(lines).toEqual([expect.stringContaining('did not hold within 0.3 s')]);
  });

  test('until repeats a POST only where the block allows it', async () => {
    const rejected = await verifyGuide(server, createPollingBlocks('', ADD));
    expect([rejected.lines, server.requests]).toEqual([[expect.stringContaining('verify=repeat')], []]);
    expect((await verifyGuide(server, createPollingBlocks('verify=repeat', ADD))).statuses).toEqual([
      'passed',
    ]);
  });
});

describe('clean-up', () => {
  test('clean-up runs after a failure', async () => {
    const { statuses } = await verifyGuide(server, [
      createBashFence(ADD),
      createBashFence('curl $API_URL/books/gone-1'),
      createBashFence(GET),
      REMOVE,
    ]);
    expect(statuses).toEqual(['passed', 'failed', 'not run', 'passed']);
    expect(server.calls().at(-1)).toBe('DELETE /books/b-7001');
  });

  test('clean-up gets the id from a response that did not match the spec', async () => {
    server.respond = (request) => (request.method === 'POST' ? [201, { id: 'b-2' }] : [204]);
    expect((await verifyGuide(server, [createBashFence(ADD, GET), REMOVE])).statuses).toEqual([
      'failed',
      'passed',
    ]);
    expect(server.calls()).toEqual(['POST /books', 'DELETE /books/b-2']);
  });

  test.each([
    ['the step failed', [createBashFence(ADD)], [409, {}]],
    ['the step never ran', [createBashFence(GET), createBashFence(ADD)], [500, {}]],
    ['the response lacks it', [createBashFence(ADD.replace('.id', '.uuid'))], [201, BOOK]],
    [
      'it is only the one documented',
      [
        createBashFence(GET),
        createFence('json response=getBook', '{"id": "b-1"}'),
        createBashFence('ID=b-1'),
      ],
      [500, {}],
    ],
  ])('clean-up deletes nothing by an id that is missing because %s', async (_, blocks, response) => {
    server.respond = () => response;
    const { lines } = await verifyGuide(server, [...blocks, REMOVE], { environment: { ID: 'precious' } });
    expect(lines.at(-1)).toContain('$ID has no value');
    expect(server.requests).toHaveLength(1);
  });

  test('clean-up runs after an interrupt', async () => {
    const controller = new AbortController();
    server.respond = (request) => (controller.abort(), getShelfResponse(request));
    const { statuses, guides } = await verifyGuide(
      server,
      [createBashFence(ADD), createBashFence(GET), REMOVE],
      {
        signal: controller.signal,
      },
    );
    expect([statuses, guides[0].status]).toEqual([['passed', 'not run', 'passed'], 'not run']);
  });
});
