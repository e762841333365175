import { deepCompareStrict } from '@cfworker/json-schema';
import { getOwnProperty } from '../support/shared/own-property';
import type { Schema } from './types';
import { compareNumbers, type Numeric } from './exact-numbers';

export type SchemasByName = Record<string, Schema>;

const REF_PREFIX = '#/components/schemas/';

export const toSchemaRef = (name: string): string => REF_PREFIX + name;

export const getRefName = (ref: string): string => ref.slice(REF_PREFIX.length);

export const getDeclaredTypes = (schema: Schema): string[] => [schema.type ?? []].flat();

/** A flat schema's types, also where only its properties or items show them. */
export const inferTypes = (flat: Schema): string[] =>
  [flat.type ?? (flat.properties && 'object') ?? (flat.items && 'array') ?? []].flat();

export const getAllowedValues = (flat: Schema): unknown[] | undefined =>
  'const' in flat ? [flat.const] : flat.enum;

export const isJsonEqual: (a: unknown, b: unknown) => boolean = deepCompareStrict;

const intersectSchemas = (a: Schema, b: Schema): Schema => (a === b ? a : { allOf: [a, b] });

function mergeNamed(a: SchemasByName, b: SchemasByName): SchemasByName {
  const merged = new Map(Object.entries(a));
  for (const [name, schema] of Object.entries(b))
    merged.set(name, intersectSchemas(merged.get(name) ?? schema, schema));
  return Object.fromEntries(merged);
}

function mergeTypes(a: string | string[], b: string | string[]): string | string[] {
  const earlier = [a].flat();
  // A later `null` is kept: it is how OpenAPI 3.0 makes a referenced schema nullable.
  const common = [b].flat().flatMap((type) => {
    if (type === 'null' || earlier.includes(type)) return [type];
    const numeric = type === 'number' ? 'integer' : type === 'integer' && 'number';
    return numeric && earlier.includes(numeric) ? ['integer'] : [];
  });
  return common.length > 1 ? common : (common[0] ?? b);
}

const mapKeywords = <T>(keywords: string[], merge: T): Record<string, T> =>
  Object.fromEntries(keywords.map((keyword) => [keyword, merge]));

const pickLarger = (a: Numeric, b: Numeric): Numeric => (compareNumbers(a, b) < 0 ? b : a);
const pickSmaller = (a: Numeric, b: Numeric): Numeric => (compareNumbers(a, b) < 0 ? a : b);

type Dependencies = Record<string, string[]>;

/** How two values of one keyword combine. For a keyword that is not here, the later value wins. */
const KEYWORD_MERGERS: Record<string, (a: never, b: never) => unknown> = {
  type: mergeTypes,
  ...mapKeywords(['items', 'propertyNames'], intersectSchemas),
  prefixItems: (a: Schema[], b: Schema[]) =>
    (a.length > b.length ? a : b).map((item, index) => intersectSchemas(a[index] ?? item, b[index] ?? item)),
  dependentRequired: (a: Dependencies, b: Dependencies) => ({
    ...a,
    ...Object.fromEntries(
      Object.entries(b).map(([key, names]) => [key, [getOwnProperty(a, key) ?? [], names].flat()]),
    ),
  }),
  required: (a: string[], b: string[]) => [...new Set([a, b].flat())],
  enum: (a: unknown[], b: unknown[]) => {
    const common = b.filter((value) => a.some((other) => isJsonEqual(value, other)));
    return common.length ? common : b;
  },
  additionalProperties: (a: Schema | boolean, b: Schema | boolean) =>
    a === true ? b : b === true ? a : a && b && intersectSchemas(a, b),
  ...mapKeywords(['properties', 'patternProperties', 'dependentSchemas'], mergeNamed),
  ...mapKeywords(['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'], pickLarger),
  ...mapKeywords(['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'], pickSmaller),
  ...mapKeywords(['readOnly', 'writeOnly', 'uniqueItems'], (a: boolean, b: boolean) => a || b),
};

