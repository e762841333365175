import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import packageJson from '../../package.json';
import { runRefbook, startRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { createFrontMatter, SMALL_SPEC } from '../support/site-in-memory';
import { ROOT } from '../support/sites';

test('check --json prints only the pages and the problems', async () => {
  const root = createTempDirectory({
    'content/docs/a b.md': '# A\n\n[gone](./gone.md)',
    'content/redirects.yaml': '/old: /docs/a b',
  });
  const { status, stdout, stderr } = await runRefbook(['check', root, '--json']);
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual({
    pages: [
      { path: '/', kind: 'page', title: 'Documentation' },
      { path: '/docs', kind: 'doc', title: 'A' },
      { path: '/docs/a b', kind: 'doc', title: 'A' },
      { path: '/old', kind: 'redirect', title: 'A' },
      { path: '/search', kind: 'page', title: 'Search' },
    ],
    problems: [
      {
        severity: 'warning',
        file: 'content/docs/a b.md',
        line: 3,
        message: expect.stringContaining('./gone.md'),
      },
    ],
  });
});

test('check reports every problem in one run, with no stack trace', async () => {
  const root = createTempDirectory({
    'content/site.yaml': 'titel: A',
    'content/sidebars.yaml': 'main:\n  - a\n  - b',
    'content/docs/a.md': `${createFrontMatter('draft: maybe')}[x](/nowhere)\n\n![x](./none.png)`,
    'openapi/api.yaml': SMALL_SPEC.replace('{ description: The books. }', "{ $ref: '#/none' }"),
  });
  const { status, stdout, stderr } = await runRefbook(['check', root]);
  expect([status, stderr]).toEqual([1, '']);
  expect(stdout.match(/^\S+(?=: error)/gm)).toEqual([
    'openapi/api.yaml:10',
    'content/docs/a.md:2',
    'content/docs/a.md:4',
    'content/docs/a.md:6',
    'content/sidebars.yaml:3',
    'content/site.yaml:1',
  ]);
});

test('check --coverage lists the operations that no guide mentions', async () => {
  const runCoverage = async (text) =>
    (
      await runRefbook([
        'check',
        createTempDirectory({ 'openapi/api.yaml': SMALL_SPEC, 'content/docs/a.md': text }),
        '--coverage',
      ])
    ).stdout;
  expect(await runCoverage('')).toContain('1 of 1 operations are in no guide:\n  GET /books  listBooks');
  expect(await runCoverage('Call `GET /books`.')).toContain('0 of 1 operations are in no guide.');
});

test.each([
  [['--version'], 0, new RegExp(`^${RegExp.escape(packageJson.version.replace(/\+.*/, ''))}\n$`)],
  [[], 2, /Usage: refbook/],
  [['biuld'], 2, /Did you mean build/],
  [['serve', '--port', 'x'], 2, /must be an integer/],
  [['build', '/no/such/directory'], 1, /^\/no\/such\/directory is not a directory\. .*\n$/],
])('refbook %j exits with %i', async (args, status, output) => {
  const result = await runRefbook(args);
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(output)]);
});

test('init with no directory creates a site in the current one', () => {
  const cwd = createTempDirectory();
  execFileSync(process.execPath, [join(ROOT, 'bin/refbook.js'), 'init'], { cwd });
  expect(existsSync(join(cwd, 'content/site.yaml'))).toBe(true);
});

test('serve responds on loopback, under the base URL and only from public', async () => {
  const root = createTempDirectory({
    'content/site.yaml': 'baseUrl: /help',
    'public/index.html': 'home',
    'public/a b/index.html': 'page',
    'public/404.html': 'none',
  });
  const server = startRefbook(['serve', root, '--port', '0']);
  try {
    const [, origin] = await server.printed(/(http:\/\/127\.0\.0\.1:\d+)\/help\//);
    const fetchPath = async (path) =>
      fetch(origin + path).then(async (response) => `${response.status} ${await response.text()}`);
    const responses = await Promise.all(
      ['/', '/help/a%20b', '/help/x', '/help/..%2fcontent/site.yaml', '/help/%'].map(fetchPath),
    );
    expect(responses).toEqual(['200 home', '200 page', '404 none', '404 none', '404 none']);
  } finally {
    await server.kill();
  }
});

test('serve explains a port in use, and a site that is not built', async () => {
  const other = createServer();
  await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
  const { port } = other.address();
  const busy = await runRefbook([
    'serve',
    createTempDirectory({ 'public/index.html': '' }),
    '--port',
    String(port),
  ]);
  other.close();
  expect(busy).toMatchObject({ status: 1, stderr: `Port ${port} is in use. Choose another with --port.\n` });
  expect(await runRefbook(['serve', createTempDirectory()])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The site is not built.'),
  });
});
