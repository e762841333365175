/** `1 error`, `2 errors`. */
export const formatCount = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The one-based number of the line that contains `offset`. */
export const getLineNumber = (text: string, offset: number): number =>
  text.slice(0, offset).split('\n').length;

const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

/** The index of the first whole-word occurrence of `name` in `text`, or -1. */
export function indexOfWord(text: string, name: string): number {
  for (let index = name ? text.indexOf(name) : -1; index >= 0; index = text.indexOf(name, index + 1))
    if (!WORD_CHARACTER.test(`${text[index - 1] ?? ''}${text[index + name.length] ?? ''}`)) return index;
  return -1;
}

/** The first of `names` that occurs in `text` as a whole word. */
export const findMention = (text: string, names: string[]): string | undefined =>
  names.find((name) => indexOfWord(text, name) >= 0);
