import type { Reference } from '../../reference';
import type { Area } from '../../config/docs';
import { joinPath } from '../paths';
import type { ContentContext } from '../sources';
import type { DocsSet, DraftDoc, Locale, Version } from '../types';

/** The docs of one version or one area, in one locale, are planned together. */
export interface DocsScope extends ContentContext {
  locale: Locale;
  /** Either this or `area` is set. */
  version?: string;
  area?: Area;
  /** Its directory from `content/`, and where it is served, with no locale prefix. */
  root: Pick<Version, 'directory' | 'path'>;
  /** As this locale and version have it. */
  reference: Reference;
  /** A spec could not be read whole, so an operation that seems to be missing is not reported. */
  hasUnreadApi: boolean;
}

export interface SidebarScope extends DocsScope {
  /** The excluded drafts. A sidebar may still name them. */
  draftDocs: DraftDoc[];
}

/** What each page and sidebar of a scope says about where it belongs. */
export const getDocsSet = ({ locale, version, area }: DocsScope): DocsSet => ({
  locale: locale.name,
  version,
  area: area?.id,
});

export const getScopedPath = ({ locale, root }: DocsScope, slug: string): string =>
  joinPath(locale.prefix, root.path, slug);

/** An area's id goes with the name, which is the part that tells a page from all but its translations and versions. */
export const getScopedKey = ({ locale, version = '', area }: DocsScope, kind: string, name: string): string =>
  `${kind}:${locale.name}:${version}:${area ? `@${area.id}:` : ''}${name}`;
