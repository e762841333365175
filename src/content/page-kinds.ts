import type { Settings } from '../config/settings';

export const NOT_FOUND_PATH = '/404.html';

/** How the rest of the site treats a kind of page. Each route carries these. */
export interface PageTraits {
  /** A file name in `src/templates`, without its extension. A site's own React page has none. */
  template: string;
  /** If it is searched: its group of results, and its weight there, from 0 to 1. */
  search?: readonly [group: 'guide' | 'api' | 'changelog' | 'blog', weight: number];
  hasMarkdownExport?: boolean;
  /** Its own node lists its routes, where other pages are listed by their sidebar. */
  listsItself?: boolean;
  isArticle?: boolean;
  /** Omitted from search and the sitemap. */
  unlisted?: boolean;
}

export interface PageKindEntry extends PageTraits {
  /** What `check --json`, GraphQL and `useFrame` call it. */
  kind: string;
  /** For a page that no file stands behind: each locale gets one. */
  single?(settings: Settings): { path: string; title: string };
}

export const PAGE_KINDS = {
  doc: { kind: 'doc', template: 'doc', search: ['guide', 1], hasMarkdownExport: true },
  release: {
    kind: 'changelog',
    template: 'doc',
    search: ['changelog', 0.9],
    hasMarkdownExport: true,
    listsItself: true,
  },
  category: { kind: 'category', template: 'category', search: ['guide', 0.8] },
  docTag: { kind: 'page', template: 'category' },
  page: { kind: 'page', template: 'page', search: ['guide', 0.8], hasMarkdownExport: true },
  react: { kind: 'page', template: '' },
  home: { kind: 'page', template: 'home' },
  post: {
    kind: 'blog',
    template: 'blog-post',
    search: ['blog', 0.85],
    hasMarkdownExport: true,
    isArticle: true,
  },
  postList: { kind: 'blog', template: 'blog-list' },
  postIndex: { kind: 'blog', template: 'blog-index' },
  spec: { kind: 'category', template: 'api-spec', search: ['api', 0.8] },
  tag: { kind: 'tag', template: 'api-tag', search: ['api', 0.8] },
  operation: {
    kind: 'operation',
    template: 'api-operation',
    search: ['api', 1],
    hasMarkdownExport: true,
    listsItself: true,
  },
  schema: { kind: 'schema', template: 'api-schema', search: ['api', 0.7] },
  search: {
    kind: 'page',
    template: 'search',
    unlisted: true,
    single: ({ search }) => ({ path: search.searchPagePath, title: 'Search' }),
  },
  notFound: {
    kind: 'page',
    template: 'not-found',
    unlisted: true,
    single: () => ({ path: NOT_FOUND_PATH, title: 'Page Not Found' }),
  },
} as const satisfies Record<string, PageKindEntry>;

/** A locale's not-found page, which is one file and not a directory. */
export const isNotFound = ({ template }: PageTraits): boolean => template === PAGE_KINDS.notFound.template;

export type PageKind = (typeof PAGE_KINDS)[keyof typeof PAGE_KINDS]['kind'];
export type KindOfPage = PageKindEntry & { kind: PageKind };
