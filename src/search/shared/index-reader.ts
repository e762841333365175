import {
  SEARCH_KINDS,
  type Endpoint,
  type Manifest,
  type Pack,
  type Passage,
  type SearchKind,
  type TermShard,
} from './types';

export const MANIFEST_FILE = 'index.json';

/** Returns the parsed JSON of a file, by its name in the index's directory. */
export type ReadFile = (name: string) => Promise<unknown>;

export interface IndexReader {
  /** For each record, its page and whether it is that page's top. */
  records: { page: number; kind: SearchKind; isTop: boolean }[];
  getPostings(term: string): Promise<number[] | undefined>;
  findByPrefix(prefix: string): Promise<TermShard>;
  /** The words that a misspelling may be corrected to. */
  getVocabulary(): Promise<string[]>;
  getEndpoints(): Promise<Endpoint[]>;
  getPassage(record: number): Promise<Passage>;
  /** Starts to download the whole index, so that later queries need no request. */
  prefetchAll(): void;
}

/** Counts the leading items that pass, by binary search. Those that pass must come first. */
function countWhile<T>(items: T[], passes: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Reads each file of an index when it is first needed. A failed read is not cached. */
export async function openIndex(read: ReadFile): Promise<IndexReader> {
  const manifest = (await read(MANIFEST_FILE)) as Manifest;
  const loaded = new Map<string, Promise<unknown>>();

  function readCachedFile<T>(name: string): Promise<T> {
    if (!loaded.has(name)) {
      const content = read(`${manifest.folder}/${name}.json`);
      loaded.set(name, content);
      content.catch(() => loaded.delete(name));
    }
    return loaded.get(name) as Promise<T>;
  }

  let prefetch: Promise<void> | undefined;
  async function readPacks(): Promise<void> {
    for (let number = 0; number < manifest.packs; number += 1) {
      const pack = (await read(`${manifest.folder}/pack-${number}.json`)) as Pack;
      for (const [name, content] of pack) loaded.set(name, Promise.resolve(content));
    }
  }

  const getShardIndex = (term: string): number =>
    Math.max(0, countWhile(manifest.terms, (first) => first <= term) - 1);
  const readShard = (number: number): Promise<TermShard> => readCachedFile(`terms-${number}`);

  return {
    records: manifest.sizes.flatMap((size, page) => {
      const kind = SEARCH_KINDS[manifest.kinds[page] ?? 0] ?? 'guide';
      return Array.from({ length: size }, (_, position) => ({ page, kind, isTop: position === 0 }));
    }),
    async getPostings(term) {
      const terms = await readShard(getShardIndex(term));
      const entry = terms[countWhile(terms, ([other]) => other < term)];
      return entry?.[0] === term ? entry[1] : undefined;
    },
    async findByPrefix(prefix) {
      // At most two shards: a one-letter prefix would otherwise download a large part of the index.
      const first = getShardIndex(prefix);
      const numbers = manifest.terms[first + 1]?.startsWith(prefix) ? [first, first + 1] : [first];
      return (await Promise.all(numbers.map(readShard))).flat().filter(([term]) => term.startsWith(prefix));
    },
    // After a failure, files are still fetched as queries need them.
    prefetchAll: () => void (prefetch ??= readPacks().catch(() => undefined)),
    getVocabulary: () => readCachedFile('vocabulary'),
    getEndpoints: () => readCachedFile('endpoints'),
    async getPassage(record) {
      const number = countWhile(manifest.passages, (first) => first <= record) - 1;
      const passages = await readCachedFile<Passage[]>(`passages-${number}`);
      return passages[record - (manifest.passages[number] ?? 0)] as Passage;
    },
  };
}
