import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import type { Route } from '../content/types';
import { GENERATED_FILES } from '../site/urls';
import {
  hasSitemap,
  listLanguageAlternates,
  getSitemapRoutes,
  SITEMAP_PATH,
  getUrlsPerFile,
} from '../site/urls/sitemap';
import type { Site } from '../site/types';
import type { OutputFile } from '../support/output-file';
import { escapeMarkup } from './markup';
import { toPublicUrl } from '../site/urls/public-url';
import type { OutputSource } from './types';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';

const getPartPath = (index: number): string => `/sitemap-${index + 1}.xml`;

function createUrlElements(site: Site): string[] {
  const routes = getSitemapRoutes(site);
  const getUrl = (route: Route): string => escapeMarkup(toPublicUrl(site.settings, route.path));
  const getPageKey = (route: Route): string => `${route.version ?? ''} ${route.identity}`;
  const translations = groupBy(routes, getPageKey);
  const updateDates = new Map([
    ...site.blogs.flatMap((blog) => blog.posts).map((post) => [post.key, post.date] as const),
    ...site.docs.map((doc) => [doc.key, doc.lastUpdate?.date] as const),
  ]);

  function listAlternates(route: Route): string[] {
    const same = translations[getPageKey(route)] ?? [];
    if (same.length < 2) return [];
    return listLanguageAlternates(site.locales, (name) => same.find(({ locale }) => locale === name)).map(
      ([tag, page]) => `<xhtml:link rel="alternate" hreflang="${escapeMarkup(tag)}" href="${getUrl(page)}"/>`,
    );
  }

  return routes.map((route) => {
    const date = route.page?.frontMatter.last_update?.date ?? updateDates.get(route.source);
    const lastmod = date ? `<lastmod>${date.slice(0, 10)}</lastmod>` : '';
    // Below the default of 0.5, so that the default version of an API is preferred.
    const priority = route.apiVersion?.standing ? '<priority>0.2</priority>' : '';
    return `<url><loc>${getUrl(route)}</loc>${lastmod}${priority}${listAlternates(route).join('')}</url>`;
  });
}

const createXmlFile = (path: string, lines: string[]): OutputFile => ({
  path,
  content: [DECLARATION, ...lines, ''].join('\n'),
});

const createUrlSet = (path: string, urls: string[]): OutputFile =>
  createXmlFile(path, [
    `<urlset ${NAMESPACE} xmlns:xhtml="http://www.w3.org/1999/xhtml">`,
    ...urls,
    '</urlset>',
  ]);

function createSitemaps(site: Site): OutputFile[] {
  const parts = chunk(createUrlElements(site), getUrlsPerFile(site));
  if (parts.length <= 1) return [createUrlSet(SITEMAP_PATH, parts[0] ?? [])];
  const entries = parts.map(
    (_, index) =>
      `<sitemap><loc>${escapeMarkup(toPublicUrl(site.settings, getPartPath(index)))}</loc></sitemap>`,
  );
  return [
    createXmlFile(SITEMAP_PATH, [`<sitemapindex ${NAMESPACE}>`, ...entries, '</sitemapindex>']),
    ...parts.map((urls, index) => createUrlSet(getPartPath(index), urls)),
  ];
}

export const sitemapOutput: OutputSource = {
  serves: GENERATED_FILES.sitemap,
  files: (site) => (hasSitemap(site) ? createSitemaps(site) : []),
};

export const robotsOutput: OutputSource = {
  serves: GENERATED_FILES.robots,
  // Crawling stays allowed under `noIndex`: a blocked crawler would never see the pages' `noindex` tag.
  files(site) {
    const sitemap = hasSitemap(site) ? `\nSitemap: ${toPublicUrl(site.settings, SITEMAP_PATH)}\n` : '';
    return [{ path: '/robots.txt', content: `User-agent: *\nAllow: /\n${sitemap}` }];
  },
};
