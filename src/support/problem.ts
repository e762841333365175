import { escapeTerminalLine } from './terminal';
import { formatCount } from './text';

export type Severity = 'error' | 'warning';

/** What a check's setting may be. */
export type Level = 'error' | 'warn' | 'ignore';

export interface Location {
  /** Relative to the site's directory, with `/` on every system. A remote spec gives its URL. */
  file: string;
  line: number;
}

/** What several problems may have in common. The terminal lists them together. */
export interface Cause {
  key: string;
  /** The part of a spec that contradicts an example. */
  spec?: Location;
  /** One fix for all of them. */
  fix?: string;
}

/** The message gives the cause and then the fix. */
export interface Problem extends Location {
  severity: Severity;
  message: string;
  cause?: Cause;
}

export const createError = ({ file, line }: Location, message: string): Problem => ({
  severity: 'error',
  file,
  line,
  message,
});

export const createWarning = (at: Location, message: string): Problem => ({
  ...createError(at, message),
  severity: 'warning',
});

/** The problem at the level that the site chose for its check: none when that is `ignore`. */
export function createProblemsAtLevel(
  level: Level,
  at: Location,
  message: string,
  sharedCause?: Cause,
): Problem[] {
  const problem = (level === 'error' ? createError : createWarning)(at, message);
  return level === 'ignore' ? [] : [sharedCause ? { ...problem, cause: sharedCause } : problem];
}

export const hasErrors = (problems: Problem[]): boolean =>
  problems.some(({ severity }) => severity === 'error');

/** Always one line, whatever `file` and `message` contain. */
export const formatProblem = ({ severity, file, line, message }: Problem): string =>
  escapeTerminalLine(`${file}:${line}: ${severity}: ${message}`);

/** Each problem once, in file order. A page that two locales share would report twice. */
export function normalizeProblems(problems: Problem[]): Problem[] {
  const unique = new Map(problems.map((problem) => [formatProblem(problem), problem]));
  return [...unique.values()].sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
}

/** An error in the user's input. The command prints its message, with no stack trace, and exits with 1. */
export class InputError extends Error {}

/** The input contradicts the spec at `spec`. */
export class SpecMismatchError extends InputError {
  readonly spec: Location;

  constructor(message: string, { file, line }: Location) {
    super(message);
    this.spec = { file, line };
  }
}

export const getErrorCause = (error: Error): Cause | undefined =>
  error instanceof SpecMismatchError ? { key: error.message, spec: error.spec } : undefined;

/** `2 errors, 1 warning`. */
export function summarizeProblems(problems: Problem[]): string {
  const formatSeverityCount = (severity: Severity): string =>
    formatCount(problems.filter((problem) => problem.severity === severity).length, severity);
  return `${formatSeverityCount('error')}, ${formatSeverityCount('warning')}`;
}
