import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import partition from 'lodash/partition';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { startGitea } from '../support/gitea';
import { ROOT } from '../support/sites';

const GUIDE = 'content/docs/first-issue.md';
let gitea;
let root;

beforeAll(async () => {
  gitea = await startGitea();
  root = createTempDirectory();
  cpSync(join(ROOT, '__tests__/fixtures/gitea'), root, { recursive: true });
});
afterAll(() => gitea?.stop());

async function runVerify() {
  const env = { TOKEN: gitea.token, GITEA_URL: gitea.url };
  const { status, stdout, stderr } = await runRefbook(
    ['verify', root, '--server', `${gitea.url}/api/v1`, '--json'],
    env,
  );
  expect(stdout + stderr).not.toContain(gitea.token);
  const { guides, problems } = JSON.parse(stdout);
  const headers = { Authorization: `token ${gitea.token}` };
  const left = await (await fetch(`${gitea.url}/api/v1/user/repos`, { headers })).json();
  const [errors, warnings] = partition(problems, { severity: 'error' });
  expect(warnings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('"closed_at" must be string') }),
  );
  return { status, problems: errors, left, steps: guides[0]?.steps.map((step) => step.status) };
}

test('a guide makes a repository, an issue and a comment on Gitea, reads it back and cleans up', async () => {
  expect(await runVerify()).toEqual({ status: 0, problems: [], left: [], steps: Array(8).fill('passed') });
}, 120_000);

test('a broken step is reported at its line, and clean-up still runs', async () => {
  const text = readFileSync(join(root, GUIDE), 'utf8');
  writeFileSync(join(root, GUIDE), text.replace('{"body": "Here it is."}', '{"text": "Here it is."}'));
  const line = text.split('\n').findIndex((item) => item.includes('$ISSUE_NUMBER/comments')) + 1;
  expect(await runVerify()).toEqual({
    status: 1,
    problems: [
      { severity: 'error', file: GUIDE, line, message: expect.stringContaining('The status is 422') },
    ],
    left: [],
    steps: ['passed', 'passed', 'passed', 'passed', 'failed', 'not run', 'passed', 'not run'],
  });
}, 120_000);
