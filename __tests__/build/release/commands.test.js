import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runRefbook, startRefbook } from '../../support/command';
import { createTempDirectory } from '../../support/directories';
import { SPEC } from './directories';

const USAGE = [
  ['build', '[dir]', []],
  ['develop', '[dir]', ['-p, --port <']],
  ['serve', '[dir]', ['-p, --port <']],
  ['check', '[dir]', ['--json', '--coverage']],
  ['init', '[dir]', ['--openapi <']],
  ['import-docusaurus', '<site> <dir>', ['--urls <']],
  [
    'verify',
    '[dir]',
    [
      '--server <',
      '--allow-origin <',
      '--guide <',
      '--timeout <',
      '--json',
      '--junit <',
      '--dry-run',
      '--save',
    ],
  ],
  ['mcp', '[site]', []],
  ['diff', '<old> <new>', ['--json', '--markdown', '--fail-on-breaking', '--allow-refs <']],
  ['version', '<name> [dir]', []],
  ['index push', '[dir]', ['--host <']],
];

const root = createTempDirectory({
  'old.json': SPEC,
  'new.json': SPEC.replace('/books', '/volumes').replace('listBooks', 'listVolumes'),
  'broken/content/docs/a.md': '[x](/nowhere)',
  'fine/content/docs/a.md': '# A\n\n[x](./gone.md)',
  'fine/openapi/api.json': SPEC,
  'fine/public/index.html': 'home',
  'docusaurus/docusaurus.config.js':
    "module.exports = { title: 'Shelf', url: 'https://example.com', baseUrl: '/', presets: [['classic', {}]] };",
  'docusaurus/docs/a.md': '# A',
});

/** A word that starts with ./ is in the temporary directory. */
const toArguments = (line) =>
  line.split(' ').map((word) => (word.startsWith('./') ? join(root, word) : word));
const runLine = (line) => runRefbook(toArguments(line), { ALGOLIA_ADMIN_KEY: '' });

test.each(USAGE)('refbook %s %s has the flags %j', async (command, operands, flags) => {
  const { status, stdout } = await runLine(`${command} --help`);
  expect(status).toBe(0);
  for (const text of [`refbook ${command} [options] ${operands}`, ...flags]) expect(stdout).toContain(text);
});

test.each([
  ['--version', 0],
  ['-V', 0],
  ['--help', 0],
  ['publish-everything', 2],
  ['build ./none', 1],
  ['build --no-such-flag', 2],
  ['develop ./none', 1],
  ['develop -p x', 2],
  ['serve ./broken', 1],
  ['check ./broken', 1],
  ['diff ./old.json ./new.json', 0],
  ['diff ./old.json ./new.json --fail-on-breaking', 1],
  ['diff ./old.json ./old.json --fail-on-breaking --allow-refs file', 0],
  ['diff ./old.json ./none.json', 1],
  ['diff ./old.json ./new.json --json --markdown', 2],
  ['diff ./old.json', 2],
  ['init ./unmade --openapi ./none.json', 1],
  ['import-docusaurus ./fine ./unmade', 1],
  ['verify ./fine', 2],
  ['verify ./broken --server http://127.0.0.1:1', 1],
  ['mcp ./none', 1],
  ['version', 2],
  ['index push ./fine --host http://127.0.0.1:1', 1],
  ['index push ./fine --host x', 2],
])('refbook %s exits with %i', async (line, status) => {
  expect((await runLine(line)).status).toBe(status);
});

test('check --json --coverage has its fields, and a warning is no failure', async () => {
  const { status, stdout } = await runLine('check ./fine --json --coverage');
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(report.pages).toContainEqual(expect.objectContaining({ path: '/docs/a', kind: 'doc', title: 'A' }));
  expect(report.problems).toContainEqual(
    expect.objectContaining({
      severity: 'warning',
      file: 'content/docs/a.md',
      line: 3,
      message: expect.any(String),
    }),
  );
  expect(report.uncovered).toMatchObject([{ method: 'GET', path: '/books', operationId: 'listBooks' }]);
});

test('diff --json and --markdown keep their formats', async () => {
  const change = { scope: 'operation', method: 'GET', message: expect.any(String) };
  expect(JSON.parse((await runLine('diff ./old.json ./new.json --json')).stdout)).toMatchObject({
    summary: { added: 1, removed: 1, changed: 0, breaking: 1 },
    changes: [
      { ...change, kind: 'removed', breaking: true, path: '/books', operationId: 'listBooks' },
      { ...change, kind: 'added', breaking: false, path: '/volumes', operationId: 'listVolumes' },
    ],
  });
  expect((await runLine('diff ./old.json ./new.json --markdown')).stdout).toMatch(
    /^## .*\n\n- `GET \/books`/m,
  );
});

test('serve -p serves public', async () => {
  const server = startRefbook(toArguments('serve ./fine -p 0'));
  try {
    const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/);
    expect(await (await fetch(url)).text()).toBe('home');
  } finally {
    await server.kill();
  }
});

test('init starts a site, and version freezes it once', async () => {
  expect((await runLine('init ./started --openapi ./old.json')).status).toBe(0);
  expect(existsSync(join(root, 'started/content/site.yaml'))).toBe(true);
  expect((await runLine('version 1.0 ./started')).status).toBe(0);
  expect(existsSync(join(root, 'started/content/versions/1.0'))).toBe(true);
  expect((await runLine('version 1.0 ./started')).status).toBe(1);
});

test('import-docusaurus converts a site', async () => {
  expect((await runLine('import-docusaurus ./docusaurus ./imported')).status).toBe(0);
  expect(existsSync(join(root, 'imported/content/docs/a.md'))).toBe(true);
});
