import { parseExactNumber } from '../../json-schema/exact-numbers';
import { ELLIPSIS, isPlaceholder, PLACEHOLDER } from './placeholders';
import { getLine, type SourceText } from './source-text';

/** JSON as guides write it. `isPartial` where `...` or a variable stands for more members. */
export type JsonNode = { line: number } & (
  | { kind: 'object'; entries: { name: string; line: number; value: JsonNode }[]; isPartial: boolean }
  | { kind: 'array'; items: JsonNode[]; isPartial: boolean }
  | { kind: 'scalar'; value: string | number | boolean | null }
  | { kind: 'anyString' }
  | { kind: 'anything' }
);

const MAX_DEPTH = 100;
const WHITESPACE = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/y;
const LITERAL = /(?:-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w\uFDD1])/y;
const PLACEHOLDER_TOKEN = new RegExp(
  `(?:[\\d.-]*(?:${PLACEHOLDER.source}|<[^<>\\n]+>)\\w*|${ELLIPSIS.source}|[A-Z][A-Z\\d]*_[A-Z\\d_]+)+`,
  'y',
);

export class LooseJsonError extends Error {
  constructor(
    readonly line: number,
    expected: string,
  ) {
    super(`This is not valid JSON. Expected ${expected} here.`);
  }
}

/** Parses JSON that may contain placeholders, `...` and comments. It returns the error if the text is invalid even so. */
export function parseLooseJson(source: SourceText, allowsTrailingComma = false): JsonNode | LooseJsonError {
  const { text } = source;
  let offset = 0;
  const getCurrentLine = (): number => getLine(source, offset);
  const createError = (expected: string): LooseJsonError => new LooseJsonError(getCurrentLine(), expected);
  function consume(pattern: RegExp): string | undefined {
    pattern.lastIndex = offset;
    const match = pattern.exec(text)?.[0];
    offset += match?.length ?? 0;
    return match;
  }

  function parseString(): string | undefined {
    const raw = consume(STRING);
    try {
      return raw === undefined ? undefined : (JSON.parse(raw) as string);
    } catch {
      throw createError('a string with valid escapes');
    }
  }

  /** Parses up to `closer`, and returns whether members are omitted. `parseMember` returns false for a placeholder. */
  function parseMembers(closer: string, parseMember: () => boolean): boolean {
    let isPartial = false;
    let expected: 'member' | 'comma' | 'either' = 'either';
    for (;;) {
      let hasOmission = ELLIPSIS.test(consume(WHITESPACE) ?? '');
      if (!hasOmission) {
        if (text[offset] === closer) break;
        if (text[offset] === ',' && (expected === 'comma' || isPartial)) {
          offset++;
          expected = 'member';
          continue;
        }
        hasOmission = Boolean(consume(/\.{3,}|…/y));
        if (!hasOmission && expected === 'comma') throw createError(`"," or "${closer}"`);
        hasOmission ||= !parseMember();
      }
      isPartial ||= hasOmission;
      expected = hasOmission ? 'either' : 'comma';
    }
    if (expected === 'member' && !allowsTrailingComma) throw createError('no comma after the last member');
    offset++;
    return isPartial;
  }

  function parseObject(line: number, depth: number): JsonNode {
    const entries: { name: string; line: number; value: JsonNode }[] = [];
    const isPartial = parseMembers('}', () => {
      const keyLine = getCurrentLine();
      const name = parseString() ?? (consume(PLACEHOLDER_TOKEN) && '...');
      if (name === undefined) throw createError('a field name in double quotes');
      const isLiteral = !isPlaceholder(name);
      consume(WHITESPACE);
      if (consume(/:/y)) {
        const value = parseNode(depth + 1);
        if (isLiteral) entries.push({ name, line: keyLine, value });
      } else if (isLiteral) throw createError('":"');
      return isLiteral;
    });
    return { kind: 'object', entries, isPartial, line };
  }

  function parseArray(line: number, depth: number): JsonNode {
    const items: JsonNode[] = [];
    const isPartial = parseMembers(']', () => {
      const item = parseNode(depth + 1);
      items.push(item);
      return item.kind !== 'anything';
    });
    return { kind: 'array', items, isPartial, line };
  }

  function parseNode(depth: number): JsonNode {
    consume(WHITESPACE);
    const line = getCurrentLine();
    if (depth > MAX_DEPTH) throw createError(`at most ${MAX_DEPTH} levels of nesting`);
    const literal = consume(LITERAL);
    if (literal)
      return {
        kind: 'scalar',
        value: parseExactNumber(literal) ?? (JSON.parse(literal) as boolean | null),
        line,
      };
    if (consume(PLACEHOLDER_TOKEN)) return { kind: 'anything', line };
    if (consume(/\{/y)) return parseObject(line, depth);
    if (consume(/\[/y)) return parseArray(line, depth);
    const value = parseString();
    if (value === undefined) throw createError('a value');
    if (/^(\.{3,}|…)$/.test(value)) return { kind: 'anything', line };
    return isPlaceholder(value) ? { kind: 'anyString', line } : { kind: 'scalar', value, line };
  }

  try {
    const root = parseNode(0);
    consume(WHITESPACE);
    return offset < text.length ? createError('nothing more') : root;
  } catch (error) {
    if (error instanceof LooseJsonError) return error;
    throw error;
  }
}

/** A field or an item, with the line where it starts. */
export function getMember(node: JsonNode, key: string): { line: number; value: JsonNode } | undefined {
  if (node.kind === 'object') return node.entries.findLast(({ name }) => name === key);
  const item = node.kind === 'array' ? node.items[Number(key)] : undefined;
  return item && { line: item.line, value: item };
}

/** Whether `node` has a placeholder at any depth. */
export function hasPlaceholders(node: JsonNode): boolean {
  if (node.kind === 'object')
    return node.isPartial || node.entries.some(({ value }) => hasPlaceholders(value));
  return node.kind === 'array' ? node.isPartial || node.items.some(hasPlaceholders) : node.kind !== 'scalar';
}

/** The value, with text for each placeholder. */
export function toJsonValue(node: JsonNode): unknown {
  if (node.kind === 'object')
    return Object.fromEntries(node.entries.map(({ name, value }) => [name, toJsonValue(value)]));
  return node.kind === 'array' ? node.items.map(toJsonValue) : node.kind === 'scalar' ? node.value : '…';
}
