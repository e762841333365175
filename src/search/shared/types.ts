export const SEARCH_KINDS = ['guide', 'api', 'changelog', 'blog'] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

/** What a result shows: a section of a page, or the page's top where there is no `heading`. */
export interface Passage {
  /** A site path, with the heading's hash. */
  url: string;
  kind?: SearchKind;
  /** The labels of the page's ancestors in the sidebar. `refbook mcp` reads this field from published sites. */
  trail: string[];
  title: string;
  heading?: string;
  /** An operation's method and path template. */
  method?: string;
  endpoint?: string;
  /** Prose, one block on each line. */
  text: string;
  /** Code and field names, which are searched but never quoted. */
  details: string;
  /** The ids of the fields that the page shows. Each ends in its field's name. */
  fields?: string[];
}

/** Alternating plain and highlighted text, starting with plain: `['Add a ', 'tag', '']`. */
export type Highlighted = string[];

export interface SearchHit extends Pick<Passage, 'url' | 'kind' | 'trail' | 'method'> {
  title: Highlighted;
  heading?: Highlighted;
  endpoint?: Highlighted;
  excerpt: Highlighted;
}

export interface SearchRequest {
  query: string;
  /** Requests complete passages of prose, for a question. */
  isQuestion?: boolean;
  kind?: SearchKind;
  /** 0-based. */
  page?: number;
  pageSize: number;
  /** Lets the engine prefetch the rest of the index. */
  mayPrefetch?: boolean;
}

export interface SearchResults {
  hits: SearchHit[];
  total: number;
  /** Set if the engine cannot paginate through all of `total`. */
  pages?: number;
  /** The words that were treated as typos, with their corrections. */
  corrections?: [typed: string, read: string][];
  /** The number of results of each kind, whichever kind was requested. */
  counts: Partial<Record<SearchKind, number>>;
}

export type SearchEngine = (request: SearchRequest) => Promise<SearchResults>;

/** The one file of an index whose name is fixed. Records are numbered in order, page after page. */
export interface Manifest {
  /** The directory of the other files, named by a digest of their content. `refbook mcp` reads it from published sites. */
  folder: string;
  /** The first term of each `terms-N.json`. */
  terms: string[];
  /** The first record of each `passages-N.json`. */
  passages: number[];
  /** The number of `pack-N.json` files, which hold all the others again. A very large index has none. */
  packs: number;
  /** For each page, its number of records and the index of its kind in `SEARCH_KINDS`. */
  sizes: number[];
  kinds: number[];
}

/** Sorted terms, each with pairs of numbers: the delta to the next record, and a packed `Posting`. */
export type TermShard = [term: string, postings: number[]][];

export type Pack = [name: string, content: unknown][];

export type Endpoint = [record: number, method: string, segments: string[]];
