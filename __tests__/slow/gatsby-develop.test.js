// Gatsby's own `develop` command, with webpack.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findFreePort } from '../../scripts/free-port';
import { launchBrowser } from '../support/browser';
import { runRefbook, startProcess, startRefbook } from '../support/command';
import { findOverlay, openTab, postQuery } from '../support/develop';
import { createTempDirectory, writeFiles } from '../support/directories';
import { SMALL_SPEC } from '../support/site-in-memory';
import { ROOT } from '../support/sites';

jest.setTimeout(300_000);

async function startPlainGatsby(root, port) {
  await runRefbook(['--version']); // Compiles dist/.
  const config = { trailingSlash: 'never', jsxRuntime: 'automatic', plugins: [join(ROOT, 'dist/index.js')] };
  writeFiles(root, {
    'package.json': JSON.stringify({
      name: 'site',
      dependencies: { gatsby: '5', 'gatsby-theme-refbook': '*' },
    }),
    'gatsby-config.js': `module.exports = ${JSON.stringify(config)};`,
  });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  const args = [join(ROOT, 'node_modules/gatsby/cli.js'), 'develop', '--host', '127.0.0.1', '--port', port];
  const env = { GATSBY_TELEMETRY_DISABLED: '1', GATSBY_LOGGER: 'yurnalist', NO_UPDATE_NOTIFIER: '1' };
  return startProcess(process.execPath, args, { cwd: root, env });
}

test.each([
  ['plain gatsby develop', startPlainGatsby],
  ['refbook develop with a gatsby-node', (root, port) => startRefbook(['develop', root, '--port', port])],
])("%s serves a hook's page and GraphQL, and reloads edits, also after an error", async (_, startServer) => {
  const root = createTempDirectory({
    'content/docs/a.mdx': '# Alpha\n\nFirst.',
    'openapi/api.yaml': SMALL_SPEC,
    'src/extra.jsx': 'export default function Extra() { return <h1>From a hook</h1>; }',
    'gatsby-node.js': `exports.createPages = ({ actions }) =>
      actions.createPage({ path: '/extra', component: require.resolve('./src/extra.jsx') });`,
  });
  const url = `http://127.0.0.1:${await findFreePort()}`;
  const server = await startServer(root, new URL(url).port);
  const browser = await launchBrowser();
  const page = await openTab(browser);
  try {
    await server.printed(/Building development bundle/);
    expect(await postQuery(url, '{ doc { title } }')).toEqual({ doc: { title: 'Alpha' } });
    await page.goto(`${url}/extra`);
    await page.getByRole('heading', { name: 'From a hook' }).waitFor();

    await page.goto(`${url}/docs/a`);
    await page.getByText('First.').waitFor();
    writeFiles(root, { 'content/docs/a.mdx': '# Alpha\n\n{frontMatter.a.b}' });
    await page.getByText('This page crashed.').waitFor();
    writeFiles(root, { 'content/docs/a.mdx': '# Alpha\n\nSecond.' });
    await page.getByText('Second.').waitFor();

    await page.goto(`${url}/docs/api-reference/list-books`);
    await page.getByRole('heading', { name: 'List books' }).waitFor();
    writeFiles(root, { 'openapi/api.yaml': `${SMALL_SPEC}\ntags: [` });
    await findOverlay(page, 'openapi/api.yaml:').waitFor();
    await page.reload();
    await page.getByRole('heading', { name: 'List books' }).waitFor();
  } finally {
    await Promise.all([browser.close(), server.kill()]);
  }
});
