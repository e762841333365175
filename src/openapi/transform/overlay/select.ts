import {
  FunctionExpressionType,
  JSONPathEnvironment,
  JSONPathError,
  type FilterFunction,
  type JSONValue,
} from 'json-p3';
import { tryMatchPattern } from '../../../json-schema/patterns';
import { findNearest } from '../../../support/suggest';
import { LIMITS, SpecError } from '../../load/limits';
import { getLocatedChild, type LocatedValue } from '../../load/located-value';

/** A value that a query selected. The document itself has no parent. */
export interface Match extends LocatedValue {
  parent?: LocatedValue;
  key: string;
}

export interface SelectedNode extends Match {
  /** From the root. An array index is a number. */
  keyPath: (string | number)[];
}

const STRING_LITERAL = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const NUMBER_LITERAL = /(?<=[\s=<>(,])-?\d+\.\d+/;
const DOTTED_NAME = /(\.\.?)((?:[\p{L}\p{N}_$/+-]|\{\w+\})+)/u;
const TOKEN = new RegExp(
  [STRING_LITERAL, NUMBER_LITERAL, DOTTED_NAME].map(({ source }) => source).join('|'),
  'gu',
);

/** Older tools accept `.x-internal` and `.200`, which RFC 9535 requires in brackets. They have only one meaning. */
const bracketNames = (query: string): string =>
  query
    .trim()
    .replace(TOKEN, (token, dots?: string, name?: string) =>
      name ? `${dots === '..' ? dots : ''}['${name}']` : token,
    );

export const countValues = (value: unknown): number =>
  typeof value === 'object' && value
    ? Object.values(value).reduce((sum: number, child) => sum + countValues(child), 1)
    : 1;

/** Replaces the library's `match()` and `search()`, which run a backtracking `RegExp`. */
const createPatternFunction = (anchor: (pattern: string) => string, line: number): FilterFunction => ({
  argTypes: [FunctionExpressionType.ValueType, FunctionExpressionType.ValueType],
  returnType: FunctionExpressionType.LogicalType,
  call(text: unknown, pattern: unknown): boolean {
    if (typeof text !== 'string' || typeof pattern !== 'string') return false;
    const isMatch = tryMatchPattern(text, anchor(pattern));
    if (isMatch !== undefined) return isMatch;
    throw new SpecError(
      `The pattern "${pattern}" is not a valid I-Regexp (RFC 9485), or takes more than the limit of steps. Simplify it.`,
      line,
    );
  },
});

/** A proxy of `document` that throws `error` once a query has read more values than the limit for its size. */
function limitReads(document: unknown, createLimitError: () => Error): JSONValue {
  const proxies = new WeakMap<object, object>();
  let readCount = 0;
  let maxReads = LIMITS.queryReads;
  const handler: ProxyHandler<object> = {
    get(target, key) {
      // Counting the values takes a pass over the document, which most queries never need.
      if (++readCount === LIMITS.queryReads) maxReads += LIMITS.queryReadsPerValue * countValues(document);
      if (readCount > maxReads) throw createLimitError();
      return wrap(Reflect.get(target, key));
    },
  };
  function wrap(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!proxies.has(value)) proxies.set(value, new Proxy(value, handler));
    return proxies.get(value);
  }
  return wrap(document) as JSONValue;
}

/** The nodes that a JSONPath query selects in `document`, each once. Throws a `SpecError`. */
export function selectNodes(document: LocatedValue, query: LocatedValue): SelectedNode[] {
  const { line } = query.lines;
  const environment = new JSONPathEnvironment({ maxRecursionDepth: 4 * LIMITS.nesting });
  environment.functionRegister.set(
    'match',
    createPatternFunction((pattern) => `^(?:${pattern})$`, line),
  );
  environment.functionRegister.set(
    'search',
    createPatternFunction((pattern) => pattern, line),
  );
  const root = limitReads(
    document.value,
    () =>
      new SpecError(
        `"${query.value}" reads the spec more often than the limit allows. Use fewer ".." and "*" segments.`,
        line,
      ),
  );
  const keyPaths = new Map<string, SelectedNode['keyPath']>();
  try {
    for (const { location } of environment.lazyQuery(bracketNames(String(query.value)), root))
      keyPaths.set(JSON.stringify(location), location);
  } catch (error) {
    if (!(error instanceof JSONPathError)) throw error;
    const fix = "Start it with $, and put names in brackets: $.paths['/pets'].get.";
    throw new SpecError(
      `"${query.value}" is not JSONPath (RFC 9535): ${error.message.replace(/\.?$/, '.')} ${fix}`,
      line,
    );
  }
  return [...keyPaths.values()].map((keyPath) => {
    if (keyPath.length === 0) return { ...document, key: '', keyPath };
    const parent = keyPath.slice(0, -1).map(String).reduce(getLocatedChild, document);
    const key = String(keyPath.at(-1));
    return { ...getLocatedChild(parent, key), parent, key, keyPath };
  });
}

function collectNames(value: unknown, names = new Set<string>()): Set<string> {
  if (typeof value === 'string' && value.length < 200) names.add(value);
  if (typeof value !== 'object' || value === null) return names;
  for (const [key, child] of Object.entries(value))
    collectNames(child, Array.isArray(value) ? names : names.add(key));
  return names;
}

/** For a query that selects nothing, a sentence with the name in `document` that is nearest to one that it lacks. */
export function suggestQueryName(document: unknown, query: string): string | undefined {
  const names = collectNames(document);
  const literals = (bracketNames(query).match(STRING_LITERAL) ?? []).map((literal) => literal.slice(1, -1));
  const missing = literals.find((literal) => !names.has(literal));
  if (!missing) return undefined;
  const nearest = findNearest(missing, names) ?? names.values().find((name) => name.endsWith(missing));
  return nearest && `The spec has no "${missing}". Did you mean "${nearest}"?`;
}
