import type { SiteContent } from '../../content/model';
import { usesAlgolia } from '../../config/search';
import { translate } from '../../content/locales';
import type { PageKind } from '../../content/page-kinds';
import type { Locale } from '../../content/types';
import { listSearchScopes } from '../search-scopes';
import type { SearchClientSettings } from './types';

const SUGGESTED_KINDS: PageKind[] = ['category', 'tag', 'doc'];
const MAX_SUGGESTIONS = 3;

function getSuggestions(site: SiteContent, locale: string): string[] {
  const listed = [...site.routes.values()].filter((route) => route.locale === locale && !route.unlisted);
  const titles = SUGGESTED_KINDS.flatMap((kind) =>
    listed.filter((route) => route.kind === kind).map(({ title }) => title),
  );
  return [...new Set(titles)].slice(0, MAX_SUGGESTIONS);
}

export function getSearchClientSettings(site: SiteContent, locale: Locale): SearchClientSettings {
  const { searchPagePath, translations, ...service } = site.settings.search;
  return {
    pagePath: locale.prefix + searchPagePath,
    versions: listSearchScopes(site).map((scope) => ({ ...scope, label: translate(locale, scope.label) })),
    suggestions: getSuggestions(site, locale.name),
    translations,
    algolia: usesAlgolia(service) ? service : undefined,
  };
}
