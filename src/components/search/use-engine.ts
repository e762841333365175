import { withPrefix } from 'gatsby';
import { useMemo } from 'react';
import { useFrame } from '../../browser/layout-data';
import { STORAGE_KEYS } from '../../browser/storage';
import { useStoredValue } from '../../browser/use-stored-value';
import type { SearchEngine } from '../../search/shared/types';
import type { SearchScope } from '../../site/layout/types';
import { useSearchSettings } from './use-search-settings';
import { createWorkerEngine } from './worker-engine';

/** Returns the `requested` scope, else the page's area, else the stored or the first scope that contains the page. */
export function useSearchedVersion(requested?: string | null): string {
  const { versions, pageTags = [] } = useSearchSettings();
  const pageScopes = versions.filter(({ tags }) => tags.some((tag) => pageTags.includes(tag)));
  const storedVersion = useStoredValue(STORAGE_KEYS.version);
  const scope =
    versions.find(({ name }) => name === requested) ??
    pageScopes.find(({ search }) => search && search !== 'shared') ??
    pageScopes.find(({ name }) => name === storedVersion);
  return (scope ?? pageScopes[0] ?? versions[0])?.name ?? '';
}

export const getScopeTags = (scopes: SearchScope[], scope: string): string[] =>
  scopes.find(({ name }) => name === scope)?.tags ?? [];

/** The site's engine, scoped to the reader's locale and to `version`. */
export function useEngine(version: string): SearchEngine {
  const { algolia, versions } = useSearchSettings();
  const locale = useFrame().locale.name;
  return useMemo(() => {
    if (!algolia || typeof window === 'undefined') return createWorkerEngine(locale, version);
    let algoliaEngine: SearchEngine | undefined;
    return async (request) => {
      const { createAlgoliaEngine } = await import('./algolia-engine');
      algoliaEngine ??= createAlgoliaEngine(algolia, {
        locale,
        tags: getScopeTags(versions, version),
        baseUrl: withPrefix('/'),
      });
      return algoliaEngine(request).catch((error: unknown) => {
        // The client caches a failed request, and would reject the same query again.
        algoliaEngine = undefined;
        throw error;
      });
    };
  }, [algolia, locale, version, versions]);
}
