import { computeDigest } from '../support/digest';
import type { SearchPage, SearchRecord } from './records';
import { MANIFEST_FILE } from './shared/index-reader';
import { splitSegments } from './shared/match-endpoints';
import { SEARCH_KINDS, type Endpoint, type Manifest, type TermShard } from './shared/types';
import { MIN_CORRECTED_LENGTH } from './shared/typos';
import { weighTerms } from './weigh-terms';

/** In characters of JSON. A query reads a shard for each word, and a passage file for each result it shows. */
const SHARD_SIZE = 24_000;
const PASSAGE_FILE_SIZE = 6_000;

/** A pack is parsed between two keystrokes. An index of more than `MAX_PACKS` is too large to prefetch. */
const PACK_SIZE = 400_000;
const MAX_PACKS = 25;

const CORRECTABLE = new RegExp(String.raw`^\p{L}{${MIN_CORRECTED_LENGTH - 1},24}$`, 'u');

const LIST_WEIGHT = 0.3;

// API and blog pages are in the index of every version.
const postingsCache = new WeakMap<SearchRecord, Map<string, number>>();

function buildInvertedIndex(pages: SearchPage[]): TermShard {
  const terms = new Map<string, { last: number; postings: number[] }>();
  let number = 0;
  for (const { records, weight } of pages) {
    for (const record of records) {
      const postings =
        postingsCache.get(record) ?? weighTerms(record, record.isList ? weight * LIST_WEIGHT : weight);
      postingsCache.set(record, postings);
      for (const [term, posting] of postings) {
        let entry = terms.get(term);
        if (!entry) terms.set(term, (entry = { last: 0, postings: [] }));
        entry.postings.push(number - entry.last, posting);
        entry.last = number;
      }
      number += 1;
    }
  }
  return [...terms.keys()].sort().map((term) => [term, terms.get(term)?.postings ?? []]);
}

/** Splits `items` into one or more JSON arrays of about `size` characters, each with the index of its first item. */
function splitIntoChunks<T>(
  items: T[],
  size: number,
  toJson: (item: T) => string = JSON.stringify,
): { first: number; json: string }[] {
  let group = { first: 0, length: 0, items: [] as string[] };
  const groups = [group];
  items.forEach((item, index) => {
    const json = toJson(item);
    if (group.length > 0 && group.length + json.length > size) {
      groups.push((group = { first: index, length: 0, items: [] }));
    }
    group.items.push(json);
    group.length += json.length;
  });
  return groups.map(({ first, items: parts }) => ({ first, json: `[${parts.join(',')}]` }));
}

type IndexFile = [name: string, json: string];

const toNumberedFiles = (name: string, parts: { json: string }[]): IndexFile[] =>
  parts.map(({ json }, number) => [`${name}-${number}`, json]);

/** Returns the files of one index, by their names in its directory. */
export function buildIndex(pages: SearchPage[]): Map<string, string> {
  const records = pages.flatMap((page) => page.records);
  const terms = buildInvertedIndex(pages);
  const shards = splitIntoChunks(terms, SHARD_SIZE);
  const passages = splitIntoChunks(
    records.map(({ alias, keywords, isList, ...passage }) => passage),
    PASSAGE_FILE_SIZE,
  );
  const endpoints = records.flatMap(({ method, endpoint }, number): Endpoint[] =>
    method && endpoint ? [[number, method, splitSegments(endpoint)]] : [],
  );
  const files: IndexFile[] = [
    ...toNumberedFiles('terms', shards),
    ['vocabulary', JSON.stringify(terms.map(([term]) => term).filter((term) => CORRECTABLE.test(term)))],
    ['endpoints', JSON.stringify(endpoints)],
    ...toNumberedFiles('passages', passages),
  ];
  const packed = splitIntoChunks(files, PACK_SIZE, ([name, json]) => `["${name}",${json}]`);
  const packs = packed.length > MAX_PACKS ? [] : toNumberedFiles('pack', packed);
  const manifest: Manifest = {
    folder: computeDigest(files.map(([, json]) => computeDigest(json))),
    terms: shards.map(({ first }) => terms[first]?.[0] ?? ''),
    passages: passages.map(({ first }) => first),
    packs: packs.length,
    sizes: pages.map((page) => page.records.length),
    kinds: pages.map(({ kind }) => SEARCH_KINDS.indexOf(kind)),
  };
  return new Map([
    ...[...files, ...packs].map(([name, json]): IndexFile => [`${manifest.folder}/${name}.json`, json]),
    [MANIFEST_FILE, JSON.stringify(manifest)],
  ]);
}
