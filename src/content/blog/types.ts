import type { Location } from '../../support/problem';
import type { MarkdownPage, PageLink, Route } from '../types';

export interface BlogAuthor {
  name?: string;
  title?: string;
  description?: string;
  email?: string;
  url?: string;
  imageUrl?: string;
  /** The author's own page, where `authors.yml` asks for one. */
  path?: string;
}

export interface BlogTag extends PageLink {
  description?: string;
}

export interface BlogPost extends MarkdownPage {
  /** UTC, in ISO form. */
  date: string;
  /** The date in the locale's language and calendar: whole, as a year, and as a day of that year. */
  dateLabels: { full: string; year: string; day: string };
  readingMinutes?: number;
  authors: BlogAuthor[];
  tags: BlogTag[];
  newer?: PageLink;
  older?: PageLink;
}

/** A page of the blog that has no file of its own. Its location is that of a post that it lists. */
export interface GeneratedPage extends Location {
  key: string;
  path: string;
  title: string;
  description?: string;
  unlisted?: boolean;
}

/** One page of excerpts: of the whole blog, a tag or an author. */
export interface BlogList extends GeneratedPage {
  posts: BlogPost[];
  author?: BlogAuthor;
  newerPath?: string;
  olderPath?: string;
}

export interface BlogLinkGroup {
  label?: string;
  links: { label: string; path?: string; detail?: string }[];
}

/** A page of links: the archive, the tags or the authors. */
export interface BlogIndex extends GeneratedPage {
  groups: BlogLinkGroup[];
}

export interface Blog {
  key: string;
  locale: string;
  path: string;
  title: string;
  description?: string;
  /** Newest first, the unlisted ones included. */
  posts: BlogPost[];
  lists: BlogList[];
  indexes: BlogIndex[];
  /** The latest posts by year. It is in the data of every blog page, so its length is bounded. */
  recent: BlogLinkGroup[];
  routes: Route[];
}
