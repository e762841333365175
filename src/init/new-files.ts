import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import partition from 'lodash/partition';
import sortBy from 'lodash/sortBy';
import { listParentPaths } from '../support/shared/url';
import { InputError } from '../support/problem';

/** Files to write, by name in the site: each is a text, or the path of a file to copy. */
export type NewFiles = Map<string, string | { copyOf: string }>;

const pathExists = (path: string): boolean => Boolean(fs.lstatSync(path, { throwIfNoEntry: false }));

/**
 * Writes the files that do not exist yet, and returns the names of those that do. They are staged, and moved in
 * only when all are written. If that or `finish` fails, `root` is left unchanged.
 */
export function writeNewFiles(root: string, files: NewFiles, finish?: () => void): string[] {
  const stagingDirectory = join(root, '.refbook-new');
  const createdPaths: string[] = [];
  try {
    createdPaths.push(fs.mkdirSync(root, { recursive: true }) ?? stagingDirectory);
    fs.rmSync(stagingDirectory, { recursive: true, force: true });
    const [existing, added] = partition([...files], ([name]) => pathExists(join(root, name)));
    for (const [name, content] of added) {
      fs.mkdirSync(dirname(join(stagingDirectory, name)), { recursive: true });
      if (typeof content === 'string') fs.writeFileSync(join(stagingDirectory, name), content);
      else fs.copyFileSync(content.copyOf, join(stagingDirectory, name));
    }
    // A new directory is moved with one rename. content/ identifies a site, so it goes last.
    for (const [name] of sortBy(added, ([name]) => name.startsWith('content/'))) {
      const first = [...listParentPaths(`/${name}`), name].find((part) => !pathExists(join(root, part)));
      if (first === undefined) continue;
      fs.renameSync(join(stagingDirectory, first), join(root, first));
      createdPaths.push(join(root, first));
    }
    finish?.();
    fs.rmSync(stagingDirectory, { recursive: true, force: true });
    return existing.map(([name]) => name);
  } catch (error) {
    for (const path of createdPaths.length ? [stagingDirectory, ...createdPaths] : [])
      fs.rmSync(path, { recursive: true, force: true });
    throw new InputError(
      `Cannot write in ${root}: ${(error as Error).message}. Nothing was written. Choose another directory, or free disk space.`,
    );
  }
}

/** Calls `run` with a temporary directory that contains `files`, then removes it. */
export async function runInTempDirectory<T>(
  files: NewFiles,
  run: (directory: string) => Promise<T>,
): Promise<T> {
  const directory = fs.mkdtempSync(join(tmpdir(), 'refbook-trial-'));
  try {
    writeNewFiles(directory, files);
    return await run(directory);
  } finally {
    fs.rmSync(directory, { recursive: true, force: true });
  }
}
