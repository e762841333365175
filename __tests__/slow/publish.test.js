import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { publishSite } from '../../src/output/publish';
import { listEntries } from '../../src/output/write-files';
import { requireFromPackage } from '../../src/support/require-package';
import { createTempDirectory, writeFiles } from '../support/directories';
import { ROOT } from '../support/sites';

const addon = requireFromPackage('fs-native-extensions');

const OLD = { 'index.html': 'app-1.js', 'app-1.js': 'old', 'gone/index.html': 'app-1.js', turns: 'file' };
const NEW = {
  'index.html': 'app-2.js',
  'app-2.js': 'new',
  'added/index.html': 'app-2.js',
  'turns/a.txt': 'directory',
};
const USER_FILES = { 'mine.txt': 'not built', '.git/HEAD': 'ref' };

function createPublication(root, files) {
  const buildDirectory = createTempDirectory(files);
  const paths = Object.keys(files).map((name) => `/${name}`);
  return {
    buildDirectory,
    paths,
    liveDirectory: join(root, 'public'),
    workDirectory: join(root, '.refbook'),
  };
}

async function createLiveSite() {
  const root = createTempDirectory({ '.refbook/cache': '' });
  await publishSite(createPublication(root, OLD));
  writeFiles(join(root, 'public'), USER_FILES);
  return root;
}

const readServedFiles = (root) =>
  Object.fromEntries(
    listEntries(join(root, 'public'))
      .filter(([path, entry]) => entry.isFile() && !path.startsWith('/_refbook/published'))
      .map(([path]) => [path.slice(1), fs.readFileSync(join(root, 'public', path), 'utf8')]),
  );

const getLiveInode = (root) => fs.statSync(join(root, 'public')).ino;

const BEFORE = { ...OLD, ...USER_FILES };
const AFTER = { ...NEW, ...USER_FILES };

test("the new site replaces the old in the same directory, and the user's files and links stay", async () => {
  const root = await createLiveSite();
  const directory = join(root, 'public');
  fs.symlinkSync('/elsewhere', join(directory, 'link'));
  const { ino } = fs.statSync(directory);
  await publishSite(createPublication(root, NEW));
  expect(readServedFiles(root)).toEqual(AFTER);
  expect([fs.statSync(directory).ino, fs.readlinkSync(join(directory, 'link'))]).toEqual([ino, '/elsewhere']);
  expect(fs.existsSync(join(directory, 'gone'))).toBe(false);
  expect([fs.readdirSync(root).sort(), fs.readdirSync(join(root, '.refbook'))]).toEqual([
    ['.refbook', 'public'],
    ['_refbook', 'cache'],
  ]);
});

test('a later build that overwrites its output does not change the live files', async () => {
  const root = await createLiveSite();
  const publication = createPublication(root, NEW);
  await publishSite(publication);
  writeFiles(publication.buildDirectory, { 'index.html': 'half-built' });
  expect(readServedFiles(root)).toEqual(AFTER);
});

test('an unchanged file keeps its inode', async () => {
  const root = await createLiveSite();
  const publication = createPublication(root, NEW);
  const getInode = () => fs.statSync(join(root, 'public/app-2.js')).ino;
  await publishSite(publication);
  const first = getInode();
  await publishSite(publication);
  expect(getInode()).toBe(first);
});

test("the manifest contains no path, and release 1.0.0's list is applied and removed", async () => {
  const root = createTempDirectory({
    'public/.refbook-files': '/old.html',
    'public/old.html': '',
    'public/mine.txt': 'x',
  });
  await publishSite(createPublication(root, { 'unlisted.html': 'y' }));
  expect(readServedFiles(root)).toEqual({ 'mine.txt': 'x', 'unlisted.html': 'y' });
  expect(fs.readFileSync(join(root, 'public/_refbook/published'), 'utf8')).toMatch(/^[0-9a-f]+$/);
});

test('public may be a link, and stays one', async () => {
  const root = createTempDirectory();
  const elsewhere = await createLiveSite();
  fs.symlinkSync(join(elsewhere, 'public'), join(root, 'public'));
  await publishSite(createPublication(root, NEW));
  expect([fs.lstatSync(join(root, 'public')).isSymbolicLink(), readServedFiles(elsewhere)]).toEqual([
    true,
    AFTER,
  ]);
});

test("a conflicting file of the user's is reported, and nothing changes", async () => {
  const root = await createLiveSite();
  await expect(publishSite(createPublication(root, { 'mine.txt/index.html': '' }))).rejects.toThrow(
    /mine\.txt conflicts with a file/,
  );
  expect(readServedFiles(root)).toEqual(BEFORE);
});

const WRITES = [
  'copyFileSync',
  'linkSync',
  'mkdirSync',
  'renameSync',
  'rmSync',
  'rmdirSync',
  'writeFileSync',
];

/** Publishes the new site with a disk that is full from its nth write on, and says whether that was reached. */
async function publishUntilFull(publication, nth) {
  let calls = 0;
  const spies = ['copyFileSync', 'linkSync', 'writeFileSync'].map((name) => {
    const real = fs[name];
    return jest.spyOn(fs, name).mockImplementation((...args) => {
      if (++calls >= nth) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      return real(...args);
    });
  });
  try {
    await publishSite(publication);
    return false;
  } catch (error) {
    expect(error.code).toBe('ENOSPC');
    return true;
  } finally {
    spies.forEach((spy) => spy.mockRestore());
  }
}

