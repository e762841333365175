/** A term, and its offsets in the text. */
export interface Span {
  term: string;
  start: number;
  end: number;
}

/** `addDocument` has the parts `add` and `document`, and is `adddocument` as a whole. */
export interface Word {
  parts: Span[];
  whole?: Span;
}

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?:[\u0300-\u036fa-zA-Z0-9]|(?![${UNSPACED}])[\p{L}\p{N}\p{M}])`;
const WORD = new RegExp(
  String.raw`[vV]?(\d+(?:\.\d+)+)|(${LETTER}+)(?:[-_]+${LETTER}+)*(['’]s\b)?|((?:(?=[\p{L}\p{M}])[${UNSPACED}])+)`,
  'gu',
);
// In `getHTTPUrlsV2`: get, HTTP, Urls, V2. A plural such as `APIs` stays whole.
const PART = /\p{Lu}{2,}s(?!\p{Ll})|(?:\p{Lu}\p{M}*)+(?![\p{Ll}\p{M}])\p{N}*|\p{Lu}?[^\p{Lu}_-]+/gu;
const PLAIN = /^[A-Za-z][a-z]*$/;
const MAX_TERM_LENGTH = 64;

const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** Removes differences of case, accents and width. */
const foldText = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize();

const createSpan = (text: string, start: number, term = foldText(text)): Span => ({
  term: term.slice(0, MAX_TERM_LENGTH),
  start,
  end: start + text.length,
});

/** Scripts with no spaces are split into bigrams, which needs no dictionary. The last letter is a separate term. */
function splitBigrams(run: string, start: number): Word[] {
  const letters = [...run.matchAll(/.[\u3099\u309a\uff9e\uff9f]?/gu)];
  return letters.map((letter, position) => ({
    parts: [createSpan(letter[0] + (letters[position + 1]?.[0] ?? ''), start + letter.index)],
  }));
}

function splitCompound(text: string, start: number): Word {
  if (PLAIN.test(text)) return { parts: [createSpan(text, start, text.toLowerCase())] };
  const parts = [...text.matchAll(PART)]
    .map((part) => createSpan(part[0], start + part.index))
    .filter(({ term }) => term);
  if (parts.length < 2) return { parts };
  return { parts, whole: createSpan(text, start, parts.map(({ term }) => term).join('')) };
}

/** The index, the query and the highlighter share this tokenizer, so they agree. */
export function tokenize(text: string, { isQuery = false } = {}): Word[] {
  const words: Word[] = [];
  for (const match of text.matchAll(WORD)) {
    const [all, version, , possessive = '', run] = match;
    if (version) words.push({ parts: [createSpan(all, match.index, version)] });
    else if (!run) words.push(splitCompound(all.slice(0, all.length - possessive.length), match.index));
    else {
      const bigrams = splitBigrams(run, match.index);
      // A query's last bigram already contains its last letter.
      if (isQuery && bigrams.length > 1) bigrams.pop();
      for (const word of bigrams) words.push(word);
    }
  }
  return words;
}
