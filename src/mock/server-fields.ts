import { isNumeric, parseExactNumber, stringifyScalar } from '../json-schema/exact-numbers';
import type { SchemasByName } from '../json-schema/flatten';
import type { JsonObject } from '../json-schema/json-value';
import { matchesSchema } from '../json-schema/validate';
import { getOwnProperty } from '../support/shared/own-property';
import { MockError } from './errors';
import { normalizeName } from './names';
import type { ItemStore } from './store';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const MAX_ID_ATTEMPTS = 200;
const CREATION_TIME = /^(date)?(created?|creation|inserted)(at|on|date|time|timestamp)?$/;
const UPDATE_TIME = /^(date|last)?(updated?|modified)(at|on|date|time|timestamp)?$/;
const EPOCH_MS = Date.UTC(2026, 0, 1);
/** A numeric timestamp above this is in milliseconds. */
const MAX_EPOCH_SECONDS = 1e11;

/** `length` pseudo-random characters of `alphabet`, which depend only on `seed`. */
function generateText(seed: number, alphabet: string, length: number): string {
  return Array.from({ length }, (_, index) => {
    const mixed = Math.imul(Math.imul(seed, 0x9e3779b1) ^ Math.imul(index + 1, 0x7feb352d), 0x85ebca6b);
    return alphabet[(Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) % alphabet.length];
  }).join('');
}

function generateUuid(seed: number): string {
  const digits = generateText(seed, '0123456789abcdef', 30);
  return digits.replace(/^(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}

/** Ids in the format of `example`, the closest first. */
function listIdCandidates(example: unknown, sequence: number): unknown[] {
  const text = stringifyScalar(example ?? 'string');
  if (/^\d+$/.test(text)) {
    const next = String(BigInt(text) + BigInt(sequence)).padStart(text.length, '0');
    return isNumeric(example) ? [parseExactNumber(next), sequence] : [next, String(sequence)];
  }
  if (UUID.test(text) || text === 'string') return [generateUuid(sequence), `id${sequence}`, sequence];
  // `cus_9f2c41` keeps its prefix, and each character of the rest keeps its class.
  const [, prefix = '', rest = ''] = /^(.*[^a-z\d])?(.*)$/is.exec(text)!;
  const letters = /^[\da-f]+$/i.test(rest) ? 'abcdef' : 'abcdefghijklmnopqrstuvwxyz';
  const digits = generateText(sequence, '0123456789', rest.length);
  const lowerCase = generateText(sequence, letters, rest.length);
  const varied = [...rest].map((character, index) => {
    if (/\d/.test(character)) return digits[index];
    return /[A-Z]/.test(character) ? lowerCase[index]!.toUpperCase() : lowerCase[index];
  });
  const candidates = [prefix + varied.join(''), `${text}-${sequence}`];
  return [...(/\d/.test(rest) ? candidates : candidates.toReversed()), generateUuid(sequence), sequence];
}

/** A valid id that `store` does not have. `getSequence` returns a higher number on each call. */
export function generateId(store: ItemStore, schemas: SchemasByName, getSequence: () => number): unknown {
  const { idField = '', idSchema, example, exampleIds } = store.collection;
  const examples = [getOwnProperty(example, idField), exampleIds[0]].filter((value) => value !== undefined);
  const isUsable = (id: unknown): boolean =>
    matchesSchema(id, idSchema, { schemas }) && !store.findKnown(stringifyScalar(id));
  for (let attempt = 0; attempt < MAX_ID_ATTEMPTS; attempt++) {
    const sequence = getSequence();
    const id = [...examples, undefined].flatMap((value) => listIdCandidates(value, sequence)).find(isUsable);
    if (id !== undefined) return id;
  }
  // An enum of ids may be used up. An example's is then reused, unless a request has created that item.
  const reusable = examples.find((value) => store.findKnown(stringifyScalar(value))?.origin !== 'created');
  if (reusable !== undefined) return reusable;
  throw new MockError(
    507,
    `The mock cannot generate another valid "${idField}". Delete items, or reset the mock.`,
  );
}

function parseTime(value: unknown): number {
  if (typeof value === 'number') return value > MAX_EPOCH_SECONDS ? value : value * 1000;
  // Without a zone, `Date.parse` would use the machine's.
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value)
    ? Date.parse(`${value.slice(0, 10)}T00:00:00Z`) + 86_400_000
    : NaN;
}

function formatTime(time: number, example: unknown): unknown {
  if (typeof example === 'number') return example > MAX_EPOCH_SECONDS ? time : Math.floor(time / 1000);
  const text = new Date(time).toISOString();
  return /^\d{4}-\d\d-\d\d$/.test(String(example)) ? text.slice(0, 10) : text.replace('.000', '');
}

/**
 * The timestamps of `example` that a change sets. The clock starts after the example's times, and advances by one
 * second for each change, so responses do not depend on the real time.
 */
export function createTimestamps(example: JsonObject, sequence: number, isCreation: boolean): JsonObject {
  const listFields = (pattern: RegExp): [string, unknown][] =>
    Object.entries(example).filter(
      ([name, value]) =>
        pattern.test(normalizeName(name)) && (value === 'string' || parseTime(value) < Date.UTC(9000, 0)),
    );
  const updated = listFields(UPDATE_TIME);
  const all = [...listFields(CREATION_TIME), ...updated];
  const time = Math.max(EPOCH_MS, ...all.map(([, value]) => parseTime(value) || 0)) + sequence * 1000;
  return Object.fromEntries(
    (isCreation ? all : updated).map(([name, value]) => [name, formatTime(time, value)]),
  );
}
