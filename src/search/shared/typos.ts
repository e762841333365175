import { distance } from 'fastest-levenshtein';
import { areOpposites } from './english';

export const MIN_CORRECTED_LENGTH = 4;

/** Lists `typed` with each adjacent pair swapped. That is one typo, where Levenshtein counts two edits. */
export const listTranspositions = (typed: string): string[] =>
  Array.from(
    { length: typed.length - 1 },
    (_, position) =>
      typed.slice(0, position) +
      typed.charAt(position + 1) +
      typed.charAt(position) +
      typed.slice(position + 2),
  );

/**
 * Finds the words with the lowest edit distance, up to `limit`. Each is truncated to `length` before it is
 * compared.
 */
function findClosestWords(typed: string, words: string[], limit: number, length?: number): string[] {
  const swaps = listTranspositions(typed);
  let found: string[] = [];
  for (const word of words) {
    const compared = word.slice(0, length);
    if (Math.abs(compared.length - typed.length) > limit) continue;
    const edits = distance(typed, compared);
    if (edits > limit + 1) continue;
    const typoCount = Math.min(edits, ...swaps.map((swapped) => 1 + distance(swapped, compared)));
    if (typoCount < limit) {
      found = [word];
      limit = typoCount;
    } else if (typoCount === limit) found.push(word);
  }
  return found;
}

/** Finds the words nearest to a typo: one edit away, or two in a long word. `typed` may also be a prefix. */
export function findCorrections(typed: string, words: string[]): string[] {
  const vocabulary = words.filter((word) => !areOpposites(typed, word));
  const whole = findClosestWords(typed, vocabulary, typed.length < 8 ? 1 : 2);
  if (whole.length > 0 || typed.length <= MIN_CORRECTED_LENGTH) return whole;
  const longer = vocabulary.filter((word) => word[0] === typed[0] && word.length > typed.length);
  return [
    ...new Set([0, 1].flatMap((missing) => findClosestWords(typed, longer, 1, typed.length + missing))),
  ];
}
