import type { Route } from '../content/types';
import { GENERATED_FILES } from '../site/urls';
import { getMarkdownExportPath } from '../site/urls/markdown-path';
import { getListedRoutes } from '../site/urls/sitemap';
import { listSearchScopes, getSearchTags } from '../site/search-scopes';
import { CATALOG_PATH, getPageListPath, type Catalog, type ListedPage } from '../site/shared/page-list';
import type { Site } from '../site/types';
import type { OutputSource } from './types';

/** Removes the locale suffix of a translated API's key. */
const getOriginalKey = (key: string): string => key.replace(/~.*/, '');

function toListedPage(site: Site, route: Route): ListedPage {
  const { kind, name, operation } = site.reference.in(route).page(route.source) ?? {};
  const call = operation && `${operation.method} ${operation.path}`;
  return {
    path: route.path,
    title: route.title,
    tags: getSearchTags(site, route),
    twin: getMarkdownExportPath(route),
    api: kind && { key: getOriginalKey(route.section ?? ''), kind, name, call },
  };
}

function createCatalog(site: Site): Catalog {
  const locales = site.locales.map(({ name }) => name);
  const getSpecPath = (locale: string, key: string): string =>
    site.reference.in({ locale }).allSections.find((section) => getOriginalKey(section.key) === key)
      ?.downloadPath ?? '';
  return {
    format: 1,
    title: site.settings.title ?? '',
    locales,
    scopes: listSearchScopes(site).map(({ name, label, tags }) => ({ name, label, tags })),
    apis: site.reference.everyModel.map(({ key, id, apiVersion, basePath }) => ({
      key,
      id,
      version: apiVersion?.name,
      path: basePath,
      specs: Object.fromEntries(locales.map((locale) => [locale, getSpecPath(locale, key)])),
    })),
  };
}

export const pageListsOutput: OutputSource = {
  serves: GENERATED_FILES.pageLists,
  files: (site) => [
    { path: CATALOG_PATH, content: JSON.stringify(createCatalog(site)) },
    ...site.locales.map(({ name }) => {
      const routes = getListedRoutes(site).filter(({ locale }) => locale === name);
      return {
        path: getPageListPath(name),
        content: JSON.stringify(routes.map((route) => toListedPage(site, route))),
      };
    }),
  ],
};
