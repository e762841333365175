import type { Dirent } from 'node:fs';
import { join } from 'node:path';
import partition from 'lodash/partition';
import { computeDigest } from '../../support/digest';
import { InputError } from '../../support/problem';
import { formatCount } from '../../support/text';
import { listEntries } from '../write-files';
import { containsBuild, inferManifest, MANIFEST_PATH, readManifest, type Manifest } from './manifest';

export type Entry = [path: string, entry: Dirent];

/** What a directory has that the new site does not. */
export interface ExtraFiles {
  /** Written by an earlier build. */
  stalePaths: string[];
  userEntries: Entry[];
}

const MAX_LISTED_PATHS = 10;

export function classifyExtraFiles(directory: string, paths: string[], manifest: Manifest): ExtraFiles {
  const newPaths = new Set([...paths, MANIFEST_PATH]);
  const extra = listEntries(directory).filter(([path, entry]) => entry.isDirectory() || !newPaths.has(path));
  const [stale, userEntries] = partition(
    extra,
    ([path, entry]) =>
      entry.isFile() && (manifest.has(computeDigest(path)) || path === `${MANIFEST_PATH}.part`),
  );
  return { stalePaths: stale.map(([path]) => path), userEntries };
}

/**
 * Classifies the files of `liveDirectory`. If its manifest was deleted, the copy in `workDirectory` and the files
 * themselves decide. Throws if that leaves a file that could be either: deleting it may lose it, and keeping it may leak it.
 */
export function classifyLiveFiles(liveDirectory: string, workDirectory: string, paths: string[]): ExtraFiles {
  const manifest = readManifest(liveDirectory);
  if (manifest?.size || !containsBuild(liveDirectory))
    return classifyExtraFiles(liveDirectory, paths, manifest ?? new Set());

  const backup = readManifest(workDirectory);
  const inferred = inferManifest(listEntries(liveDirectory).map(([path]) => path));
  const files = classifyExtraFiles(liveDirectory, paths, inferred.union(backup ?? new Set<string>()));
  const unknownPaths = files.userEntries
    .filter(([path, entry]) => entry.isFile() && !/^\/\.git(\/|$)/.test(path))
    .map(([path]) => path.slice(1));
  if (manifest || backup || unknownPaths.length === 0) return files;
  const list = unknownPaths.slice(0, MAX_LISTED_PATHS).join(', ');
  throw new InputError(
    `${join(liveDirectory, MANIFEST_PATH)} is missing, so ${formatCount(unknownPaths.length, 'file')} in ${liveDirectory} may be ` +
      `either yours or left by an earlier build: ${list}${unknownPaths.length > MAX_LISTED_PATHS ? ', …' : ''}. Nothing was published. ` +
      'Delete those that are not yours. To keep the rest, create that manifest as an empty file. Then build again.',
  );
}
