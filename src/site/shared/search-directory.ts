export const SEARCH_DIRECTORY = '/_refbook/search';
