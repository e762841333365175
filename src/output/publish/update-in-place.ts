import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import partition from 'lodash/partition';
import sortBy from 'lodash/sortBy';
import { listParentPaths } from '../../support/shared/url';
import { isIdenticalCopy, linkFile, removeWithEmptyParents } from '../write-files';
import { createManifest, MANIFEST_PATH, writeManifest } from './manifest';

export const INCOMING_DIRECTORY = '/.refbook-incoming';

/** A file is written before those that refer to it. */
const getWriteOrder = (path: string): number =>
  [/^\/page-data\//, /\.html$/].findIndex((pattern) => pattern.test(path));

/** Returns a predicate: whether a file at `path` would block one of `paths`, or one of their directories. */
export function createConflictTest(paths: string[]): (path: string) => boolean {
  const files = new Set(paths);
  const directories = new Set(paths.flatMap(listParentPaths));
  return (path) =>
    directories.has(path) || [path, ...listParentPaths(path)].some((candidate) => files.has(candidate));
}

/**
 * Copies `paths` from `source` to `target` and removes `stalePaths`, file by file. Everything that needs disk space
 * is done before a served file changes, and no page is ever without its scripts.
 */
export function updateInPlace(target: string, source: string, paths: string[], stalePaths: string[]): void {
  const changedPaths = sortBy(
    paths.filter((path) => !isIdenticalCopy(join(source, path), join(target, path))),
    getWriteOrder,
  );
  const incomingDirectory = join(target, INCOMING_DIRECTORY);
  const getIncomingFile = (index: number): string => join(incomingDirectory, String(index));
  // Some file systems ignore letter case, and there `/Setup` conflicts with `/setup`.
  const conflicts = createConflictTest(paths.map((path) => path.toLowerCase()));
  const [conflictingPaths, otherStalePaths] = partition(stalePaths, (path) => conflicts(path.toLowerCase()));
  try {
    changedPaths.forEach((path, index) => linkFile(join(source, path), getIncomingFile(index)));
    writeManifest(incomingDirectory, createManifest(paths));
    for (const path of conflictingPaths) removeWithEmptyParents(target, path);
    changedPaths.forEach((path, index) => {
      mkdirSync(dirname(join(target, path)), { recursive: true });
      renameSync(getIncomingFile(index), join(target, path));
    });
    for (const path of otherStalePaths) removeWithEmptyParents(target, path);
    renameSync(join(incomingDirectory, MANIFEST_PATH), join(target, MANIFEST_PATH));
  } finally {
    rmSync(incomingDirectory, { recursive: true, force: true });
  }
}
