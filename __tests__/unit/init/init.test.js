import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initSite } from '../../../src/init';
import { resolvePackageSource } from '../../../src/init/package-source';
import { STARTER_SPEC } from '../../../src/init/starter';
import { loadSite } from '../../../src/site/load-site';
import { InputError } from '../../../src/support/problem';
import { createTempDirectory } from '../../support/directories';
import { ROOT } from '../../support/sites';
import { startSpecServer } from '../../support/specs';

const runInit = (root, openapi) => initSite(root, { openapi, packageDirectory: ROOT });
const readOutput = (root, name) => readFileSync(join(root, name), 'utf8');

async function listPagePaths(root) {
  const { problems, routes } = await loadSite(root, { checkOnly: true });
  expect(problems).toEqual([]);
  return [...routes.keys()];
}

const SPLIT_SPEC = {
  'v1/api.yaml': `openapi: 3.0.3
info: { title: 'Rates \${ALL}', version: '1' }
paths:
  /rates: { $ref: '../shared/rate%20paths.yaml#/rates' }
`,
  'shared/rate paths.yaml': `rates:
  get:
    operationId: listRates
    responses: { '200': { $ref: "ok.json" } }
`,
  'shared/ok.json': '{ "description": "Fine." }',
  'shared/notes.txt': 'Not part of the spec.',
};

test('a new site has guides, an API and a package.json that installs', async () => {
  const root = join(createTempDirectory(), 'My Docs');
  expect(await runInit(root)).toEqual({ kept: [], needsInstall: true });
  expect(await listPagePaths(root)).toEqual(
    expect.arrayContaining(['/', '/docs/guides/write-a-guide', '/docs/api-reference/create-note']),
  );
  expect(JSON.parse(readOutput(root, 'package.json'))).toMatchObject({
    name: 'my-docs',
    scripts: { build: 'refbook build' },
    dependencies: { 'gatsby-theme-refbook': expect.stringMatching(/^file:/) },
    overrides: JSON.parse(readOutput(ROOT, 'package.json')).overrides,
  });
  expect(readOutput(root, 'content/site.yaml')).toMatch(
    /^# yaml-language-server: \$schema=.*schemas\/site\.json\n/,
  );
});

describe('--openapi', () => {
  test('copies a spec with the files that it refers to, and no others', async () => {
    const root = createTempDirectory();
    await runInit(root, join(createTempDirectory(SPLIT_SPEC), 'v1/api.yaml'));
    expect(await listPagePaths(root)).toContain('/docs/api-reference/list-rates');
    expect(existsSync(join(root, 'openapi/shared/notes.txt'))).toBe(false);
  });

  test("uses a spec inside the site's directory in place", async () => {
    const root = createTempDirectory(SPLIT_SPEC);
    await runInit(root, join(root, 'v1/api.yaml'));
    expect(await listPagePaths(root)).toContain('/docs/api-reference/list-rates');
    expect(existsSync(join(root, 'openapi'))).toBe(false);
  });

  test('keeps a URL as the source', async () => {
    const { origin } = await startSpecServer((_request, response) => response.end(STARTER_SPEC));
    const root = join(createTempDirectory(), 'new');
    const url = `${origin}/api.yaml`;
    await runInit(root, url);
    expect(readOutput(root, 'content/site.yaml')).toContain(`openapi: ${url}`);
    expect(await listPagePaths(root)).toContain('/docs/api-reference/get-note');
  });

  test.each([
    ['missing.yaml', /There is no file at .*missing\.yaml/],
    ['page.yaml', /page\.yaml:1: error: .*Nothing was written/s],
  ])('rejects %s and writes nothing', async (name, message) => {
    const directory = createTempDirectory({ 'page.yaml': 'hello: world' });
    const failure = await runInit(join(directory, 'site'), join(directory, name)).catch((error) => error);
    expect(failure).toBeInstanceOf(InputError);
    expect(failure.message).toMatch(message);
    expect(existsSync(join(directory, 'site'))).toBe(false);
  });
});

test("a user's files are kept, and package.json gains only what it lacks", async () => {
  const userFiles = { 'content/site.yaml': 'title: Mine', 'content/docs/a.md': '# A', '.gitignore': 'mine' };
  const manifest = { scripts: { build: 'make' }, devDependencies: { 'gatsby-theme-refbook': 'file:r.tgz' } };
  const root = createTempDirectory({ ...userFiles, 'package.json': JSON.stringify(manifest, null, '\t') });

  expect(await runInit(root)).toEqual({ kept: ['content/site.yaml', '.gitignore'], needsInstall: false });
  for (const [name, text] of Object.entries(userFiles)) expect(readOutput(root, name)).toBe(text);
  expect(JSON.parse(readOutput(root, 'package.json'))).toEqual({
    ...manifest,
    scripts: expect.objectContaining({ build: 'make', check: 'refbook check' }),
    overrides: expect.any(Object),
    allowScripts: expect.any(Object),
  });
  expect(readOutput(root, 'package.json')).toContain('\n\t"scripts"');
  await expect(runInit(root, 'api.yaml')).rejects.toThrow('is never overwritten');
});

test('a target directory that is a file is an input error', async () => {
  await expect(runInit(join(createTempDirectory({ taken: '' }), 'taken'))).rejects.toThrow(
    /Cannot write .*Choose another/,
  );
});

test.each([
  ['git+https://git.example.com/refbook.git#v1', 'git+https://git.example.com/refbook.git#v1'],
  ['git+file:///srv/refbook', 'git+file:///srv/refbook'],
  ['https://example.com/refbook.tgz', 'https://example.com/refbook.tgz'],
  ['file:../downloads/refbook.tgz', 'file:../../downloads/refbook.tgz'],
  ['./refbook.tgz', 'file:../../host/refbook.tgz'],
  [undefined, 'file:../../host/node_modules/gatsby-theme-refbook'],
])('installed from %s, a site elsewhere depends on %s', (source, expected) => {
  const manifest = { dependencies: { 'gatsby-theme-refbook': source } };
  const directory = createTempDirectory({ 'host/package.json': JSON.stringify(manifest) });
  const installed = join(directory, 'host/node_modules/gatsby-theme-refbook');
  expect(resolvePackageSource(installed, join(directory, 'sites/new'))).toBe(expected);
});
