import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { createTempDirectory } from '../support/directories';
import { SMALL_SPEC } from '../support/site-in-memory';
import { ROOT } from '../support/sites';

// The install check runs the command with the real npm and pnpm. This stub links the checkout, or fails as it is told to.
const bin = createTempDirectory({
  npm: `#!/bin/sh\n[ -z "$FAIL" ] && mkdir -p node_modules && ln -sfn "${ROOT}" node_modules/gatsby-theme-refbook\n`,
});
chmodSync(join(bin, 'npm'), 0o755);
symlinkSync('npm', join(bin, 'pnpm'));

function runCreate(args, files = {}, env = {}) {
  const cwd = createTempDirectory(files);
  const options = {
    cwd,
    encoding: 'utf8',
    env: { PATH: bin + delimiter + process.env.PATH, REFBOOK: 'git+file:///refbook', ...env },
  };
  return { cwd, ...spawnSync(process.execPath, [join(ROOT, 'create-refbook/index.js'), ...args], options) };
}
const readManifest = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));

test.each([
  ['nothing', [], {}, 'content/site.yaml'],
  ['a spec', ['--openapi', 'shelf.yaml'], { 'shelf.yaml': SMALL_SPEC }, 'openapi/shelf.yaml'],
  [
    'a Docusaurus site',
    ['--docusaurus', 'old'],
    { 'old/docusaurus.config.js': "module.exports = { presets: ['classic'] }", 'old/docs/a.md': '# A' },
    'content/docs/a.md',
  ],
])('one command makes a site from %s', (_, args, files, createdFile) => {
  const { cwd, status, stderr } = runCreate(['My Docs', ...args], files);
  expect([status, stderr, existsSync(join(cwd, 'My Docs', createdFile))]).toEqual([0, '', true]);
  expect(readManifest(cwd, 'My Docs')).toMatchObject({
    name: 'my-docs',
    scripts: { start: 'refbook develop' },
    overrides: readManifest(ROOT).overrides,
    allowScripts: readManifest(ROOT).allowScripts,
  });
});

test.each([
  ['no directory', [], {}, {}, 2],
  ['an unknown option', ['new', '--spec'], {}, {}, 2],
  ['no source', ['new'], {}, { REFBOOK: undefined }, 2],
  ['a directory in use', ['.'], { 'a.txt': '' }, {}, 1],
  ['a missing spec', ['new', '--openapi', 'a.yaml'], {}, {}, 1],
  ['a failed install', ['new'], {}, { FAIL: '1' }, 1],
  ['a failed import', ['new', '--docusaurus', 'old'], { 'old/a.md': '' }, {}, 1],
])('%s is rejected, and leaves nothing', (_, args, files, env, expected) => {
  const { cwd, status, stderr } = runCreate(args, files, env);
  expect([status, readdirSync(cwd)]).toEqual([
    expected,
    Object.keys(files).map((name) => name.split('/')[0]),
  ]);
  expect(stderr).not.toMatch(/\n +at /);
});

test('create-refbook has no dependencies', () =>
  expect(readManifest(ROOT, 'create-refbook').dependencies).toBeUndefined());

test.each([
  ['git+https://example.com/refbook.git#v2', ['allow-git=root']],
  ['https://example.com/refbook.tgz', ['allow-remote=root']],
  ['file:../refbook.tgz', []],
])('under npm, the source %s is allowed and no other kind', (source, expected) => {
  const { cwd } = runCreate(['site', '--package', source]);
  const lines = readFileSync(join(cwd, 'site/.npmrc'), 'utf8').trim().split('\n');
  expect(lines.slice(1)).toEqual(['engine-strict=false', ...expected]);
});

test('under pnpm, the overrides and the install scripts are in pnpm-workspace.yaml', () => {
  const { cwd, stdout } = runCreate(['site'], {}, { npm_config_user_agent: 'pnpm/12.0.0' });
  const { overrides, allowScripts } = readManifest(ROOT);
  expect(parse(readFileSync(join(cwd, 'site/pnpm-workspace.yaml'), 'utf8'))).toEqual({
    engineStrict: false,
    nodeLinker: 'hoisted',
    overrides,
    allowBuilds: { ...allowScripts, 'gatsby-theme-refbook@git+file:///refbook': true },
  });
  expect(readManifest(cwd, 'site').dependencies).toEqual({
    'gatsby-theme-refbook': 'git+file:///refbook',
    ...readManifest(ROOT).peerDependencies,
  });
  expect(stdout).toContain('pnpm refbook develop');
});

test('an existing .npmrc is kept', () => {
  const { cwd, status } = runCreate(['site'], { 'site/.npmrc': 'save-exact=true' });
  expect([status, readFileSync(join(cwd, 'site/.npmrc'), 'utf8')]).toEqual([0, 'save-exact=true']);
});

test('every dependency with an install script has a decision, without which pnpm fails', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const names = Object.entries(packages)
    .filter(([path, { hasInstallScript, dev, os }]) => path && hasInstallScript && !dev && !os)
    .map(([path]) => path.split('node_modules/').at(-1));
  expect(Object.keys(readManifest(ROOT).allowScripts)).toEqual(expect.arrayContaining(names));
});
