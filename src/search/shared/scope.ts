import { SEARCH_DIRECTORY } from '../../site/shared/search-directory';

/** There is one built-in index for each locale and scope. */
export const getIndexDirectory = (locale: string, scope: string): string =>
  `${SEARCH_DIRECTORY}/index/${locale}/${scope}`;

/** Algolia's facet filters: this language, and any of the scope's tags. */
export const createFacetFilters = (locale: string, tags: string[]): (string | string[])[] => [
  `language:${locale}`,
  tags.map((tag) => `docusaurus_tag:${tag}`),
];

/** Converts facet filters to one expression, which is the only form that Ask AI accepts. */
export const toFilterExpression = (facetFilters: (string | string[])[]): string =>
  facetFilters
    .map((alternatives) =>
      [alternatives].flat().map((filter) => filter.replace(/(?<=:).*/s, (value) => JSON.stringify(value))),
    )
    .map((alternatives) =>
      alternatives.length > 1 ? `(${alternatives.join(' OR ')})` : alternatives.join(''),
    )
    .join(' AND ');
