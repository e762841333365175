import { isNumeric, parseExactNumber, stringifyScalar } from '../json-schema/exact-numbers';
import { flattenSchema, type SchemasByName } from '../json-schema/flatten';
import { isJsonObject, toJsonObject, type JsonObject } from '../json-schema/json-value';
import { getPropertySchemas } from '../json-schema/properties';
import type { Schema } from '../json-schema/types';
import { matchesSchema } from '../json-schema/validate';
import { getUnion } from '../json-schema/variants';
import { getOwnProperty } from '../support/shared/own-property';
import { normalizeName } from './names';

const MAX_UNION_DEPTH = 3;

export const isValidResponseValue = (value: unknown, schema: Schema, schemas: SchemasByName): boolean =>
  value !== undefined && matchesSchema(value, schema, { schemas, direction: 'response' });

/** The flat schema of each variant of `schema`, or of `schema` itself. */
export function listFlatVariants(schema: Schema, schemas: SchemasByName, depth = 0): Schema[] {
  const union = depth < MAX_UNION_DEPTH ? getUnion(schema, schemas) : undefined;
  if (!union) return [flattenSchema(schema, schemas)];
  return union.variants.flatMap((variant) => listFlatVariants(variant.schema, schemas, depth + 1));
}

/** The properties of all variants. Of two with one name, the first wins. */
export const listProperties = (schema: Schema, schemas: SchemasByName): Record<string, Schema> =>
  Object.fromEntries(
    listFlatVariants(schema, schemas)
      .flatMap(({ properties = {} }) => Object.entries(properties))
      .filter(([name], index, entries) => entries.findIndex(([other]) => other === name) === index),
  );

/** The schema of the value at `keys`. */
export const getNestedSchema = (schema: Schema, keys: string[], schemas: SchemasByName): Schema =>
  keys.reduce((parent, key) => getOwnProperty(listProperties(parent, schemas), key) ?? {}, schema);

export const getItemSchema = (schema: Schema, schemas: SchemasByName): Schema | undefined =>
  listFlatVariants(schema, schemas).find(({ items }) => items)?.items;

export const getNestedValue = (value: unknown, keys: string[]): unknown =>
  keys.reduce((parent, key) => getOwnProperty(toJsonObject(parent), key), value);

/** A copy of `root` with `value` at `keys`. */
export function setNestedValue(root: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  return { ...toJsonObject(root), [key]: setNestedValue(getNestedValue(root, [key]), rest, value) };
}

/** The entries of `values` and `echoes` that a response of the variant `flat` may have. */
function selectFields(
  flat: Schema,
  template: JsonObject,
  values: JsonObject,
  echoes: JsonObject,
  schemas: SchemasByName,
): JsonObject {
  const { properties = {}, additionalProperties, patternProperties } = flat;
  const names = Object.keys(flat.properties ?? template);
  const echoesByName = new Map(Object.entries(echoes).map(([name, value]) => [normalizeName(name), value]));
  const echoed = names.map((name) => [name, echoesByName.get(normalizeName(name))] as const);
  const isOpen = Boolean(additionalProperties ?? patternProperties ?? Object.keys(properties).length === 0);
  const accepted = Object.entries(values).filter(([name]) => isOpen || Object.hasOwn(properties, name));
  return Object.fromEntries(
    [...echoed, ...accepted].filter(
      ([name, value]) =>
        value !== undefined && !flattenSchema(getOwnProperty(properties, name) ?? {}, schemas).writeOnly,
    ),
  );
}

function* generateObjects(
  template: JsonObject,
  values: JsonObject,
  schema: Schema,
  schemas: SchemasByName,
  echoes: JsonObject,
): Generator<JsonObject> {
  const variants = listFlatVariants(schema, schemas);
  const cases = variants
    .map((flat) => {
      const isDeclared = ([name]: [string, unknown]): boolean => Object.hasOwn(flat.properties ?? {}, name);
      const base =
        variants.length > 1 ? Object.fromEntries(Object.entries(template).filter(isDeclared)) : template;
      return { flat, base, fields: selectFields(flat, template, values, echoes, schemas) };
    })
    .sort((a, b) => Object.keys(b.fields).length - Object.keys(a.fields).length);
  for (const { base, fields } of cases) yield { ...base, ...fields };
  for (const { flat, base, fields } of cases) {
    const repaired = Object.entries(fields).map(([name, value]) => {
      const fieldSchema = { allOf: getPropertySchemas(flat, name) || [{ not: {} }] };
      const [only, ...others] = fieldSchema.allOf;
      return [
        name,
        fillValue(getOwnProperty(base, name), value, only && !others.length ? only : fieldSchema, schemas),
      ] as const;
    });
    const validFields = Object.fromEntries(repaired.filter(([, value]) => value !== undefined));
    yield { ...base, ...validFields };
    yield validFields;
  }
}

/** `value` if it is valid. Otherwise the nearest valid value, which at worst is `template`. */
function fillValue(template: unknown, value: unknown, schema: Schema, schemas: SchemasByName): unknown {
  const isValid = (candidate: unknown): boolean => isValidResponseValue(candidate, schema, schemas);
  if (isValid(value)) return value;
  if (isJsonObject(value)) return fillTemplate(template, value, schema, schemas);
  const itemSchema = getItemSchema(schema, schemas) ?? {};
  const [itemTemplate] = Array.isArray(template) ? template : [];
  const converted = Array.isArray(value)
    ? value
        .map((item) => fillValue(itemTemplate, item, itemSchema, schemas))
        .filter((item) => item !== undefined)
    : isNumeric(value)
      ? stringifyScalar(value)
      : parseExactNumber(String(value));
  return isValid(converted) ? converted : template;
}

/**
 * The example `template` with as many of `values` as leave it valid against `schema`. `echoes` only replace fields
 * that the schema declares, by normalized name, and `values` take precedence over them.
 */
export function fillTemplate(
  template: unknown,
  values: JsonObject,
  schema: Schema,
  schemas: SchemasByName,
  echoes: JsonObject = {},
): unknown {
  for (const candidate of generateObjects(toJsonObject(template), values, schema, schemas, echoes))
    if (isValidResponseValue(candidate, schema, schemas)) return candidate;
  return template;
}
