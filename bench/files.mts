import fs from 'node:fs';
import path from 'node:path';
import sumBy from 'lodash/sumBy.js';
import uniqBy from 'lodash/uniqBy.js';

export const ROOT = path.resolve(import.meta.dirname, '..');

/** The sorted POSIX paths of all files under `directory`, relative to it. */
export function listFiles(directory: string): string[] {
  if (!fs.existsSync(directory)) return [];
  return fs
    .readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      path.relative(directory, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'),
    )
    .sort();
}

/** `bytes` counts every file, as an upload does. `diskBytes` counts hard links to one inode once. */
export function getDirectorySize(directory: string): { bytes: number; diskBytes: number } {
  const stats = listFiles(directory).map((name) => fs.statSync(path.join(directory, name)));
  return { bytes: sumBy(stats, 'size'), diskBytes: sumBy(uniqBy(stats, 'ino'), 'size') };
}

export const readText = (...segments: string[]): string => fs.readFileSync(path.join(...segments), 'utf8');

export function writeFiles(directory: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    fs.writeFileSync(path.join(directory, name), content);
  }
}

export function copyIfExists(source: string, target: string): void {
  if (fs.existsSync(source)) fs.cpSync(source, target, { recursive: true });
}

export function removePath(...segments: string[]): void {
  fs.rmSync(path.join(...segments), { recursive: true, force: true });
}
