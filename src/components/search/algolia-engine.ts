import { liteClient, type SearchResponse } from 'algoliasearch/lite';
import type { AlgoliaSettings } from '../../site/layout/types';
import { LEVELS, toSearchHit, type AlgoliaHit } from '../../search/shared/algolia-hit';
import { createFacetFilters } from '../../search/shared/scope';
import type { SearchEngine } from '../../search/shared/types';

const RETRIEVED = ['content', 'type', 'url', 'kind', 'method', 'endpoint'];

/** Algolia rejects a query of more than 512 bytes. */
function truncateQuery(query: string): string {
  const { read } = new TextEncoder().encodeInto(query, new Uint8Array(512));
  return query.slice(0, read);
}

interface AlgoliaScope {
  locale: string;
  tags: string[];
  baseUrl: string;
}

export function createAlgoliaEngine(
  settings: AlgoliaSettings,
  { locale, tags, baseUrl }: AlgoliaScope,
): SearchEngine {
  const client = liteClient(settings.appId, settings.apiKey);
  const context = settings.contextualSearch ? createFacetFilters(locale, tags) : [];

  return async ({ query, isQuestion, kind, page = 0, pageSize }) => {
    const request = {
      indexName: settings.indexName,
      query: truncateQuery(query),
      facetFilters: context,
      page,
      // Records with only a heading cannot be quoted, so a question fetches extra hits.
      hitsPerPage: isQuestion ? 20 : pageSize,
      facets: ['kind'],
      facetingAfterDistinct: true,
      attributesToRetrieve: [...LEVELS.map((level) => `hierarchy.${level}`), ...RETRIEVED],
      attributesToSnippet: [`content:${isQuestion ? 70 : 24}`],
      snippetEllipsisText: '…',
      highlightPreTag: '<mark>',
      highlightPostTag: '</mark>',
      ...(isQuestion && { removeStopWords: true, removeWordsIfNoResults: 'allOptional' as const }),
    };
    // A filtered search counts only its own kind, so a second one counts the others.
    const requests = kind
      ? [
          { ...request, facetFilters: [...context, `kind:${kind}`] },
          { ...request, page: 0, hitsPerPage: 0 },
        ]
      : [request];
    const results = (await client.search<AlgoliaHit>({ requests })).results as SearchResponse<AlgoliaHit>[];
    const { hits = [], nbHits = 0, nbPages } = results[0] ?? {};
    return {
      hits: hits
        .filter((hit) => !isQuestion || hit.content)
        .slice(0, pageSize)
        .map((hit) => toSearchHit(hit, settings, baseUrl)),
      total: nbHits,
      // Past its pagination limit, Algolia reports 0 pages.
      pages: nbPages,
      counts: results.at(-1)?.facets?.kind ?? {},
    };
  };
}
