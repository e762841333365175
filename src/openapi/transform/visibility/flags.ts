import { distance } from 'fastest-levenshtein';
import { isJsonObject, type JsonObject } from '../../../json-schema/json-value';
import { getChildKind, type Kind } from '../../load/kinds';
import type { Decision } from './decision';

const FLAG_NAMES = ['internal', 'excluded', 'hidden'];
const FLAG_KEY = /^x-(internal|excluded|hidden)$/i;
/** Words that are one edit away from a flag, and mean something else. */
const UNRELATED_NAMES = ['interval', 'excludes'];

const isTrue = (value: unknown): boolean =>
  typeof value !== 'object' && /^(true|yes|on|1)$/i.test(String(value).trim());

const isFalse = (value: unknown): boolean =>
  typeof value !== 'object' && /^(false|no|off|0)$/i.test(String(value).trim());

export const isFlagKey = (key: string): boolean => key[1] === '-' && FLAG_KEY.test(key);

/** The keys of the visibility flags that are set to true. */
export const listSetFlags = (fields: JsonObject): string[] =>
  Object.keys(fields).filter((key) => isFlagKey(key) && isTrue(fields[key]));

/** `x-hidden` alone means unlisted. */
export function getFlagVisibility(fields: JsonObject): Decision['visibility'] | undefined {
  const keys = listSetFlags(fields);
  if (keys.length === 0) return undefined;
  return keys.every((key) => /hidden/i.test(key)) ? 'unlisted' : 'internal';
}

/** A part with `x-internal: false` is public in its version, whatever other versions decide. */
export const isExplicitlyPublic = (fields: JsonObject): boolean =>
  Object.keys(fields).some((key) => isFlagKey(key) && isFalse(fields[key]));

const sortLetters = (word: string): string => [...word].sort().join('');

function findMisspelledFlag(key: string): string | undefined {
  const name = key
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/^x?(is)?/, '');
  if (UNRELATED_NAMES.includes(name)) return undefined;
  if (name === 'hide') return 'hidden';
  return FLAG_NAMES.find((flag) => {
    const editCount = distance(name, flag);
    return editCount <= 1 || (editCount === 2 && sortLetters(name) === sortLetters(flag));
  });
}

export interface IneffectiveFlag {
  /** From `fields` to the flag. */
  keyPath: string[];
  message: string;
}

/** The keys of one object that are meant to hide it and do not: misspelled, misplaced, or not boolean. */
export function* findIneffectiveFlags(fields: JsonObject, kind: Kind): Iterable<IneffectiveFlag> {
  if (kind === 'extension' || kind === 'other') return;
  for (const [key, value] of Object.entries(fields)) {
    if (isFlagKey(key)) {
      if (isTrue(value) || isFalse(value)) continue;
      yield {
        keyPath: [key],
        message: `"${key}" is ${JSON.stringify(value)}, so it hides nothing. Set it to true or false.`,
      };
    } else if (isJsonObject(value)) {
      if (!getChildKind(kind, key).endsWith('{}')) continue;
      for (const flag of listSetFlags(value)) {
        yield {
          keyPath: [key, flag],
          message: `"${flag}" is an entry of "${key}", so it hides nothing. Move it into the entry to hide.`,
        };
      }
    } else if (value === true || value === 'true') {
      const flag = findMisspelledFlag(key);
      if (flag) {
        yield {
          keyPath: [key],
          message: `"${key}" is not a visibility flag, so this part would be published. Did you mean "x-${flag}"? If not, rename or remove the key.`,
        };
      }
    }
  }
}
