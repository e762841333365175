import { useEffect, useRef, useState, type ReactElement } from 'react';
import { toSiteUrl } from '../../browser/url';
import { useText } from '../../browser/layout-data';
import { replaceUrl } from '../../browser/navigation';
import { parseSearchParams, buildSearchUrl, type SearchParams } from './search-params';
import * as styles from './SearchPage.module.css';
import { SearchResultList } from './SearchResultList';
import { useSearchedVersion } from './use-engine';
import { useSearchSettings } from './use-search-settings';

const DEBOUNCE_MS = 200;

/**
 * All state is in the URL, so results can be shared, reloaded and restored. It is parsed whenever `visit` changes.
 */
export function SearchPage({ visit }: { visit: unknown }): ReactElement {
  const t = useText();
  const { pagePath, versions, algolia } = useSearchSettings();
  // The static HTML has no query, and hydration must match it.
  const [params, setParams] = useState<SearchParams>({ q: '' });
  const version = useSearchedVersion(params.version);
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);

  useEffect(() => {
    const next = parseSearchParams(location.search);
    setParams(next);
    // Setting the value while the reader types would lose keys, or end an IME composition.
    if (field.current && timer.current === undefined && field.current.value !== next.q)
      field.current.value = next.q;
  }, [visit]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function updateParams(change: Partial<SearchParams>): void {
    clearTimeout(timer.current);
    timer.current = undefined;
    const next = { ...params, page: undefined, ...change };
    // Also if the URL is unchanged, so that Enter retries a failed query.
    setParams(next);
    replaceUrl(toSiteUrl(buildSearchUrl(pagePath, next)));
  }

  return (
    <div className={styles.page}>
      <h1>{t('Search the documentation')}</h1>
      <form
        role="search"
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          updateParams({ q: field.current?.value });
        }}
      >
        <input
          ref={field}
          type="search"
          name="q"
          autoComplete="off"
          aria-label={t('Search')}
          placeholder={t('Search docs')}
          onChange={({ target }) => {
            clearTimeout(timer.current);
            timer.current = window.setTimeout(() => updateParams({ q: target.value }), DEBOUNCE_MS);
          }}
        />
        {versions.length > 1 && (
          <select
            aria-label={versions.some((scope) => scope.search) ? t('Search in') : t('Version')}
            value={version}
            onChange={({ target }) => updateParams({ version: target.value })}
          >
            {versions.map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        )}
      </form>
      <noscript>{t('Search needs JavaScript.')}</noscript>
      {params.q.trim() && (
        <SearchResultList
          params={params}
          version={version}
          onSearch={(q) => updateParams({ q, kind: undefined })}
        />
      )}
      {algolia && (
        <p className={styles.credit}>
          <a href="https://www.algolia.com/">{t('Search by Algolia')}</a>
        </p>
      )}
    </div>
  );
}
