import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createTempDirectory } from '../../support/directories';
import { createScriptedServer } from '../../support/scripted-server';
import { createBashFence, BOOK, createFence, getShelfResponse } from '../../support/shelf';
import { verifyGuide } from '../../support/verify';

const server = createScriptedServer(getShelfResponse);
const other = createScriptedServer(() => [200, [BOOK]]);
const LIST = 'curl $API_URL/books';

test('every missing variable is reported before anything is sent', async () => {
  const { lines, statuses } = await verifyGuide(
    server,
    [
      createBashFence(LIST),
      createBashFence('curl "$API_URL/books/<book id>" \\', '-H "Authorization: $TOKEN"', 'echo $TOKEN'),
    ],
    { environment: { TOKEN: '' } },
  );
  expect(lines).toEqual([
    expect.stringMatching(/^8: \$BOOK_ID is not set/),
    expect.stringMatching(/^9: \$TOKEN is not/),
  ]);
  expect([statuses, server.requests]).toEqual([['not run', 'not run'], []]);
});

test('a dry run lists the requests and sends none', async () => {
  const blocks = [
    createBashFence(`ID=$(${LIST} -d title=a | jq -r .id)`),
    createBashFence('sleep 50', 'curl -X DELETE $API_URL/books/$ID'),
  ];
  const { guides, lines } = await verifyGuide(server, blocks, { dryRun: true });
  expect(guides[0].steps.map(({ status, exchanges }) => [status, exchanges[0].request])).toEqual([
    ['planned', `POST ${server.url}/books\nContent-Type: application/x-www-form-urlencoded\n\ntitle=a`],
    ['planned', `DELETE ${server.url}/books/$ID`],
  ]);
  expect([lines, server.requests]).toEqual([[], []]);
});

test.each([
  'touch MADE',
  `${LIST} -H "X: $(touch MADE)"`,
  `for id in 1 2; do ${LIST}; done`,
  `${LIST} &`,
  `${LIST} --proxy there`,
  `${LIST} -K config`,
  `${LIST}/...`,
  `${LIST} --json '{"title": "a", ...}'`,
  `${LIST}/\${ID/x/y}`,
  'rm MADE',
])('%s is reported, and no shell runs it', async (script) => {
  const made = join(createTempDirectory(), 'made');
  const { lines, statuses } = await verifyGuide(server, [
    createBashFence(script.replace('MADE', made)),
    createBashFence(LIST),
  ]);
  expect([lines, statuses]).toEqual([
    [expect.stringMatching(/^5: verify cannot interpret/)],
    ['failed', 'not run'],
  ]);
  expect([existsSync(made), server.requests]).toEqual([false, []]);
});

test('a guide with nothing to run does not pass', async () => {
  const { lines, guides } = await verifyGuide(server, [createFence('python', 'print(1)')]);
  expect([lines, guides[0].status]).toEqual([[expect.stringContaining('no request to run')], 'not run']);
});

describe('another origin', () => {
  const createRedirect = (status) => () => [status, '', { Location: `${other.url}/books` }];

  test.each([
    ['in the guide', () => `curl ${other.url}/books`, getShelfResponse],
    [
      'from a response',
      () => `URL=$(${LIST} | jq -r '.[0].id')\ncurl "$URL"`,
      () => [200, [{ ...BOOK, id: other.url }]],
    ],
    ['by a redirect', () => `${LIST} -L`, createRedirect(302)],
  ])('another origin %s is rejected unless it is allowed', async (_, script, respond) => {
    server.respond = respond;
    const { lines } = await verifyGuide(server, [createBashFence(script())]);
    expect([lines, other.requests]).toEqual([[expect.stringContaining(`--allow-origin ${other.url}`)], []]);
    expect(
      (await verifyGuide(server, [createBashFence(script())], { allowedOrigins: [other.url] })).lines,
    ).toEqual([]);
    expect(other.requests).toHaveLength(1);
  });

  test('another origin gets no credential by a redirect', async () => {
    server.respond = createRedirect(307);
    await verifyGuide(server, [createBashFence(`${LIST} -L -u a:bcdefg -H 'Shelf-Pass-Card: 12345'`)], {
      allowedOrigins: [other.url],
    });
    expect(Object.keys(other.requests[0].headers)).not.toEqual(expect.arrayContaining(['authorization']));
    expect(other.requests[0].headers['shelf-pass-card']).toBeUndefined();
  });
});

test.each([
  ['a dropped connection', (_, response) => void response.destroy(), /The connection failed/],
  ['a 503', () => [503, {}, { 'Retry-After': '0' }], /The status is 503/],
  ['a response that never ends', (_, response) => void response.write('{'), /no complete response in 0.5 s/],
])('a POST is sent once after %s', async (_, respond, message) => {
  server.respond = respond;
  const { lines } = await verifyGuide(server, [createBashFence(`${LIST} --retry 3 -d title=a`)], {
    timeout: 0.5,
  });
  expect([lines, server.calls()]).toEqual([[expect.stringMatching(message)], ['POST /books']]);
});

test.each([
  [LIST, () => [200, 'x'.repeat(21 * 2 ** 20)], /larger than 20 MB/],
  [`${LIST} -L`, () => [302, '', { Location: '/books' }], /more than 5 redirects/],
  [`sleep 61; ${LIST}`, getShelfResponse, /at most 60 seconds/],
  [`A=0123456789\n${'A=$A$A$A$A\n'.repeat(30)}${LIST}`, getShelfResponse, /larger than 20 MB/],
])('case %# is rejected for exceeding a limit', async (script, respond, message) => {
  server.respond = respond;
  expect((await verifyGuide(server, [createBashFence(script)])).lines).toEqual([
    expect.stringMatching(message),
  ]);
});

test('a file outside the site, or one of secrets, is not sent', async () => {
  const outside = join(createTempDirectory({ 'notes.txt': 'private' }), 'notes.txt');
  for (const name of [outside, `../${relative(join(outside, '../..'), outside)}`, '.env']) {
    const { statuses } = await verifyGuide(server, [createBashFence(`${LIST} -d @${name}`)], {
      files: { '.env': 'A=1' },
    });
    expect([statuses, server.requests]).toEqual([['failed'], []]);
  }
});
