import type { SiteContent } from '../../content/model';
import type { Locale, Route } from '../../content/types';

export const SITEMAP_PATH = '/sitemap.xml';

/** A file may hold 50,000 URLs and 50 MB. Each URL also lists its translations, so those are counted too. */
export const getUrlsPerFile = ({ locales }: SiteContent): number => Math.floor(50_000 / locales.length);

const isListed = (route: Route): boolean => !route.unlisted && (route.canonical ?? route.path) === route.path;

export const getListedRoutes = (site: SiteContent): Route[] => [...site.routes.values()].filter(isListed);

export const isInNoIndexVersion = ({ versions }: SiteContent, { version }: Route): boolean =>
  versions.some(({ name, noIndex }) => noIndex && name === version);

export const getSitemapRoutes = (site: SiteContent): Route[] =>
  getListedRoutes(site).filter((route) => !isInNoIndexVersion(site, route));

/** A sitemap holds only full URLs, and only those that are to be listed. */
export const hasSitemap = ({ settings }: SiteContent): boolean => Boolean(settings.url) && !settings.noIndex;

export function isSitemap(path: string, site: SiteContent): boolean {
  if (!hasSitemap(site)) return false;
  const part = /^\/sitemap-([1-9]\d*)\.xml$/.exec(path)?.[1];
  if (!part) return path === SITEMAP_PATH;
  const parts = Math.ceil(getSitemapRoutes(site).length / getUrlsPerFile(site));
  return parts > 1 && Number(part) <= parts;
}

/** A page in each language that has it, for `hreflang`. The default locale's is also for all others. */
export const listLanguageAlternates = (
  locales: Locale[],
  findPage: (locale: string) => Route | undefined,
): [string, Route][] =>
  locales.flatMap(({ name, htmlLang }, n) => {
    const page = findPage(name);
    return page ? (n ? [htmlLang] : [htmlLang, 'x-default']).map((tag): [string, Route] => [tag, page]) : [];
  });
