import { dirname, join, sep } from 'node:path';
import { watch, type ChokidarOptions, type FSWatcher } from 'chokidar';
import once from 'lodash/once';
import { GATSBY_FILES, SHADOW_DIRECTORY } from '../../config/gatsby-files';

function createWatcher(
  paths: string[],
  options: ChokidarOptions,
  listener: (path: string) => void,
): FSWatcher {
  return watch(paths, { ignoreInitial: true, ...options })
    .on('all', (_event, path) => listener(path))
    .on('error', (error) => console.warn((error as Error).message));
}

/**
 * Calls `onChange` when a shadow or a Gatsby file changes, or a file that was passed to the returned function. While
 * `hasFailedBundle`, it is also called for files near those, since a new one may resolve an import.
 */
export function watchCode(
  root: string,
  hasFailedBundle: () => boolean,
  onChange: () => void,
): (files: string[], hasFailed: boolean) => void {
  const gatsbyFiles = Object.entries(GATSBY_FILES).flatMap(([name, extensions]) =>
    extensions.map((extension) => join(root, `${name}.${extension}`)),
  );
  const shadowDirectory = join(root, SHADOW_DIRECTORY, sep);
  const isOptionalPath = (path: string): boolean =>
    gatsbyFiles.includes(path) || shadowDirectory.startsWith(path + sep) || path.startsWith(shadowDirectory);
  createWatcher([root], { ignored: (path) => !isOptionalPath(path) }, onChange);

  const watchedFiles = new Set<string>();
  const watchedDirectories = new Set<string>();
  const handleEvent = (path: string): void =>
    void ((watchedFiles.has(path) || hasFailedBundle()) && onChange());
  const directoryWatcher = createWatcher([], { depth: 0 }, handleEvent);
  // `src` may be a product's large source tree, so it is watched whole only after a failure.
  const watchSourceTree = once(() =>
    createWatcher([join(root, 'src')], { ignored: /node_modules$/ }, handleEvent),
  );

  return (files, hasFailed) => {
    if (hasFailed) watchSourceTree();
    for (const file of files) {
      watchedFiles.add(file);
      if (!watchedDirectories.has(dirname(file))) directoryWatcher.add(dirname(file));
      watchedDirectories.add(dirname(file));
    }
  };
}
