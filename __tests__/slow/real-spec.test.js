import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { locateRealSpecs } from '../support/shared-data';
import { OPERATIONS } from '../support/tables';

const { directory, describeWithData } = locateRealSpecs();

describeWithData('a directory that contains only a real spec', () => {
  test('builds a page for each of its 224 operations', async () => {
    const root = createTempDirectory({
      'openapi/api.yaml': readFileSync(join(directory, 'formkiq-1.18.0.yaml')),
    });
    expect(await runRefbook(['build', root])).toMatchObject({ status: 0 });
    const getText = (slug) =>
      readFileSync(join(root, 'public/docs/api-reference', slug, 'index.html'), 'utf8').replace(
        /<[^>]*>/g,
        '',
      );
    expect(OPERATIONS.filter(({ slug, path }) => getText(slug).includes(path))).toHaveLength(224);
  }, 600_000);
});
