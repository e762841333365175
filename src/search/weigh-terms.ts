import type { SearchRecord } from './records';
import { isStopWord } from './shared/english';
import { packPosting } from './shared/posting';
import { tokenize } from './shared/tokenize';

/** The weight of one occurrence, by field. */
const FIELDS = { title: 8, heading: 4, alias: 4, keywords: 2, trail: 0.4, text: 1, details: 0.5 };

/** As in BM25: the count at which a term has half its maximum weight, and the length of a typical section. */
const HALF_WEIGHT = 2;
const USUAL_LENGTH = 500;

/** `search` says less about a page on `OpenSearch` than about one on search. */
const PART_OF_WORD = 0.5;

const MAX_MEMOIZED_LENGTH = 40;

const termCache = new Map<string, { term: string; share: number }[]>();

/** Returns the terms of a whitespace-delimited token. A site repeats most tokens, so they are memoized. */
function getTerms(piece: string): { term: string; share: number }[] {
  let terms = termCache.get(piece);
  if (!terms) {
    terms = tokenize(piece).flatMap(({ parts, whole }) => [
      ...parts.map(({ term }) => ({ term, share: whole ? PART_OF_WORD : 1 })),
      ...(whole ? [{ term: whole.term, share: 1 }] : []),
    ]);
    if (piece.length <= MAX_MEMOIZED_LENGTH) termCache.set(piece, terms);
  }
  return terms;
}

/** The share of a name that each of its terms makes up. */
function getTermShares(name: string): Map<string, number> {
  const words = tokenize(name).map(({ parts, whole }) => ({
    whole,
    parts: parts.filter(({ term }) => !isStopWord(term)),
  }));
  const length = words.reduce((total, { parts }) => total + parts.length, 0);
  const shares = new Map<string, number>();
  for (const { parts, whole } of words) {
    for (const { term } of parts) shares.set(term, (shares.get(term) ?? 0) + 1 / length);
    if (whole && length > 0) shares.set(whole.term, parts.length / length);
  }
  return shares;
}

/** Returns each term of `record`, with its packed posting. */
export function weighTerms(record: SearchRecord, pageWeight: number): Map<string, number> {
  const { title, heading, alias = '', keywords = '', trail, text, details } = record;
  const counts = new Map<string, number>();
  const countTerms = (field: string, amount: number): void => {
    for (const piece of field.split(/\s/)) {
      for (const { term, share } of getTerms(piece))
        counts.set(term, (counts.get(term) ?? 0) + amount * share);
    }
  };
  const getLengthFactor = (field: string): number => 1 / (0.6 + (0.4 * field.length) / USUAL_LENGTH);

  if (heading === undefined) {
    countTerms(title, FIELDS.title);
    countTerms(alias, FIELDS.alias);
    countTerms(keywords, FIELDS.keywords);
    countTerms(trail.join('\n'), FIELDS.trail);
  } else countTerms(heading, FIELDS.heading);
  countTerms(text, FIELDS.text * getLengthFactor(text));
  countTerms(details, FIELDS.details * getLengthFactor(details));

  const names = getTermShares(heading ?? title);
  const aliases = getTermShares(alias);
  for (const [term, total] of counts) {
    const posting = packPosting({
      weight: (pageWeight * total) / (total + HALF_WEIGHT),
      name: pageWeight * (names.get(term) ?? 0),
      alias: pageWeight * (aliases.get(term) ?? 0),
    });
    counts.set(term, posting);
  }
  return counts;
}
