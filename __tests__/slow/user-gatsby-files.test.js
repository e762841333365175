import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { CUSTOM_GATSBY_FILES } from '../support/custom-gatsby-files';

jest.setTimeout(600_000);

const root = createTempDirectory({ ...CUSTOM_GATSBY_FILES, 'content/docs/a.md': '# Alpha' });
const readOutput = (path) => readFileSync(join(root, 'public', path), 'utf8');
let result;
beforeAll(async () => (result = await runRefbook(['build', root])));

test('the build succeeds, and reports the setting that it ignores', () => {
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(result.stdout.match(/^gatsby-config.*/gm)).toEqual([
    expect.stringContaining('warning: trailingSlash is ignored'),
  ]);
});

test("gatsby-ssr and gatsby-browser run beside the theme's", () => {
  const page = readOutput('docs/a/index.html');
  expect(page).toMatch(/<meta name="own-ssr" content="beside it"/);
  expect(page).toContain('data-theme');
  expect(readOutput(/\/app-\w+\.js/.exec(page)[0])).toContain('ownBrowser');
});

test("gatsby-node's pages get their page queries and static queries, from gatsby-config's plugins", () => {
  for (const path of ['by-cwd', 'by-require'])
    expect(readOutput(`${path}/index.html`)).toContain('team.json of Metadata');
  expect(readOutput('from-plugin.txt')).toBe('its option');
});

test('a page lists the static queries that it needs in the browser', () => {
  expect(JSON.parse(readOutput('page-data/by-cwd/page-data.json')).staticQueryHashes).toHaveLength(1);
});
