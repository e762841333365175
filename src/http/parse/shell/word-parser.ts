import { createSourceText, getLine, sliceText, type SourceText } from '../source-text';
import { quoteRange } from './defects';
import { decodeEscapes } from './escapes';
import { findLiteralApostrophes, type QuotedSpan } from './quotes';
import {
  getAssignedName,
  getLiteralPrefix,
  getUnquotedText,
  type Command,
  type Edit,
  type Word,
  type WordPart,
} from './syntax';

export const MAX_NESTING = 20;
const MAX_LOOKBEHIND = 300;
const PLACEHOLDER = /<([A-Za-z][\w .:-]*(?<! ))>/y;
export const BROKEN_CONTINUATION = /\\[ \t]+(?:#[^\n]*)?\n|\\ +(?=-)|\\\s*$/y;
const BRACE_EXPANSION = /\{[^{},]*,[^{}]*\}|\{\w+\.\.\w+\}/;

export const createCommand = (): Command => ({
  start: 0,
  end: 0,
  line: 0,
  words: [],
  redirections: [],
  separator: '\n',
  defects: [],
});

/** Parses words: quotes, escapes and expansions. `ShellParser` extends it with commands, which words may contain. */
export abstract class WordParser {
  readonly quotedSpans: QuotedSpan[] = [];
  protected offset = 0;
  protected nesting = 0;
  protected command = createCommand();

  constructor(protected readonly source: SourceText) {}

  /** Parses commands up to `closer`. */
  protected abstract parseNested(closer: string): { commands: Command[]; isClosed: boolean };

  protected get character(): string | undefined {
    return this.source.text[this.offset];
  }

  protected get line(): number {
    return getLine(this.source, this.offset);
  }

  protected peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.source.text);
  }

  protected consume(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.offset += match[0].length;
    return match;
  }

  protected consumeText(pattern: RegExp, quoting: 'none' | 'single' | 'other'): WordPart {
    const { offset: start, line } = this;
    this.consume(pattern);
    return {
      kind: 'text',
      text: sliceText(this.source, start, this.offset),
      quoting,
      start,
      end: this.offset,
      line,
    };
  }

  protected createText(text: string): WordPart {
    const { offset, line } = this;
    return {
      kind: 'text',
      text: createSourceText(text, line),
      quoting: 'other',
      start: offset,
      end: offset,
      line,
    };
  }

  protected addDefect(reason: string, edits: Edit[]): void {
    const line = getLine(this.source, edits[0]?.start ?? this.offset);
    this.command.defects.push({ line, reason, edits });
  }

  protected addSyntaxError({ defects, line }: Command, description: string): void {
    defects.push({
      line: line || this.line,
      reason: `${description}, which is a syntax error.`,
      edits: [],
      advice: 'Complete it, or remove it.',
    });
  }

  /** Consumes `pattern` as a defect that is corrected by replacing it with `replacement`. */
  protected consumeDefect(pattern: RegExp, replacement: string, reason: string): boolean {
    const start = this.offset;
    if (!this.consume(pattern)) return false;
    this.addDefect(reason, [{ start, end: this.offset, text: replacement }]);
    return true;
  }

  private parseSubstitution(opening: string, isQuoted: boolean): WordPart {
    const { line, offset: start, command } = this;
    const closer = opening === '`' ? '`' : ')';
    const { commands, isClosed } = this.parseNested(closer);
    this.command = command;
    if (!isClosed) {
      const end = commands.find(({ separator }) => separator === '\n')?.end ?? start;
      const defect = { line, reason: `The ${opening} is never closed, which is a syntax error.`, edits: [] };
      command.defects.push({
        ...defect,
        advice: `Add ${closer} at the end of line ${getLine(this.source, end - 1)}.`,
      });
    }
    if (closer === '`' && /\\[\\$`"]/.test(this.source.text.slice(start, this.offset)))
      return { kind: 'unsupported', construct: 'a backslash escape inside backticks', line };
    return { kind: 'substitution', commands, line, isQuoted };
  }

  private parseBracedVariable(isQuoted: boolean): WordPart {
    const { line, offset: start } = this;
    const [, name, operator = ''] = this.consume(/\$\{([A-Za-z_]\w*)(:?[-=+?]|%%?|##?|(?=\}))/y) ?? [];
    if (!name) {
      const [construct = '', otherName] = this.consume(/\$\{([A-Za-z_]\w*)?[^}\n]*\}?/y) ?? [];
      if (!otherName) return { kind: 'unsupported', construct, line };
      return {
        kind: 'variable',
        name: otherName,
        operator: construct.slice(otherName.length + 2, -1) || '…',
        operand: [],
        line,
        isQuoted,
      };
    }
    const operand: WordPart[] = [];
    this.nesting++;
    while (this.character !== undefined && this.character !== '}') {
      const isLiteral = this.character === '<' || (isQuoted && this.character === "'");
      operand.push(
        ...(isLiteral ? [this.consumeText(/./y, 'other')] : this.parseWordParts(isQuoted, /[^][^\\$`'"}]*/y)),
      );
    }
    this.nesting--;
    if (this.consume(/\}/y)) return { kind: 'variable', name, operator, operand, line, isQuoted };
    this.offset = start + 2;
    this.nesting = MAX_NESTING;
    return { kind: 'unsupported', construct: 'a ${ that is never closed', line };
  }

  private parseExpansion(isQuoted: boolean): WordPart | undefined {
    const { line } = this;
    const arithmetic = this.consume(/\$\(\([^\n]{0,300}?\)\)|\$\[/y)?.[0];
    if (arithmetic) return { kind: 'unsupported', construct: arithmetic, line };
    if (this.nesting >= MAX_NESTING && this.consume(/\$[({]|`/y))
      return { kind: 'unsupported', construct: `more than ${MAX_NESTING} nested expansions`, line };
    const opening = this.consume(/\$\(|`/y)?.[0];
    if (opening) return this.parseSubstitution(opening, isQuoted);
    if (this.peek(/\$\{/y)) return this.parseBracedVariable(isQuoted);
    const name = this.consume(/\$([A-Za-z_]\w*|[\d@*#?$!-])/y)?.[1];
    return name ? { kind: 'variable', name, operator: '', operand: [], line, isQuoted } : undefined;
  }

  /** Text in which `$` is special: up to `closer`, or in a here-document, up to the offset `limit`. */
  protected parseExpandedText(closer?: RegExp, limit = this.source.text.length): WordPart[] {
    const parts = [this.createText('')];
    while (this.offset < limit && !(closer && this.peek(closer))) {
      if (this.consume(/\\\n/y)) continue;
      const isEscaped = this.consume(closer ? /\\(?=["$`\\])/y : /\\(?=[$`\\])/y);
      const expansion = isEscaped ? undefined : this.parseExpansion(true);
      parts.push(expansion ?? this.consumeText(/\n|[^][^\\$`"”\n]*/y, 'other'));
    }
    return parts;
  }

  private parseSingleQuoted(): WordPart[] {
    const apostrophes = findLiteralApostrophes(this.source.text, this.offset);
    // Before an apostrophe, the text stops at a backslash that is meant to escape it.
    const consumeLiteral = (index: number, quoting: 'single' | 'other'): WordPart =>
      this.consumeText(index < apostrophes.length ? /(?:[^'\\]|\\[^'])*/y : /[^']*/y, quoting);
    const parts = [consumeLiteral(0, 'single')];
    for (const [index, offset] of apostrophes.entries()) {
      this.addDefect('An apostrophe ends the single-quoted string.', [
        { start: this.offset, end: offset, text: "'\\'" },
      ]);
      this.offset = offset;
      parts.push(this.consumeText(/'/y, 'other'), consumeLiteral(index + 1, 'other'));
    }
    return parts;
  }

  private parseQuoted(opening: string): WordPart[] {
    const span: QuotedSpan = { start: this.offset - 1 };
    this.quotedSpans.push(span);
    let parts: WordPart[];
    if (opening === "'") parts = this.parseSingleQuoted();
    else if (opening !== "$'") parts = this.parseExpandedText(/"/y);
    else {
      const raw = this.consume(/(?:\\.|[^'\\])*/sy)![0];
      const isUnsupported = /\\c/.test(raw) || decodeEscapes(raw, 'quoted').includes('\0');
      parts = isUnsupported
        ? [{ kind: 'unsupported', construct: "a control character in $'…'", line: this.line }]
        : [this.createText(decodeEscapes(raw, 'quoted'))];
    }
    if (this.consume(/['"]/y)) span.end = this.offset - 1;
    return parts;
  }

  /** A word in the typographic quotes that word processors write. */
  private parseTypographicQuotes(): WordPart[] | undefined {
    const reason = 'The shell does not treat typographic quotes as quotes.';
    if (this.consumeDefect(/“(?=[^\n]*”)/y, '"', reason)) {
      const parts = this.parseExpandedText(/”/y);
      this.consumeDefect(/”/y, '"', reason);
      return parts;
    }
    if (!this.consumeDefect(/‘(?=[^']*?’)/y, "'", reason)) return undefined;
    const part = this.consumeText(/[^’]*/y, 'single');
    this.consumeDefect(/’/y, "'", reason);
    return [part];
  }

  private parseWordParts(isQuoted: boolean, plainText: RegExp): WordPart[] {
    const { line } = this;
    const placeholder = this.consume(PLACEHOLDER)?.[1];
    if (placeholder) return [{ kind: 'placeholder', name: placeholder, line }];
    const opening = this.consume(/\$?['"]/y)?.[0];
    if (opening) return this.parseQuoted(opening);
    if (this.consume(/\\/y)) return [this.consumeText(/[^]/y, 'other')];
    return [this.parseExpansion(isQuoted) ?? this.consumeText(plainText, 'none')];
  }

  /** Whether the metacharacter at `offset` was meant as a part of `word`, as in an unquoted URL. */
  private isUnquotedMetacharacter(word: Word, openParentheses: number): boolean {
    const raw = this.source.text.slice(Math.max(word.start, this.offset - MAX_LOOKBEHIND), this.offset);
    if (this.character === ')') return openParentheses > 0;
    if (this.character === '(') return /[/?]/.test(raw) && /\w$/.test(raw);
    if (this.character === '&')
      return /[?=]/.test(raw) && Boolean(this.peek(/&(?:[\w$.[\]%-]+(?:=|\s|$)|…)/y));
    return this.character === ';' && /\?.*[^"']$|=@[^"']*$/.test(raw) && Boolean(this.peek(/;[a-z]\w*=/y));
  }

  protected parseWord(closer?: string): Word {
    const word: Word = { start: this.offset, end: this.offset, line: this.line, parts: [] };
    const metacharacters: number[] = [];
    let openParentheses = 0;
    if (
      this.consumeDefect(
        /—(?=[a-z]{2})|–(?=[a-z]{3})/y,
        '--',
        'An option starts with hyphens, not with a dash.',
      )
    )
      word.parts.push(this.createText('--'));
    else if (this.consumeDefect(/[–—](?=[A-Za-z])/y, '-', 'An option starts with hyphens, not with a dash.'))
      word.parts.push(this.createText('-'));
    else word.parts.push(...(this.parseTypographicQuotes() ?? []));
    for (;;) {
      word.end = this.offset;
      if (this.peek(BROKEN_CONTINUATION)) break;
      if (this.peek(/\\\n\S/y) && this.consume(/\\\n/y)) continue;
      if (this.peek(/[&;()]/y) && this.isUnquotedMetacharacter(word, openParentheses)) {
        openParentheses += Number(this.character === '(') - Number(this.character === ')');
        metacharacters.push(this.offset);
        word.parts.push(this.consumeText(/./y, 'none'));
        continue;
      }
      const isWordCharacter = this.peek(/(?!\\\n)[^ \t\n\u00a0<>|&;()]/y) || this.peek(PLACEHOLDER);
      if (this.character === closer || !isWordCharacter) break;
      word.parts.push(...this.parseWordParts(false, /[^][^ \t\n\u00a0\\$`'"<>|&;()]*/y));
    }
    this.checkQuoting(word, metacharacters);
    return word;
  }

  private checkQuoting(word: Word, metacharacters: number[]): void {
    const assignedName = getAssignedName(word);
    const isAssignment =
      assignedName &&
      this.command.words.every((other) => getAssignedName(other) ?? getLiteralPrefix(other) === 'export');
    const valueStart = word.start + (isAssignment ? assignedName.length + 1 : 0);
    const braces = isAssignment ? undefined : BRACE_EXPANSION.exec(getUnquotedText(word));
    if (metacharacters.length === 0 && !braces) return;
    const character = this.source.text[metacharacters[0] ?? -1];
    const effect =
      character === '(' ? 'is a syntax error' : 'ends the command, so what follows it is not sent';
    const reason = character
      ? `The unquoted ${character} ${effect}.`
      : 'The shell expands unquoted braces into several arguments.';
    const edits = quoteRange(this.source.text, { start: valueStart, end: word.end }, metacharacters);
    this.command.defects.push({
      line: word.line,
      reason,
      edits,
      advice: edits.length > 0 ? undefined : 'Quote the argument.',
    });
  }
}
