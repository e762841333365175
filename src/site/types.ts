import type { SiteContent } from '../content/model';
import type { PageKind } from '../content/page-kinds';
import type { Fallback, Locale, PageLink, Route, SidebarItem } from '../content/types';
import type { Problem } from '../support/problem';
import type { Additions, LayoutConfig } from './layout/types';

/** Everything that a site's directory means. The build and `refbook check` both start from it. */
export interface Site extends SiteContent {
  additions: Additions;
  /** The layout data of a page, for its page data. */
  getLayoutData(route: Route): Frame;
  /** Files outside the site's own directories that it was read from. */
  sources: string[];
  problems: Problem[];
}

/** What the layout shows around one page. It is in that page's data, so nothing here may grow with the site. */
export interface Frame {
  path: string;
  kind: PageKind;
  /** On an operation's page that a doc defines: that doc's title. */
  title?: string;
  locale: Locale;
  /** The attributes for what is not translated: the title and a spec's descriptions, and the Markdown body. */
  fallback?: Partial<Record<'text' | 'prose', Fallback>>;
  version?: string;
  /** The id of its docs area, where that is not the main one. */
  area?: string;
  /** `items` is the open branch. The whole list, as `SidebarItem[]`, is the JSON file at `url`. */
  sidebar?: {
    name: string;
    url: string;
    items: SidebarItem[];
    partial: boolean;
    activePath: string;
    isApi: boolean;
  };
  /** From the top of the sidebar down to the page itself. */
  breadcrumbs: { label: string; path?: string; fallback?: Fallback }[];
  previous?: PageLink;
  next?: PageLink;
  /** The path of the page's Markdown export. */
  markdownPath?: string;
  layout: LayoutConfig;
}
