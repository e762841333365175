import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assert, asyncProperty, gen } from 'fast-check';
import { listFilesRecursively } from '../../src/support/site-files';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { generatePrivateSite, listViolations } from '../support/generate-private-site';

// The unit test of the same name covers more sites, in memory. This one covers what only Gatsby writes.
test('no file of a built site has a private word, and every public word is in its HTML', async () => {
  const property = asyncProperty(gen(), async (generate) => {
    const site = generatePrivateSite(generate);
    const root = createTempDirectory(site.files);
    expect(await runRefbook(['build', root])).toMatchObject({ status: 0 });
    const published = Object.fromEntries(
      listFilesRecursively(join(root, 'public')).map(([name, path]) => [
        `/${name}`,
        `${name} ${readFileSync(path)}`,
      ]),
    );
    expect(listViolations(site, published, (name) => name.endsWith('.html'))).toEqual([]);
  });
  await assert(property, { seed: 7, numRuns: 2, endOnFailure: true });
}, 600_000);
