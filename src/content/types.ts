import type { ApiVersion, ReferencePage, Section } from '../reference/types';
import type { Card, PageLocation, ParsedPage, RenderedPage } from '../markdown/types';
import type { Tree } from '../markdown/shared/tree';
import type { Location } from '../support/problem';
import type { WildcardRule } from '../support/wildcard-redirects';
import type { FrontMatter } from './front-matter-schema';
import type { PageKind, PageTraits } from './page-kinds';

export interface Locale {
  name: string;
  label: string;
  direction: 'ltr' | 'rtl';
  htmlLang: string;
  calendar: string;
  /** `/fr`, or nothing for the default locale. */
  prefix: string;
  /** Translations of interface text and labels, by their English wording. */
  text: Record<string, string>;
}

/** The attributes that mark a text as being in the default language. */
export interface Fallback {
  lang: string;
  dir: Locale['direction'];
}

export interface Version {
  name: string;
  label: string;
  /** `/docs` or `/docs/next`, with no locale prefix. */
  path: string;
  isLatest: boolean;
  banner?: 'unreleased' | 'unmaintained';
  noIndex?: boolean;
  /** The directory of its Markdown files, from `content/`: `docs` or `versions/1.0`. */
  directory: string;
}

/** A Markdown file, read and parsed. */
export interface SourceFile {
  file: string;
  /** Its name below the directory that it was found in, with `{product}` replaced: `guides/01-intro.md`. */
  name: string;
  roots: string[];
  frontMatter: FrontMatter;
  /** The line of a front matter key, or 1. */
  getLine(key: string): number;
  parsed: ParsedPage;
  /** Whether the page is built but omitted from navigation, search, feeds and the sitemap. */
  unlisted: boolean;
  /** For a translation: the file that it translates, and that file's `date` and `openapi`. */
  original?: { file: string; date?: string; openapi?: string };
}

/** A page made from a Markdown file. */
export interface MarkdownPage extends SourceFile, PageLocation {
  /** Unique in the site, and the node's id. */
  key: string;
  title: string;
  description: string;
  locale: string;
  /** Empty until every page's path is known and links can be resolved. */
  body: RenderedPage;
  /** Its front matter `image` as a site path or a URL. Set with `body`. */
  image?: string;
  /** When `refbook verify` last passed its steps as they now are. */
  lastPassed?: string;
}

export interface PageLink {
  label: string;
  path: string;
  /** Set where the label is not translated. */
  fallback?: Fallback;
}

/** The main docs belong to a version, those of a further area to that area, and other pages to neither. */
export interface DocsSet {
  locale: string;
  version?: string;
  area?: string;
}

export interface OperationPage {
  section: Section;
  page: ReferencePage;
}

export interface Doc extends MarkdownPage, DocsSet {
  id: string;
  /** The name of the sidebar that the page shows. */
  sidebar?: string;
  position?: number;
  tags: PageLink[];
  editUrl?: string;
  /** What is known of its last change, and what of that the settings show to readers. */
  lastChange: { date?: string; author?: string };
  lastUpdate?: Doc['lastChange'];
  /** Set where the doc is the page of an operation. Its rendered `body` is then that of its route's `page`. */
  operation?: OperationPage;
  /** Set on a changelog entry. */
  release?: { version: string; date?: string; addedOperations: string[] };
  /** On a changelog entry: what its release changed in the API, to render after its own text. */
  releaseChanges?: Tree;
}

/** A doc that the build excludes. Other files may still name it. */
export type DraftDoc = Pick<Doc, 'id' | 'name' | 'file' | keyof DocsSet>;

/** A page that lists others as cards: a category's generated index, a tag's docs, the default home page. */
export interface Category extends Location, DocsSet {
  key: string;
  path: string;
  title: string;
  description?: string;
  cards: Card[];
}

/** A link has `href`, a category has `items` and perhaps `href`, and raw markup has `html`. */
export interface SidebarItem {
  label: string;
  /** Set where the label is not translated. */
  fallback?: Fallback;
  href?: string;
  items?: SidebarItem[];
  html?: string;
  collapsed?: boolean;
  collapsible?: boolean;
  className?: string;
  /** Its icon, as what is inside an `<svg>`. */
  iconSvg?: string;
  badge?: string;
  method?: string;
  /** An operation's own path, for the filter. Only the whole list has it. */
  endpoint?: string;
  deprecated?: boolean;
  /** The page belongs elsewhere (`ref` and `link` items), so it takes no part in previous and next. */
  isReference?: boolean;
  /** In a page's own data, set on a category whose `items` are not all there. */
  partial?: boolean;
  /** For a `partial` category with no page of its own: where it leads while its items are not loaded. */
  firstHref?: string;
  /** For its card. Like `at`, it stays in the build. */
  description?: string;
  /** Where a `link` item is written. */
  at?: Location;
}

export interface Sidebar extends DocsSet {
  key: string;
  name: string;
  items: SidebarItem[];
}

export interface Redirect extends Location {
  from: string;
  /** The end of the chain: a page's path, perhaps with a query or a hash, or a full URL. */
  to: string;
}

export type WildcardRedirect = WildcardRule & Location;

/** One HTML page of the site. */
export interface Route extends Location, DocsSet, PageTraits {
  /** With the locale's prefix, without the base URL. Not percent-encoded, and with no trailing slash. */
  path: string;
  kind: PageKind;
  title: string;
  description?: string;
  /** The key of the doc, operation or post that the page shows. Its template gets it as `$id`. */
  source: string;
  /** On a page of the reference: the key of its section. */
  section?: string;
  /** On a page of an API that has versions. `api` is its id. */
  apiVersion?: ApiVersion & { api: string };
  /** On an operation's page that a doc defines: that doc's key. */
  docKey?: string;
  /** On an operation's page that the site has moved: the path that redirects to it, with no locale prefix. */
  defaultPath?: string;
  /** Its prose is checked on the page of another API version. */
  isRepeat?: boolean;
  /** The same for a page in every locale and version, even where its path differs. */
  identity: string;
  /** The key of the sidebar that the page shows. */
  sidebar?: string;
  /** Set where the page repeats another, as `/docs` does. */
  canonical?: string;
  /** Set for a page made from Markdown, and for a page of the reference that has prose. */
  page?: MarkdownPage;
}
