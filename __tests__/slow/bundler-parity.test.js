// One site, built by our bundler and, because of an empty gatsby-node, by webpack.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveDirectory } from '../../src/output/hosting/static-server';
import { listFilesRecursively } from '../../src/support/site-files';
import { launchBrowser, waitForHydration } from '../support/browser';
import { runRefbook } from '../support/command';
import { CUSTOM_CODE_SITE } from '../support/custom-code-site';
import { createTempDirectory } from '../support/directories';

jest.setTimeout(400_000);

const roots = {
  Rolldown: createTempDirectory(CUSTOM_CODE_SITE),
  webpack: createTempDirectory({ ...CUSTOM_CODE_SITE, 'gatsby-node.js': '' }),
};

beforeAll(async () => {
  for (const root of Object.values(roots))
    expect(await runRefbook(['build', root])).toMatchObject({ status: 0, stderr: '' });
});

function readFiles(root, pattern, normalize) {
  const files = listFilesRecursively(join(root, 'public')).filter(([name]) => pattern.test(name));
  return Object.fromEntries(files.map(([name, path]) => [name, normalize(readFileSync(path, 'utf8'))]));
}

test('only the site with a gatsby-node runs webpack', () => {
  const hasWebpackCache = (root) => existsSync(join(root, '.refbook/build/.cache/webpack'));
  expect(Object.values(roots).map(hasWebpackCache)).toEqual([false, true]);
});

test('both bundlers give the same HTML, but for the names of scripts, styles and assets', () => {
  const normalize = (html) =>
    html
      .replace(/<!-- slice-start.*<!-- slice-end[^>]*>|<link rel="modulepreload"[^>]*>/gs, '')
      .replace(/[0-9a-f]{20,32}(?=\.(css|svg))/g, 'digest')
      .replaceAll('><', '>\n<');
  const pages = readFiles(roots.Rolldown, /\.html$/, normalize);
  expect(Object.keys(pages)).toEqual(expect.arrayContaining(['docs/b/index.html', 'team/index.html']));
  expect(pages).toEqual(readFiles(roots.webpack, /\.html$/, normalize));
});

test('both bundlers give the same page data and static queries', () => {
  // A chunk's name has the path of its template, and only webpack lists a page's slices, of which it has none.
  const normalize = (json) => ({ ...JSON.parse(json), componentChunkName: undefined, slicesMap: undefined });
  const pattern = /page-data\.json$|^page-data\/sq\//;
  // A staged module is named by its content, which has the site's absolute path.
  const readData = (root) => readFiles(root, pattern, (json) => normalize(json.replace(/\w{20}\.mdx/, '')));
  const data = readData(roots.Rolldown);
  expect(data['page-data/docs/b/page-data.json'].staticQueryHashes).toHaveLength(1);
  expect(data['page-data/docs/a/page-data.json'].staticQueryHashes).toEqual([]);
  expect(data).toEqual(readData(roots.webpack));
});

test.each(Object.keys(roots))(
  "%s's site runs its custom code and applies its styles in a browser",
  async (name) => {
    const server = await serveDirectory(join(roots[name], 'public'), { port: 0, baseUrl: '/manual/' });
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(`${server.url}docs/a`);
      await waitForHydration(page);
      await page.evaluate(() => window.___navigate('/manual/docs/b'));
      await page.locator('#counter').click();
      await page.locator('#counter', { hasText: '5' }).waitFor();
      const getStyle = (selector, property) =>
        page.locator(selector).evaluate((element, key) => getComputedStyle(element)[key], property);
      expect({
        values: await page.locator('#values').innerText(),
        shared: await page.locator('#shared').innerText(),
        postcss: await getStyle('#card', 'color'),
        composed: await getStyle('#card', 'fontStyle'),
        background: await getStyle('#card', 'backgroundImage'),
        dashes: await getStyle('#dashes', 'color'),
        sass: await getStyle('#sass', 'color'),
        customCssLast: await getStyle('#ordered', 'color'),
        overTheme: await getStyle('h1', 'fontWeight'),
        imageWidth: await page
          .locator('#large')
          .evaluate((image) => image.decode().then(() => image.naturalWidth)),
        hasUserHook: await page.evaluate(() => window.hasUserHook),
      }).toEqual({
        values: 'Alpha|from YAML|print(1)|env file|./small.svg',
        shared: 'Shared',
        postcss: 'rgb(4, 5, 6)',
        composed: 'italic',
        background: expect.stringMatching(/\/manual\/static\/large-\w+\.svg/),
        dashes: 'rgb(7, 8, 9)',
        sass: 'rgb(10, 11, 12)',
        customCssLast: 'rgb(1, 2, 3)',
        overTheme: '300',
        imageWidth: 8,
        hasUserHook: true,
      });
      await page.getByText('Was this page wrong?').waitFor();
      await page.evaluate(() => window.___navigate('/manual/team'));
      await page.locator('#team', { hasText: 'Bravo' }).waitFor();
      await page.locator('head meta[name=team-head]').waitFor({ state: 'attached' });
      expect(errors).toEqual([]);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  },
);
