import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { SITE_DIRECTORIES, isLinkLoop, toSiteFileName } from '../../support/site-files';

/** An editor often saves a file in several writes. */
export const DEBOUNCE_MS = 25;

export interface SiteChange {
  /** Relative to the site's directory. */
  files: string[];
  hasSpec: boolean;
}

/**
 * Reports changes to a site's directories, and to its sources outside them, such as the files of a spec. Call the
 * returned function when the result of `listSources` may have changedPaths.
 */
export function watchSite(
  root: string,
  listSources: () => string[],
  onChange: (change: SiteChange) => void,
): () => void {
  const getTopDirectory = (path: string): string => relative(root, path).split(sep)[0] ?? '';
  const isInSite = (path: string): boolean =>
    SITE_DIRECTORIES.some((directory) => `${toSiteFileName(root, path)}/`.startsWith(`${directory}/`));
  const containsSiteDirectory = (path: string): boolean =>
    SITE_DIRECTORIES.some((directory) => directory.startsWith(`${toSiteFileName(root, path)}/`));
  const containsSource = (path: string): boolean =>
    listSources().some((source) => `${source}${sep}`.startsWith(path + sep));
  const ignored = (path: string): boolean =>
    path !== root &&
    ((!isInSite(path) && !containsSiteDirectory(path) && !containsSource(path)) || isLinkLoop(path));
  const watcher = watch(root, { ignored, ignoreInitial: true });
  const watchSources = (): void =>
    void watcher.add(listSources().filter((path) => !isInSite(path) && existsSync(join(path, '..'))));

  const changedPaths = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  function reportChange(): void {
    const paths = [...changedPaths];
    changedPaths.clear();
    onChange({
      files: paths.map((path) => toSiteFileName(root, path)),
      hasSpec: paths.some((path) => getTopDirectory(path) === 'openapi' || containsSource(path)),
    });
  }
  watcher.on('error', (error) => console.warn((error as Error).message));
  watcher.on('all', (_event, path) => {
    changedPaths.add(path);
    clearTimeout(timer);
    timer = setTimeout(reportChange, DEBOUNCE_MS);
  });
  watchSources();
  return watchSources;
}
