import type { Problem } from '../../support/problem';
import type { GatsbyBundle } from '../patches/bundling';
import type { RuntimeConfig } from '../patches/runtime';

export interface BundleInput extends RuntimeConfig {
  /** The site's directory. */
  root: string;
  /** The Gatsby project, which may have a `.env.<mode>`. */
  projectDirectory: string;
  /** Where `stageModules` has written. */
  stagingDirectory: string;
  /** In development nothing is minified, scripts have source maps, and a rendered page has its script tags. */
  mode: 'production' | 'development';
  /** The base URL, without its last slash. */
  basePath: string;
  /** Leaves `serverFiles` empty. */
  skipServer?: boolean;
}

/** A `graphql` tag that was taken out of a module. */
export interface Query {
  /** An absolute path. */
  file: string;
  text: string;
  hash: string;
  isStatic: boolean;
}

/** When `problems` has an error, only it and `watchFiles` are filled. */
export interface Bundle extends GatsbyBundle {
  problems: Problem[];
  /** The URL path of the stylesheet, without the base URL. */
  stylesheet: string;
  queries: Query[];
  /** The absolute paths of the files that were read. */
  watchFiles: string[];
}

/** A position in any file. Both numbers start at 1. */
export interface SourcePosition {
  path: string;
  line: number;
  column?: number;
}

/** What the plugins of one call of `bundleSite` share, between its browser and server builds. */
export interface BundleContext extends BundleInput {
  /** The `src` of the plugin named gatsby-theme-refbook: that of `dist`, or the checkout's. */
  themeSource: string;
  publicFiles: Bundle['publicFiles'];
  watchFiles: Set<string>;
  /** By file. */
  queries: Map<string, Query[]>;
  /** Records an error. */
  report(position: SourcePosition, message: string): void;
}
