import { collectOutputFiles, OUTPUT_SOURCES } from '../../../src/output/sources';
import { loadSiteInMemory, SMALL_SPEC } from '../../support/site-in-memory';

const SITE = {
  'content/site.yaml': 'url: https://docs.example.com',
  'content/docs/a.md': '',
  'content/blog/2025-01-02-b.md': '',
  'content/redirects.yaml': '/old: /docs/a',
  'openapi/api.yaml': SMALL_SPEC,
};
const PAGE = 'the page /docs/a (content/docs/a.md)';
const FIX = 'Rename or remove this file.';

const linesWith = async (name) => (await loadSiteInMemory({ ...SITE, [`static/${name}`]: '' })).lines;

test.each([
  ['docs/a/index.html', `This file would replace ${PAGE} at /docs/a/index.html. ${FIX}`],
  ['docs/a.html', `This file would replace ${PAGE} at /docs/a.html. ${FIX}`],
  ['index.html', `This file would replace the page / at /index.html. ${FIX}`],
  [
    'old.html',
    `This file would replace the redirect from /old (content/redirects.yaml:1) at /old.html. ${FIX}`,
  ],
  ['docs/a', `/docs/a must be a directory, to hold ${PAGE}. ${FIX}`],
  [
    'docs/a.html/b.png',
    'The build writes a file at /docs/a.html, so that cannot be a directory. Rename static/docs/a.html.',
  ],
  [
    'llms.txt/a',
    'The build writes a file at /llms.txt, so that cannot be a directory. Rename static/llms.txt.',
  ],
  ['page-data/app-data.json', 'The build keeps /page-data for itself. Rename static/page-data.'],
  ['_refbook/search/a.json', 'The build keeps /_refbook for itself. Rename static/_refbook.'],
])('static/%s is an error', async (name, message) => {
  expect(await linesWith(name)).toEqual([`static/${name}:1: error: ${message}`]);
});

test.each([
  '404.html',
  'sitemap.xml',
  '_refbook/nginx.conf',
  'llms.txt',
  'docs/a.md',
  'blog/rss.xml',
  'docs/api-reference/openapi.json',
])('static/%s replaces the generated file, with a warning', async (name) => {
  expect(await linesWith(name)).toEqual([
    `static/${name}:1: warning: This file is published in place of the /${name} that the build writes, and does not follow changes to the site. Remove it, unless that is what you want.`,
  ]);
});

test('a file that differs from a page only in letter case is a warning', async () => {
  expect(await linesWith('docs/A.html')).toEqual([
    `static/docs/A.html:1: warning: On macOS and Windows, which ignore letter case, this file replaces ${PAGE}. Rename it.`,
  ]);
});

test.each(['robots.txt', 'docs/a/b.png', 'docs/b.html', 'docs/b.md', 'v1/page-data/a.json', 'page-data.csv'])(
  'static/%s is no problem',
  async (name) => expect(await linesWith(name)).toEqual([]),
);

test('a secret file is an error, and not even `develop` serves it', async () => {
  const names = ['.env', 'admin/.htpasswd', '.well-known/security.txt', '.nojekyll'];
  const site = await loadSiteInMemory({
    ...SITE,
    ...Object.fromEntries(names.map((name) => [`static/${name}`, ''])),
  });
  expect(site.lines).toEqual(
    names
      .slice(0, 2)
      .map(
        (name) =>
          `static/${name}:1: error: static/${name} is a kind of file that holds passwords or keys, so it is never published. Move it out of static/.`,
      ),
  );
  expect(OUTPUT_SOURCES[0].files(site).map(({ path }) => path)).toEqual([
    '/.nojekyll',
    '/.well-known/security.txt',
  ]);
});

test.each([
  ['_redirects', '/a/* /b 301', '/old /docs/a 301'],
  ['_headers', '/*\n  X-Frame-Options: DENY', 'immutable'],
])('static/%s is published before the generated rules', async (name, customRule, generatedRule) => {
  const site = await loadSiteInMemory({ ...SITE, [`static/${name}`]: customRule });
  const { content } = (await collectOutputFiles(site)).get(`/${name}`);
  expect(site.lines).toEqual([]);
  expect(content.startsWith(`${customRule}\n`)).toBe(true);
  expect(content).toContain(generatedRule);
});
