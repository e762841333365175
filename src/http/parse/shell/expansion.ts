import { createVariableMarker, hasVariableMarker } from '../../variables';
import { createSourceText, joinText, replaceText, sliceText, type SourceText } from '../source-text';
import type { Argument, CommandContext, CommandResult } from './context';
import { assertValueLength, type Task } from './host';
import { getUnquotedText, type Command, type Word, type WordPart } from './syntax';

type VariablePart = Extract<WordPart, { kind: 'variable' }>;

/** An expanded part of a word. The shell splits an unquoted expansion into fields. */
interface Segment {
  value: SourceText;
  isSplit: boolean;
}

/** Runs the commands of `$(…)`. */
export type RunSubstitution = (commands: Command[]) => Task<CommandResult>;

/** A word that is a pattern of file names, or that starts at the home directory. */
const FILE_PATTERN = /^[\w./-]*\*[\w./*-]*$|^~/;

/** Removes the shortest (`#`, `%`) or longest (`##`, `%%`) prefix or suffix of `value` that `pattern` matches. */
function removeAffix(value: string, operator: string, pattern: string): string | undefined {
  const [, before = '', star, after = ''] = /^([^*?[]*)(\*)?([^*?[]*)$/.exec(pattern) ?? [];
  const isPrefix = operator[0] === '#';
  if (before + (star ?? '') + after !== pattern) return undefined;
  if (!star && isPrefix) return value.startsWith(before) ? value.slice(before.length) : value;
  if (!star) return value.endsWith(before) ? value.slice(0, value.length - before.length) : value;
  if (isPrefix ? before || !after : after || !before) return undefined;
  const isFirst = operator === '#' || operator === '%%';
  const index = isFirst ? value.indexOf(before + after) : value.lastIndexOf(before + after);
  if (index < 0) return value;
  return isPrefix ? value.slice(index + after.length) : value.slice(0, index);
}

/** Expands the words of one command: variables, command substitutions and field splitting. */
export class Expander {
  /** The result of the last command substitution, which is the result of a command that only assigns variables. */
  lastSubstitution?: CommandResult;

  constructor(
    private readonly context: CommandContext,
    private readonly runSubstitution: RunSubstitution,
  ) {}

  private rejectPart(construct: string, line: number, name?: string): Segment[] {
    this.context.rejectUnsupported(construct, line);
    return [{ value: createSourceText(createVariableMarker(name), line), isSplit: false }];
  }

  private *expandVariable({ name, operator, operand, line, isQuoted }: VariablePart): Task<Segment[]> {
    const { context } = this;
    const { variables } = context.host;
    const toSegments = (value: SourceText | string): Segment[] => [
      { value: typeof value === 'string' ? createSourceText(value, line) : value, isSplit: !isQuoted },
    ];
    const isGenerated = name === 'RANDOM' || name === '?';
    if (isGenerated && context.analysis) return toSegments(createVariableMarker());
    if (isGenerated)
      return toSegments(String(name === '?' ? context.state.lastStatus : Math.floor(Math.random() * 32768)));
    if (!/^[A-Za-z_]/.test(name)) return this.rejectPart(`$${name}`, line);
    if (/^(:?\?)?$/.test(operator)) return toSegments(variables.get(name, line));

    if (/^:?[-=+]$/.test(operator)) {
      const value = variables.find(name);
      const isSet = value !== undefined && (value.text !== '' || !operator.startsWith(':'));
      if (isSet !== operator.endsWith('+')) return toSegments(isSet ? value! : '');
      const segments = yield* this.expandParts(operand, !isQuoted);
      if (operator.endsWith('='))
        variables.assign(name, joinText(segments.map(({ value }) => value)), 'variables', line);
      return isQuoted
        ? [...toSegments(''), ...segments.map(({ value }) => ({ value, isSplit: false }))]
        : segments;
    }
    if (!/^(##?|%%?)$/.test(operator)) return this.rejectPart(`\${${name}${operator}}`, line, name);
    const pattern = (yield* this.expandToText(operand)).text;
    const value = variables.get(name, line);
    // `${API_URL%/}` is still the base URL.
    if (pattern === '/' && value.text === createVariableMarker(name)) return toSegments(value);
    const { text } = context.substitute(value, 'input');
    if (hasVariableMarker(text + pattern)) return toSegments(createVariableMarker());
    const result = removeAffix(text, operator, pattern);
    return result === undefined
      ? this.rejectPart(`\${${name}${operator}${pattern}}`, line)
      : toSegments(result);
  }

  private *expandPart(part: WordPart, splitsText: boolean): Task<Segment[]> {
    const { line } = part;
    if (part.kind === 'text') return [{ value: part.text, isSplit: splitsText && part.quoting === 'none' }];
    if (part.kind === 'variable') return yield* this.expandVariable(part);
    if (part.kind === 'unsupported') return this.rejectPart(part.construct, line);
    if (part.kind === 'placeholder') {
      const value = this.context.host.variables.resolvePlaceholder(part.name, line);
      return [{ value: createSourceText(value, line), isSplit: false }];
    }
    this.lastSubstitution = yield* this.runSubstitution(part.commands);
    const output = replaceText(
      joinText([createSourceText('', line), this.lastSubstitution.output]),
      /\0+/g,
      () => '',
    );
    const length = output.text.search(/(?<!\n)\n*$/);
    return [{ value: sliceText(output, 0, length), isSplit: !part.isQuoted }];
  }

  private *expandParts(parts: WordPart[], splitsText = false): Task<Segment[]> {
    const segments: Segment[] = [];
    let length = 0;
    for (const part of parts) {
      for (const segment of yield* this.expandPart(part, splitsText)) {
        length += segment.value.text.length;
        assertValueLength(length, part.line);
        segments.push(segment);
      }
    }
    return segments;
  }

  /** Expands `parts` with no field splitting, as in an assignment or a here-document. */
  *expandToText(parts: WordPart[]): Task<SourceText> {
    return joinText((yield* this.expandParts(parts)).map(({ value }) => value));
  }

  /** The arguments that `word` expands to. A command substitution that failed is a `ScriptError`. */
  *expandToArguments(word: Word): Task<Argument[]> {
    const unquoted = getUnquotedText(word);
    if (FILE_PATTERN.test(unquoted))
      this.context.rejectUnsupported(`the file name pattern ${unquoted.replaceAll('\0', '…')}`, word.line);
    const fields: SourceText[][] = [];
    let isInField = false;
    const append = (value: SourceText): void => {
      if (isInField) fields.at(-1)!.push(value);
      else fields.push([value]);
      isInField = true;
    };
    for (const { value, isSplit } of yield* this.expandParts(word.parts)) {
      if (!isSplit) append(value);
      for (const { 0: run, index } of isSplit ? value.text.matchAll(/[ \t\n]+|[^ \t\n]+/g) : []) {
        if (/^[ \t\n]/.test(run)) isInField = false;
        else append(sliceText(value, index, index + run.length));
      }
    }
    const error = this.lastSubstitution?.error;
    if (error && !this.context.analysis) throw error;
    return fields.map((values) => ({ ...joinText(values), word }));
  }
}
