import { recordSource } from '../load/provenance';
import { SCHEMA_TYPES } from '../load/violations';
import { parseExactNumber } from '../../json-schema/exact-numbers';
import { getRefName, toSchemaRef } from '../../json-schema/flatten';
import {
  mapSubschemas,
  SCHEMA_ARRAY_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
  SINGLE_SCHEMA_KEYWORDS,
} from '../../json-schema/subschemas';
import type { Schema } from './types';
import {
  toJsonObject,
  toBoolean,
  toJsonArray,
  toOptionalString,
  toStringArray,
  isJsonObject,
  type JsonObject,
} from '../../json-schema/json-value';
import { parseJsonPointer } from '../../json-schema/json-pointer';

import { getEnumDescriptions } from './enum-descriptions';
import { buildExternalDocs } from './external-docs';

/** The schemas that a spec declares, as it wrote them. */
type Declared = JsonObject;

const DROPPED = [
  '$id',
  '$schema',
  '$anchor',
  '$dynamicAnchor',
  '$dynamicRef',
  '$defs',
  'definitions',
  'nullable',
  'x-nullable',
  'x-enumDescriptions',
  'dependencies',
  'additionalItems',
];
const ANNOTATIONS = [
  'title',
  'description',
  'default',
  'example',
  'examples',
  'deprecated',
  'readOnly',
  'writeOnly',
];
const NUMBERS = /^((min|max)(imum|Length|Items|Properties|Contains)|multipleOf|exclusiveM(in|ax)imum)$/;

function toSchemaReference(raw: unknown, declared: Declared): string | undefined {
  const text = toOptionalString(raw) ?? '';
  const name = text.startsWith('#/') ? (parseJsonPointer(text).at(-1) ?? '') : text;
  return Object.hasOwn(declared, name) ? toSchemaRef(name) : undefined;
}

function normalizeType(raw: unknown): Schema['type'] {
  const names = toJsonArray(raw).map((name) => (name === 'file' ? 'string' : String(name).toLowerCase()));
  const known = [...new Set(names)].filter((name) => SCHEMA_TYPES.includes(name));
  return known.length > 1 ? known : known[0];
}

function normalizeDiscriminator(raw: unknown, declared: Declared): Schema['discriminator'] {
  const propertyName = toOptionalString(raw) ?? toOptionalString(toJsonObject(raw).propertyName);
  const mapping = Object.entries(toJsonObject(toJsonObject(raw).mapping)).flatMap(([value, target]) => {
    const reference = toSchemaReference(target, declared);
    return reference ? [[value, reference] as const] : [];
  });
  const defaultMapping = toSchemaReference(toJsonObject(raw).defaultMapping, declared);
  if (!propertyName) return undefined;
  return {
    propertyName,
    ...(mapping.length > 0 && { mapping: Object.fromEntries(mapping) }),
    ...(defaultMapping && { defaultMapping }),
  };
}

/** A keyword's value in the form that `Schema` declares, or nothing. */
function normalizeKeyword(key: string, value: unknown, declared: Declared): unknown {
  const inner = (item: unknown): Schema => toSchema(item, declared);
  if (DROPPED.includes(key)) return undefined;
  if (SCHEMA_MAP_KEYWORDS.includes(key)) {
    return Object.fromEntries(Object.entries(toJsonObject(value)).map(([name, item]) => [name, inner(item)]));
  }
  if (SCHEMA_ARRAY_KEYWORDS.includes(key))
    return toJsonArray(value).length > 0 ? toJsonArray(value).map(inner) : undefined;
  if (SINGLE_SCHEMA_KEYWORDS.includes(key)) {
    return typeof value === 'boolean' && /^(additional|unevaluated)/.test(key) ? value : inner(value);
  }
  if (NUMBERS.test(key)) return parseExactNumber(toOptionalString(value) ?? '');
  if (['title', 'description', 'format', 'pattern'].includes(key)) return toOptionalString(value);
  if (['deprecated', 'readOnly', 'writeOnly', 'uniqueItems'].includes(key)) return toBoolean(value);
  if (key === '$ref') return toSchemaReference(value, declared);
  if (key === 'externalDocs') return buildExternalDocs({ externalDocs: value });
  if (key === 'type') return normalizeType(value);
  if (key === 'discriminator') return normalizeDiscriminator(value, declared);
  if (key === 'required') return Array.isArray(value) ? [...new Set(toStringArray(value))] : undefined;
  if (key === 'enum') return (value ?? null) === null ? undefined : toJsonArray(value);
  if (key !== 'examples') return value;
  return isJsonObject(value)
    ? Object.values(value).map((item) => toJsonObject(item).value ?? item)
    : toJsonArray(value);
}

