import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import type { SearchResults } from '../../search/shared/types';
import * as styles from './SearchNotice.module.css';
import { useSearchSettings } from './use-search-settings';

export function SearchFailure(): ReactElement {
  const t = useText();
  const customText = useSearchSettings().translations?.modal?.errorScreen;
  return (
    <div className={styles.notice} role="alert">
      <p className={styles.title}>{customText?.titleText ?? t('Unable to fetch results')}</p>
      <p>{customText?.helpText ?? t('You might want to check your network connection.')}</p>
    </div>
  );
}

export function Corrections({ corrections = [] }: Pick<SearchResults, 'corrections'>): ReactElement | null {
  const t = useText();
  if (corrections.length === 0) return null;
  return (
    <p className={styles.corrections} role="status">
      {corrections
        .map(([typed, read]) => t('Searched for "{read}", not "{typed}".', { typed, read }))
        .join(' ')}
    </p>
  );
}

export function NoResults({
  query,
  onSearch,
}: {
  query: string;
  onSearch: (query: string) => void;
}): ReactElement {
  const t = useText();
  const { translations, suggestions } = useSearchSettings();
  const customText = translations?.modal?.noResultsScreen;
  return (
    <div className={styles.notice}>
      <p className={styles.title} role="status">
        {customText?.noResultsText ?? t('No results found for')} &quot;<strong>{query}</strong>&quot;
      </p>
      {suggestions.length > 0 && <p>{customText?.suggestedQueryText ?? t('Try searching for')}:</p>}
      <div className={styles.suggestions}>
        {suggestions.map((suggestion) => (
          <button key={suggestion} type="button" onClick={() => onSearch(suggestion)}>
            {suggestion}
          </button>
        ))}
      </div>
    </div>
  );
}
