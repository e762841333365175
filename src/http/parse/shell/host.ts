import type { Transfer } from '../../transfer';
import type { HttpResponse } from '../../types';
import type { SourceText } from '../source-text';

/** Where the value of an assignment comes from: only text, other variables too, or the output of a command. */
export type ValueOrigin = 'literal' | 'variables' | 'command';

/** Stores the variables of a script. A value that is not known yet is a variable marker. */
export interface VariableResolver {
  /** The value of `name`, or `undefined` if it is not set. */
  find(name: string): SourceText | undefined;
  /** The value of `name`, where the script gives no default for it. */
  get(name: string, line: number): SourceText;
  /** The value for an unquoted placeholder such as `<your token>`. */
  resolvePlaceholder(name: string, line: number): string;
  assign(name: string, value: SourceText, origin: ValueOrigin, line: number): void;
  /** Called for `unset`, and when the command that should have produced the value of `name` has failed. */
  unset(name: string): void;
  /** Whether `name` was set before the script started, as an environment variable is. */
  isInherited(name: string): boolean;
}

/** `credentials` is the `user:password` of curl's `-u`, and `input` is text that a program such as jq transforms. */
export type TextPosition = 'url' | 'header' | 'credentials' | 'body' | 'input';

export interface JqResult {
  stdout: string;
  stderr: string;
  exitCode: number;
}

type Awaitable<Value> = Value | Promise<Value>;

/** All that a script can reach. A method that returns `undefined` has a result that is not known, as in a dry run. */
export interface ShellHost {
  variables: VariableResolver;
  /** A file that the script did not write, or `undefined` if there is none. */
  readFile(name: string, line: number): Uint8Array | undefined;
  /** Replaces placeholders such as `YOUR_TOKEN` in `text`, and any variable marker that the host can resolve. */
  substitute(text: string, position: TextPosition, line: number): string;
  /** Sends a request. The result has one response for each redirect, and then the final one. */
  transfer(transfer: Transfer): Awaitable<HttpResponse[] | undefined>;
  runJq(input: string, filter: string, flags: string[], line: number): Awaitable<JqResult | undefined>;
  sleep(seconds: number, line: number): Awaitable<void>;
}

/** A command failed, or would fail in a reader's shell. The message gives the cause and the fix. */
export class ScriptError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** A reader's shell could run `construct`, but this interpreter cannot. */
export class UnsupportedError extends ScriptError {
  constructor(
    line: number,
    readonly construct: string,
  ) {
    super(line, `The interpreter does not support ${construct}.`);
  }
}

export const createMissingFileError = (name: string, line: number): ScriptError =>
  new ScriptError(line, `There is no file ${name}. Put it beside the guide, or have a step write it.`);

/** The limit on a variable, a file or the output of a command. */
export const MAX_VALUE_LENGTH = 20 * 2 ** 20;

export function assertValueLength(length: number, line: number): void {
  if (length > MAX_VALUE_LENGTH)
    throw new ScriptError(
      line,
      `A value here is larger than ${MAX_VALUE_LENGTH / 2 ** 20} MB. Use a smaller one.`,
    );
}

/**
 * The interpreter is written as generators, so that one implementation serves both a synchronous host, which only
 * analyzes a block, and an asynchronous one, which sends its requests.
 */
export type Task<Result> = Generator<unknown, Result, unknown>;

/** The `await` of a `Task`. */
export function* awaitResult<Result>(result: Awaitable<Result>): Task<Result> {
  return (yield result) as Result;
}

export function runTaskSync<Result>(task: Task<Result>): Result {
  let step = task.next();
  while (!step.done) step = task.next(step.value);
  return step.value;
}

export async function runTask<Result>(task: Task<Result>): Promise<Result> {
  let step = task.next();
  while (!step.done)
    step = await Promise.resolve(step.value).then(
      (value) => task.next(value),
      (error: unknown) => task.throw(error),
    );
  return step.value;
}