/** Rules that cannot be combined into one value of their keyword. */
const UNMERGEABLE_KEYWORDS = [
  ['oneOf'],
  ['anyOf'],
  ['not'],
  ['pattern'],
  ['multipleOf'],
  ['if', 'then', 'else'],
  ['contains', 'minContains', 'maxContains'],
];

/** The schemas that apply together, bases first. Each reference is visited once, so cycles terminate. */
function collectParts(schema: Schema, schemas: SchemasByName): Schema[] {
  const parts: Schema[] = [];
  const seen = new Set<string>();
  const visit = (
    current: Schema | boolean | undefined,
    descendantRefs: string[],
    currentRef?: string,
  ): void => {
    if (!current || typeof current !== 'object') return;
    const { $ref, allOf, ...keywords } = current;
    const visitedRefs = currentRef ? [...descendantRefs, currentRef] : descendantRefs;
    if (typeof $ref === 'string' && !seen.has($ref)) {
      seen.add($ref);
      visit(schemas[getRefName($ref)], visitedRefs, $ref);
    }
    if (Array.isArray(allOf)) for (const member of allOf) visit(member, visitedRefs);
    // A variant that extends its own union (`Cat: allOf [Pet]`, `Pet: oneOf [Cat, Dog]`) is already selected.
    for (const keyword of ['oneOf', 'anyOf'] as const) {
      if (keywords[keyword]?.some((branch) => branch.$ref && descendantRefs.includes(branch.$ref)))
        delete keywords[keyword];
    }
    if (!keywords.if) for (const keyword of ['then', 'else']) delete keywords[keyword];
    parts.push(keywords);
  };
  visit(schema, []);
  return parts;
}

function mergeParts(parts: Schema[]): Schema {
  const merged: Schema = {};
  for (const part of parts) {
    for (const keywords of UNMERGEABLE_KEYWORDS) {
      const [earlier, later] = [merged, part].map((schema) => schema[keywords[0]!]);
      if (earlier === undefined || later === undefined || earlier === later) continue;
      const moved = keywords.filter((keyword) => keyword in part);
      (merged.allOf ??= []).push(Object.fromEntries(moved.map((keyword) => [keyword, part[keyword]])));
      for (const keyword of moved) delete part[keyword];
    }
    if ('example' in part) delete merged.examples;
    if ('examples' in part) delete merged.example;
    for (const [keyword, value] of Object.entries(part)) {
      if (value === undefined || keyword === '__proto__') continue;
      const merge =
        Object.hasOwn(KEYWORD_MERGERS, keyword) && merged[keyword] !== undefined && KEYWORD_MERGERS[keyword];
      merged[keyword] = merge ? merge(merged[keyword] as never, value as never) : value;
    }
  }
  return merged;
}

const flattenCache = new WeakMap<
  SchemasByName,
  { bare: Map<string, Schema>; other: WeakMap<Schema, Schema> }
>();

/**
 * One level of a schema as a single object: `$ref` is resolved, with its siblings taking precedence, and `allOf` is
 * merged. The result has an `allOf` only for keywords that cannot be merged, such as a second `oneOf` or `pattern`.
 * It is cached, so callers must not mutate it.
 */
export function flattenSchema(schema: Schema, schemasByName: SchemasByName): Schema {
  if (!schema || typeof schema !== 'object') return {};
  if (!schema.$ref && !schema.allOf) return schema;
  const cache = flattenCache.get(schemasByName) ?? { bare: new Map(), other: new WeakMap() };
  flattenCache.set(schemasByName, cache);
  // Every bare reference to a schema returns the same object, so callers can detect cycles by identity.
  const bareRef = Object.keys(schema).length === 1 ? schema.$ref : undefined;
  const flat =
    (bareRef ? cache.bare.get(bareRef) : cache.other.get(schema)) ??
    mergeParts(collectParts(schema, schemasByName));
  if (bareRef) cache.bare.set(bareRef, flat);
  else cache.other.set(schema, flat);
  return flat;
}
