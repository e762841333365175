import sortedLastIndexBy from 'lodash/sortedLastIndexBy.js';
import { parseEntities } from 'parse-entities';
import { safeDecodeUriComponent } from '../../support/shared/url';

/** A text with some of its escapes decoded. */
export interface Decoding {
  text: string;
  /** The offset in the original text at which the character at `offset` starts. */
  toOriginalOffset(offset: number): number;
}

type Scheme = [pattern: RegExp, decode: (escape: string) => string];

const MAX_DEPTH = 3;
const PERCENT_ESCAPE = String.raw`%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}`;

const SCHEMES: Scheme[] = [
  [/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (escape) => JSON.parse(`"${escape}"`) as string],
  [new RegExp(PERCENT_ESCAPE, 'gi'), safeDecodeUriComponent],
  [
    new RegExp(`${PERCENT_ESCAPE}|\\+`, 'gi'),
    (escape) => (escape === '+' ? ' ' : safeDecodeUriComponent(escape)),
  ],
  [/&#?\w{1,10};/g, (escape) => parseEntities(escape)],
];

function decodeScheme(parent: Decoding, [pattern, decode]: Scheme): Decoding {
  /** For each escape, the offset after it in the result, and how much shorter the result is by then. */
  const shifts: { end: number; shift: number }[] = [];
  let shift = 0;
  const text = parent.text.replace(pattern, (escape, offset: number) => {
    const decoded = decode(escape);
    shift += escape.length - decoded.length;
    shifts.push({ end: offset + escape.length - shift, shift });
    return decoded;
  });
  const toParentOffset = (offset: number): number =>
    offset + (shifts[sortedLastIndexBy(shifts, { end: offset, shift: 0 }, 'end') - 1]?.shift ?? 0);
  return { text, toOriginalOffset: (offset) => parent.toOriginalOffset(toParentOffset(offset)) };
}

/** `text` itself, and each distinct result of decoding its JSON, percent and XML escapes in any order. */
export function listDecodings(text: string): Decoding[] {
  const decodings = new Map<string, Decoding>([[text, { text, toOriginalOffset: (offset) => offset }]]);
  let level = [...decodings.values()];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const next: Decoding[] = [];
    for (const decoding of level.flatMap((parent) => SCHEMES.map((scheme) => decodeScheme(parent, scheme)))) {
      if (decodings.has(decoding.text)) continue;
      decodings.set(decoding.text, decoding);
      next.push(decoding);
    }
    level = next;
  }
  return [...decodings.values()];
}
