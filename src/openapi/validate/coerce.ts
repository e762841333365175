import { tryParseJson } from '../../http/body';
import { stringifyValue } from '../../http/serialize';
import { isNumeric } from '../../json-schema/exact-numbers';
import { flattenSchema, getDeclaredTypes, type SchemasByName } from '../../json-schema/flatten';
import { isJsonObject } from '../../json-schema/json-value';
import { validateValue } from '../../json-schema/validate';
import type { Schema } from '../model/types';

function coerceScalars(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(coerceScalars);
  if (typeof value !== 'string' || value !== value.trim()) return value;
  const parsed = tryParseJson(value);
  return isNumeric(parsed) || typeof parsed === 'boolean' ? parsed : value;
}

/** A parameter or a form field is sent as text, so `5` is validated as a number unless `schema` accepts it as a string. */
export function coerceToSchema(value: unknown, schema: Schema, schemas: SchemasByName): unknown {
  const flat = flattenSchema(schema, schemas);
  if (getDeclaredTypes(flattenSchema(flat.items ?? flat, schemas)).join() === 'string') {
    if (Array.isArray(value)) return value.map((item) => (isJsonObject(item) ? item : stringifyValue(item)));
    return typeof value === 'object' ? value : stringifyValue(value);
  }
  return validateValue(value, schema, schemas, 'request').length ? coerceScalars(value) : value;
}
