import type { SiteContent } from '../../content/model';
import { isNotFound } from '../../content/page-kinds';
import type { Locale, Route } from '../../content/types';
import { resolveAdditions } from './additions';
import { getSearchClientSettings } from './search';
import { normalizeProblems, type Problem } from '../../support/problem';
import { getSearchTags } from '../search-scopes';
import { listPublicWildcardRules } from '../urls/wildcard-rules';
import { resolveAnnouncement } from './announcement';
import { resolveFooter } from './footer';
import { prepareHead } from './head';
import { prepareNavbar } from './navbar';
import { indexSite, type SiteIndex } from './site-index';
import { createVersionBanner } from './switchers';
import { getLinksByVersion } from './versioned-links';
import type { Additions, LayoutConfig } from './types';

function prepareLocale(index: SiteIndex, locale: Locale): (route: Route) => LayoutConfig {
  const { site } = index;
  const getHead = prepareHead(index, locale);
  const getNavbar = prepareNavbar(index, locale);
  const footer = resolveFooter(index, locale);
  const announcement = resolveAnnouncement(index, locale);
  const search = getSearchClientSettings(site, locale);
  return (route) => {
    const version = site.versions.find(({ name }) => name === route.version) ?? index.latest;
    const pageContext = { route, locale, version };
    return {
      head: getHead(route),
      navbar: getNavbar(pageContext),
      footer,
      announcement,
      versionBanner: createVersionBanner(index, pageContext),
      linksByVersion: getLinksByVersion(index, route),
      colorMode: site.settings.colorMode,
      sidebar: site.settings.docs.sidebar,
      search: { ...search, pageTags: getSearchTags(site, route) },
      ...(isNotFound(route) &&
        site.wildcardRedirects.length > 0 && { wildcardRedirects: listPublicWildcardRules(site) }),
    };
  };
}

/** Checks and resolves the settings once for each locale, so `problems` is whole before any page asks. */
export function createLayout(site: SiteContent): {
  getLayoutConfig(route: Route): LayoutConfig;
  additions: Additions;
  problems: Problem[];
} {
  const index = indexSite(site);
  const byLocale = new Map(site.locales.map((locale) => [locale.name, prepareLocale(index, locale)]));
  return {
    getLayoutConfig(route) {
      const getConfig = byLocale.get(route.locale);
      if (!getConfig)
        throw new Error(`The page ${route.path} is in "${route.locale}", which is not a locale.`);
      return getConfig(route);
    },
    additions: resolveAdditions(index),
    problems: normalizeProblems(index.problems),
  };
}
