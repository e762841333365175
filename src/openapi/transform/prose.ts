import mapValues from 'lodash/mapValues.js';
import type { JsonObject } from '../../json-schema/json-value';

/** Keys whose value is prose, or a map or an array of prose. */
const PROSE_KEY = /^(description|summary|title|x-displayName|scopes|x-enum-?descriptions?)$/i;

function mapStrings(value: unknown, transform: (text: string) => string): unknown {
  const mapItem = (item: unknown): unknown => (typeof item === 'string' ? transform(item) : item);
  if (typeof value !== 'object' || value === null) return mapItem(value);
  if (Object.values(value).every((item) => mapItem(item) === item)) return value;
  return Array.isArray(value) ? value.map(mapItem) : mapValues(value, mapItem);
}

/** Applies `transform` to the prose of `fields`. It returns the same object if no text changes. */
export function mapProse(fields: JsonObject, transform: (text: string) => string): JsonObject {
  const changes = Object.keys(fields)
    .filter((key) => PROSE_KEY.test(key))
    .map((key) => [key, mapStrings(fields[key], transform)] as const)
    .filter(([key, value]) => value !== fields[key]);
  return changes.length > 0 ? { ...fields, ...Object.fromEntries(changes) } : fields;
}
