import type { ExpandedQuery } from './expand-query';
import type { IndexReader } from './index-reader';
import { unpackPosting } from './posting';

type Records = IndexReader['records'];

/**
 * The weight of each query word in each record, at `record * size + slot`. A common word is in thousands of
 * records, so these are flat arrays.
 */
interface MatchTable {
  size: number;
  weights: Float32Array;
  names: Float32Array;
  aliases: Float32Array;
  /** Each word's share of the query: the fewer records have it, the larger. */
  shares: number[];
  /** The records that have any word, by page. */
  pages: Map<number, number[]>;
}

/** The weight factors of a word that is only in the page's top, or only in another of its sections. */
const FROM_TOP = 0.75;
const FROM_ELSEWHERE = 0.35;
/** Among sections that owe their score to the page's title, this favours the one that contains the words. */
const SECTION_BONUS = 0.1;
const NAME_BONUS = { top: 1, section: 0.45, question: 0.5 };
/** A filler word counts for this fraction of the rarest other word, however rare it is itself. */
const FILLER_WEIGHT = 0.15;
const ALIAS_WEIGHT = 0.95;
const PAGE_BONUS = 0.25;
const FURTHER_SECTION = 0.45;
const MAX_SECTIONS = 3;

const getValue = (values: ArrayLike<number>, position: number): number => values[position] ?? 0;

function raiseValue(values: Float32Array, position: number, value: number): void {
  if (value > getValue(values, position)) values[position] = value;
}

function buildMatchTable({ size, fillerSlots, expansions }: ExpandedQuery, records: Records): MatchTable {
  const createTable = (): Float32Array => new Float32Array(records.length * size);
  const weights = createTable();
  const names = createTable();
  const aliases = createTable();
  const counts = new Array<number>(size).fill(0);
  const isSeen = new Uint8Array(records.length);
  const pages = new Map<number, number[]>();
  for (const { postings, slots, quality } of expansions) {
    for (let position = 0, record = 0; position < postings.length; position += 2) {
      record += getValue(postings, position);
      const page = records[record]?.page ?? 0;
      if (!isSeen[record] && !pages.get(page)?.push(record)) pages.set(page, [record]);
      isSeen[record] = 1;
      const { weight, name, alias } = unpackPosting(getValue(postings, position + 1));
      for (const slot of slots) {
        const cell = record * size + slot;
        if (weights[cell] === 0) counts[slot] = getValue(counts, slot) + 1;
        raiseValue(weights, cell, weight * quality);
        raiseValue(names, cell, (name * quality) / slots.length);
        raiseValue(aliases, cell, (alias * quality) / slots.length);
      }
    }
  }
  const subjectRarities = counts.map((count, slot) =>
    fillerSlots.includes(slot) ? 0 : count === 0 ? 1 : Math.log(2 + records.length / count),
  );
  const fillerRarity = FILLER_WEIGHT * Math.max(...subjectRarities);
  const rarities = subjectRarities.map((rarity) => rarity || fillerRarity);
  const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
  return { size, weights, names, aliases, pages, shares: rarities.map((rarity) => rarity / total) };
}

/** Returns 1 if the name has every word of the query, and no other. */
function scoreName(names: Float32Array, record: number, { size, shares }: MatchTable): number {
  let nameShare = 0;
  let queryShare = 0;
  for (let slot = 0; slot < size; slot += 1) {
    const share = getValue(names, record * size + slot);
    nameShare += share;
    if (share > 0) queryShare += getValue(shares, slot);
  }
  const overlap = Math.min(1, nameShare) * queryShare;
  return overlap * Math.sqrt(overlap);
}

/** `best` is the page's greatest weight for each word. `top` is its first record, if that has any of them. */
function scoreSection(
  record: number,
  top: number | undefined,
  best: Float32Array,
  matchTable: MatchTable,
): number {
  const { size, weights, shares } = matchTable;
  let score = 0;
  for (let slot = 0; slot < size; slot += 1) {
    const inSection = getValue(weights, record * size + slot);
    const inTop = top === undefined ? 0 : getValue(weights, top * size + slot);
    const inPage = getValue(best, slot);
    const weight = Math.max(inSection, FROM_TOP * inTop, FROM_ELSEWHERE * inPage);
    score += getValue(shares, slot) * (weight + SECTION_BONUS * inSection + PAGE_BONUS * inPage);
  }
  return score;
}

/**
 * Returns scores by record. A page must have most of the query's words, and is represented by its best section,
 * which scores for the words that it contains and for a title or heading that equals the query.
 */
export function rankRecords(
  query: ExpandedQuery,
  records: Records,
  isQuestion: boolean,
): Map<number, number> {
  const matchTable = buildMatchTable(query, records);
  const { size, weights, names, aliases, shares, pages } = matchTable;
  const needed = Math.ceil((size - query.fillerSlots.length) * (isQuestion ? 0.5 : 0.6));
  const best = new Float32Array(size);
  const scores = new Map<number, number>();

  for (const sections of pages.values()) {
    let found = 0;
    let coverage = 0;
    best.fill(0);
    for (let slot = 0; slot < size; slot += 1) {
      for (const record of sections) raiseValue(best, slot, getValue(weights, record * size + slot));
      if (best[slot] === 0) continue;
      if (!query.fillerSlots.includes(slot)) found += 1;
      coverage += getValue(shares, slot);
    }
    if (found < needed) continue;

    const top = sections.find((record) => records[record]?.isTop);
    const scored = sections.map((record) => {
      const bonus = NAME_BONUS[isQuestion ? 'question' : record === top ? 'top' : 'section'];
      const name = Math.max(
        scoreName(names, record, matchTable),
        ALIAS_WEIGHT * scoreName(aliases, record, matchTable),
      );
      return { record, score: (scoreSection(record, top, best, matchTable) + bonus * name) * coverage ** 2 };
    });
    if (scored.length > 1) scored.sort((a, b) => b.score - a.score || a.record - b.record);
    let sectionCount = 0;
    for (const { record, score } of scored) {
      if (sectionCount > 0 && shares.some((_, slot) => weights[record * size + slot] === 0)) continue;
      scores.set(record, sectionCount === 0 ? score : score * FURTHER_SECTION);
      if ((sectionCount += 1) === MAX_SECTIONS) break;
    }
  }
  return scores;
}
