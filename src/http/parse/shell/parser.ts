import { getLine, replaceText, type SourceText } from '../source-text';
import { getLiteralPrefix, isCurlWord, type Command, type Defect, type Word, type WordPart } from './syntax';
import { BROKEN_CONTINUATION, createCommand, MAX_NESTING, WordParser } from './word-parser';

export const PROMPT = /[ \t]*(?:[\w.-]+@[\w.:~/-]+(?: ?[$%❯]|#)|[$%❯]) +/y;
const REDIRECTION = /(<<<|<<-?|[\d&]?>>?&?|<(?![A-Za-z][\w .:-]*(?<! )>))[ \t]*/y;
/** The line break before an option, `| jq` or an indented URL, with any blank lines and comments. */
const MISSING_CONTINUATION =
  /\n(?:[ \t]*(?:#[^\n]*)?\n)*(?:[ \t]*(?=(?:-[A-Za-z]|--[a-z][a-z-]+|\| *(?:jq|python3?))(?:\s|$))|[ \t]+(?=["']?(?:https?:\/|\$\{?\w+\}?)\/))/y;
/** The continuation characters of PowerShell and cmd.exe. */
const WINDOWS_CONTINUATION = /(?<=[ \t])[`^][ \t]*\n/y;
const OPERATOR = /^(\|\|?|&&)$/;

/** Parses as much of bash's grammar as guides use. It never throws: unknown syntax becomes a word, and errors defects. */
export class ShellParser extends WordParser {
  private readonly heredocs: { command: Command; operator: string; delimiter: Word }[] = [];

  constructor(
    source: SourceText,
    /** In a transcript, only lines that start with a prompt are commands. */
    private readonly isTranscript: boolean,
    /** A defect that is already corrected in `source`. It is added to the command that contains its edit. */
    private correctedDefect?: Defect,
  ) {
    super(source);
  }

  private parseHeredocs(): void {
    const current = this.command;
    for (const { command, operator, delimiter } of this.heredocs.splice(0)) {
      this.command = command;
      const name = getLiteralPrefix(delimiter);
      const indentation = operator === '<<-' ? '\\t*' : '';
      const rest = this.source.text.slice(this.offset);
      const escapedName = name.replace(/\W/g, '\\$&');
      const exact = new RegExp(`^${indentation}${escapedName}$`, 'm').exec(rest);
      const closing = exact ?? new RegExp(`^[ \\t]*${escapedName}[ \\t]*$`, 'm').exec(rest);
      const start = this.offset;
      const end = start + (closing?.index ?? rest.length);
      const after = end + (closing?.[0].length ?? 0);
      if (!exact) {
        const reason = `The here-document does not end until a line is exactly ${name}.`;
        if (closing) this.addDefect(reason, [{ start: end, end: after, text: name }]);
        else command.defects.push({ line: command.line, reason, edits: [], advice: 'Add that line.' });
      }
      const isLiteral = /['"\\]/.test(this.source.text.slice(delimiter.start, delimiter.end));
      const parts = isLiteral ? [] : this.parseExpandedText(undefined, end);
      while (this.offset < end) parts.push(this.consumeText(/[^\n]*\n?/y, 'other'));
      command.input = parts.map((part) =>
        indentation && part.kind === 'text' && this.source.text[part.start - 1] === '\n'
          ? { ...part, text: replaceText(part.text, /^\t+/g, () => '') }
          : part,
      );
      this.offset = Math.min(after + 1, this.source.text.length);
    }
    this.command = current;
  }

  private parseRedirection(closer?: string): boolean {
    const operator = this.consume(REDIRECTION)?.[1];
    if (!operator) return false;
    const { command } = this;
    const target = this.parseWord(closer);
    // In a block with no prompts, this is usually the XML of a documented response, so it is not a defect.
    if (target.parts.length === 0)
      target.parts.push({
        kind: 'unsupported',
        construct: `${operator} with no file or text after it`,
        line: target.line,
      });
    if (operator === '<<<') command.input = [...target.parts, this.createText('\n')];
    else if (operator.startsWith('<<')) this.heredocs.push({ command, operator, delimiter: target });
    else command.redirections.push({ operator, target });
    return true;
  }

  /** Skips what separates words, and reports whether there was any. */
  private skipBlank(): boolean {
    const { command } = this;
    const atEnd = this.peek(/\\\s*$/y);
    const reason = atEnd
      ? 'The last line ends with a backslash, so the shell waits for more input.'
      : 'A backslash continues a command only as the last character of its line, so the rest is not a part of it.';
    if (this.consumeDefect(BROKEN_CONTINUATION, atEnd ? '' : '\\\n', reason)) return true;
    if (this.consumeDefect(/\u00a0+/y, ' ', 'The shell does not split arguments at a no-break space.'))
      return true;
    if (this.consume(/[ \t]+|\\\n|#[^\n]*/y)) return true;
    if (!this.peek(/[\n`^]/y) || !command.words.some(isCurlWord) || this.heredocs.length > 0) return false;
    if (this.consume(WINDOWS_CONTINUATION)) {
      const { line, offset } = this;
      const parts: WordPart[] = [
        { kind: 'unsupported', construct: 'a line continuation of PowerShell or cmd.exe', line: line - 1 },
      ];
      command.words.push({ start: offset, end: offset, line, parts });
      return true;
    }
    // In a transcript, a line that is not indented is output.
    if (this.isTranscript && !this.peek(/\n+[ \t]/y)) return false;
    if (!this.consume(MISSING_CONTINUATION)) return false;
    const edit = { start: command.end, end: this.offset, text: ' \\\n  ' };
    this.addDefect(
      'The command ends at a line with no trailing backslash, so the lines after it are not a part of it.',
      [edit],
    );
    return true;
  }

  private skipOutput(): void {
    while (!this.consume(PROMPT) && this.isTranscript && this.character !== undefined)
      this.consume(/[^\n]*\n?/y);
  }

  private finishCommand(commands: Command[], separator: string): void {
    const { command, correctedDefect } = this;
    this.command = createCommand();
    if (command.end === 0) return;
    const offset = correctedDefect?.edits[0]?.start ?? -1;
    if (correctedDefect && command.start <= offset && offset <= command.end) {
      command.defects.unshift(correctedDefect);
      this.correctedDefect = undefined;
    }
    command.separator = separator;
    commands.push(command);
  }

  /** A separator with no command before it opens a subshell, ends a `case` branch, or is a syntax error. */
  private addSeparatorCommand(separator: string): void {
    const range = { start: this.offset - separator.length, end: this.offset };
    const line = getLine(this.source, range.start);
    const parts: WordPart[] = [
      { kind: 'unsupported', construct: `"${separator}" with no command before it`, line },
    ];
    this.command = { ...createCommand(), ...range, line, words: [{ ...range, line, parts }] };
  }

  private parseCommandElement(closer?: string): boolean {
    const { command, offset, line } = this;
    if (command.end === 0 && this.nesting < MAX_NESTING && this.consume(/\{(?=\s)/y)) {
      command.group = this.parseNested('}').commands;
      this.command = command;
    } else if (!this.parseRedirection(closer)) {
      if (this.peek(/[|&;()\n]/y)) return false;
      command.words.push(this.parseWord(closer === '}' ? undefined : closer));
    }
    if (command.end === 0) Object.assign(command, { start: offset, line });
    command.end = this.offset;
    return true;
  }

  protected parseNested(closer: string): { commands: Command[]; isClosed: boolean } {
    this.nesting++;
    const result = this.parseCommands(closer);
    this.nesting--;
    return result;
  }

  parseCommands(closer?: string): { commands: Command[]; isClosed: boolean } {
    const commands: Command[] = [];
    let openParentheses = 0;
    let isClosed = false;
    let previousSeparator = '\n';
    this.command = createCommand();
    if (!closer) this.skipOutput();
    while (this.character !== undefined) {
      if (this.skipBlank()) continue;
      isClosed =
        this.character === closer &&
        (closer === '}' ? this.command.end === 0 : closer === '`' || openParentheses === 0);
      if (isClosed) break;
      if (this.parseCommandElement(closer)) continue;
      const separator = this.consume(/\|\||&&|[^]/y)![0];
      openParentheses = Math.max(0, openParentheses + Number(separator === '(') - Number(separator === ')'));
      if (this.command.end === 0 && separator !== '\n' && previousSeparator !== ')')
        this.addSeparatorCommand(separator);
      this.finishCommand(commands, separator);
      previousSeparator = separator;
      if (separator !== '\n') continue;
      this.parseHeredocs();
      if (!closer && !OPERATOR.test(commands.at(-1)?.separator ?? '')) this.skipOutput();
    }
    this.finishCommand(commands, '\n');
    const last = commands.at(-1);
    if (last && OPERATOR.test(last.separator))
      this.addSyntaxError(last, `${last.separator} has no command after it`);
    if (isClosed) this.offset++;
    else this.parseHeredocs();
    return { commands, isClosed };
  }
}
