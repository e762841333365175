// Concurrent, failed and killed builds of one small site. publish.test.js kills the last step at every write.
import { readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { listEntries } from '../../src/output/write-files';
import { startRefbook } from '../support/command';
import { createTempDirectory, writeFiles } from '../support/directories';

jest.setTimeout(600_000);

const createPageWithCode = (word) => `export const word = '${word}';\n\n# Page\n\n{word}`;
const root = createTempDirectory({
  'content/docs/a.md': '# First',
  'content/docs/gone.mdx': createPageWithCode('Withdrawn'),
});
const startBuild = () => startRefbook(['build', root]);

const readOutput = () =>
  Object.fromEntries(
    listEntries(join(root, 'public'))
      .filter(([, entry]) => entry.isFile())
      .map(([path]) => [path, readFileSync(join(root, 'public', path), 'utf8')]),
  );
const findFilesContaining = (word) =>
  Object.entries(readOutput()).flatMap(([path, text]) => (text.includes(word) ? path : []));
const SUCCESS = { status: 0, stderr: '' };

test('of two builds at once the second waits, and both succeed', async () => {
  const results = await Promise.all([startBuild().done, startBuild().done]);
  expect(results).toMatchObject([SUCCESS, SUCCESS]);
  expect(results.filter(({ stdout }) => stdout.includes('Waiting for another build'))).toHaveLength(1);
  expect(findFilesContaining('Withdrawn')).toContainEqual(expect.stringMatching(/\.js$/));
});

test('a page that throws while it is rendered leaves public unchanged', async () => {
  const before = readOutput();
  writeFiles(root, {
    'content/docs/a.md': '# Changed',
    'content/docs/throws.mdx': "export const Bad = () => { throw new Error('Withdrawn'); };\n\n<Bad />",
  });
  expect((await startBuild().done).status).toBe(1);
  expect(readOutput()).toEqual(before);
});

test('no script of a deleted page stays, nor one from the build that failed', async () => {
  for (const name of ['gone', 'throws']) rmSync(join(root, `content/docs/${name}.mdx`));
  expect(await startBuild().done).toMatchObject(SUCCESS);
  expect(findFilesContaining('Withdrawn')).toEqual([]);
  expect(findFilesContaining('Changed')).toContain('/docs/a/index.html');
});

test('truncated caches are discarded', async () => {
  writeFiles(root, { 'content/docs/a.md': '# Third' });
  const work = join(root, '.refbook');
  const data = join(work, 'build/.cache/data/datastore');
  for (const file of [join(work, 'build.cache'), ...readdirSync(data).map((name) => join(data, name))])
    truncateSync(file, 100);
  expect(await startBuild().done).toMatchObject(SUCCESS);
  expect(findFilesContaining('Third')).toContain('/docs/a/index.html');
});

test('a build that is killed while it renders pages leaves public unchanged', async () => {
  const before = readOutput();
  writeFiles(root, { 'content/docs/a.md': '# Fourth' });
  const killed = startBuild();
  await killed.printed(/Rendering \d+ pages/);
  await killed.kill();
  expect(readOutput()).toEqual(before);
});
