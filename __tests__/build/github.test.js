import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { createScriptedServer } from '../support/scripted-server';
import { createBashFence, SHELF_SPEC, getShelfResponse } from '../support/shelf';

const server = createScriptedServer(getShelfResponse);

async function runInActions(args) {
  const workspace = createTempDirectory({
    'site/openapi/api.yaml': SHELF_SPEC,
    'site/content/docs/a,b.md': `---\nverify: true\n---\n${createBashFence('curl "$API_URL/books/gone-1?100%=1"')}`,
    'new.yaml': SHELF_SPEC.replace('maximum: 50', 'maximum: 20'),
  });
  const summary = join(workspace, 'summary.md');
  const env = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: workspace, GITHUB_STEP_SUMMARY: summary };
  return { ...(await runRefbook(args(workspace), env)), summary: readFileSync(summary, 'utf8') };
}

test('check annotates the file by its path in the repository', async () => {
  const { stdout, summary } = await runInActions((workspace) => ['check', join(workspace, 'site')]);
  expect(stdout).toMatch(
    /^::warning file=site\/content\/docs\/a%2Cb\.md,line=5,title=refbook check::.*"100%25"/m,
  );
  expect(summary).toMatch(/^# refbook check\n\n\d+ pages: 0 errors, 1 warning\n\n- \*\*warning\*\* content/);
});

test('verify annotates the step, and keeps its JSON valid', async () => {
  const { stdout, stderr, summary } = await runInActions((workspace) => [
    'verify',
    join(workspace, 'site'),
    '--server',
    server.url,
    '--json',
  ]);
  expect(JSON.parse(stdout).problems).toMatchObject([
    { file: 'content/docs/a,b.md', line: 5, severity: 'warning' },
    { file: 'content/docs/a,b.md', line: 5, severity: 'error' },
  ]);
  expect(stderr).toMatch(
    /^::error file=site\/content\/docs\/a%2Cb\.md,line=5,title=refbook verify::The status is 404/m,
  );
  expect(summary).toContain('| content/docs/a,b.md | failed |');
});

test('diff annotates a breaking change in the new spec', async () => {
  const { stdout, summary } = await runInActions((workspace) => [
    'diff',
    '--fail-on-breaking',
    join(workspace, 'site/openapi/api.yaml'),
    join(workspace, 'new.yaml'),
  ]);
  expect(stdout).toMatch(/^::error file=new\.yaml,line=10,title=refbook diff::GET \/books: /m);
  expect(summary).toContain('1 breaking change');
});

test('check prints no workflow command or control character from a link', async () => {
  const root = createTempDirectory({
    'content/docs/a.md': '[a](/x%0A::error::forged%0D::warning::b%1B[2J%23%23[error]c)',
  });
  const summaryFile = join(root, 'summary.md');
  const env = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: root, GITHUB_STEP_SUMMARY: summaryFile };
  const { stdout } = await runRefbook(['check', root], env);
  const escapedLink = String.raw`/x\n::error::forged\r::warning::b\u001b[2J##\[error]c`;
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^::error file=content\/docs\/a\.md,line=1,/),
    expect.stringMatching(/^content\/docs\/a\.md:1: error: /),
    expect.stringContaining('1 error'),
  ]);
  expect(stdout.split(escapedLink)).toHaveLength(3);
  expect(readFileSync(summaryFile, 'utf8')).toMatch(/^- \*\*error\*\* \P{Cc}*forged\P{Cc}*\n\n$/mu);
});
