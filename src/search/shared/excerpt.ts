import type { Highlighted, Passage } from './types';
import { tokenize, type Span } from './tokenize';

const EXCERPT_LENGTH = 180;
const EXCERPT_LEAD = 36;
const QUOTE_LENGTH = 420;

/** Each term to highlight, with the indexes of the query words that it matches. */
export type Terms = Map<string, number[]>;

function findMatches(text: string, terms: Terms): Span[] {
  return tokenize(text).flatMap(({ parts, whole }) =>
    whole && terms.has(whole.term) ? [whole] : parts.filter(({ term }) => terms.has(term)),
  );
}

export function highlightTerms(text: string, terms: Terms): Highlighted {
  const edges = [0];
  for (const { start, end } of findMatches(text, terms)) {
    if (edges.length > 1 && start <= (edges.at(-1) ?? 0)) edges[edges.length - 1] = end;
    else edges.push(start, end);
  }
  return edges.map((edge, position) => text.slice(edge, edges[position + 1]));
}

const listSlots = (text: string, terms: Terms): number[] =>
  findMatches(text, terms).flatMap(({ term }) => terms.get(term) ?? []);

/** Returns the index of the first piece with the most query words, and the query words that any piece has. */
function findBestPiece(pieces: string[], terms: Terms): { best: number; slots: number[] } {
  const slotCount = new Set([...terms.values()].flat()).size;
  const slots: number[] = [];
  let best = 0;
  let maxCount = 0;
  for (const [index, piece] of pieces.entries()) {
    const found = new Set(listSlots(piece, terms));
    slots.push(...found);
    if (found.size > maxCount) {
      best = index;
      maxCount = found.size;
    }
    if (maxCount === slotCount) break;
  }
  return { best, slots };
}

/**
 * Takes about `length` characters from offset `from`, at word boundaries if possible, with an ellipsis at each cut.
 */
function truncateText(text: string, from: number, length: number): string {
  let piece = text.slice(from, from + length);
  if (from > 0) piece = `…${piece.replace(/^\S{0,20}\s|^\p{Cs}/u, '')}`;
  return from + length < text.length ? `${piece.replace(/\s\S{0,20}$|\p{Cs}$/u, '')}…` : piece;
}

/** Code and field names are shown only for a word that the result shows nowhere else. */
function findBestLine({ title, heading = '', endpoint = '', text, details }: Passage, terms: Terms): string {
  const prose = text.split('\n');
  const code = details.split('\n');
  const { best, slots } = findBestPiece(prose, terms);
  const visibleSlots = new Set([...slots, ...listSlots(`${title} ${heading} ${endpoint}`, terms)]);
  const missing = new Map(
    [...terms].filter(([, termSlots]) => termSlots.some((slot) => !visibleSlots.has(slot))),
  );
  const inCode = findBestPiece(missing.size > 0 ? code : [], missing);
  return (inCode.slots.length > 0 || !text ? code[inCode.best] : prose[best]) ?? '';
}

/** A line or two around the best match. */
export function createExcerpt(passage: Passage, terms: Terms): Highlighted {
  const line = findBestLine(passage, terms);
  const first = findMatches(line, terms)[0]?.start ?? 0;
  return highlightTerms(
    truncateText(line, first < 2 * EXCERPT_LEAD ? 0 : first - EXCERPT_LEAD, EXCERPT_LENGTH),
    terms,
  );
}

/** The best paragraph, word for word, in whole sentences where they fit. */
export function createQuotation(text: string, terms: Terms): Highlighted {
  const blocks = text.split('\n');
  const sentences = (blocks[findBestPiece(blocks, terms).best] ?? '').split(/(?<=[.!?] |[。！？])/);
  const { best } = findBestPiece(sentences, terms);
  const start = sentences.slice(0, best + 1).join('').length > QUOTE_LENGTH ? best : 0;
  let quote = '';
  for (const sentence of sentences.slice(start)) {
    if (quote && quote.length + sentence.length > QUOTE_LENGTH) break;
    quote += sentence;
  }
  return highlightTerms(truncateText(quote.trim(), 0, QUOTE_LENGTH), terms);
}
