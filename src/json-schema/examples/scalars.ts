import { sample } from 'openapi-sampler';
import { getOwnProperty } from '../../support/shared/own-property';
import { isExactNumber, isNumeric, parseExactNumber, stringifyScalar, type Numeric } from '../exact-numbers';
import type { Schema } from '../types';
import { generateMatchingText } from './pattern';
import { listPlausibleStrings } from './plausible-values';

const MAX_LENGTH = 2000;

const toDouble = (value: unknown): number | undefined =>
  isNumeric(value) ? Number(stringifyScalar(value)) : undefined;

/** A keyword's values in a flat schema, which keeps a second one in its `allOf`. */
const listKeywordValues = (flat: Schema, keyword: string): unknown[] =>
  [flat, ...(flat.allOf ?? [])].flatMap((part) => part[keyword] ?? []);

/** Without this, 3 × 0.1 is 0.30000000000000004. */
const roundFloat = (number: number): number =>
  Number.isInteger(number) ? number + 0 : Number(number.toPrecision(14));

/** Candidate numbers, most likely first. `variation` offsets them, for items that must be unique. */
export function generateNumbers(flat: Schema, isInteger: boolean, variation: number): Numeric[] {
  const low = Math.max(toDouble(flat.minimum) ?? -Infinity, toDouble(flat.exclusiveMinimum) ?? -Infinity);
  const high = Math.min(toDouble(flat.maximum) ?? Infinity, toDouble(flat.exclusiveMaximum) ?? Infinity);
  const factors = listKeywordValues(flat, 'multipleOf').map((factor) => toDouble(factor) || 1);
  const isIntegral = (number: number): boolean => Number.isInteger(roundFloat(number));
  const step = [...factors, ...(isInteger ? [1] : [])].reduce((common, factor) => {
    let times = 1;
    while (times < 1000 && !isIntegral((common * times) / factor)) times++;
    return roundFloat(common * times);
  }, factors[0] ?? 1);
  const first = Math.ceil((low > 0 ? low : high > 0 ? 0 : high) / step);
  const offsets = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, 10].map(
    (offset) => offset + (high > 0 ? variation : -variation),
  );
  const between = isInteger ? [] : [low + (high - low) / (2 + variation), first + variation + 0.5];
  // There may be no double between two exact bounds.
  const exactCandidates = [flat.minimum, flat.maximum, flat.exclusiveMinimum, flat.exclusiveMaximum].flatMap(
    (bound) =>
      isExactNumber(bound) && /^-?\d+$/.test(stringifyScalar(bound))
        ? [0, 1, -1].map((offset) => parseExactNumber(`${BigInt(stringifyScalar(bound)) + BigInt(offset)}`)!)
        : [],
  );
  return [...offsets.map((offset) => (first + offset) * step), ...between]
    .filter(Number.isFinite)
    .map<Numeric>(roundFloat)
    .concat(exactCandidates);
}

function sampleFormat(format: string, propertyName: string): string {
  // The sampler derives a UUID from the property's name, so that two ids differ.
  const parent = { type: 'object', properties: { [propertyName]: { type: 'string', format } } } as const;
  return String(Object.values(sample(parent, { quiet: true }) as object)[0]);
}

/** Formats that the sampler lacks or generates poorly. */
const FORMATS: Record<string, string> = {
  byte: 'ZXhhbXBsZQ==',
  url: 'https://example.com',
  uri: 'https://example.com',
  duration: 'P3D',
  'json-pointer-uri-fragment': '#/example',
};

/** Another value of the same format. */
const varyText = (text: string, variation: number): string =>
  /\d/.test(text)
    ? text.replace(/\d/, (digit) => String((Number(digit) + variation) % 10))
    : text.replace('example', `example${variation || ''}`);

/** Candidate strings, most likely first. In a request, one without a known format suits its `name` or is a placeholder. */
export function* generateStrings(
  flat: Schema,
  name: string,
  variation: number,
  isRequest: boolean,
): Generator<string> {
  const minLength = Math.min(toDouble(flat.minLength) ?? 0, MAX_LENGTH);
  const resize = (text: string): string =>
    text.padEnd(minLength, text.at(-1) ?? 'x').slice(0, toDouble(flat.maxLength));
  const { format } = flat;
  const text =
    format &&
    !(format in Object.prototype) &&
    (getOwnProperty(FORMATS, format) ?? sampleFormat(format, `${name}${variation}`));
  // The sampler returns "string" for a format that it does not know.
  if (text && !(isRequest && (text === 'string' || format === 'password'))) {
    yield format === 'uuid' ? text : varyText(text, variation);
    yield text.replace('example', 'example'.padEnd(7 + minLength - text.length, 's'));
    yield text.replace('example.com', 'a.co').replace('user', 'a');
  }
  if (isRequest) {
    const plausible = listPlausibleStrings(flat, name).map((value) =>
      variation ? `${value}_${variation + 1}` : value,
    );
    yield* plausible;
    yield resize(plausible.at(-1)!);
  }
  yield resize(variation ? `${variation}-string` : 'string');
  const patterns = listKeywordValues(flat, 'pattern').map(String);
  if (patterns.length === 0) return yield* ['text', 'a', ''].map(resize);
  const counts = [...new Set([3, 1, minLength, Math.ceil(minLength / 2), 0, 12])];
  for (const options of [
    { variation },
    { variation, isMixed: true },
    { variation: variation + 1 },
    { variation: variation + 2 },
  ]) {
    const texts = counts.flatMap((repeats) => {
      const parts = patterns.map((pattern) =>
        generateMatchingText(pattern, { ...options, repeats }, MAX_LENGTH),
      );
      return [...parts, parts.join(''), parts.toReversed().join('')];
    });
    yield* new Set([...texts, ...texts.map(resize)]);
  }
}
