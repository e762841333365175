import { useEffect, useReducer, useState, type ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { useOnReconnect } from '../../browser/use-online';
import {
  SEARCH_KINDS,
  type SearchEngine,
  type SearchKind,
  type SearchResults,
} from '../../search/shared/types';
import { Link } from '../layout/Link';
import { HitSummary, getKindLabels } from './HitSummary';
import { buildSearchUrl, type SearchParams } from './search-params';
import { Corrections, NoResults, SearchFailure } from './SearchNotice';
import * as styles from './SearchPage.module.css';
import { useEngine } from './use-engine';
import { useSearchSettings } from './use-search-settings';

const PAGE_SIZE = 10;

interface SearchResultListProps {
  params: SearchParams;
  version: string;
  onSearch: (query: string) => void;
}

/** The results for `params`. `results` is unset if the search failed. */
interface SearchResponse {
  params: SearchParams;
  results?: SearchResults;
}

const countPages = ({ total, pages }: SearchResults): number => pages ?? Math.ceil(total / PAGE_SIZE);

/** A page number past the end is clamped to the last page. */
async function runSearch(engine: SearchEngine, resultParams: SearchParams): Promise<SearchResponse> {
  const { q: query, kind, page = 1 } = resultParams;
  const results = await engine({ query, kind, page: page - 1, pageSize: PAGE_SIZE });
  const lastPage = Math.max(1, countPages(results));
  return page > lastPage
    ? runSearch(engine, { ...resultParams, page: lastPage })
    : { params: resultParams, results };
}

/** The previous response is kept until the next one arrives. */
function useResults(params: SearchParams, version: string): SearchResponse | undefined {
  const engine = useEngine(version);
  const [response, setResponse] = useState<SearchResponse>();
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  useOnReconnect(response && !response.results && retry);
  useEffect(() => {
    let isCurrent = true;
    void runSearch(engine, params)
      .catch(() => ({ params }))
      .then((nextResponse) => isCurrent && setResponse(nextResponse));
    return () => {
      isCurrent = false;
    };
  }, [engine, params, attempt]);
  return response;
}

export function SearchResultList({ params, version, onSearch }: SearchResultListProps): ReactElement | null {
  const t = useText();
  const { pagePath } = useSearchSettings();
  const response = useResults(params, version);
  if (!response) return null;
  if (!response.results) return <SearchFailure />;

  const { params: resultParams, results } = response;
  const { hits, total, counts } = results;
  const { page = 1 } = resultParams;
  const pages = countPages(results);
  const getPageUrl = (number: number): string => buildSearchUrl(pagePath, { ...resultParams, page: number });
  const renderFilter = (kind: SearchKind | undefined, label: string, count: number): ReactElement => (
    <Link
      key={label}
      href={buildSearchUrl(pagePath, { ...resultParams, kind, page: undefined })}
      aria-current={kind === resultParams.kind}
    >
      {label} <span>{count}</span>
    </Link>
  );
  // An index that a crawler filled has no kinds.
  const totalCount = SEARCH_KINDS.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0);

  return (
    <>
      {totalCount > 0 && (
        <nav className={styles.filters} aria-label={t('Filter results')}>
          {renderFilter(undefined, t('All'), totalCount)}
          {SEARCH_KINDS.filter((kind) => counts[kind] || kind === resultParams.kind).map((kind) =>
            renderFilter(kind, getKindLabels(t)[kind], counts[kind] ?? 0),
          )}
        </nav>
      )}
      {total === 0 ? (
        <NoResults query={resultParams.q} onSearch={onSearch} />
      ) : (
        <p className={styles.count} role="status">
          {total === 1 ? t('1 result') : t('{count} results', { count: total })}
        </p>
      )}
      {total > 0 && <Corrections corrections={results.corrections} />}
      {hits.length > 0 && (
        <ol className={styles.results} aria-label={t('Search results')}>
          {hits.map((hit, index) => (
            <li key={index}>
              <Link href={hit.url}>
                <HitSummary hit={hit} />
              </Link>
            </li>
          ))}
        </ol>
      )}
      {total > 0 && pages > 1 && (
        <nav className={styles.pages} aria-label={t('Result pages')}>
          {page > 1 && <Link href={getPageUrl(page - 1)}>{t('Previous')}</Link>}
          <span>{t('Page {page} of {pages}', { page, pages })}</span>
          {page < pages && <Link href={getPageUrl(page + 1)}>{t('Next')}</Link>}
        </nav>
      )}
    </>
  );
}
