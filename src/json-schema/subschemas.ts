import type { Schema } from './types';
import { isJsonObject } from './json-value';

export const SCHEMA_MAP_KEYWORDS = ['properties', 'patternProperties', 'dependentSchemas'];
export const SCHEMA_ARRAY_KEYWORDS = ['allOf', 'oneOf', 'anyOf', 'prefixItems'];
export const SINGLE_SCHEMA_KEYWORDS = [
  'items',
  'not',
  'if',
  'then',
  'else',
  'contains',
  'propertyNames',
  'contentSchema',
  'additionalProperties',
  'unevaluatedProperties',
  'unevaluatedItems',
];

/** Returns a copy of `schema` with `transform` applied to each direct subschema. */
export function mapSubschemas(
  schema: Schema,
  transform: (subschema: Schema, keyword: string) => Schema,
): Schema {
  const entries = Object.entries(schema).map(([key, value]) => {
    if (SCHEMA_ARRAY_KEYWORDS.includes(key))
      return [key, (value as Schema[]).map((subschema) => transform(subschema, key))];
    if (SINGLE_SCHEMA_KEYWORDS.includes(key) && isJsonObject(value)) return [key, transform(value, key)];
    if (!SCHEMA_MAP_KEYWORDS.includes(key)) return [key, value];
    const namedSchemas = Object.entries(value as Record<string, Schema>);
    return [
      key,
      Object.fromEntries(namedSchemas.map(([name, subschema]) => [name, transform(subschema, key)])),
    ];
  });
  return Object.fromEntries(entries) as Schema;
}
