import type { SiteContent } from '../../content/model';
import type { Route } from '../../content/types';
import type { NavbarItem, NavLink } from './types';

/** 3: the page itself. 2: a page with the same sidebar. 1.5: one of the same API. 1: a page above it. */
export function getProximity(site: SiteContent, { href = '' }: NavLink, route: Route): number {
  const target = site.routes.get(href);
  if (!target) return 0;
  if ((target.canonical ?? target.path) === (route.canonical ?? route.path)) return 3;
  if (target.area && target.area === route.area) return target.sidebar === route.sidebar ? 2 : 1;
  if (target.sidebar && target.sidebar === route.sidebar) return 2;
  if (target.apiVersion && target.apiVersion.api === route.apiVersion?.api) return 1.5;
  if (target.sidebar && route.sidebar) return 0;
  const isHome = site.locales.some(({ prefix }) => prefix === href);
  return !isHome && route.path.startsWith(`${href}/`) ? 1 : 0;
}

/** Marks one item: the first of those closest to the page. */
export function markCurrent<T extends NavbarItem>(site: SiteContent, items: T[], route: Route): T[] {
  const isPage = (link: NavLink): boolean =>
    !link.version && !link.lang && getProximity(site, link, route) === 3;
  const scores = items.map((item) => (item.items?.some(isPage) ? 2.5 : getProximity(site, item, route)));
  const best = Math.max(1, ...scores);
  return items.map((item, n) => ({
    ...item,
    ...(n === scores.indexOf(best) && { current: best === 3 ? 'page' : 'true' }),
    items: item.items?.map((link) => (isPage(link) ? { ...link, current: 'page' } : link)),
  }));
}
