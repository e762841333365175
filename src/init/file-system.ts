import fs from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { decodeText } from '../support/decode-text';
import { InputError } from '../support/problem';

/** Returns `path` relative to `directory`, with `/` on every system and without Unicode normalization. */
export const toRelativeName = (directory: string, path: string): string =>
  relative(directory, path).replaceAll(sep, '/');

/** Whether `path` is `directory` or is inside it. */
export const isInside = (directory: string, path: string): boolean =>
  join(path, sep).startsWith(join(directory, sep));

/** Resolves the symbolic links of `path`, whose last segments need not exist. */
export const resolveRealPath = (path: string): string =>
  fs.existsSync(path) ? fs.realpathSync(path) : join(resolveRealPath(dirname(path)), basename(path));

export const readText = (path: string): string => decodeText(fs.readFileSync(path));

/** Returns `undefined` if `file` does not exist. */
export function readJsonFile<T>(file: string): T | undefined {
  try {
    return fs.existsSync(file) ? (JSON.parse(readText(file)) as T) : undefined;
  } catch (error) {
    throw new InputError(
      `Cannot read ${file}: ${(error as Error).message}. Fix it and run the command again.`,
    );
  }
}

/**
 * Replaces `file`, or its link target, atomically, so that a full disk cannot truncate it. write-file-atomic can:
 * it treats a short write as complete.
 */
export function replaceFile(file: string, text: string): void {
  const target = resolveRealPath(file);
  const temporaryFile = `${target}.refbook-new`;
  try {
    fs.writeFileSync(temporaryFile, text, { mode: fs.statSync(target, { throwIfNoEntry: false })?.mode });
    fs.renameSync(temporaryFile, target);
  } finally {
    fs.rmSync(temporaryFile, { force: true });
  }
}
