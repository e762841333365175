/** The relevance of a term to one record. Each field is from 0 to 1. */
export interface Posting {
  weight: number;
  /** The share of the record's title or heading that the term makes up. */
  name: number;
  /** The same for its second name: an operation's id, or a page's file name. */
  alias: number;
}

// Sixty divides evenly among names of up to six words.
const STEPS = 60;
const BASE = STEPS + 1;

const quantize = (share: number): number => Math.round(Math.min(share, 1) * STEPS);

export const packPosting = ({ weight, name, alias }: Posting): number =>
  Math.max(1, quantize(weight)) + BASE * (quantize(name) + BASE * quantize(alias));

export const unpackPosting = (packed: number): Posting => ({
  weight: (packed % BASE) / STEPS,
  name: (Math.floor(packed / BASE) % BASE) / STEPS,
  alias: Math.floor(packed / BASE ** 2) / STEPS,
});
