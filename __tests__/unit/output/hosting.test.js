import { runInNewContext } from 'node:vm';
import { toPublicUrl } from '../../../src/site/urls/public-url';
import { createMarkdownFile, publishTestSite } from '../../support/published';

const withRedirects = (redirects, settings, files) =>
  publishTestSite(
    {
      'content/docs/intro.md': '# Intro',
      'content/docs/Café & co.md': '# Café',
      'content/redirects.yaml': JSON.stringify(redirects),
      ...files,
    },
    settings,
  );

function followRedirect(html, search, hash) {
  const replace = jest.fn();
  runInNewContext(/<script>(.*?)<\/script>/.exec(html)[1], { location: { search, hash, replace } });
  return replace.mock.calls[0][0];
}

test.each([
  [{ baseUrl: '/' }, '/a b/é', '/a%20b/%C3%A9'],
  [{ baseUrl: '/' }, '/100%?q=a%20b c#é', '/100%25?q=a%20b%20c#%C3%A9'],
  [{ baseUrl: '/x y/', url: 'https://example.com' }, '/', 'https://example.com/x%20y/'],
  [{ baseUrl: '/x/', url: 'https://example.com' }, 'https://example.org/a%20b', 'https://example.org/a%20b'],
  [{ baseUrl: '/x/', url: 'https://example.com' }, '//example.org/a', '//example.org/a'],
])('with %j, %s is published at %s', (settings, href, url) => expect(toPublicUrl(settings, href)).toBe(url));

describe('redirect pages', () => {
  test.each([
    ['/docs/intro', '', '', '/base/docs/intro'],
    ['/docs/intro', '?a=1', '#b', '/base/docs/intro?a=1#b'],
    ['/docs/intro?tab=x#own', '', '', '/base/docs/intro?tab=x#own'],
    ['/docs/intro?tab=x#own', '?a=1', '#b', '/base/docs/intro?tab=x&a=1#b'],
    ['/docs/Café & co', '', '', '/base/docs/Caf%C3%A9%20&%20co'],
    ['https://example.org/</script>"', '?a', '', 'https://example.org/%3C/script%3E%22?a'],
  ])('redirect to %s, with "%s%s"', async (to, search, hash, landing) => {
    const { output } = await withRedirects({ '/old': to }, { baseUrl: '/base' });
    expect(followRedirect(output['/old/index.html'], search, hash)).toBe(landing);
    expect(output['/old.html']).toBe(output['/old/index.html']);
  });

  test('work with no script, and name the canonical URL', async () => {
    const { output } = await withRedirects({ '/old': '/docs/Café & co#x' }, { url: 'https://example.com' });
    const href = '/docs/Caf%C3%A9%20&amp;%20co';
    expect(output['/old.html']).toContain(`<noscript><meta http-equiv="refresh" content="0; url=${href}#x">`);
    expect(output['/old.html']).toContain(`<link rel="canonical" href="https://example.com${href}">`);
  });

  test('never replace a page or its Markdown export', async () => {
    const { output } = await withRedirects({ '/docs/index': '/docs/intro', '/docs/intro.md': '/docs/intro' });
    expect(Object.keys(output).filter((path) => path.endsWith('.html'))).toEqual([
      '/docs/index/index.html',
      '/docs/intro.md.html',
    ]);
  });
});

describe('_redirects', () => {
  const listRules = ({ output }) => output['/_redirects'].split('\n').filter((line) => /^\//.test(line));

  test('has every form of a path, encoded and under the base URL', async () => {
    const from = '/b/a%20%2A%3A%22$';
    const to = '/b/docs/Caf%C3%A9%20&%20co';
    expect(listRules(await withRedirects({ '/a *:"$': '/docs/Café & co' }, { baseUrl: '/b' }))).toEqual([
      `${from} ${to} 301!`,
      `${from} ${to} 301`,
      `${from}/ ${to} 301`,
      `${from}/index.html ${to} 301`,
      `${from}.html ${to} 301!`,
      `${from}.html ${to} 301`,
      '/b/* /b/404.html 404',
    ]);
  });

  test("keeps a target's scheme and port", async () => {
    expect(listRules(await withRedirects({ '/a': 'https://example.org:8443/x' }))[0]).toBe(
      '/a https://example.org:8443/x 301!',
    );
  });

  test('does not force a change of letter case', async () => {
    expect(listRules(await withRedirects({ '/docs/Intro': '/docs/intro' })).join()).not.toContain('!');
  });
});

describe('_headers', () => {
  const listImmutablePatterns = ({ output }) =>
    [...output['/_headers'].matchAll(/^(\/.*)\n {2}Cache-Control: .*immutable/gm)].map((match) => match[1]);

  test('caches hashed files, and revalidates page data', async () => {
    const published = await withRedirects({}, { baseUrl: '/a-b' });
    expect(listImmutablePatterns(published)).toEqual(
      expect.arrayContaining(['/a-b/a*.js', '/a-b/_refbook/assets/*']),
    );
    expect(published.output['/_headers']).toContain(
      '/a-b/page-data/*\n  Cache-Control: public, max-age=0, must-revalidate',
    );
  });

  test.each([
    ['static/analytics.js', '/a*.js', '/app-*.js'],
    ['content/docs/next.js.md', '/d*.js', '/a*.js'],
    ['static/static/logo.png', '/static/*', '/styles.*.css'],
  ])('%s is mutable, so the pattern %s is omitted, and %s is not', async (file, pattern, kept) => {
    const patterns = listImmutablePatterns(await withRedirects({}, {}, { [file]: createMarkdownFile({}) }));
    expect(patterns).not.toContain(pattern);
    expect(patterns).toContain(kept);
  });
});
