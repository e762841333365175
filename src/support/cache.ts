import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { computeDigest } from './digest';

export interface Cache {
  /**
   * The result of `compute`, from an earlier call with an equal `key` where there was one. Key and result are
   * JSON. A result is shared between callers, so none may change it.
   */
  getOrCompute<T>(key: unknown[], compute: () => T | Promise<T>): Promise<T>;
}

export const NO_CACHE: Cache = { getOrCompute: async (_key, compute) => compute() };

export interface StoredCache extends Cache {
  /** Stores the entries that this process used, and drops the rest unless `keepUnused`. */
  save(keepUnused?: boolean): void;
  /** Takes in the entries of another cache's file. */
  absorb(file: string, version: string): void;
}

/** An entry's name, a space and its JSON, as a line of the file. Bytes take half the memory of a string, outside the heap. */
type Line = Buffer;

/** With the digest of the rest, a file that is cut off or changed is known for damaged. */
const createHeaderLine = (version: string, lines: Line[]): Line =>
  Buffer.from(`${version} ${computeDigest(lines.map(computeDigest))}\n`);

function readEntries(file: string, version: string): Map<string, Line> {
  try {
    const bytes = readFileSync(file);
    const lines: Line[] = [];
    for (let start = 0, end; start < bytes.length; start = end) {
      end = bytes.indexOf('\n', start) + 1 || bytes.length;
      lines.push(bytes.subarray(start, end));
    }
    if (!lines.shift()?.equals(createHeaderLine(version, lines))) return new Map();
    return new Map(lines.map((line) => [line.toString('utf8', 0, line.indexOf(' ')), line]));
  } catch {
    return new Map();
  }
}

function writeLines(file: string, lines: Line[]): void {
  const descriptor = openSync(file, 'w');
  try {
    for (const line of lines) writeFileSync(descriptor, line);
  } finally {
    closeSync(descriptor);
  }
}

/** A cache in one file. Entries written under another `version` came from other code and are ignored. */
export function openCache(file: string, version: string): StoredCache {
  const stored = readEntries(file, version);
  const used = new Set<string>();
  const pending = new Map<string, Promise<unknown>>();
  // A result is parsed once for as long as something holds it, and its JSON alone is kept after that.
  const live = new Map<string, WeakRef<object>>();
  let changed = false;

  async function loadEntry<T>(name: string, compute: () => T | Promise<T>): Promise<T> {
    const json = stored.get(name)?.toString('utf8', name.length).trim();
    const value = json ? (JSON.parse(json) as T) : await compute();
    if (!json) stored.set(name, Buffer.from(`${name} ${JSON.stringify(value) ?? ''}\n`));
    changed ||= !json;
    if (value && typeof value === 'object') live.set(name, new WeakRef(value));
    return value;
  }

  return {
    async getOrCompute<T>(key: unknown[], compute: () => T | Promise<T>): Promise<T> {
      const name = computeDigest(key);
      used.add(name);
      const known = live.get(name)?.deref() ?? pending.get(name);
      if (known) return known as T | Promise<T>;
      const loading = loadEntry(name, compute).finally(() => pending.delete(name));
      pending.set(name, loading);
      return loading;
    },
    absorb(other, otherVersion) {
      for (const [name, line] of readEntries(other, otherVersion)) stored.set(name, line);
      changed = true;
    },
    save(keepUnused = false) {
      if (!changed) return;
      const lines = [...stored].filter(([name]) => keepUnused || used.has(name)).map(([, line]) => line);
      try {
        mkdirSync(dirname(file), { recursive: true });
        // Written by rename, so that a killed build leaves the old file or the new one, never half of one.
        writeLines(`${file}.${process.pid}`, [createHeaderLine(version, lines), ...lines]);
        renameSync(`${file}.${process.pid}`, file);
        changed = false;
      } catch {
        // A read-only directory, or a full disk, can still be checked.
        if (existsSync(`${file}.${process.pid}`)) rmSync(`${file}.${process.pid}`);
      }
    },
  };
}
