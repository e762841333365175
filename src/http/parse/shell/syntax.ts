import type { SourceText } from '../source-text';

/** Offsets in the text of the block. */
export interface Range {
  start: number;
  end: number;
}

export interface Edit extends Range {
  text: string;
}

/** Something that makes a command fail in a reader's shell. The interpreter continues with what the writer meant. */
export interface Defect {
  line: number;
  /** A sentence on what bash or curl does with the command as it is written. */
  reason: string;
  /** Applied to the block, these correct the command. */
  edits: Edit[];
  /** The fix, where no edit can be derived. */
  advice?: string;
}

/** A piece of a word, with its quotes removed. A placeholder is an unquoted `<your token>`. */
export type WordPart = { line: number } & (
  | ({ kind: 'text'; text: SourceText; quoting: 'none' | 'single' | 'other' } & Range)
  | { kind: 'placeholder'; name: string }
  | { kind: 'variable'; name: string; operator: string; operand: WordPart[]; isQuoted: boolean }
  | { kind: 'substitution'; commands: Command[]; isQuoted: boolean }
  | { kind: 'unsupported'; construct: string }
);

export interface Word extends Range {
  line: number;
  parts: WordPart[];
}

/** A simple command or a `{ …; }` group, before expansion. */
export interface Command extends Range {
  line: number;
  words: Word[];
  group?: Command[];
  /** From a here-document or a here-string. */
  input?: WordPart[];
  redirections: { operator: string; target: Word }[];
  /** What ends it, such as `|`, `&&` or a line break. */
  separator: string;
  defects: Defect[];
}

export interface Script {
  /** The text that each `Range` refers to: the block without `> ` prompts, and with its quotes balanced. */
  source: SourceText;
  commands: Command[];
}

/** The characters that a word starts with, up to its first expansion. */
export function getLiteralPrefix({ parts }: Pick<Word, 'parts'>): string {
  let prefix = '';
  for (const part of parts) {
    if (part.kind !== 'text') break;
    prefix += part.text.text;
  }
  return prefix;
}

/** The text of `word` that the shell may expand further, with `\0` for each quoted part and each expansion. */
export const getUnquotedText = ({ parts }: Word): string =>
  parts.map((part) => (part.kind === 'text' && part.quoting === 'none' ? part.text.text : '\0')).join('');

/** The name of the variable that `word` assigns, if it has the form `NAME=value`. */
export const getAssignedName = (word: Word): string | undefined =>
  /^([A-Za-z_]\w*)\+?=/.exec(getUnquotedText(word))?.[1];

export const isCurlWord = (word: Word): boolean => /^(.*\/)?curl(\.exe)?$/.test(getLiteralPrefix(word));

export const createInsertion = (offset: number, text: string): Edit => ({ start: offset, end: offset, text });
