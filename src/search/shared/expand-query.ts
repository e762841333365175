import {
  isFillerWord,
  isStopWord,
  joinPhrasalVerbs,
  listVerbForms,
  listNumberForms,
  listSynonyms,
} from './english';
import type { IndexReader } from './index-reader';
import { findCorrections, MIN_CORRECTED_LENGTH, listTranspositions } from './typos';
import { tokenize, type Word } from './tokenize';

/** A term of the index that matches one or more query words. `slots` are the indexes of those words. */
export interface TermExpansion {
  term: string;
  postings: number[];
  slots: number[];
  /** 1 for an exact match, and lower for inflections, synonyms, completions and corrections. */
  quality: number;
  /** The typo that this term corrects. */
  typed?: string;
}

export interface ExpandedQuery {
  size: number;
  /** The slots of filler words, unless the query has no other words. */
  fillerSlots: number[];
  expansions: TermExpansion[];
}

const QUALITY = {
  number: 0.92,
  form: 0.7,
  synonym: 0.7,
  unfinished: 0.85,
  longer: 0.45,
  typo: 0.8,
  part: 0.6,
};
const MAX_WORDS = 16;
const MAX_COMPLETIONS = 24;
const MAX_CORRECTIONS = 4;

type TermMatch = Omit<TermExpansion, 'slots'>;

async function lookUpTerms(index: IndexReader, terms: string[], quality: number): Promise<TermMatch[]> {
  const found = await Promise.all(
    [...new Set(terms)].map(async (term) => ({ term, quality, postings: await index.getPostings(term) })),
  );
  return found.filter((entry): entry is TermMatch => entry.postings !== undefined);
}

async function lookUpSingularAndPlural(index: IndexReader, term: string, quality = 1): Promise<TermMatch[]> {
  const found = await Promise.all([
    lookUpTerms(index, [term], quality),
    lookUpTerms(index, listNumberForms(term), quality * QUALITY.number),
  ]);
  return found.flat();
}

async function findCompletions(index: IndexReader, prefix: string, quality: number): Promise<TermMatch[]> {
  return (await index.findByPrefix(prefix))
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, MAX_COMPLETIONS)
    .map(([term, postings]) => ({ term, postings, quality }));
}

async function expandWord(index: IndexReader, term: string, isLast: boolean): Promise<TermMatch[]> {
  const [exact, forms, synonyms] = await Promise.all([
    lookUpSingularAndPlural(index, term),
    lookUpTerms(index, listVerbForms(term), QUALITY.form),
    lookUpTerms(index, listSynonyms(term), QUALITY.synonym),
  ]);
  const found = [...exact, ...forms, ...synonyms];
  // Release 1.1 is 1.1.0, and not 1.18.
  const releases = term.includes('.') ? await findCompletions(index, `${term}.`, QUALITY.unfinished) : [];
  if (releases.length > 0) return [...found, ...releases];
  if (isLast || exact.length === 0) {
    found.push(
      ...(await findCompletions(index, term, exact.length > 0 ? QUALITY.longer : QUALITY.unfinished)),
    );
  }
  if (found.length > 0 || term.length < 3 || /^[\d.]+$/.test(term) || isFillerWord(term)) return found;
  // In a word this short, any edit but a transposition produces another word.
  const words =
    term.length < MIN_CORRECTED_LENGTH
      ? listTranspositions(term)
      : findCorrections(term, await index.getVocabulary()).slice(0, MAX_CORRECTIONS);
  const corrected = await Promise.all(
    words.map((word) => lookUpSingularAndPlural(index, word, QUALITY.typo)),
  );
  return corrected.flat().map((match) => ({ ...match, typed: term }));
}

function listSignificantWords(query: string): Word[] {
  const words = tokenize(joinPhrasalVerbs(query), { isQuery: true });
  const kept = words.filter(({ parts, whole }) => whole || !parts.every(({ term }) => isStopWord(term)));
  return (kept.length > 0 ? kept : words).slice(0, MAX_WORDS);
}

/** Returns every term that `query` may mean: its words, and their inflections, completions and corrections. */
export async function expandQuery(index: IndexReader, query: string): Promise<ExpandedQuery> {
  const terms: string[] = [];
  const pending: Promise<TermExpansion[]>[] = [];
  const addExpansions = (slots: number[], found: Promise<TermMatch[]>, share = 1): number =>
    pending.push(
      found.then((all) => all.map((match) => ({ ...match, slots, quality: match.quality * share }))),
    );

  const words = listSignificantWords(query);
  for (const word of words) {
    const isLast = word === words.at(-1);
    const slots = word.parts.slice(0, Math.max(0, MAX_WORDS - terms.length)).map(({ term }, position) => {
      const slot = terms.push(term) - 1;
      addExpansions(
        [slot],
        expandWord(index, term, isLast && position === word.parts.length - 1),
        word.whole ? QUALITY.part : 1,
      );
      return slot;
    });
    if (word.whole && slots.length > 0) addExpansions(slots, lookUpSingularAndPlural(index, word.whole.term));
  }
  // "web hook" also finds "webhook".
  for (let slot = 1; slot < terms.length; slot += 1) {
    addExpansions(
      [slot - 1, slot],
      lookUpSingularAndPlural(index, `${terms[slot - 1]}${terms[slot]}`),
      QUALITY.number,
    );
  }
  const fillerSlots = terms.every(isFillerWord)
    ? []
    : terms.flatMap((term, slot) => (isFillerWord(term) ? slot : []));
  return { size: terms.length, fillerSlots, expansions: (await Promise.all(pending)).flat() };
}
