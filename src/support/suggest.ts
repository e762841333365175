import { distance } from 'fastest-levenshtein';

/** The candidate that `name` most likely misspells, if any is close. */
export function findNearest(name: string, candidates: Iterable<string>): string | undefined {
  const lowerCaseName = name.toLowerCase();
  let best: string | undefined;
  let limit = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= limit) continue;
    const edits = distance(lowerCaseName, candidate.toLowerCase());
    if (edits >= limit) continue;
    best = candidate;
    limit = edits;
  }
  return best;
}

/** ` Did you mean "title"?`, or an empty string, to append to a message. */
export function formatSuggestion(name: string, candidates: Iterable<string>): string {
  const match = findNearest(name, candidates);
  return match === undefined ? '' : ` Did you mean "${match}"?`;
}
