import fs from 'node:fs';
import { join } from 'node:path';
import { importDocusaurus } from '../../../src/importers/docusaurus';
import { initSite } from '../../../src/init';
import { listEntries } from '../../../src/output/write-files';
import { createTempDirectory } from '../../support/directories';
import { ROOT } from '../../support/sites';

const runInit = (root, openapi) => initSite(root, { openapi, packageDirectory: ROOT });

const readContents = (root) =>
  listEntries(root).map(([path, entry]) => [
    path,
    entry.isFile() && fs.readFileSync(join(root, path), 'utf8'),
  ]);

/** From the nth write of a file that `counts`, each is truncated and fails, as on a full disk. */
function fillDisk(nth, counts = () => true) {
  const real = fs.writeFileSync;
  let writes = 0;
  return jest.spyOn(fs, 'writeFileSync').mockImplementation((file, text, options) => {
    if (!counts(file) || ++writes < nth) return real(file, text, options);
    real(file, text.slice(0, 3));
    throw new Error('ENOSPC: no space left on device');
  });
}

afterEach(() => jest.restoreAllMocks());

test('init changes nothing when the disk fills up at any write', async () => {
  const root = createTempDirectory({ 'package.json': '{ "name": "mine" }', 'content/blog/a.md': '' });
  const before = readContents(root);
  let nth = 0;
  for (let failure = true; failure;) {
    const disk = fillDisk(++nth);
    failure = await runInit(root).then(
      () => undefined,
      ({ message }) => message,
    );
    disk.mockRestore();
    if (failure)
      expect([failure, readContents(root)]).toEqual([
        expect.stringContaining('Nothing was written.'),
        before,
      ]);
  }
  expect(nth).toBeGreaterThan(5);
});

test('init keeps a site.yml, and puts no site.yaml before it', async () => {
  const root = createTempDirectory({ 'content/site.yml': 'title: Mine' });
  expect((await runInit(root)).kept).toEqual(['content/site.yml']);
  expect(fs.readdirSync(join(root, 'content'))).toEqual(['docs', 'site.yml']);
  await expect(runInit(root, 'api.yaml')).rejects.toThrow('site.yml exists');
});

test.each(['site.yaml', 'redirects.yaml', 'package.json'])(
  'an import that fails at %s leaves no directory, so it can be retried',
  async (name) => {
    const target = join(createTempDirectory(), 'new/docs');
    const run = () => importDocusaurus(join(ROOT, '__tests__/fixtures/docusaurus'), target, ROOT);
    const disk = fillDisk(1, (file) => file.includes(name));
    await expect(run()).rejects.toThrow('ENOSPC');
    disk.mockRestore();
    expect(fs.existsSync(join(target, '..'))).toBe(false);
    expect((await run()).site.routes.has('/docs/intro')).toBe(true);
  },
);
