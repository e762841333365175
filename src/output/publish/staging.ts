import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../support/problem';
import { listParentPaths } from '../../support/shared/url';
import { copyFile, isIdenticalCopy, linkFile } from '../write-files';
import type { Entry } from './live-files';
import { createManifest, writeManifest } from './manifest';
import { createConflictTest } from './update-in-place';

const getInode = (path: string): bigint | undefined =>
  fs.statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

const getStagingPrefix = (liveDirectory: string): string => `.${basename(liveDirectory)}.next-`;

function canStageBeside(liveDirectory: string): boolean {
  try {
    fs.accessSync(dirname(liveDirectory), fs.constants.W_OK);
  } catch {
    return false;
  }
  const device = fs.statSync(dirname(liveDirectory)).dev;
  return device === (fs.statSync(liveDirectory, { throwIfNoEntry: false })?.dev ?? device);
}

/**
 * Where the new site is assembled. The live directory takes this name for a moment, so it is not in `workDirectory`,
 * which users may delete, unless the two cannot be exchanged anyway. The name ends with the live directory's inode.
 */
export function getStagingDirectory(liveDirectory: string, workDirectory: string): string {
  const parent = canStageBeside(liveDirectory) ? dirname(liveDirectory) : workDirectory;
  return join(parent, `${getStagingPrefix(liveDirectory)}${getInode(liveDirectory) ?? 0}`);
}

/** The staging directories that killed builds left. */
export const listStagingDirectories = (liveDirectory: string, workDirectory: string): string[] =>
  [dirname(liveDirectory), workDirectory]
    .filter((parent) => (parent === workDirectory ? fs.existsSync(parent) : canStageBeside(liveDirectory)))
    .flatMap((parent) =>
      fs
        .readdirSync(parent)
        .filter((name) => name.startsWith(getStagingPrefix(liveDirectory)))
        .map((name) => join(parent, name)),
    );

/** Whether `stagingDirectory` is really the live directory, exchanged with the staged site. It must not be deleted. */
export const isDisplacedDirectory = (stagingDirectory: string): boolean =>
  stagingDirectory.endsWith(`-${getInode(stagingDirectory)}`);

/** Copies, since the next build overwrites `buildDirectory`. An unchanged live file keeps its date, and so its ETag. */
export function stageFiles(
  {
    buildDirectory,
    liveDirectory,
    paths,
  }: { buildDirectory: string; liveDirectory: string; paths: string[] },
  stagingDirectory: string,
): void {
  const copyByInode = new Map<bigint, string>();
  for (const path of paths) {
    const source = join(buildDirectory, path);
    const target = join(stagingDirectory, path);
    const liveFile = join(liveDirectory, path);
    const { ino, nlink } = fs.statSync(source, { bigint: true });
    const existingCopy = isIdenticalCopy(source, liveFile) ? liveFile : copyByInode.get(ino);
    if (existingCopy) linkFile(existingCopy, target);
    else copyFile(source, target);
    if (nlink > 1) copyByInode.set(ino, target);
  }
  writeManifest(stagingDirectory, createManifest(paths));
}

/** Throws if one of the user's `entries` in `directory` is where the site, which has `paths`, needs to write. */
export function rejectConflicts(entries: Entry[], directory: string, paths: string[]): void {
  const conflicts = createConflictTest(paths);
  const directories = new Set(paths.flatMap(listParentPaths));
  const [path] =
    entries.find(([path, entry]) => conflicts(path) && !(entry.isDirectory() && directories.has(path))) ?? [];
  if (path)
    throw new InputError(
      `${join(directory, path)} conflicts with a file of the site, and no build wrote it. Move it, and build again.`,
    );
}

/** Adds the user's `entries` of `source` to `target`, except where `target` has a newer one. */
export function copyUserEntries(entries: Entry[], source: string, target: string): void {
  for (const [path, entry] of entries) {
    const sourcePath = join(source, path);
    const targetPath = join(target, path);
    const existing = fs.lstatSync(targetPath, { throwIfNoEntry: false });
    if (existing && (!entry.isFile() || existing.mtimeMs >= fs.lstatSync(sourcePath).mtimeMs)) continue;
    fs.mkdirSync(entry.isDirectory() ? targetPath : dirname(targetPath), { recursive: true });
    if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(sourcePath), targetPath);
    else if (entry.isFile()) linkFile(sourcePath, targetPath);
  }
}
