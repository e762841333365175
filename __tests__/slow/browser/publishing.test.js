import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { browseSite } from '../../support/browser';
import { createMarkdownFile, publishTestSite } from '../../support/published';
import { ROOT } from '../../support/sites';

const site = browseSite('example');
const readOutput = (file) => readFileSync(join(ROOT, 'content', file), 'utf8');
const legacy = Object.entries(
  parse(readOutput('redirects.yaml').replaceAll('{product}', parse(readOutput('site.yaml')).product.slug)),
);

/** Returns the text of each element with this name, as a real XML parser reads it. */
const parseElementTexts = (page, xml, name) =>
  page.evaluate(
    ([xml, name]) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml');
      const failure = parsed.querySelector('parsererror');
      if (failure) throw new Error(failure.textContent);
      return [...parsed.querySelectorAll(name)].map((element) => element.textContent);
    },
    [xml, name],
  );

test('each legacy path redirects to its target, with the query and the hash', async () => {
  const page = await site.open('/robots.txt', { wait: false });
  // The targets need not start up 37 times: under this policy they run and load nothing.
  await page.route(
    (url) => legacy.some(([, to]) => url.pathname === encodeURI(to)),
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        headers: { ...response.headers(), 'content-security-policy': "default-src 'none'" },
      });
    },
  );
  expect(legacy).toHaveLength(37);
  for (const [from, to] of legacy) {
    const landed = page.waitForResponse(`${site.url}${encodeURI(to)}?a=1%202`);
    await page.goto(`${site.url}${from}?a=1%202#b`, { waitUntil: 'commit' });
    expect((await landed).status()).toBe(200);
    await page.waitForURL(`${site.url}${encodeURI(to)}?a=1%202#b`, { waitUntil: 'commit' });
  }
});

test.each([
  ['.html', true],
  ['/', false],
])('a legacy path that ends in %s redirects (JavaScript: %s)', async (ending, javaScriptEnabled) => {
  const [from, to] = legacy[0];
  const page = await site.open('/robots.txt', { javaScriptEnabled, wait: false });
  await page.goto(site.url + from + ending, { waitUntil: 'commit' });
  await page.getByRole('heading', { level: 1 }).waitFor();
  expect(page.url()).toBe(site.url + to);
});

test('the home page links feeds that a parser can read', async () => {
  const page = await site.open('/');
  const hrefs = await page
    .locator('link[rel=alternate][type$="+xml"]')
    .evaluateAll((links) => links.map((link) => link.href));
  const counts = {};
  for (const { pathname } of hrefs.map((href) => new URL(href))) {
    const xml = await (await fetch(site.url + pathname)).text();
    counts[pathname] = (await parseElementTexts(page, xml, 'item, entry')).length;
  }
  expect(counts).toEqual({
    '/blog/rss.xml': 5,
    '/blog/atom.xml': 5,
    '/docs/changelog/rss.xml': 12,
    '/docs/changelog/atom.xml': 12,
  });
});

test('markup and control characters stay text in feeds and the sitemap', async () => {
  const text = '<i>"Q&A"</i> ]]> ]]>';
  const { output } = await publishTestSite(
    {
      'content/blog/2025-01-02-Q&A.md': createMarkdownFile(
        {
          title: `${text}\u0001`,
          description: text,
          tags: [text],
          authors: { name: text, url: 'https://example.com/?a&b="<' },
        },
        `\`${text}\``,
      ),
    },
    { title: text, url: 'https://example.com' },
  );
  const page = await site.open('/robots.txt', { wait: false });
  expect(await parseElementTexts(page, output['/blog/rss.xml'], 'category')).toEqual([text]);
  expect(
    (await parseElementTexts(page, output['/blog/rss.xml'], 'item title'))[0].replaceAll('\u200B', ''),
  ).toBe(text);
  expect(await parseElementTexts(page, output['/blog/atom.xml'], 'entry name')).toEqual([text]);
  expect(await parseElementTexts(page, output['/sitemap.xml'], 'loc')).toContain(
    'https://example.com/blog/2025/01/02/Q&A',
  );
});
