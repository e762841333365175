import type { Tree } from '../markdown/shared/tree';
import type { Card, Heading, LinkTargets } from '../markdown/types';
import type { Location } from '../support/problem';

export interface ApiVersion {
  name: string;
  label: string;
  /** Relative to the default version, which has none. */
  standing?: 'older' | 'newer';
}

/** What lists, search and social cards show of an operation, in any format of API description. */
export interface OperationSummary {
  key: string;
  /** `GET`, or the verb of another protocol. */
  method: string;
  path: string;
  operationId?: string;
  deprecated: boolean;
  /** Its page is built, but no list leads to it. */
  isUnlisted: boolean;
}

export interface ReferencePage extends Location {
  kind: 'spec' | 'operation' | 'tag' | 'schema';
  key: string;
  /** The key without its locale. */
  identity: string;
  /** The keys that identify the page among those of its kind in every version of its API, for `pairByKeys`. */
  versionKeys: (string | undefined)[];
  slug: string;
  /** An operationId, or the name of a tag or a schema. */
  name?: string;
  /** Whether its text is that of a translated spec. */
  isTranslated: boolean;
  path: string;
  /** Set where the site has moved the page: the path that redirects to it, with no locale prefix. */
  defaultPath?: string;
  title: string;
  description?: string;
  /** The start of `description`, as plain text. */
  summary?: string;
  operation?: OperationSummary;
  /** For search: lines of text, and the id of the first row with each name. */
  fields?(): { lines: string[]; ids: string[] };
}

export interface MenuItem {
  label: string;
  href?: string;
  items?: MenuItem[];
}

/** The part of the site that one version of one API has. */
export interface Section {
  id: string;
  key: string;
  title: string;
  downloadPath: string;
  /** Its name in the navbar and in sidebars, before translation. */
  label: string;
  version?: ApiVersion;
  /** Its introduction. */
  path: string;
  sidebarName: string;
  menu: MenuItem[];
  /** The tags with their operations, where `menu` is grouped by something else. */
  tagMenu?: MenuItem[];
  /** One for each top-level tag. */
  cards: Card[];
  /** The introduction is first. */
  pages: ReferencePage[];
}

/** One entry of the version switcher. */
export interface VersionLink {
  name: string;
  label: string;
  /** The same page in that version, or else its introduction. */
  path: string;
  hasPage: boolean;
  isCurrent: boolean;
  standing: 'default' | 'older' | 'newer';
}

export interface OperationChange {
  kind: string;
  breaking: boolean;
  /** Names are in backticks. */
  message: string;
}

/** What differs in one operation from one version to a newer one. */
export interface VersionChanges {
  from: string;
  to: string;
  changes: OperationChange[];
  /** How many more there are than a page shows. */
  more: number;
}

/** The API part of a changelog page. */
export interface ReleaseChanges {
  tree: Tree;
  headings: Heading[];
  /** The keys of the operations that the release added. */
  operations: string[];
}

export interface ReferenceFile {
  path: string;
  content(): string;
}

export interface ReferenceLocale {
  name: string;
  /** Of its paths: `/fr`, or empty for the default locale. */
  prefix: string;
  /** Its interface text. */
  text: Record<string, string>;
}

/** The API version that a docs version goes with: one name for every API that has it, or a name for each id. */
export type ApiVersionPin = string | Record<string, string>;

export interface ReferenceScope {
  locale: string;
  /** Of the docs. */
  version?: string;
  /** On a page of the reference: the key of its section. */
  section?: string;
}

/** The pages and links of a site's APIs in one scope. Every page's path has the prefix of the scope's locale. */
export interface ReferenceView extends Pick<LinkTargets, 'operation' | 'embed'> {
  /** Changes whenever a spec does. It is the same in every scope. */
  digest: string;
  /** One for each API, in the scope's version of it. */
  sections: Section[];
  /** One for each version of each API. */
  allSections: Section[];
  page(key: string): ReferencePage | undefined;
  /** The same page in each version of its API, newest first. */
  versions(key: string): VersionLink[];
  changes(key: string): VersionChanges[];
  /** A page as Markdown, with `prose` after its description. */
  markdown(key: string, toAbsoluteUrl: (path: string) => string, prose?: Tree): Promise<string | undefined>;
  /** The element ids of a page, except those of its prose. */
  anchors(key: string): Promise<string[]>;
  release(version: string): ReleaseChanges;
  /** The downloads, and what interactive features fetch. */
  files: ReferenceFile[];
}