describe.each([
  ['can', addon.swap],
  ['cannot', () => Promise.reject(new Error('EINVAL'))],
])('where directories %s be exchanged', (_, swap) => {
  afterEach(() => jest.restoreAllMocks());

  test('a disk that fills up at any write leaves the old site or the new', async () => {
    const swapSpy = jest.spyOn(addon, 'swap').mockImplementation(swap);
    let nth = 0;
    for (let failed = true; failed;) {
      const root = await createLiveSite();
      const getInode = getLiveInode(root);
      failed = await publishUntilFull(createPublication(root, NEW), ++nth);
      expect(failed ? [BEFORE, AFTER] : [AFTER]).toContainEqual(readServedFiles(root));
      expect(getLiveInode(root)).toBe(getInode);
    }
    expect(swapSpy).toHaveBeenCalled();
    expect(nth).toBeGreaterThan(10);
  });
});

/** Publishes in a child process that gets SIGKILL at its nth write. Returns whether that write was reached. */
function publishUntilKilled(publication, nth, canExchange) {
  const script = `const fs = require('node:fs');
    const addon = require('fs-native-extensions');
    let remaining = ${nth};
    if (${!canExchange}) addon.swap = () => Promise.reject(new Error('EINVAL'));
    for (const [owner, name] of [[addon, 'swap'], ...${JSON.stringify(WRITES)}.map((name) => [fs, name])]) {
      const original = owner[name];
      owner[name] = (...args) => (--remaining ? original(...args) : process.kill(process.pid, 'SIGKILL'));
    }
    require('./.refbook/scripts/output-publish.js').publishSite(${JSON.stringify(publication)});`;
  const { stderr, signal } = spawnSync(process.execPath, ['-e', script], { cwd: ROOT });
  expect(String(stderr)).toBe('');
  return signal === 'SIGKILL';
}

describe('after SIGKILL at any write', () => {
  beforeAll(() => {
    const script = "require('./scripts/load-source').loadSource('output/publish')";
    spawnSync(process.execPath, ['-e', script], { cwd: ROOT });
  });

  test('the old site or the new is served, and the next build keeps the directory that a mount would hold', async () => {
    const outcomes = [];
    for (let killed = true; killed;) {
      const root = await createLiveSite();
      const getInode = getLiveInode(root);
      // Like a bind mount, an open descriptor follows the inode, and keeps its number from being reused.
      const mount = fs.openSync(join(root, 'public'), 'r');
      killed = publishUntilKilled(createPublication(root, NEW), outcomes.length + 1, true);
      expect([BEFORE, AFTER]).toContainEqual(readServedFiles(root));
      outcomes.push(readServedFiles(root)['index.html']);
      fs.rmSync(join(root, '.refbook'), { recursive: true });
      writeFiles(join(root, 'public'), { 'later.txt': 'mine' });
      await publishSite(createPublication(root, OLD));
      expect(readServedFiles(root)).toEqual({ ...BEFORE, 'later.txt': 'mine' });
      expect([getLiveInode(root), fs.readdirSync(root)]).toEqual([getInode, ['.refbook', 'public']]);
      fs.closeSync(mount);
    }
    expect(outcomes.join(' ')).toMatch(/^(app-1\.js ){10,}(app-2\.js ?){10,}$/);
  }, 120_000);

  test('after an update in place, the next build removes the files of both sites', async () => {
    for (let nth = 1, killed = true; killed; nth++) {
      const root = await createLiveSite();
      killed = publishUntilKilled(createPublication(root, { 'added.html': 'new' }), nth, false);
      await publishSite(createPublication(root, { 'index.html': 'third' }));
      expect(readServedFiles(root)).toEqual({ 'index.html': 'third', ...USER_FILES });
    }
  }, 120_000);
});

describe('when the manifest was deleted', () => {
  const KEPT = { 'index.html': 'home', 'page-data/index/page-data.json': '{}' };
  const DRAFT = {
    'docs/a/index.html': 'draft',
    'docs/a.html': 'draft',
    'docs/a.md': 'draft',
    'page-data/docs/a/page-data.json': 'draft',
    '_refbook/assets/1/a.png': 'draft',
    'component---a-0123456789abcdef0123.js': 'draft',
  };

  async function publishAndDelete(files, userFiles, ...deletedPaths) {
    const root = createTempDirectory();
    await publishSite(createPublication(root, { ...KEPT, ...files }));
    writeFiles(join(root, 'public'), userFiles);
    for (const path of ['public/_refbook/published', ...deletedPaths])
      fs.rmSync(join(root, path), { recursive: true });
    return root;
  }

  test("its copy in the cache tells stale files from the user's", async () => {
    const root = await publishAndDelete({ ...DRAFT, 'old.pdf': '' }, USER_FILES);
    await publishSite(createPublication(root, KEPT));
    expect(readServedFiles(root)).toEqual({ ...KEPT, ...USER_FILES });
  });

  test('with the cache, the files of a page that became a draft are still removed', async () => {
    const root = await publishAndDelete(DRAFT, { '.git/HEAD': 'ref' }, '.refbook');
    await publishSite(createPublication(root, KEPT));
    expect(readServedFiles(root)).toEqual({ ...KEPT, '.git/HEAD': 'ref' });
  });

  test('with the cache, a file of unknown origin stops the build until an empty manifest is created', async () => {
    const root = await publishAndDelete(DRAFT, USER_FILES, '.refbook');
    await expect(publishSite(createPublication(root, KEPT))).rejects.toThrow(
      /published is missing, so 1 file .*: mine\.txt\. Nothing was published/,
    );
    expect(readServedFiles(root)).toEqual({ ...KEPT, ...DRAFT, ...USER_FILES });
    writeFiles(root, { 'public/_refbook/published': '' });
    await publishSite(createPublication(root, KEPT));
    expect(readServedFiles(root)).toEqual({ ...KEPT, ...USER_FILES });
  });
});
