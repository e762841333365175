export const PAGE_LIST_DIRECTORY = '/_refbook/pages';

/** The file that lists a locale's pages, but for unlisted ones. The not-found page and agents read it. */
export const getPageListPath = (locale: string): string => `${PAGE_LIST_DIRECTORY}/${locale}.json`;

/** Where an agent starts, on a site that it knows only by its URL. */
export const CATALOG_PATH = '/_refbook/catalog.json';

export interface ListedPage {
  path: string;
  title: string;
  /** Which search scopes hold it. */
  tags: string[];
  twin?: string;
  /** On a page of the reference. `key` is that of an API in the catalog, and `call` is like `POST /documents`. */
  api?: { key: string; kind: 'spec' | 'operation' | 'tag' | 'schema'; name?: string; call?: string };
}

export interface Catalog {
  format: 1;
  title: string;
  /** The default is first, here and in `scopes`. */
  locales: string[];
  scopes: { name: string; label: string; tags: string[] }[];
  /** Each version of each API. `specs` has its download for each locale. */
  apis: { key: string; id: string; version?: string; path: string; specs: Record<string, string> }[];
}
