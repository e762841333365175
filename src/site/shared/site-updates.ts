// The protocol between the development servers and the open page.
import type { Problem } from '../../support/problem';

/** An event stream: `PageUpdate` events in `refbook develop`, and `SiteUpdate` events in `gatsby develop`. */
export const UPDATES_PATH = '/__refbook/updates';

/** Takes a `BrowserError` by POST, and responds with a `Problem` at its source location. */
export const ERRORS_PATH = '/__refbook/errors';

export const CLIENT_SCRIPT_PATH = '/__refbook/client.js';

export interface BrowserError {
  message: string;
  stack: string;
  /** The pathname of the page that threw it. */
  pathname: string;
}

/** The content of a page's `page-data.json`. */
export interface PageData {
  path: string;
  matchPath?: string;
  componentChunkName: string;
  staticQueryHashes: string[];
  result: { data?: unknown; pageContext: object };
}

/** The state of the page at the stream's `pathname` parameter. It is sent on connection and after each change. */
export interface PageUpdate {
  problems: Problem[];
  /** The page's new path, after a rename. */
  movedTo?: string;
  /** Absent while an error prevents rendering, in which case the open page stays as it is. */
  page?: {
    /** A digest of everything but `data` that the document depends on. A tab with another version reloads. */
    version: string;
    data: PageData;
  };
}

export interface SiteUpdate {
  problems: Problem[];
  /** The latest content of each page that was edited since the server started, by node ID. */
  edits: Record<string, object>;
  /** The staged modules that webpack has compiled. */
  modules: string[];
  /** Each path that is no longer a page, with the page's new path, if any. */
  moves: Record<string, string | null>;
}
