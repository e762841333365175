import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeStaleFiles } from '../../../src/output/write-files';
import { openCache } from '../../../src/support/cache';
import { createDiskFiles } from '../../../src/support/site-files';
import { createTempDirectory } from '../../support/directories';

test('a directory is listed without system files, loops or dangling links', () => {
  const root = createTempDirectory({
    'content/docs/cafe\u0301.md': 'x',
    'content/docs/.DS_Store': '',
    'elsewhere/b.md': '',
  });
  const docs = join(root, 'content/docs');
  mkdirSync(join(docs, 'empty'));
  for (const [target, name] of [
    ['.', 'loop'],
    ['../..', 'up'],
    ['self', 'self'],
    ['gone', 'dangling'],
    ['../../elsewhere', 'linked'],
  ]) {
    symlinkSync(target, join(docs, name));
  }
  const files = createDiskFiles(root);
  expect(files.list('content')).toEqual(['content/docs/café.md', 'content/docs/linked/b.md']);
  expect(files.text('content/docs/café.md')).toBe('x');
  expect(files.has('content/docs/CAFÉ.md')).toBe(false);
});

test('the cache keeps results for the same code only, and survives a damaged file', async () => {
  const file = join(createTempDirectory(), 'cache');
  const ask = async (version, value) => {
    const cache = openCache(file, version);
    const result = await cache.getOrCompute(['key'], () => value);
    cache.save();
    return result;
  };
  expect([await ask('a', 1), await ask('a', 2), await ask('b', 3)]).toEqual([1, 1, 3]);
  writeFileSync(file, '\0\0');
  expect(await ask('b', 4)).toBe(4);
});

test('a cache that is truncated at any byte is discarded', async () => {
  const file = join(createTempDirectory(), 'cache');
  const cache = openCache(file, 'a');
  await cache.getOrCompute(['list'], () => ['x']);
  await cache.getOrCompute(['number'], () => 123);
  cache.save();
  const whole = readFileSync(file);
  for (let size = 0; size <= whole.length; size++) {
    writeFileSync(file, whole.subarray(0, size));
    const read = openCache(file, 'a');
    const results = await Promise.all(
      ['list', 'number'].map((key) => read.getOrCompute([key], () => 'anew')),
    );
    expect(results).toEqual(size < whole.length ? ['anew', 'anew'] : [['x'], 123]);
  }
});

test("stale output is removed with its empty directories, and the user's own files are not", () => {
  const root = createTempDirectory({
    'out/a/b/old.html': '',
    'out/kept.html': '',
    'out/mine.txt': '',
    'out-side.txt': '',
    list: '/a/b/old.html\n/kept.html\n/../out-side.txt',
  });
  removeStaleFiles(join(root, 'out'), join(root, 'list'), new Set(['/kept.html']));
  expect(
    ['out/a', 'out/kept.html', 'out/mine.txt', 'out-side.txt'].map((name) => existsSync(join(root, name))),
  ).toEqual([false, true, true, true]);
});
