import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runGuideWorker } from '../../../src/gatsby/workspace/workers/guide-worker';
import { WORKER_CACHE_VERSION } from '../../../src/gatsby/workspace/workers/worker-process';
import { loadSite } from '../../../src/site/load-site';
import { openCache } from '../../../src/support/cache';
import { createTempDirectory } from '../../support/directories';
import { SMALL_SPEC } from '../../support/site-in-memory';

const SITE = {
  'content/docs/a.md': "import Part from './_part.md';\n\n# Alpha\n\n<Part />\n\n[Bravo](b.md)",
  'content/docs/_part.md': '```js\nlet a;\n```',
  'content/docs/b.md': '# Bravo\n\n:::tip\nCall `GET /books`.\n:::',
  'openapi/api.yaml': SMALL_SPEC,
};

async function parseInWorker(files) {
  const root = createTempDirectory(files);
  const directory = createTempDirectory({ input: root });
  await runGuideWorker(directory);
  return { root, file: join(directory, 'guides') };
}

test('what the worker parses with no spec is what the build asks for, and gives the same pages', async () => {
  const { root, file } = await parseInWorker(SITE);
  const stored = openCache(file, WORKER_CACHE_VERSION);
  const missed = [];
  const getOrCompute = (key, compute) => stored.getOrCompute(key, () => (missed.push(key[0]), compute()));
  const listTrees = ({ docs }) => docs.map(({ body }) => body.tree);
  expect(listTrees(await loadSite(root, { cache: { getOrCompute } }))).toEqual(
    listTrees(await loadSite(root)),
  );
  expect(missed).toContain('examples');
  expect(missed).not.toContain('markdown');
});

test("the worker does not run a site's plugins", async () => {
  const { file } = await parseInWorker({
    ...SITE,
    'content/site.yaml': 'markdown: { remarkPlugins: [./a.mjs] }',
  });
  expect(existsSync(file)).toBe(false);
});
