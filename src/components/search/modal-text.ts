import type { DocSearchAITranslations } from '@docsearch/react';
import type { Translate } from '../../browser/layout-data';

type ModalText = NonNullable<DocSearchAITranslations['modal']>;

/** DocSearch's text in the reader's language, overridden by the `translations` setting. */
export function getModalText(
  t: Translate,
  isAsking: boolean,
  overrides: ModalText = {},
  area?: string,
): ModalText {
  const question = overrides.searchBox?.placeholderTextAskAi ?? t('Ask a question');
  return {
    ...overrides,
    searchBox: {
      placeholderText: area ? t('Search {area}', { area }) : t('Search docs'),
      placeholderTextAskAi: question,
      searchInputLabel: t('Search'),
      clearButtonTitle: t('Clear'),
      clearButtonAriaLabel: t('Clear the query'),
      closeButtonText: t('Close'),
      closeButtonAriaLabel: t('Close'),
      ...overrides.searchBox,
      ...(isAsking && { placeholderText: question }),
    },
    startScreen: {
      recentSearchesTitle: t('Recent searches'),
      favoriteSearchesTitle: t('Pinned'),
      saveRecentSearchButtonTitle: t('Pin this search'),
      removeRecentSearchButtonTitle: t('Remove this search from history'),
      removeFavoriteSearchButtonTitle: t('Remove this saved search'),
      ...overrides.startScreen,
    },
    footer: {
      navigateText: t('Navigate'),
      selectText: t('Select'),
      closeText: t('Close'),
      poweredByText: t('Powered by'),
      ...overrides.footer,
    },
  };
}
