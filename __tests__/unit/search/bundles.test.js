import { gzipSync } from 'node:zlib';
import { createBundleFile } from '../../../src/search/bundles';

test.each([
  ['modal.js', 45_000],
  ['modal.css', 7_000],
  ['worker.js', 7_000],
])('%s is at most %i bytes gzipped', async (name, limit) => {
  expect(gzipSync(await createBundleFile(name).make()).length).toBeLessThanOrEqual(limit);
});
