import type { DocSearchAITranslations } from '@docsearch/react';
import { useFrame } from '../../browser/layout-data';
import type { SearchClientSettings } from '../../site/layout/types';

type SearchSettings = SearchClientSettings & { translations?: DocSearchAITranslations };

export const useSearchSettings = (): SearchSettings => useFrame().layout.search;
