import type { DocSearchProps } from '@docsearch/react';
import { useMemo, useRef, useState } from 'react';
import { useText } from '../../browser/layout-data';
import type { SearchEngine, SearchResults } from '../../search/shared/types';
import { createClientTransform } from './docsearch-client';

export const MAX_MODAL_HITS = 8;
const MAX_MODAL_QUOTATIONS = 3;

/** The status of the latest query. `total` is unset if it failed. */
export interface QueryStatus extends Pick<SearchResults, 'corrections'> {
  query: string;
  total?: number;
}

interface ModalSearch {
  status?: QueryStatus;
  /** Also discards the result of any pending query. */
  setStatus(status: QueryStatus | undefined): void;
  transformSearchClient: DocSearchProps['transformSearchClient'];
}

/**
 * DocSearch 5.2 clears its error state as soon as it sets it, adds up the totals of successive queries and loses
 * its suggestions. So the query's status is kept here, and a failure reaches DocSearch as no results.
 */
export function useModalSearch(engine: SearchEngine, isQuestion: boolean): ModalSearch {
  const t = useRef(useText()).current;
  const [status, setStatus] = useState<QueryStatus>();
  const latestQueryId = useRef(0);
  const transformSearchClient = useMemo(() => {
    const runSearch = async (query: string) => {
      const queryId = (latestQueryId.current += 1);
      const pageSize = isQuestion ? MAX_MODAL_QUOTATIONS : MAX_MODAL_HITS;
      const results = await engine({ query, isQuestion, pageSize }).catch(() => undefined);
      if (queryId === latestQueryId.current)
        setStatus({
          query,
          total: results?.hits.length === 0 ? 0 : results?.total,
          corrections: results?.corrections,
        });
      return results?.hits ?? [];
    };
    return createClientTransform(runSearch, t);
  }, [engine, isQuestion, t]);
  const overrideStatus = (next: QueryStatus | undefined): void => {
    latestQueryId.current += 1;
    setStatus(next);
  };
  return { status, setStatus: overrideStatus, transformSearchClient };
}
