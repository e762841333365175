import { SEARCH_KINDS, type SearchKind } from '../../search/shared/types';

/** The search page's query parameters. `page` is 1-based. */
export interface SearchParams {
  q: string;
  kind?: SearchKind;
  version?: string;
  page?: number;
}

export function parseSearchParams(search: string): SearchParams {
  const parameters = new URLSearchParams(search);
  const page = Number(parameters.get('page'));
  return {
    q: parameters.get('q') ?? '',
    kind: SEARCH_KINDS.find((kind) => kind === parameters.get('kind')),
    version: parameters.get('version') ?? undefined,
    page: Number.isSafeInteger(page) && page > 1 ? page : undefined,
  };
}

export function buildSearchUrl(pagePath: string, params: SearchParams): string {
  const definedEntries = Object.entries(params).filter(
    ([name, value]) => value && !(name === 'page' && value === 1),
  );
  const search = new URLSearchParams(definedEntries.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${pagePath}?${search}` : pagePath;
}
