import type { NewFiles } from '../../init/new-files';
import type { Site } from '../../site/types';

/** Untyped configuration. Values taken from it are validated against Refbook's schemas before they are written. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Options = Record<string, any>;

export interface Redirect {
  from: string;
  to: string;
}

/** A page of the source site that is not copied, so its URL must be redirected or reported. */
export interface RemovedPage {
  path: string;
  /** The redirect target, if one is known. */
  to?: string;
  /** The file or plugin that produced the page, for the report. */
  origin: string;
  /** Why the page is now a redirect. With a reason, the report lists the page even though its URL works. */
  redirectReason?: string;
}

/** What an import accumulates while it runs. */
export interface ImportState {
  /** The source site's directory. It is never written to. */
  root: string;
  /** The report: what was not imported, each with a fix. */
  notes: string[];
  /** The absolute paths of the files that were parsed or copied. The report lists all other files. */
  usedFiles: Set<string>;
  /** The new site's dependencies, with their version ranges. */
  packages: Map<string, string>;
  removedPages: RemovedPage[];
}

/** The part of a source site that the core reads. Each importer extends it with its own model. */
export interface ImportSource extends ImportState {
  baseUrl?: string;
  /** The source site's packages that the new site may depend on, with their version ranges. */
  dependencies: Record<string, string>;
}

/** Converts the sites of one documentation tool. `importSite` calls the required methods in this order. */
export interface Importer<Source extends ImportSource> {
  /** The tool's name, for messages. */
  name: string;
  /** Reads the configuration in `state.root`. Throws an `InputError` if it is missing or invalid. */
  readSource(state: ImportState): Promise<Source>;
  /** Adds every file except site.yaml and redirects.yaml to `files`, and returns the content of site.yaml. */
  convert(source: Source, files: NewFiles): Promise<Options>;
  /** Returns the redirects, given the new `site`. The first one from a path wins; a broken one is reported. */
  listRedirects(source: Source, site: Site): Promise<Redirect[]>;
  /** Returns a note for each setting or plugin that the conversion did not use. */
  listUnusedConfig(source: Source): string[];
  /** Returns a specific fix for the setting at `keyPath`, which site.yaml rejects. */
  getSettingFix?(keyPath: string): string | undefined;
  /** Returns a specific note for the unused file `name`. */
  describeUnusedFile?(name: string): string | undefined;
}
