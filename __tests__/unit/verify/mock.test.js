import { formatRunSummary } from '../../../src/verify/report';
import { createScriptedServer } from '../../support/scripted-server';
import { createBashFence, createFence, getShelfResponse } from '../../support/shelf';
import { verifyGuide } from '../../support/verify';

const server = createScriptedServer(getShelfResponse);
const ADD_BOOK = `curl $API_URL/books -H "Authorization: Bearer $TOKEN" --json '{"title":"Tides"}'`;
const CAPTURE_ID = createBashFence(`ID=$(${ADD_BOOK} | jq -r .id)`);
const COMMANDS = new Map([
  ['JavaScript', `"${process.execPath}" {file}`],
  ['Python', 'python3 "{file}"'],
]);
const verifyWithMock = (blocks, options) => verifyGuide(server, blocks, { isMock: true, ...options });
const runPrograms = (blocks, options) => {
  const commands = new Map(
    [...COMMANDS].filter(([name]) => blocks.join().includes(name === 'Python' ? '```py' : '```js')),
  );
  return verifyWithMock(blocks, { commands, environment: { PATH: process.env.PATH }, ...options });
};

test('a guide runs against the mock with no credentials and no connection, and its summary says so', async () => {
  const run = await verifyWithMock([
    CAPTURE_ID,
    createBashFence('curl $API_URL/books/$ID', 'sleep 60', 'curl -X DELETE $API_URL/books/$ID'),
    createFence('bash status=404', 'curl $API_URL/books/$ID'),
    createFence('bash status=409', ADD_BOOK),
  ]);
  expect([run.lines, server.requests]).toEqual([[], []]);
  expect(formatRunSummary(run)).toBe('1 guide, 4 steps: 4 passed (against the mock, not the API)');
});

test.each([
  [
    createBashFence('curl $API_URL/books/b-1'),
    /^8: The status is 404, not 2xx\. There is no item at \/books\/b-1\./,
  ],
  [createFence('bash status=404', 'curl $API_URL/books/$ID'), /^8: The status is 200, not 404/],
  [createBashFence('curl $API_URL/books/$OTHER_ID'), /^8: \$OTHER_ID is not set/],
  [
    createBashFence('curl https://files.example.com/a'),
    /^8: Nothing was sent to https:\/\/files\.example\.com/,
  ],
])('against the mock, this step fails: %s', async (block, message) => {
  expect((await verifyWithMock([CAPTURE_ID, block])).lines).toEqual([expect.stringMatching(message)]);
});

test('a condition that only background work would meet is a warning, and is not polled', async () => {
  const run = await verifyWithMock([
    CAPTURE_ID,
    createFence(`bash until='.state == "shelved"'`, 'curl $API_URL/books/$ID'),
  ]);
  expect([run.statuses, run.problems]).toMatchObject([
    ['passed', 'passed'],
    [{ severity: 'warning', line: 8 }],
  ]);
});

describe('--run', () => {
  const fetchBooks = (rest = '') => `await fetch(process.env.API_URL + '/books${rest}')`;

  test("blocks run in the page's order, with the guide's variables, and can import or continue an earlier one", async () => {
    const { lines, guides } = await runPrograms([
      CAPTURE_ID,
      createFence(
        'js title="client.mjs"',
        `export const getBook = async (id) => (await fetch('https://api.shelf.example/v1/books/' + id)).json();`,
      ),
      createFence(
        'js',
        `import { getBook } from './client.mjs';`,
        'const book = await getBook(process.env.ID);',
      ),
      createFence('javascript verify=continue', 'console.log(book.title);'),
      createFence('js verify=skip', 'throw 1'),
      createFence('ruby', 'raise'),
      createBashFence('curl -X DELETE $API_URL/books/$ID'),
      createFence('js status=404', `await fetch(process.env.API_URL + '/books/' + process.env.ID)`),
    ]);
    expect(lines).toEqual([]);
    expect(guides[0].steps.map(({ status, output }) => [status, output])).toEqual([
      ['passed', undefined],
      ['passed', undefined],
      ['passed', 'Tides'],
      ['skipped', undefined],
      ['passed', undefined],
      ['passed', undefined],
    ]);
  });

  test.each([
    [
      [createFence('py', 'def fail():', '    raise ValueError()', 'fail()')],
      /^6: The py block exited with status 1\./,
    ],
    [
      [createFence('js', 'const a = 1;'), createFence('js verify=continue', 'a;', 'a();')],
      /^9: The js block exited with status 1\./,
    ],
    [[createFence('js', fetchBooks('?limt=1'))], /^4: listBooks has no query parameter "limt"/],
    [[createFence('js', fetchBooks('/b-1'))], /^4: The status is 404, not 2xx/],
  ])('a failure has the line of the guide: %s', async (blocks, message) => {
    const { lines, statuses } = await runPrograms([...blocks, createFence(blocks[0].slice(3, 5), '1')], {
      files: { 'content/site.yaml': 'checks: { examples: error }' },
    });
    expect([lines, statuses]).toEqual([[expect.stringMatching(message)], ['failed', 'not run']]);
  });

  test('a block that does not finish is killed at the timeout', async () => {
    const { lines } = await runPrograms([createFence('js', 'setInterval(() => {}, 1000)')], { timeout: 0.3 });
    expect(lines).toEqual(['4: The js block did not finish in 0.3 s. Correct it, or raise --timeout.']);
  });

  test("the proxy forwards to the server with the site's headers, rejects a web page, and output is masked", async () => {
    const post = `{ method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{"title":"Tides"}' }`;
    const block = createFence(
      'js',
      `const book = await (await fetch(process.env.API_URL + '/books', ${post})).json();`,
      `const { status } = await fetch(process.env.API_URL + '/books', { headers: { Origin: 'https://a.example' } });`,
      'console.log(book.id, status, process.env.TOKEN);',
    );
    const { lines, guides } = await runPrograms([block], {
      isMock: false,
      path: '/v1',
      environment: { TOKEN: 'tok-12345' },
      files: { 'content/site.yaml': 'verify: { headers: { X-Tenant: tenant-1 } }' },
    });
    expect([lines, guides[0].steps[0].output, server.calls()]).toEqual([
      [],
      'b-7001 403 $TOKEN',
      ['POST /v1/books'],
    ]);
    expect([server.requests[0].headers['x-tenant'], String(server.requests[0].body)]).toEqual([
      'tenant-1',
      '{"title":"Tides"}',
    ]);
  });

  test('no block runs without the option or in a dry run, and a language that no guide has is an error', async () => {
    const blocks = [CAPTURE_ID, createFence('js', 'throw 1')];
    expect((await verifyWithMock(blocks)).statuses).toEqual(['passed']);
    expect((await runPrograms(blocks, { dryRun: true })).statuses).toEqual(['planned', 'planned']);
    await expect(verifyWithMock(blocks, { commands: COMMANDS })).rejects.toThrow(
      '--run names Python, but no guide',
    );
  });
});
