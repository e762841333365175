import { stringifyScalar, stringifyExactJson } from './exact-numbers';
import type { KeywordError } from './keyword-errors';

const MAX_LISTED = 12;

const MESSAGES: Record<string, string> = {
  minimum: 'must be at least #',
  maximum: 'must be at most #',
  exclusiveMinimum: 'must be more than #',
  exclusiveMaximum: 'must be less than #',
  multipleOf: 'must be a multiple of #',
  minLength: 'needs # or more characters',
  maxLength: 'takes # characters at most',
  pattern: 'must match #',
  format: 'must have the format #',
  minItems: 'needs # or more items',
  maxItems: 'takes # items at most',
  uniqueItems: 'must not repeat an item',
  minContains: 'needs # or more items of the kind that it must contain',
  maxContains: 'takes at most # items of the kind that it must contain',
  minProperties: 'needs # or more fields',
  maxProperties: 'takes # fields at most',
  unknown: 'is not a known field',
  readOnly: 'is read-only',
  writeOnly: 'is write-only',
  oneOf: 'matches more than one of its alternatives',
  limit: 'is too large or complex to validate',
};

/** `card` needs no quotes, but `"1"` and `"true"` do. */
const formatValue = (value: unknown): string =>
  typeof value === 'string' && /^(?!(true|false|null)$)[A-Za-z][\w./-]*$/.test(value)
    ? value
    : stringifyExactJson(value);

function formatAlternatives(names: string[]): string {
  if (names.length > MAX_LISTED) return `one of ${names.slice(0, MAX_LISTED).join(', ')}, …`;
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} or ${names.at(-1)}` : names.join();
}

/** The predicate that follows the value's path: `is required`, `must be card or invoice`. */
export function formatErrorMessage({ rule, expected }: KeywordError): string {
  if (rule === 'type') return `must be ${formatAlternatives(expected as string[])}`;
  if ((rule === 'const' || rule === 'enum') && (expected as unknown[]).length > 0)
    return `must be ${formatAlternatives((expected as unknown[]).map(formatValue))}`;
  if (rule === 'required')
    return expected === undefined ? 'is required' : `is required with ${String(expected)}`;
  if (rule === 'propertyNames') return `has a name that ${formatErrorMessage(expected as KeywordError)}`;
  return (MESSAGES[rule] ?? 'has a value that is not allowed').replace('#', () => stringifyScalar(expected));
}

/** `tags[0].key`; empty for the root value. */
export function formatValuePath(keys: string[], root: unknown): string {
  let value = root;
  return keys.reduce((path, key) => {
    const step = Array.isArray(value) ? `[${key}]` : path ? `.${key}` : key;
    value = (value as Record<string, unknown> | undefined)?.[key];
    return path + step;
  }, '');
}
