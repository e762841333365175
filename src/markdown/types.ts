import type { Settings } from '../config/settings';
import type { Cache } from '../support/cache';
import type { OutputFile } from '../support/output-file';
import type { Cause, Location, Problem } from '../support/problem';
import type { SiteFiles } from '../support/site-files';
import type { CodeSource, Fence, ExpandedFile } from './intermediate-tree';
import type { Tree, TreeProps } from './shared/tree';

export type { CodeSource };

export interface Heading {
  id: string;
  text: string;
  level: number;
}

/** What can be known of a page before any other is read. */
export interface ParsedPage {
  /** The text of a leading `#` heading, or the title of a `<Hero>`. */
  title?: string;
  /** The text of a leading `#` heading that was taken out of the body, to be the page's h1. */
  leadingHeading?: string;
  /** The first paragraph, as plain text. */
  summary: string;
  headings: Heading[];
  /** Every id that a link may point at. */
  anchors: string[];
  /** In the order in which the page displays them, with the blocks of a partial once for each use. */
  codeBlocks: CodeSource[];
  wordCount: number;
  /** The page's own file, then its partials: what `renderPage` works from. */
  expandedFiles: ExpandedFile[];
  problems: Problem[];
}

/** A file that a fence names. It has no `text` if it is missing or rejected. */
export interface IncludedFile {
  file: string;
  text?: string;
  problems: Pick<Problem, 'severity' | 'message'>[];
}

export interface SitePlugin {
  /** As the settings have it. */
  name: string;
  value: unknown;
  options: unknown[];
}

/** What a site adds to Markdown. */
export interface Extensions {
  remark: SitePlugin[];
  rehype: SitePlugin[];
  /** The names of the components that need no import, and their file. */
  components: string[];
  componentsFile?: string;
  /** The paths of the plugins' own files. */
  sources: string[];
  digest: string;
}

export interface MarkdownContext {
  extensions?: Extensions;
  files: SiteFiles;
  settings: Settings;
  cache: Cache;
  /** Skips work that cannot find a problem, such as highlighting. */
  checkOnly: boolean;
  /** The error message, if `file` exposes parts that a spec does not publish. */
  findRawSpec?(file: string): string | undefined;
}

/** A page's file and path. */
export interface PageLocation {
  file: string;
  path: string;
  /** Relative URLs are resolved from inside `path`, not beside it. */
  isDirectoryPage: boolean;
  /** Where links to files are looked up: `content/i18n/fr/docs`, then `content/docs`. Each mirrors the other. */
  roots: string[];
}

export interface OperationTarget {
  key: string;
  path: string;
  title: string;
}

/** The rest of the site, as a page in one locale and version sees it. */
export interface LinkTargets {
  /** The path of the page that a Markdown file makes. */
  pageOfFile(file: string): string | undefined;
  /** Where a decoded site path leads: in the reader's locale, past redirects and `.html` or `/` suffixes. */
  page(path: string): { path: string; anchors?: string[] } | undefined;
  /** Whether the build writes this file, such as `/blog/rss.xml`. */
  isGenerated(path: string): boolean;
  /** Every page's path, for suggestions. */
  paths(): string[];
  /** The operation that `AddDocument` or `POST /documents` names. Undefined for a request to some other API. */
  operation(reference: string): OperationTarget | Error | undefined;
  /** What `<ApiOperation>` or `<ApiSchema>` renders as. */
  embed(component: string, props: TreeProps): Promise<{ tree: Tree; operations: string[] } | Error>;
  /** The cards that `<DocCardList>` shows on this page. */
  cards(): Card[];
  /** A block's request in each language, or else why not. The one with no `tree` is the block itself. */
  samples(fence: Fence): { label: string; language?: string; tree?: Tree }[] | Error;
  /** Which of the page's `blocks` a reader can run, if any. */
  guide(blocks: CodeSource[]): Promise<RunnableGuide | undefined>;
}

export interface RunnableGuide {
  /** The path of the file of its steps, which is one of `files`. */
  path: string;
  files: OutputFile[];
  /** The index in that file of the step of each block that gets a Run button, by the index of the block. */
  stepIndexes: Record<number, number>;
}

export interface Card {
  title: string;
  href: string;
  description?: string;
  method?: string;
  iconSvg?: string;
}

/** A link or an image that leads nowhere, or to a heading that may not be there. */
export type UnresolvedLink = Location &
  (
    | { kind: 'anchor'; id: string; page: string; anchors: string[] }
    | { kind: 'url'; path: string; absolute: string }
    | { kind: 'markdown' | 'image'; path: string }
    | { kind: 'operation'; reason: string }
    | { kind: 'call'; call: string; reason: string; cause?: Cause }
  );

export interface RenderedPage {
  /** For a page with code, the parts that are plain data. */
  tree: Tree;
  /** The part above a truncate marker. */
  excerpt?: Tree;
  /** Only for a page that imports or evaluates something: a self-contained MDX module for webpack. */
  module?: string;
  /** The keys of the operations that the page links or embeds. */
  operations: string[];
  /** Images and linked files to publish. */
  assets: OutputFile[];
  /** For the link checks to report. */
  unresolvedLinks: UnresolvedLink[];
  problems: Problem[];
}
