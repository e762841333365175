import { MaxEvaluationsError, Validator } from '@cfworker/json-schema';
import { formatErrorMessage, formatValuePath } from './error-messages';
import { isExactNumber } from './exact-numbers';
import type { SchemasByName } from './flatten';
import { toKeywordErrors, type KeywordError } from './keyword-errors';
import { createNormalizer } from './normalize';
import type { Direction } from './properties';
import { createMatcher, CUSTOM_FORMATS } from './scalar-rules';
import type { Schema } from './types';

export interface ValidationError extends KeywordError {
  /** `tags[0].key`; empty for the root value. */
  path: string;
  message: string;
}

/** Nested unions can take exponential time. A large value legitimately needs more evaluations than a small one. */
const MAX_EVALUATIONS = 1_000_000;
const EXTRA_EVALUATIONS_PER_VALUE = 20;

const normalizerCache = new WeakMap<SchemasByName, Record<string, (schema: Schema) => Schema>>();

function inspectValue(root: unknown): { valueCount: number; hasExactNumbers: boolean } {
  const values = [root];
  for (const value of values)
    if (typeof value === 'object' && value !== null)
      for (const child of Object.values(value)) values.push(child);
  return { valueCount: values.length, hasExactNumbers: values.some(isExactNumber) };
}

function createValidator(
  value: unknown,
  schema: Schema,
  schemas: SchemasByName,
  direction: Direction | undefined,
): { validator: Validator; normalized: Schema } {
  const { valueCount, hasExactNumbers } = inspectValue(value);
  const normalizers = normalizerCache.get(schemas) ?? {};
  normalizerCache.set(schemas, normalizers);
  const normalize = (normalizers[`${direction} ${hasExactNumbers}`] ??= createNormalizer(
    schemas,
    direction,
    hasExactNumbers,
  ));
  const normalized = normalize(schema);
  const validator = new Validator(normalized as object, {
    shortCircuit: false,
    formats: CUSTOM_FORMATS,
    regExp: createMatcher,
    maxEvaluations: MAX_EVALUATIONS + EXTRA_EVALUATIONS_PER_VALUE * valueCount,
  });
  return { validator, normalized };
}

/** A `RangeError` is a stack overflow. */
const isLimitError = (error: unknown): boolean =>
  error instanceof MaxEvaluationsError || error instanceof RangeError;

/**
 * Validates a JSON value against JSON Schema 2020-12 with OpenAPI's additions, without `eval`. With a `direction`, a
 * property that is not sent that way is neither required nor allowed. An error for which `isIgnored` is true, such as
 * one on a placeholder, is dropped and does not affect which variant of a union is reported.
 */
export function validateValue(
  value: unknown,
  schema: Schema,
  schemas: SchemasByName,
  direction?: Direction,
  isIgnored: (error: KeywordError) => boolean = () => false,
): ValidationError[] {
  let errors: KeywordError[];
  try {
    const { validator, normalized } = createValidator(value, schema, schemas, direction);
    errors = toKeywordErrors(validator.validate(value).errors, normalized, isIgnored);
  } catch (error) {
    if (!isLimitError(error)) throw error;
    errors = [{ keys: [], rule: 'limit' }].filter((limitError) => !isIgnored(limitError));
  }
  return errors.map((error) => ({
    ...error,
    path: formatValuePath(error.keys, value),
    message: formatErrorMessage(error),
  }));
}

/** Faster than `validateValue`, as it stops at the first error. A value past the evaluation limit counts as a match. */
export function matchesSchema(
  value: unknown,
  schema: Schema,
  { schemas, direction }: { schemas: SchemasByName; direction?: Direction },
): boolean {
  try {
    return createValidator(value, schema, schemas, direction).validator.is(value);
  } catch (error) {
    if (isLimitError(error)) return true;
    throw error;
  }
}
