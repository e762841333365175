import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveDirectory } from '../../src/output/hosting/static-server';
import { findAxeViolations, waitForHydration, launchBrowser, NARROW, WIDE } from '../support/browser';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { getHorizontalOverflow } from '../support/page';
import { locateSharedData } from '../support/shared-data';

const { directory, describeWithData } = locateSharedData('box');
const API = '/docs/api-reference';

const SETTINGS = `title: Files
openapi:
  - id: box
    versions:
      - { name: '2024.0', spec: openapi/2024.0.json }
      - { name: '2025.0', spec: openapi/2025.0.json, locales: { ja: openapi/2025.0.ja.json } }
    overlays: [openapi/public.overlay.yaml]
    exclude: { tags: ['Shield*'] }
`;

describeWithData("a large company's API, from settings alone", () => {
  let browser, server, root;
  const readOutput = (path) => readFileSync(join(root, 'public', path), 'utf8');

  beforeAll(async () => {
    const specs = ['2024.0.json', '2025.0.json', '2025.0.ja.json'];
    root = createTempDirectory({
      ...Object.fromEntries(specs.map((name) => [`openapi/${name}`, readFileSync(join(directory, name))])),
      'content/site.yaml': SETTINGS,
      'openapi/public.overlay.yaml':
        "overlay: 1.0.0\ninfo: { title: Public, version: '1' }\nactions: [{ target: $.info, update: { title: Files API } }]",
      'content/api/box/post_files_content.mdx':
        ':::tip\nFor a large file, [open a session](api:post_files_upload_sessions).\n:::',
    });
    expect(await runRefbook(['build', root])).toMatchObject({ status: 0 });
    server = await serveDirectory(join(root, 'public'), { port: 0 });
    browser = await launchBrowser();
  }, 600_000);
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  const getPagePath = (locale, isIt) =>
    JSON.parse(readOutput(`_refbook/pages/${locale}.json`)).find(isIt).path;

  test('has the overlay, the filter and the translation', () => {
    expect(readOutput(`${API}/index.html`)).toContain('Files API');
    expect(readOutput('llms.txt')).not.toMatch(/GET \/shield/);
    const translated = getPagePath(
      'ja',
      ({ path, api }) => path.includes('/2025.0/') && api.kind === 'operation',
    );
    expect(readOutput(`${translated}/index.html`)).toMatch(
      /<html[^>]* lang="ja"[^]*<h1>[^<]*[\u3040-\u30ff]/,
    );
  });

  test.each([WIDE, NARROW])(
    'has prose, a switcher and SDK samples that do not overflow, at %j',
    async (viewport) => {
      const page = await (await browser.newContext({ viewport })).newPage();
      await page.goto(
        server.url + getPagePath('en', ({ api }) => api?.name === 'post_files_content').slice(1),
      );
      await waitForHydration(page);
      await page.getByRole('link', { name: 'open a session' }).waitFor();
      expect(await page.locator('main').textContent()).toContain('2025.0 (lacks this operation)');
      expect(await getHorizontalOverflow(page)).toBe(0);
      expect(await findAxeViolations(page)).toEqual([]);
    },
  );
});
