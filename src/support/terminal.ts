// Users' text in terminals and CI logs must not start a line, move the cursor, or run a command of the CI runner.

/** Control characters but the tab, line separators, and the bidirectional overrides that reorder a line. */
const CONTROL_CHARACTER = /(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r' };

/** GitHub Actions obeys `::name::` at the start of a line. It and Azure Pipelines obey `##[name]` anywhere. */
const LEADING_COMMAND = /^(\s*)::/;
const INLINE_COMMAND = /(?<=##(?:vso)?)\[/gi;

const toUnicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Returns `text` as one line that is safe to print. Control characters become visible escapes, such as `\n`. */
export const escapeTerminalLine = (text: string): string =>
  text
    .replace(CONTROL_CHARACTER, (character) => SHORT_ESCAPES[character] ?? toUnicodeEscape(character))
    .replace(LEADING_COMMAND, '$1\\::')
    .replace(INLINE_COMMAND, '\\[');

/** The same for text whose line breaks are intended, such as a response body. Escaping twice changes nothing. */
export const escapeTerminalText = (text: string): string =>
  text.split(/\r?\n/).map(escapeTerminalLine).join('\n');

/** Indented JSON that is safe to print, and that parses to exactly `value`. */
export const formatTerminalJson = (value: unknown): string =>
  JSON.stringify(value, null, 2)
    .replace(CONTROL_CHARACTER, (character) => (character === '\n' ? character : toUnicodeEscape(character)))
    .replace(INLINE_COMMAND, toUnicodeEscape);
