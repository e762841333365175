// Writes arbitrary text into Markdown so that a parser reads it back as the same text.

/** An underscore inside a word and an ampersand that starts no character reference are not syntax. */
const INLINE_SYNTAX = /[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** The position before the character that would start a heading, a list or a thematic break, or end a heading. */
const BLOCK_SYNTAX = /^(?=#{1,6}(?: |$)|[+-](?: |$)|[-= ]+$)|(?<=^\d{1,9})(?=[.)](?: |$))|(?<= )(?=#+$)/g;

/** Returns `text` on one line, without control characters, and with its GitHub Flavored Markdown syntax escaped. */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(INLINE_SYNTAX, '\\$&')
    .replace(BLOCK_SYNTAX, '\\');

/** The same for MDX, in which braces are syntax too. */
export const escapeMdx = (text: string): string => escapeMarkdown(text).replace(/[{}]/g, '\\$&');

/** A run of at least `minLength` backticks that is longer than any in `text`. */
function getBacktickDelimiter(text: string, minLength: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minLength));
}

export function toInlineCode(text: string): string {
  const delimiter = getBacktickDelimiter(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return [delimiter, text.replace(/\s*[\r\n]\s*/g, ' '), delimiter].join(padding);
}

export function toCodeFence(text: string, language: string): string {
  const delimiter = getBacktickDelimiter(text, 3);
  return `${delimiter}${language}\n${text}\n${delimiter}`;
}
