import type { DocSearchProps, DocSearchTransformClient } from '@docsearch/react';
import { toSiteUrl } from '../../browser/url';
import type { Translate } from '../../browser/layout-data';
import { escapeHtml } from '../../search/shared/html';
import type { SearchHit } from '../../search/shared/types';
import { formatBreadcrumbs } from './HitSummary';

/**
 * Converts a hit to a DocSearch record. `summary` is passed in `_snippetResult`, which DocSearch drops when it
 * stores a recent search; it renders those from `hierarchy`.
 */
function toRecord(summary: SearchHit, t: Translate): object {
  const name = [summary.method, summary.title.join('')].filter(Boolean).join(' ');
  const title = summary.heading ? `${name} › ${summary.heading.join('')}` : name;
  return {
    objectID: summary.url,
    url: toSiteUrl(summary.url),
    target: summary.url,
    type: 'lvl1',
    content: null,
    hierarchy: {
      lvl0: escapeHtml(formatBreadcrumbs({ ...summary, heading: undefined }, t)),
      // DocSearch uses this as an object key, where an integer title such as "404" would sort first.
      lvl1: `<span>${escapeHtml(title)}</span>`,
    },
    // One group for all, which keeps the engine's order.
    _highlightResult: { hierarchy: { lvl0: { value: '' } } },
    _snippetResult: { summary },
  };
}

export interface RecordExtras {
  target?: string;
  _snippetResult?: { summary?: SearchHit };
}

/** Makes DocSearch call `search` instead of Algolia. */
export function createClientTransform(
  search: (query: string) => Promise<SearchHit[]>,
  t: Translate,
): DocSearchProps['transformSearchClient'] {
  const handleSearch = async ({ requests }: { requests: { query: string }[] }): Promise<object> => {
    const hits = await search(requests[0]?.query ?? '');
    const unique = hits.filter((hit) => hits.find(({ url }) => url === hit.url) === hit);
    return {
      results: [{ index: 'results', hits: unique.map((hit) => toRecord(hit, t)), nbHits: unique.length }],
    };
  };
  // The client's type also covers facet searches, which the modal does not make.
  return (client) => ({ ...client, search: handleSearch as DocSearchTransformClient['search'] });
}
