import { compareNumber, splitNumber } from 'lossless-json';

/** A Unicode noncharacter, reserved for internal use. */
const EXACT_PREFIX = '\uFDD0';

/**
 * A number that a double would round, such as 9223372036854775807. It is a prefixed string, so it survives the
 * cache, page data and workers. All other numbers are plain numbers.
 */
export type ExactNumber = `\uFDD0${string}`;

export type Numeric = number | ExactNumber;

const DIGITS = String.raw`-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?`;
const EXACT = new RegExp(`^${EXACT_PREFIX}${DIGITS}$`);
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const TOKEN = new RegExp(`${STRING}|${DIGITS}`, 'g');

export const isExactNumber = (value: unknown): value is ExactNumber =>
  typeof value === 'string' && value[0] === EXACT_PREFIX && EXACT.test(value);

export const isNumeric = (value: unknown): value is Numeric =>
  typeof value === 'number' || isExactNumber(value);

/** `String`, for a value that may be an exact number. */
export const stringifyScalar = (value: unknown): string =>
  isExactNumber(value) ? value.slice(1) : String(value);

/** Returns `undefined` if `text` is not a decimal number. */
export function parseExactNumber(text: string): Numeric | undefined {
  const [, sign, integerPart, fraction = '', exponent = ''] =
    /^(?:\+|(-))?(?=\.?\d)(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i.exec(text.trim()) ?? [];
  if (integerPart === undefined) return undefined;
  const decimals = fraction.slice(0, fraction.search(/[1-9]0*$/) + 1);
  const digits = `${sign ?? ''}${integerPart.replace(/^0+/, '') || 0}${decimals && `.${decimals}`}${exponent}`;
  const number = Number(digits);
  return Number.isFinite(number) && compareNumber(String(number), digits) === 0
    ? number
    : `${EXACT_PREFIX}${digits}`;
}

/** `JSON.parse`, without rounding numbers. */
export function parseExactJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!/\d[\d.]{15}|\de[+-]?\d{3}/i.test(text)) return value;
  const quoted = text.replace(TOKEN, (token) => {
    const number = token[0] === '"' ? undefined : parseExactNumber(token);
    return isExactNumber(number) ? `"${number}"` : token;
  });
  return quoted === text ? value : JSON.parse(quoted);
}

/** `JSON.stringify`, with exact numbers written as number literals. */
export function stringifyExactJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent) ?? 'null';
  if (!json.includes(EXACT_PREFIX)) return json;
  return json.replace(TOKEN, (token) => (isExactNumber(token.slice(1, -1)) ? token.slice(2, -1) : token));
}

/** Negative if `a` is less than `b`, zero if they are equal, and positive otherwise. */
export function compareNumbers(a: Numeric, b: Numeric): number {
  const isInfinite = [a, b].some((operand) => typeof operand === 'number' && !Number.isFinite(operand));
  if (isInfinite || (!isExactNumber(a) && !isExactNumber(b)))
    return Math.sign(Number(stringifyScalar(a)) - Number(stringifyScalar(b))) || 0;
  return compareNumber(stringifyScalar(a), stringifyScalar(b));
}

/** Uses decimal arithmetic, so 0.3 is a multiple of 0.1. An integer is a multiple of 1. */
export function isMultipleOf(value: Numeric, step: Numeric): boolean {
  if ([value, step].some((operand) => typeof operand === 'number' && !Number.isFinite(operand))) return false;
  const a = splitNumber(stringifyScalar(value));
  const b = splitNumber(stringifyScalar(step));
  if (a.digits === '0' || b.digits === '0') return a.digits === '0';
  const shift = a.exponent - a.digits.length - (b.exponent - b.digits.length);
  // More zeros than `step` has factors of 2 or 5 change nothing.
  const zeros = Math.min(shift, 4 * b.digits.length);
  return shift >= 0 && BigInt(a.digits + '0'.repeat(zeros)) % BigInt(b.digits) === BigInt(0);
}
