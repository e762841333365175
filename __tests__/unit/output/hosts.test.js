import { listHostWarnings } from '../../../src/output/hosting/limits';
import { publishTestSite } from '../../support/published';

const DOCS = { 'content/docs/intro.md': '# Intro' };
const URL = 'https://docs.example.com';

/** Cloudflare counts a line towards its 2,000 before it looks at the status. */
const readByCloudflare = (text) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('/'))
    .slice(0, 2000)
    .map((line) => line.split(' '))
    .filter(([, , status]) => status === '301');

test('GitHub Pages is told to run no Jekyll', async () =>
  expect((await publishTestSite(DOCS)).output).toHaveProperty(['/.nojekyll'], ''));

test("Cloudflare gives a 301 to each of 1,000 old paths, and Netlify's rule comes first", async () => {
  const paths = Array.from({ length: 1000 }, (_, n) => `/old/${n}`);
  const redirects = JSON.stringify(Object.fromEntries(paths.map((from) => [from, '/docs/intro'])));
  const { site, output } = await publishTestSite({ ...DOCS, 'content/redirects.yaml': redirects });
  expect(readByCloudflare(output['/_redirects']).map(([from]) => from)).toEqual(paths);
  const findFirstRule = (path) =>
    output['/_redirects'].split('\n').find((line) => line.startsWith(`${path} `));
  expect([findFirstRule('/old/7'), findFirstRule('/old/7.html')]).toEqual([
    '/old/7 /docs/intro 301!',
    '/old/7.html /docs/intro 301!',
  ]);
  expect(listHostWarnings(site, 20_000)).toEqual([]);
});

test("a site that exceeds Cloudflare's limits gets warnings", () =>
  expect(listHostWarnings({ redirects: { length: 1001 } }, 20_001)).toEqual([
    expect.stringContaining('20,001 files'),
    expect.stringContaining('1,001 old paths'),
  ]));

test.each([true, 'true'])('noIndex: %j flags every page, and still allows crawling', async (noIndex) => {
  const { site, output } = await publishTestSite(DOCS, { url: URL, noIndex });
  expect([...site.routes.values()].filter((route) => !site.getLayoutData(route).layout.head.noindex)).toEqual(
    [],
  );
  expect(output['/sitemap.xml']).toBeUndefined();
  expect(output['/robots.txt']).toBe('User-agent: *\nAllow: /\n');
  expect(output['/_headers']).toContain('/*\n  X-Robots-Tag: noindex');
});

test('each locale has a not-found page, with a rule in _redirects', async () => {
  const { site, output } = await publishTestSite(DOCS, { i18n: { locales: ['en', 'ja'] } });
  expect(site.routes.get('/ja/404.html')).toMatchObject({ locale: 'ja', template: 'not-found' });
  expect(output['/_redirects']).toContain('/ja/* /ja/404.html 404');
});
