// The library would run patterns without a time bound and round long numbers, so both are handled here.
import {
  compareNumbers,
  isExactNumber,
  isMultipleOf,
  isNumeric,
  parseExactNumber,
  stringifyScalar,
  type Numeric,
} from './exact-numbers';
import { getDeclaredTypes } from './flatten';
import { matchesPattern } from './patterns';
import type { Schema } from './types';

type Predicate = (text: string) => boolean;

export const CUSTOM_FORMATS: Record<string, Predicate> = {
  // The library's `url` rejects local hosts, and can backtrack for minutes.
  url: (text) => URL.canParse(text),
  byte: (text) => /^[\w+/\s-]*={0,2}$/.test(text.trim()),
};

/** Keyed by the synthetic `pattern` that refers to each predicate. */
const predicates = new Map<string, Predicate>();

/** The library's `regExp` option. */
export const createMatcher = (pattern: string): { test: Predicate } => ({
  test: predicates.get(pattern) ?? ((text) => matchesPattern(text, pattern)),
});

/** A schema that applies `predicate` to strings, and reports a failure as `rule`. */
function createPredicateSchema(rule: string, expected: unknown, predicate: Predicate): Schema {
  const pattern = `\0${JSON.stringify([rule, expected])}`;
  predicates.set(pattern, predicate);
  return { pattern, reportedRule: rule, expected };
}

const NUMBER_RULES: Record<string, (value: Numeric, limit: Numeric) => boolean> = {
  minimum: (value, limit) => compareNumbers(value, limit) >= 0,
  maximum: (value, limit) => compareNumbers(value, limit) <= 0,
  exclusiveMinimum: (value, limit) => compareNumbers(value, limit) > 0,
  exclusiveMaximum: (value, limit) => compareNumbers(value, limit) < 0,
  multipleOf: isMultipleOf,
};

interface NumberLimit {
  rule: string;
  limit: Numeric;
}

/** The range of a sized integer format, such as `int32` or `uint8`. */
function listFormatLimits(format: unknown): NumberLimit[] {
  const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(String(format)) ?? [];
  if (!bits) return [];
  const size = BigInt(1) << BigInt(Number(bits) - (unsigned ? 0 : 1));
  return [
    { rule: 'minimum', limit: unsigned ? 0 : parseExactNumber(`-${size}`)! },
    { rule: 'maximum', limit: parseExactNumber(`${size - BigInt(1)}`)! },
  ];
}

/** The number keywords of `schema`. Where its format has a bound too, only the narrower one applies. */
function listNumberLimits(schema: Schema): NumberLimit[] {
  const formatLimits = listFormatLimits(schema.format);
  return Object.keys(NUMBER_RULES).flatMap((rule) => {
    const limit = schema[rule];
    const formatLimit = formatLimits.find((candidate) => candidate.rule === rule);
    if (isNumeric(limit) && (!formatLimit || NUMBER_RULES[rule]!(limit, formatLimit.limit)))
      return [{ rule, limit }];
    return formatLimit ?? [];
  });
}

/** Rounds `limit` to the nearest double. The bound is inclusive if that double satisfies the exact `limit`. */
function toDoubleBound(rule: string, limit: Numeric): Schema {
  const rounded = Number(stringifyScalar(limit));
  if (!isExactNumber(limit) || rule === 'multipleOf') return { [rule]: rounded };
  const isLower = /inimum/.test(rule);
  const inclusiveKeyword = isLower ? 'minimum' : 'maximum';
  const exclusiveKeyword = isLower ? 'exclusiveMinimum' : 'exclusiveMaximum';
  const keyword = NUMBER_RULES[rule]!(rounded, limit) ? inclusiveKeyword : exclusiveKeyword;
  return { [keyword]: rounded, reportedRule: rule, expected: limit };
}

/**
 * Moves the number and string keywords of `schema` into `parts`, which belong in its `allOf`. The library sees an
 * exact number as a string, so with `hasExactNumbers` the parts branch on that.
 */
export function extractScalarRules(
  schema: Schema,
  hasExactNumbers: boolean,
): { rest: Schema; parts: Schema[] } {
  const { pattern, format, ...rest } = schema;
  const limits = listNumberLimits(schema);
  for (const { rule } of limits) delete rest[rule];
  const parts = limits.map(({ rule, limit }) => toDoubleBound(rule, limit));
  if (format) parts.push({ format });
  if (typeof pattern === 'string') parts.push({ pattern });
  if (!hasExactNumbers) return { rest, parts };

  const { type, minLength, maxLength, ...otherKeywords } = rest;
  const types = getDeclaredTypes(schema);
  const exactParts = limits.map(({ rule, limit }) =>
    createPredicateSchema(rule, limit, (text) => NUMBER_RULES[rule]!(text as Numeric, limit)),
  );
  if (type && !types.includes('number')) {
    const isAllowedInteger: Predicate = (text) =>
      types.includes('integer') && isMultipleOf(text as Numeric, 1);
    exactParts.push(createPredicateSchema('type', types, isAllowedInteger));
  }
  const condition = { ...createPredicateSchema('exact', true, isExactNumber), type: 'string' };
  return {
    rest: otherKeywords,
    parts: [
      { if: condition, then: { allOf: exactParts }, else: { type, minLength, maxLength, allOf: parts } },
    ],
  };
}
