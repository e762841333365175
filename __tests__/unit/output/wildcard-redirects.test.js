import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { createWildcardRedirectScript } from '../../../src/browser/inline-scripts';
import { createTempDirectory, writeFiles } from '../../support/directories';
import { describeWithNginx, startNginx } from '../../support/nginx';
import { publishTestSite } from '../../support/published';
import { getLayoutDataByPath, loadDocsInMemory } from '../../support/site-in-memory';

const REDIRECTS = {
  '/old/*': '/docs/*',
  '/old/forum/*': '/docs/intro?from=forum#top',
  '/café/*': '/docs/*',
  '/root/*': '/*',
  '/away/*': 'https://example.com/help/*',
  '/docs/*': '/docs/v2/*',
};

/** The requested URL, and where it leads, if anywhere. */
const CASES = [
  ['/old/intro', '/docs/intro'],
  ['/old', '/docs'],
  ['/old/a/b%20c?q=1', '/docs/a/b%20c?q=1'],
  ['/old/a%0D%0Ab', '/docs/a%0D%0Ab'],
  ['/old/forum/12?q=1', '/docs/intro?from=forum&q=1#top'],
  ['/caf%C3%A9/intro', '/docs/intro'],
  ['/root//example.com', '/example.com'],
  ['/root', '/'],
  ['/away/a', 'https://example.com/help/a'],
  ['/docs/setup', '/docs/v2/setup'],
  ['/docs/v2/missing', undefined],
  ['/older', undefined],
];

const publishSite = (settings, files) =>
  publishTestSite(
    {
      'content/docs/intro.md': '# Intro',
      'content/docs/v2/setup.md': '# Setup',
      'content/redirects.yaml': JSON.stringify(REDIRECTS),
      ...files,
    },
    settings,
  );

test.each(['', '/base'])('the not-found page applies wildcard redirects under "%s"', async (base) => {
  const { site } = await publishSite({ baseUrl: `${base}/` });
  expect(site.problems).toEqual([]);
  const script = createWildcardRedirectScript(
    getLayoutDataByPath(site, '/404.html').layout.wildcardRedirects,
  );
  const followRedirect = (path) => {
    const { origin, pathname, search, hash } = new URL(`https://site.test${base}${path}`);
    const replace = jest.fn();
    runInNewContext(script, { URL, location: { origin, pathname, search, hash, replace } });
    return replace.mock.calls[0]?.[0].replace(origin + base, '').replace(/^$/, '/');
  };
  expect(CASES.map(([path]) => [path, followRedirect(path)])).toEqual(CASES);
  expect(followRedirect('/old/intro#part')).toBe('/docs/intro#part');
  expect(getLayoutDataByPath(site, '/docs/intro').layout.wildcardRedirects).toBeUndefined();
});

test('_redirects has the wildcards that match no page, longest first and in each locale', async () => {
  const { output } = await publishSite({}, { 'content/i18n/fr/docs/intro.md': '# Début' });
  const lines = output['/_redirects'].split('\n');
  expect(lines.filter((line) => /old|away|^\/docs/.test(line))).toEqual([
    '/fr/old/forum/* /fr/docs/intro?from=forum#top 301',
    '/old/forum/* /docs/intro?from=forum#top 301',
    '/fr/away/* https://example.com/help/:splat 301',
    '/fr/old/* /fr/docs/:splat 301',
    '/away/* https://example.com/help/:splat 301',
    '/old/* /docs/:splat 301',
  ]);
});

describeWithNginx('the nginx include', () => {
  test('applies wildcard redirects to the paths that have no file', async () => {
    const root = createTempDirectory();
    writeFiles(root, {
      ...(await publishSite({})).output,
      '404.html': 'missing',
      'docs/intro/index.html': 'page',
    });
    const nginx = await startNginx(root, join(root, '_refbook/nginx.conf'));
    try {
      const locations = await Array.fromAsync(CASES, async ([path]) => [
        path,
        (await nginx.get(path)).location,
      ]);
      expect(locations).toEqual(CASES);
      expect(await nginx.get('/docs/intro')).toMatchObject({ status: 200, body: 'page' });
      expect(await nginx.get('/older')).toMatchObject({ status: 404, body: 'missing' });
    } finally {
      await nginx.stop();
    }
  });
});

test.each([
  ['/a/*: /b/*\n/b/*: /a/*', 'form a loop: /a/* -> /b/* -> /a/*'],
  ['/docs/*: /docs/*', 'form a loop'],
  ['/a/*: /dcos/*', '/a/* redirects to /dcos/*, which matches no page.'],
  ['/a/*: /docs/missing', 'which is not a page.'],
  ['/a/*/b/*: /docs/*', 'A "*" can only end a path'],
])('%j is an error', async (yaml, message) => {
  const { lines } = await loadDocsInMemory({ 'intro.md': '# Intro' }, { 'content/redirects.yaml': yaml });
  expect(lines[0]).toContain(message);
});

test('links and other redirects follow a wildcard, and a broken link is still reported', async () => {
  const site = await loadDocsInMemory(
    { 'intro.md': '[a](/old/intro) [b](/old/missing) [c](/forum/a)' },
    { 'content/redirects.yaml': '/old/*: /docs/*\n/start: /old/intro\n/forum/*: /docs/intro' },
  );
  expect(site.redirects).toMatchObject([{ from: '/start', to: '/docs/intro' }]);
  expect(site.lines.map((line) => /\/(old|forum)\/\w+/.exec(line)[0]).sort()).toEqual([
    '/forum/a',
    '/old/missing',
  ]);
});
