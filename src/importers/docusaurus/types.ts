import type { ImportSource, Options } from '../core/types';

/** An instance of the docs, blog or pages plugin. */
export interface Section {
  directory: string;
  /** Where it is served, such as `/docs`. */
  path: string;
  options: Options;
}

/** A docs plugin after the first, or one of its versions. */
export interface AreaSection extends Section {
  id: string;
  label?: string;
  /** The name of a frozen version. */
  version?: string;
}

/** A spec that docusaurus-openapi-docs makes pages from. */
export interface SourceApi {
  id: string;
  options: Options;
  docs: Section;
  /** The directory of its generated pages, relative to the docs directory. */
  directory: string;
  path: string;
  /** Where the page of the spec's `info` is served. */
  infoPath: string;
  /** The generated indexes of the categories that contained its pages, outermost last. `addSidebars` fills this. */
  indexPaths: string[];
  /** Set on each version of an API but its current one. */
  parent?: { api: SourceApi; name: string };
}

/** An entry of `plugins` or `themes`, or a part of a preset. `source` is its function, or its file. */
export interface SourcePlugin {
  name: string;
  options: Options;
  source: unknown;
}

export interface SourceSite extends ImportSource {
  config: Options;
  docs?: Section;
  otherDocs: AreaSection[];
  blog?: Section;
  pages?: Section;
  /** The names of frozen versions, newest first. */
  versions: string[];
  apis: SourceApi[];
  plugins: SourcePlugin[];
  usedPlugins: Set<SourcePlugin>;
  /** Returns the options of every instance of the plugin with this short name, and marks those as used. */
  getPluginOptions(name: string): Options[];
}
