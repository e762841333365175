import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { browseSite } from '../support/browser';
import { mockConnection } from '../support/page';
import { getBuildDirectory } from '../support/sites';

const SCRIPT_BUDGET = 110_000;
const TOTAL_BUDGET = 150_000;

const directory = getBuildDirectory('example');
const site = browseSite('example');

/** Pages of one template load the same scripts, so the one with the most HTML and data stands for them all. */
function heaviestPages() {
  const heaviest = new Map();
  for (const name of readdirSync(join(directory, 'page-data'), { recursive: true }).filter((file) =>
    file.endsWith('page-data.json'),
  )) {
    const data = readFileSync(join(directory, 'page-data', name));
    const { path, componentChunkName: template } = JSON.parse(data);
    if (dirname(name).startsWith('404')) continue;
    const size = gzipSync(data).length + gzipSync(readFileSync(join(directory, path, 'index.html'))).length;
    if (size > (heaviest.get(template)?.size ?? 0)) heaviest.set(template, { path, size });
  }
  return [...heaviest.values()].map(({ path }) => path).filter((path) => path !== '/search');
}

test.each(heaviestPages())('a first visit to %s is within the budgets, in gzip', async (path) => {
  const bodies = [];
  const page = await site.open(encodeURI(path), {
    async before(opened) {
      // Data saver turns prefetching off, and the budgets leave that aside.
      await mockConnection({ saveData: true })(opened);
      opened.on('response', (response) => {
        if (response.request().resourceType() === 'image') return;
        bodies.push(
          response
            .body()
            .then((body) => ({ isScript: /\.m?js$/.test(response.url()), size: gzipSync(body).length })),
        );
      });
    },
  });
  await page.waitForLoadState('networkidle');
  const loaded = await Promise.all(bodies);
  const sum = (files) => files.reduce((total, { size }) => total + size, 0);
  expect(sum(loaded.filter(({ isScript }) => isScript))).toBeGreaterThan(50_000);
  expect(sum(loaded.filter(({ isScript }) => isScript))).toBeLessThanOrEqual(SCRIPT_BUDGET);
  expect(sum(loaded)).toBeLessThanOrEqual(TOTAL_BUDGET);
});

test('no page needs Mermaid, which is larger than the budgets, as the build renders every diagram', () => {
  expect(readFileSync(join(directory, 'docs/overview/index.html'), 'utf8')).toContain(
    'The life of a document',
  );
  expect(readdirSync(join(directory, '_refbook'))).not.toContain('mermaid');
});
