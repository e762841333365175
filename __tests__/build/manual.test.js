import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { ROOT } from '../support/sites';

test('the manual, read as a site, has no problem', async () => {
  const site = createTempDirectory();
  cpSync(join(ROOT, 'docs'), join(site, 'content/docs'), { recursive: true });
  cpSync(join(ROOT, 'translations'), join(site, 'content/translations'), { recursive: true });
  const { pages, problems } = JSON.parse((await runRefbook(['check', site, '--json'])).stdout);
  expect([pages.some(({ path }) => path === '/docs/writing'), problems]).toEqual([true, []]);
});
