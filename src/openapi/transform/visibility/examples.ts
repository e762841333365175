import isEqual from 'lodash/isEqual.js';
import mapValues from 'lodash/mapValues.js';
import {
  isJsonObject,
  toJsonArray,
  toJsonObject,
  toOptionalString,
  type JsonObject,
} from '../../../json-schema/json-value';
import type { Kind } from '../../load/kinds';
import { dereference } from '../references';
import { omitKeys, updateKeys } from '../rewrite';
import { getOwnDecision } from './decision';

export const KINDS_WITH_EXAMPLES = ['schema', 'parameter', 'header', 'mediaType', 'response'];

/** Returns the value to publish, or undefined to remove the example. */
type PruneValue = (value: unknown) => unknown;

/** Applies `pruneValue` to the examples and the fixed values of an object of `KINDS_WITH_EXAMPLES`. */
export function pruneExamples(
  fields: JsonObject,
  kind: Kind,
  document: JsonObject,
  pruneValue: PruneValue,
): JsonObject {
  /** A shared example that changes is inlined, since it may stay whole for another schema. */
  function pruneExampleObject(raw: unknown): unknown {
    const example = {
      ...dereference(document, raw),
      ...omitKeys(toJsonObject(raw), (key) => key === '$ref'),
    };
    if (getOwnDecision(example)) return undefined;
    const result = updateKeys(example, {
      value: pruneValue,
      dataValue: pruneValue,
      serializedValue: pruneValue,
    });
    if (isEqual(result, example)) return raw;
    return 'value' in result || 'dataValue' in result ? result : undefined;
  }
  const pruneEach = (prune: PruneValue) => (values: unknown) => {
    if (Array.isArray(values)) return values.map(prune).filter((value) => value !== undefined);
    if (!isJsonObject(values) || Object.keys(values).length === 0) return values;
    const kept = omitKeys(mapValues(values, prune), (_, value) => value === undefined);
    return Object.keys(kept).length > 0 ? kept : undefined;
  };
  return updateKeys(fields, {
    example: pruneValue,
    'x-example': pruneValue,
    default: pruneValue,
    const: pruneValue,
    enum: pruneEach(pruneValue),
    examples: pruneEach(kind === 'schema' || kind === 'response' ? pruneValue : pruneExampleObject),
    'x-examples': pruneEach((value) =>
      'value' in toJsonObject(value) ? pruneExampleObject(value) : pruneValue(value),
    ),
  });
}

/** Source code cannot be edited safely, so a code sample for which `isPrivate` is true is removed whole. */
export function pruneCodeSamples(operation: JsonObject, isPrivate: (source: string) => boolean): JsonObject {
  const pruneSamples = (samples: unknown): unknown[] =>
    toJsonArray(samples).filter((sample) => {
      const { source, code } = toJsonObject(sample);
      return !isPrivate(toOptionalString(source ?? code) ?? '');
    });
  return updateKeys(operation, {
    'x-codeSamples': pruneSamples,
    'x-code-samples': pruneSamples,
    'x-readme': (readMe) => updateKeys(toJsonObject(readMe), { 'code-samples': pruneSamples }),
  });
}
