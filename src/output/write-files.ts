import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
  type Dirent,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { OutputFile } from '../support/output-file';
import { isFile } from '../support/site-files';

/** A larger file is copied without being held in memory. */
const MAX_BUFFERED_BYTES = 50e6;

/**
 * Lists the files, links and empty directories in `directory`, each with its relative path. Links are not followed.
 */
export function listEntries(directory: string, path = ''): [string, Dirent][] {
  if (!existsSync(join(directory, path))) return [];
  return readdirSync(join(directory, path), { withFileTypes: true }).flatMap((entry) => {
    const name = `${path}/${entry.name}`;
    const children = entry.isDirectory() ? listEntries(directory, name) : [];
    return children.length ? children : [[name, entry]];
  });
}

/** Removes `file` or creates its parent. Overwriting it would also change every hard link to it. */
function prepareTarget(file: string): void {
  if (existsSync(file)) rmSync(file, { recursive: true });
  else mkdirSync(dirname(file), { recursive: true });
}

/** The copy keeps the source's mtime, so that `isIdenticalCopy` need not read either file. */
export function copyFile(source: string, target: string): void {
  const { atime, mtimeMs } = statSync(source);
  prepareTarget(target);
  copyFileSync(source, target, constants.COPYFILE_FICLONE);
  utimesSync(target, atime, mtimeMs / 1000);
}

export function isIdenticalCopy(source: string, target: string): boolean {
  if (!isFile(target)) return false;
  const a = statSync(source);
  const b = statSync(target);
  return a.size === b.size && Math.abs(a.mtimeMs - b.mtimeMs) < 0.01;
}

/** Creates a hard link, or a copy if the file system does not allow one. */
export function linkFile(source: string, target: string): void {
  const existing = statSync(target, { throwIfNoEntry: false, bigint: true });
  if (existing?.ino === statSync(source, { bigint: true }).ino) return;
  prepareTarget(target);
  try {
    linkSync(source, target);
  } catch {
    copyFile(source, target);
  }
}

export async function readOutputBytes(output: OutputFile): Promise<Buffer> {
  if ('make' in output) return output.make();
  return 'copyOf' in output ? readFileSync(output.copyOf) : Buffer.from(output.content);
}

/** Writes the file unless its content is unchanged. */
export async function writeOutput(directory: string, output: OutputFile): Promise<void> {
  const file = join(directory, output.path);
  const existing = statSync(file, { throwIfNoEntry: false });
  if ('copyOf' in output && statSync(output.copyOf).size > MAX_BUFFERED_BYTES)
    return isIdenticalCopy(output.copyOf, file) ? undefined : copyFile(output.copyOf, file);
  if (existing && 'make' in output) return;
  const bytes = await readOutputBytes(output);
  if (existing?.isFile() && existing.size === bytes.length && readFileSync(file).equals(bytes)) return;
  prepareTarget(file);
  // An existing `make` output is never regenerated, so it must be written atomically.
  writeFileSync('make' in output ? `${file}.part` : file, bytes);
  if ('make' in output) renameSync(`${file}.part`, file);
}

export function removeWithEmptyParents(directory: string, path: string): void {
  const file = join(directory, path);
  if (!file.startsWith(directory + sep) || !isFile(file)) return;
  rmSync(file);
  try {
    for (let parent = dirname(file); parent !== directory; parent = dirname(parent)) rmdirSync(parent);
  } catch {
    // Stops at the first directory that is not empty.
  }
}

/**
 * Removes the files that an earlier build listed in `manifest` and that are not in `paths`, then writes `paths` to
 * `manifest`. A file that no build wrote is never removed.
 */
export function removeStaleFiles(directory: string, manifest: string, paths: Set<string>): void {
  const previousPaths = existsSync(manifest) ? readFileSync(manifest, 'utf8').split('\n') : [];
  for (const path of previousPaths) if (path && !paths.has(path)) removeWithEmptyParents(directory, path);
  mkdirSync(dirname(manifest), { recursive: true });
  rmSync(manifest, { force: true });
  writeFileSync(manifest, [...paths].sort().join('\n'));
}
