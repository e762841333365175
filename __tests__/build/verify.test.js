import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSite } from '../../src/site/load-site';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { createScriptedServer } from '../support/scripted-server';
import { createBashFence, createFence, getShelfResponse, createShelfSite } from '../support/shelf';
import { getBuildDirectory, ROOT } from '../support/sites';

const server = createScriptedServer(getShelfResponse);
const runVerify = (root, ...args) =>
  runRefbook(['verify', root, '--server', server.url, ...args], { TOKEN: 'tok-12345' });
const LIST = createBashFence('curl $API_URL/books -H "Authorization: Bearer $TOKEN"');

test('a failure reports the line, the request, the response and the difference', async () => {
  const root = createTempDirectory(
    createShelfSite([
      LIST,
      createBashFence('curl $API_URL/books/gone-1'),
      createFence('bash verify=skip', 'ls'),
    ]),
  );
  const junit = join(root, 'reports/verify.xml');
  const { status, stdout } = await runVerify(root, '--junit', junit);
  expect(status).toBe(1);
  expect(stdout).toBe(`content/docs/guide.md: failed
  passed   line 4  GET /books
  failed   line 7  GET /books/gone-1
content/docs/guide.md:8: error: The status is 404, not 2xx. Fix the request, or add status=404 to its block if that is expected.
    > GET ${server.url}/books/gone-1
    < HTTP/1.1 404 Not Found
    < content-type: application/json
    <
    < {"message":"No such book."}
  skipped  line 10  ls

1 guide, 3 steps: 1 passed, 1 failed, 1 skipped
`);
  expect(readFileSync(junit, 'utf8')).toMatch(
    /tests="3" failures="1" skipped="1">[^]*line="7"[^>]*><failure message="The status is 404/,
  );
});

test.each([
  [[]],
  [['--mock', '--save']],
  [['--mock', '--server', 'http://127.0.0.1']],
  [['--mock', '--run', 'python=python3']],
  [['--mock', '--run', 'bash=bash {file}']],
  [['--server', 'localhost']],
  [['--server', 'http://ann:pw@127.0.0.1']],
])('verify with %j is a usage error', async (args) =>
  expect((await runRefbook(['verify', createTempDirectory(createShelfSite([LIST])), ...args])).status).toBe(
    2,
  ),
);

test('a saved pass dates the guide until its requests change', async () => {
  const root = createTempDirectory(createShelfSite([LIST]));
  const guide = join(root, 'content/docs/guide.md');
  const getLastPassed = async () => (await loadSite(root, { checkOnly: true })).docs[0].lastPassed;
  const editGuide = (from, to) => writeFileSync(guide, readFileSync(guide, 'utf8').replace(from, to));
  const started = new Date().toISOString();
  const { status, stdout } = await runVerify(root, '--json');
  expect([status, JSON.parse(stdout).problems, await getLastPassed()]).toEqual([0, [], undefined]);
  await runVerify(root, '--save');
  editGuide('```bash', 'New prose.\n\n```bash title="List"');
  expect((await getLastPassed()) > started).toBe(true);
  editGuide('/books', '/books?limit=1');
  expect(await getLastPassed()).toBeUndefined();
});

test("the example's walkthrough and API tutorials pass against the mock, with no credentials and no saved pass", async () => {
  const { stdout, status } = await runRefbook(
    ['verify', ROOT, '--mock', '--run', 'js=node {file}', '--json'],
    { TOKEN: '' },
  );
  const { guides, problems, isMock } = JSON.parse(stdout);
  expect([problems, status, isMock]).toEqual([[], 0, true]);
  expect(guides.map(({ path, status }) => `${status} ${path}`).sort()).toEqual(
    [
      'getting-started/api-walkthrough',
      'tutorials/Documents/document-attributes-api',
      'tutorials/Documents/documents-api',
      'tutorials/Documents/site-classification-schemas',
      'tutorials/Documents/soft-deletes',
      'tutorials/Entities/entity-api',
      'tutorials/multitenant',
      'tutorials/open-policy-agent',
      'tutorials/ruleset',
    ].map((path) => `passed /docs/${path}`),
  );
  const skippedSteps = guides.flatMap(({ steps }) => steps).filter((step) => step.status === 'skipped');
  expect(skippedSteps.map(({ name }) => name.split(' ')[0])).toEqual(['js', 'export', 'opa']);
  const page = readFileSync(
    join(getBuildDirectory('example'), 'docs/getting-started/api-walkthrough/index.html'),
    'utf8',
  );
  expect(page).not.toContain('last passed');
});
