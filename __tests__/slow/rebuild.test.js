import { readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runRefbook, startRefbook } from '../support/command';
import { createTempDirectory, writeFiles } from '../support/directories';
import { MANUAL_COMPONENTS } from '../support/custom-code-site';
import { createFrontMatter, SMALL_SPEC } from '../support/site-in-memory';

jest.setTimeout(600_000);

const root = createTempDirectory({
  ...MANUAL_COMPONENTS,
  'content/pages/pricing.md': '',
  'content/docs/a.md': '# First\n\n[b](./b.md)',
  'content/docs/b.md': Buffer.from(
    `\uFEFF${createFrontMatter('title: Step 1: install')}Saved as UTF-16.`,
    'utf16le',
  ),
  'content/docs/gone/c.md': '# Soon gone',
  'content/docs/moved.md': '# Soon a redirect',
  'content/redirects.yaml': '/docs/d: /docs/a',
  'openapi/api.yaml': SMALL_SPEC,
  'static/gone.txt': 'x',
  'public/mine.txt': 'Not made by a build.',
});
symlinkSync('.', join(root, 'content/docs/loop'));

function readOutput() {
  const directory = join(root, 'public');
  const names = readdirSync(directory, { recursive: true }).filter((name) =>
    statSync(join(directory, name)).isFile(),
  );
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(directory, name), 'utf8')]));
}

async function build() {
  const { status, stdout, stderr } = await runRefbook(['build', root]);
  expect({ status, stderr, warnings: stdout.match(/^warning.*/gm) }).toEqual({
    status: 0,
    stderr: '',
    warnings: null,
  });
  return readOutput();
}

const listDifferences = (a, b) => Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);

// The tests are the steps of one story, as each needs the builds before it.
let first;
let incremental;

test('a directory with no settings and no node_modules builds', async () => {
  first = await build();
  expect(first['docs/b/index.html']).toContain('Step 1: install');
  expect(first['index.html']).toContain('Shelf API');
  expect(first['mine.txt']).toBe('Not made by a build.');
});

test("Gatsby's Parcel step, its Functions and webpack did not run", () => {
  const cached = readdirSync(join(root, '.refbook/build/.cache'));
  expect(cached).toContain('page-ssr');
  expect(cached.filter((name) => /parcel|functions|webpack/.test(name))).toEqual([]);
});

test("the manual's own component and shadowed footer are in the pages", () => {
  expect(first['about/index.html']).toMatch(/<a href="\/pricing"[^>]*>Free/);
  expect(first['docs/a/index.html']).toMatch(/class="footer-.*Was this page wrong\?/);
});

test('a build with problems lists them all, with no stack trace, and changes nothing', async () => {
  writeFiles(root, {
    'content/docs/bad.md': `${createFrontMatter('title: "Open')}[x](/nowhere)\n\n![x](none.png)`,
  });
  const { status, stdout, stderr } = await runRefbook(['build', root]);
  rmSync(join(root, 'content/docs/bad.md'));
  expect(status).toBe(1);
  expect(stdout.match(/^\S+(?=: error)/gm)).toEqual([2, 4, 6].map((line) => `content/docs/bad.md:${line}`));
  expect(stdout + stderr).not.toMatch(/^\s+at |node_modules/m);
  expect(listDifferences(readOutput(), first)).toEqual([]);
});

test('an incremental build leaves nothing of deleted files', async () => {
  for (const name of ['content/docs/gone', 'content/docs/moved.md', 'static'])
    rmSync(join(root, name), { recursive: true });
  writeFiles(root, {
    'content/docs/a.md': '# Retitled\n\nCall `GET /books`.',
    'content/docs/d.md': '# Once a redirect',
    'content/redirects.yaml': '/docs/moved: /docs/a',
    'openapi/api.yaml': SMALL_SPEC.replace('listBooks', 'getBooks'),
  });
  incremental = await build();
  expect(Object.keys(incremental).filter((name) => /gone|list-books|page-data.*moved/.test(name))).toEqual(
    [],
  );
  expect(incremental['docs/b/index.html']).toContain('Retitled');
  expect(incremental['docs/d/index.html']).toContain('Once a redirect');
  expect(incremental['docs/api-reference/get-books/index.html']).toContain('Retitled');
});

test('after a cold build is killed half-way, the next gives the same site as the incremental one', async () => {
  rmSync(join(root, '.refbook'), { recursive: true });
  const killed = startRefbook(['build', root]);
  await killed.printed(/Bundling scripts/);
  await killed.kill();
  expect(listDifferences(readOutput(), incremental)).toEqual([]);
  expect(listDifferences(await build(), incremental)).toEqual([]);
});
