import type { OutputUnit } from '@cfworker/json-schema';
import { isJsonEqual } from './flatten';
import { parseJsonPointer, resolveJsonPointer } from './json-pointer';
import { toJsonArray } from './json-value';
import type { Schema } from './types';

export interface KeywordError {
  /** The path to the invalid value, or to the missing property. */
  keys: string[];
  /** The keyword that failed, or `unknown` for a property that is not allowed. */
  rule: string;
  /** The keyword's value: the types, the allowed values, a bound or a pattern. */
  expected?: unknown;
}

const WRONG_TYPE_WEIGHT = 1000;

/** How strongly `error` suggests that another variant was intended. An error deep inside a property barely does. */
function getErrorWeight({ keys, rule }: KeywordError, unionDepth: number): number {
  const relativeDepth = keys.length - unionDepth;
  if (rule === 'deprecated') return 0;
  if (relativeDepth === 0) return rule === 'type' ? WRONG_TYPE_WEIGHT : rule === 'const' ? 100 : 1;
  if (relativeDepth > 1) return 0.1;
  return { const: 100, unknown: 3, enum: 2, required: 1, readOnly: 1, writeOnly: 1 }[rule] ?? 0.1;
}

/** The errors of the closest variant. If every variant expects another type or value, one error lists them all. */
function selectClosestVariant(errorsByVariant: KeywordError[][], unionDepth: number): KeywordError[] {
  const getWeight = (errors: KeywordError[]): number =>
    errors.reduce((sum, error) => sum + getErrorWeight(error, unionDepth), 0);
  const hasRightType = (errors: KeywordError[]): boolean => getWeight(errors) < WRONG_TYPE_WEIGHT;
  const closest = errorsByVariant.reduce((best, errors) =>
    getWeight(errors) < getWeight(best) ? errors : best,
  );
  const candidates = errorsByVariant.filter((errors) => hasRightType(errors) === hasRightType(closest));
  for (const { keys, rule } of candidates.length > 1 ? closest : []) {
    const rules = rule === 'type' ? [rule] : ['const', 'enum'];
    if (!rules.includes(rule) || keys.length > unionDepth + (rule === 'type' ? 0 : 1)) continue;
    const similarErrors = candidates.map((errors) =>
      errors.find((error) => rules.includes(error.rule) && isJsonEqual(error.keys, keys)),
    );
    if (!similarErrors.every((error) => error !== undefined)) continue;
    const expected = [...new Set(similarErrors.flatMap((error) => error.expected as unknown[]))];
    return [{ keys, rule, expected }];
  }
  return closest;
}

/** At each path, keeps only a type error, else the narrowest `enum` or `const` error, else the distinct errors. */
function removeRedundantErrors(errors: KeywordError[]): KeywordError[] {
  const getRank = ({ rule, expected }: KeywordError): number =>
    rule === 'type' ? 0 : rule === 'const' || rule === 'enum' ? (expected as unknown[]).length : Infinity;
  const errorsByPath = new Map<string, KeywordError[]>();
  for (const error of errors) {
    const path = JSON.stringify(error.keys);
    const kept = errorsByPath.get(path) ?? [];
    if (!kept[0] || getRank(error) < getRank(kept[0])) errorsByPath.set(path, [error]);
    else if (getRank(kept[0]) === Infinity && !kept.some((other) => isJsonEqual(other, error)))
      kept.push(error);
  }
  return [...errorsByPath.values()].flat();
}

/** Keywords whose output unit only precedes those of their subschemas. */
const WRAPPER_KEYWORDS =
  /^(allOf|dependentSchemas|properties|(pattern|additional)Properties|items|prefixItems)$/;

/** Reduces the library's flat list of `units`, which covers every variant, to the errors that a user should fix. */
export function toKeywordErrors(
  units: OutputUnit[],
  rootSchema: Schema,
  isIgnored: (error: KeywordError) => boolean,
): KeywordError[] {
  let unitIndex = 0;
  const isNextUnder = (location: string): boolean =>
    Boolean(units[unitIndex]?.keywordLocation.startsWith(`${location}/`));

  /** Consumes the next units whose keyword location is under `location`. */
  function readErrorsUnder(location: string): KeywordError[] {
    const errors: KeywordError[] = [];
    while (isNextUnder(location))
      for (const error of convertUnit(units[unitIndex++]!, errors)) if (!isIgnored(error)) errors.push(error);
    return removeRedundantErrors(errors);
  }

  function convertUnit(unit: OutputUnit, previousErrors: KeywordError[]): KeywordError[] {
    const { keyword, keywordLocation, instanceLocation, params } = unit;
    const keys = parseJsonPointer(instanceLocation);
    const schemaLocation = keywordLocation.replace(/\/[^/]*$/, '');
    // A pointer through a name with a lone surrogate does not resolve.
    const schema = (resolveJsonPointer(rootSchema, schemaLocation) ?? {}) as Schema;
    const createError = (rule: string, expected?: unknown): KeywordError => ({ keys, rule, expected });
    switch (keyword) {
      case 'oneOf':
      case 'anyOf': {
        const locations = (schema[keyword] ?? []).map((_, index) => `${keywordLocation}/${index}`);
        const errorsByVariant = locations.flatMap((location) =>
          isNextUnder(location) ? [readErrorsUnder(location)] : [],
        );
        if (errorsByVariant.length < locations.length) return [createError(keyword)];
        return errorsByVariant[0] ? selectClosestVariant(errorsByVariant, keys.length) : [createError('not')];
      }
      case 'if': {
        const errors = [
          ...readErrorsUnder(`${schemaLocation}/then`),
          ...readErrorsUnder(`${schemaLocation}/else`),
        ];
        return isIgnored(createError(keyword)) ? [] : errors;
      }
      case 'propertyNames':
        return readErrorsUnder(keywordLocation).map((error) => ({
          ...error,
          rule: keyword,
          expected: error,
        }));
      case 'unevaluatedProperties':
      case 'unevaluatedItems': {
        // A property that fails its own schema also counts as unevaluated.
        const errors = readErrorsUnder(keywordLocation);
        const isRedundant = previousErrors.some(
          (error) => error.rule !== 'unknown' && keys.every((key, index) => error.keys[index] === key),
        );
        return isRedundant || isIgnored(createError(keyword)) ? [] : errors;
      }
      case 'required':
      case 'dependentRequired': {
        const { missingProperty, property } = params as { missingProperty: string; property?: string };
        return [{ keys: [...keys, String(missingProperty)], rule: 'required', expected: property }];
      }
      case 'type':
        return [createError(keyword, toJsonArray(schema.type))];
      case 'const':
      case 'enum': {
        const values = keyword === 'const' ? [schema.const] : (schema.enum ?? []);
        return [createError(values.length > 1 ? 'enum' : 'const', values)];
      }
      default:
        if (schema.reportedRule) return [createError(schema.reportedRule as string, schema.expected)];
        return WRAPPER_KEYWORDS.test(keyword) || schema.isProbe
          ? []
          : [createError(keyword, schema[keyword])];
    }
  }

  return readErrorsUnder('#');
}
