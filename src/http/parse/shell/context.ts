import { decodeBytes } from '../../bytes';
import type { HttpRequest } from '../../types';
import { createVariableMarker } from '../../variables';
import { createSourceText, getLine, joinText, type LineProblem, type SourceText } from '../source-text';
import { toDefectProblem } from './defects';
import {
  assertValueLength,
  createMissingFileError,
  ScriptError,
  UnsupportedError,
  type ShellHost,
  type Task,
  type TextPosition,
} from './host';
import type { Command, Defect, Word } from './syntax';

/** What persists from one block of a guide to the next, besides the values of variables. */
export interface ShellState {
  /** The files that scripts wrote. They exist only in memory. */
  files: Map<string, SourceText>;
  /** Whether each variable that a script assigned or exported is exported. */
  isExported: Map<string, boolean>;
  /** The options of `set` that are on, by their long names. */
  options: Set<string>;
  lastStatus: number;
}

export const createShellState = (): ShellState => ({
  files: new Map(),
  isExported: new Map(),
  options: new Set(),
  lastStatus: 0,
});

/** What static analysis found in one command. */
export interface CommandAnalysis {
  requests: HttpRequest[];
  /** Why the command fails in a reader's shell, with the corrected command. */
  problem?: LineProblem;
  unsupported: string[];
  /** It is not a command that the interpreter knows, and may well be output that the block documents. */
  isUnknown?: boolean;
}

/** An expanded field, with the word that it came from. */
export interface Argument extends SourceText {
  word: Word;
}

export interface CommandResult {
  output: SourceText | string;
  /** 0 by default. */
  status?: number;
  /** Why `status` is not 0. A status with no error, as after curl's `-f`, does not fail the script. */
  error?: ScriptError;
  /** The real program also writes to standard error. */
  writesStderr?: boolean;
  isExit?: boolean;
}

export type Program = (args: Argument[], context: CommandContext) => Task<CommandResult> | CommandResult;

export const UNKNOWN_OUTPUT: CommandResult = { output: createVariableMarker() };

/** Standard input, which can be read once. With no `content` it is the terminal. */
export interface InputStream {
  content?: SourceText;
}

const normalizePath = (name: string): string =>
  name.replace(/(?<=^|\/)(\.\/+)+/g, '').replace(/\/{2,}/g, '/');

export interface ScriptContext {
  host: ShellHost;
  state: ShellState;
  source: SourceText;
  /** Set for static analysis, which runs every branch, and records errors here instead of throwing them. */
  analyses?: CommandAnalysis[];
}

/** What one command can do while it is expanded and run. */
export class CommandContext {
  readonly host: ShellHost;
  readonly state: ShellState;
  readonly line: number;
  readonly defects: Defect[];
  /** From `NAME=value` before the command. */
  readonly environment = new Map<string, string>();
  readonly analysis?: CommandAnalysis;

  constructor(
    readonly script: ScriptContext,
    readonly command: Command,
    public input: InputStream,
  ) {
    this.host = script.host;
    this.state = script.state;
    this.line = command.line;
    this.defects = [...command.defects];
    this.analysis = script.analyses && { requests: [], unsupported: [] };
  }

  /** Throws an `UnsupportedError`, except in static analysis. */
  rejectUnsupported(construct: string, line = this.line): CommandResult {
    if (!this.analysis) throw new UnsupportedError(line, construct);
    this.analysis.unsupported.push(construct);
    return UNKNOWN_OUTPUT;
  }

  /** Throws a `ScriptError` if the command has defects, except in static analysis. */
  rejectDefects(): void {
    if (this.defects.length === 0) return;
    const problem = toDefectProblem(this.script.source, this.command, this.defects);
    if (!this.analysis) throw new ScriptError(problem.line, problem.message);
    this.analysis.problem = problem;
  }

  substitute(source: SourceText, position: TextPosition): SourceText {
    const line = getLine(source) || this.line;
    const text = this.host.substitute(source.text, position, line);
    return text === source.text ? source : createSourceText(text, line);
  }

  readInput(): SourceText {
    const { content } = this.input;
    if (!content) {
      this.rejectUnsupported('a command that reads from the terminal');
      return createSourceText(createVariableMarker(), this.line);
    }
    this.input.content = createSourceText('', this.line);
    return content;
  }

  /** The content of the file `name`, or `undefined` if it does not exist or is not known. */
  findFile(name: string): SourceText | undefined {
    if (name === '-' || name === '/dev/stdin') return this.readInput();
    if (name === '/dev/null') return createSourceText('', this.line);
    const content = this.state.files.get(normalizePath(name));
    if (content) return this.analysis && content.text === createVariableMarker() ? undefined : content;
    const bytes = this.host.readFile(name, this.line);
    return bytes && createSourceText(decodeBytes(bytes), this.line);
  }

  /** The content of the file `name`. It is `undefined` only in static analysis. */
  readFile(name: string): SourceText | undefined {
    const content = this.findFile(name);
    if (content || this.analysis) return content;
    throw createMissingFileError(name, this.line);
  }

  /** The files `names` one after another, or with none, standard input. Unknown content is a variable marker. */
  readFiles(names: string[]): SourceText {
    const contents = (names.length > 0 ? names : ['-']).map(
      (name) => this.readFile(name) ?? createVariableMarker(),
    );
    return joinText(contents);
  }

  writeFile(name: string, content: SourceText | string, isAppended = false): void {
    if (name === '/dev/null' || name === '/dev/stderr') return;
    const existing = isAppended ? this.findFile(name) : undefined;
    const joined = joinText([existing ?? createSourceText('', this.line), content]);
    assertValueLength(joined.text.length, this.line);
    this.state.files.set(normalizePath(name), joined);
  }

  /** Whether a script had written the file `name`. */
  removeFile(name: string): boolean {
    return this.state.files.delete(normalizePath(name));
  }

  /** The value that a program sees for the environment variable `name`. */
  getEnvironmentVariable(name: string): string | undefined {
    const { variables } = this.host;
    if (this.environment.has(name)) return this.environment.get(name);
    if (this.state.isExported.get(name) === false && !variables.isInherited(name)) return undefined;
    return variables.get(name, this.line).text;
  }
}
