import { sitemapOutput } from '../../../src/output/sitemap';
import { createMarkdownFile, publishTestSite } from '../../support/published';

const FILES = {
  'content/docs/intro.md': createMarkdownFile({ last_update: { date: '2025-02-03' } }),
  'content/docs/Q&A é.md': '# Questions',
  'content/docs/secret.md': createMarkdownFile({ unlisted: true }),
  'content/redirects.yaml': '/old: /docs/intro',
};
const SETTINGS = { url: 'https://example.com', baseUrl: '/help' };
const listLocations = (xml) =>
  [...xml.matchAll(/<loc>https:\/\/example.com(.*?)<\/loc>/g)].map((match) => match[1]);

test('the sitemap lists each page once, and no unlisted, duplicate, redirected or utility page', async () => {
  const { output } = await publishTestSite(FILES, SETTINGS);
  expect(listLocations(output['/sitemap.xml']).sort()).toEqual([
    '/help/',
    '/help/docs/Q&amp;A%20%C3%A9',
    '/help/docs/intro',
  ]);
  expect(output['/sitemap.xml']).toContain('/docs/intro</loc><lastmod>2025-02-03</lastmod></url>');
  expect(output['/robots.txt']).toContain('Sitemap: https://example.com/help/sitemap.xml');
});

test('the sitemap links translations of one version, even where their paths differ', async () => {
  const { output } = await publishTestSite(
    {
      'content/docs/intro.md': '# Next',
      'content/versions/1.0/intro.md': '# Intro',
      'content/i18n/fr/versions/1.0/intro.md': createMarkdownFile({ slug: 'debut' }),
    },
    { url: SETTINGS.url },
  );
  const entry = output['/sitemap.xml'].split('\n').find((line) => line.includes('/fr/docs/debut</loc>'));
  expect(
    [...entry.matchAll(/hreflang="(.*?)" href="https:\/\/example.com(.*?)"/g)].map((match) => match.slice(1)),
  ).toEqual([
    ['en', '/docs/intro'],
    ['x-default', '/docs/intro'],
    ['fr', '/fr/docs/debut'],
  ]);
});

test('a site with no url has robots.txt, but no sitemap', async () => {
  const { output } = await publishTestSite(FILES);
  expect(output['/sitemap.xml']).toBeUndefined();
  expect(output['/robots.txt']).toBe('User-agent: *\nAllow: /\n');
});

test('more URLs than one file may hold are split under an index', async () => {
  const { site } = await publishTestSite(FILES, SETTINGS);
  const pages = Array.from({ length: 50_001 }, (_, n) => [`/${n}`, { path: `/${n}`, identity: `${n}` }]);
  const large = { ...site, routes: new Map(pages) };
  const [index, ...parts] = sitemapOutput.files(large);
  expect(listLocations(index.content)).toEqual(['/help/sitemap-1.xml', '/help/sitemap-2.xml']);
  expect(parts.map(({ content }) => listLocations(content).length)).toEqual([50_000, 1]);
  expect([2, 3].map((n) => sitemapOutput.serves(`/sitemap-${n}.xml`, large))).toEqual([true, false]);
});
