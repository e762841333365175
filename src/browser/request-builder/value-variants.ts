import { isNumeric } from '../../json-schema/exact-numbers';
import {
  flattenSchema,
  getAllowedValues,
  getDeclaredTypes,
  type SchemasByName,
} from '../../json-schema/flatten';
import type { Schema } from '../../json-schema/types';
import { getVariantName } from '../../json-schema/variant-name';
import { getUnion, isNullSchema } from '../../json-schema/variants';

/** One kind of value that a schema allows. It has one type and no union, so one kind of input edits it. */
export interface ValueVariant {
  /** Unique among the variants of its schema. */
  name: string;
  type: string;
  flat: Schema;
}

export interface ValueVariants {
  /** Never empty. It has `null` only if the schema allows nothing else. */
  variants: ValueVariant[];
  isNullable: boolean;
}

/** Nested unions multiply, and may be recursive. */
const MAX_VARIANTS = 200;
const MAX_UNION_DEPTH = 4;

const ANY_TYPE = ['string', 'number', 'boolean', 'object', 'array', 'null'];

export function getValueType(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : isNumeric(value) ? 'number' : typeof value;
}

function listTypes(flat: Schema): string[] {
  if (flat.type) return getDeclaredTypes(flat);
  const allowedValues = getAllowedValues(flat);
  if (allowedValues?.length) return [...new Set(allowedValues.map(getValueType))];
  if (flat.properties ?? flat.additionalProperties ?? flat.patternProperties ?? flat.required)
    return ['object'];
  return (flat.items ?? flat.prefixItems) ? ['array'] : ANY_TYPE;
}

function expandVariants(schema: Schema, schemas: SchemasByName): ValueVariants {
  const found: ValueVariant[] = [];
  let isNullable = false;

  function visit(current: Schema, names: string[], depth: number): void {
    if (found.length >= MAX_VARIANTS) return;
    const flat = flattenSchema(current, schemas);
    const union = depth < MAX_UNION_DEPTH ? getUnion(current, schemas) : undefined;
    if (union) {
      for (const variant of union.variants) {
        const name = getVariantName(variant, schemas);
        if (isNullSchema(flattenSchema(variant.branch, schemas))) isNullable = true;
        else visit(variant.schema, name === undefined ? names : [...names, name], depth + 1);
      }
      return;
    }
    const types = listTypes(flat).filter((type) => type !== 'null');
    isNullable ||= listTypes(flat).includes('null');
    for (const type of types) {
      const parts = types.length > 1 || names.length === 0 ? [...names, type] : names;
      found.push({ name: [...new Set(parts)].join(' / '), type, flat });
    }
  }

  visit(schema, [], 0);
  const variants = found.map((variant, index) =>
    found.some((other) => other !== variant && other.name === variant.name)
      ? { ...variant, name: `${variant.name} #${index + 1}` }
      : variant,
  );
  return {
    variants: variants.length > 0 ? variants : [{ name: 'null', type: 'null', flat: {} }],
    isNullable,
  };
}

const variantCache = new WeakMap<SchemasByName, WeakMap<Schema, ValueVariants>>();

/** Expands the unions of `schema`, and its list of types. It is cached, as every input calls it on each keystroke. */
export function listValueVariants(schema: Schema, schemas: SchemasByName): ValueVariants {
  const cache = variantCache.get(schemas) ?? variantCache.set(schemas, new WeakMap()).get(schemas)!;
  if (!cache.has(schema)) cache.set(schema, expandVariants(schema, schemas));
  return cache.get(schema)!;
}

/** The types that `schema` names, without `null`. Empty if it allows any value. */
export function listValueTypes(schema: Schema, schemas: SchemasByName): string[] {
  const types = [...new Set(listValueVariants(schema, schemas).variants.map(({ type }) => type))];
  return types.length < ANY_TYPE.length - 1 ? types : [];
}

/** `string (date)`, `array of integer` or `string or object`. */
export function describeValueType(schema: Schema, schemas: SchemasByName): string {
  const formatTypes = (types: string[]): string => types.join(' or ') || 'any';
  const types = listValueTypes(schema, schemas);
  if (types.length !== 1) return formatTypes(types);
  const { type, flat } = listValueVariants(schema, schemas).variants[0]!;
  const itemTypes = type === 'array' && flat.items ? listValueTypes(flat.items, schemas) : [];
  if (itemTypes.length === 1) return `array of ${itemTypes[0]}`;
  return flat.format ? `${type} (${flat.format})` : type;
}

/** An array, or a nullable reference, may have a description only on the schema that it wraps. */
export function getDescription(schema: Schema, schemas: SchemasByName): string | undefined {
  const { variants } = listValueVariants(schema, schemas);
  const inner = variants.length === 1 ? variants[0]!.flat : {};
  return [schema, inner, inner.items ?? {}]
    .map((candidate) => flattenSchema(candidate, schemas).description)
    .find(Boolean);
}
