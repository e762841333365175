import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import { parse } from 'yaml';
import { runRefbook } from '../../support/command';
import { ROOT } from '../../support/sites';
import { findMissingLines, listSettingKeys } from './surface';

const SHADOWABLE = [
  ['navbar/Logo', 'Logo'],
  ['layout/Footer', 'Footer'],
  ['doc/DocFooter', 'DocFooter'],
];

/** Node's resolution of the package's `exports`. */
const resolveExport = (path) =>
  execFileSync(process.execPath, ['-p', `require.resolve('gatsby-theme-refbook${path}')`], {
    cwd: ROOT,
    encoding: 'utf8',
  }).trim();

const createMetafile = (entryPoints) =>
  buildSync({
    entryPoints,
    absWorkingDir: ROOT,
    outdir: 'unwritten',
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    packages: 'external',
    external: ['*.css'],
    logLevel: 'silent',
  }).metafile;

const listExports = (file) => Object.values(createMetafile([file]).outputs)[0].exports;

// The command brings the compiled package up to date.
beforeAll(() => runRefbook(['--version']));

test('the package has its name, its command and its entry points', () => {
  expect(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))).toMatchObject({
    name: 'gatsby-theme-refbook',
    bin: { refbook: expect.any(String) },
  });
  expect(readdirSync(dirname(resolveExport('')))).toEqual(
    expect.arrayContaining(['gatsby-config.js', 'gatsby-node.js', 'package.json']),
  );
  expect(JSON.parse(readFileSync(resolveExport('/package.json'), 'utf8')).name).toBe('gatsby-theme-refbook');
});

test("a site's code can import the components, the hooks and the types", () => {
  expect(listExports(resolveExport('/src/index'))).toEqual(
    expect.arrayContaining(['Layout', 'Link', 'MethodBadge', 'useFrame', 'useText']),
  );
  const readSource = (path) => readFileSync(join(ROOT, 'src', path), 'utf8');
  for (const type of ['Frame', 'LayoutProps', 'Settings'])
    expect(readSource('index.ts')).toMatch(new RegExp(`\\b${type}\\b`));
  expect(readSource('components/doc/DocFooter.tsx')).toMatch(/export (interface|type) DocFooterProps\b/);
});

test.each(SHADOWABLE)('%s can be imported, and pages use it from there', (path, name) => {
  const file = resolveExport(`/src/components/${path}`);
  expect(listExports(file)).toContain(name);
  const theme = dirname(resolveExport(''));
  const { inputs } = createMetafile([join(theme, 'src/templates/*.js'), join(theme, 'gatsby-browser.js')]);
  expect(Object.keys(inputs)).toContain(relative(ROOT, file));
});

test.each(['site', 'sidebars'])('schemas/%s.json has every key and value that it had', (name) => {
  const schema = JSON.parse(readFileSync(resolveExport(`/schemas/${name}.json`), 'utf8'));
  expect(findMissingLines(`${name}-keys.txt`, listSettingKeys(schema))).toEqual([]);
});

test("every key that a site's text.yaml could translate is still a key", () => {
  const translations = parse(readFileSync(join(ROOT, 'translations/ja.yaml'), 'utf8'));
  expect(findMissingLines('text-keys.txt', Object.keys(translations))).toEqual([]);
});