function makeNullable(schema: Schema): Schema {
  const values = schema.enum && !schema.enum.includes(null) ? { enum: [...schema.enum, null] } : {};
  const type = schema.type && { type: normalizeType([...toJsonArray(schema.type), 'null']) };
  if (!(schema.$ref ?? schema.allOf)) {
    const key = (['oneOf', 'anyOf'] as const).find((name) => schema[name]);
    const variants = key && { [key]: [...(schema[key] ?? []), { type: 'null' }] };
    return { ...schema, ...type, ...values, ...variants };
  }
  // The target of the reference rejects null, so null has to be a sibling variant.
  const entries = Object.entries(schema);
  const pick = (isOuter: boolean): Schema =>
    Object.fromEntries(entries.filter(([key]) => ANNOTATIONS.includes(key) === isOuter));
  return { ...pick(true), anyOf: [pick(false), { type: 'null' }] };
}

/** Tuples and `dependencies`, as JSON Schema 2020-12 writes them. */
function upgradeDialect(schema: JsonObject): JsonObject {
  const { items, additionalItems, dependencies, ...rest } = schema;
  if (!Array.isArray(items) && !dependencies) return schema;
  const tuple = Array.isArray(items) ? { prefixItems: items, items: additionalItems } : { items };
  const needs = Object.entries(toJsonObject(dependencies));
  const dependent = (isList: boolean): JsonObject | undefined => {
    const entries = needs.filter(([, need]) => Array.isArray(need) === isList);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const all = { dependentRequired: dependent(true), dependentSchemas: dependent(false), ...rest, ...tuple };
  return Object.fromEntries(Object.entries(all).filter(([, item]) => item !== undefined));
}

const isNullable = (schema: JsonObject): boolean => toBoolean(schema.nullable ?? schema['x-nullable']);

/** A member of an `allOf` that only annotates the others, as `{ nullable: true }` does. */
const isAnnotation = (member: JsonObject): boolean =>
  Object.keys(member).every((key) => key === 'nullable' || key.startsWith('x-') || ANNOTATIONS.includes(key));

/** A schema of any OpenAPI version, however loosely written, in the one form that the model has. */
export function toSchema(value: unknown, declared: Declared): Schema {
  if (!isJsonObject(value)) return value === false ? { not: {} } : {};
  const schema: Schema = Object.fromEntries(
    Object.entries(upgradeDialect(value))
      .map(([key, item]) => [key, normalizeKeyword(key, item, declared)])
      .filter(([, item]) => item !== undefined),
  );
  if (value.type === 'file') schema.format = 'binary';
  for (const [bound, exclusive] of [
    ['minimum', 'exclusiveMinimum'],
    ['maximum', 'exclusiveMaximum'],
  ] as const) {
    if (value[exclusive] !== true || schema[bound] === undefined) continue;
    schema[exclusive] = schema[bound];
    delete schema[bound];
  }
  const requiredProperties = Object.entries(toJsonObject(value.properties)).filter(
    ([, item]) => toJsonObject(item).required === true,
  );
  if (requiredProperties.length > 0)
    schema.required = [...new Set([...(schema.required ?? []), ...requiredProperties.map(([name]) => name)])];
  const meanings = getEnumDescriptions(
    value,
    schema.enum ?? Object.keys(toJsonObject(value['x-enumDescriptions'])),
  );
  if (meanings) schema['x-enumDescriptions'] = meanings;
  const annotations = toJsonArray(value.allOf).filter(isJsonObject).filter(isAnnotation);
  if (![value, ...annotations].some(isNullable)) return recordSource(value, schema);
  // Null becomes a sibling of the members, so their annotations move to the parent.
  const annotationSchemas = annotations.map((annotation) =>
    toSchema({ ...annotation, nullable: false }, declared),
  );
  return recordSource(value, makeNullable(Object.assign({}, ...annotationSchemas, schema) as Schema));
}

/** The names that a schema refers to, without following them. */
export function listReferencedNames(schema: Schema, found = new Set<string>()): Set<string> {
  if (schema.$ref) found.add(getRefName(schema.$ref));
  const { mapping = {}, defaultMapping = [] } = schema.discriminator ?? {};
  for (const target of Object.values(mapping).concat(defaultMapping)) found.add(getRefName(target));
  mapSubschemas(schema, (inner) => listReferencedNames(inner, found) && inner);
  return found;
}
