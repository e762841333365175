import { inferSchemaType } from '../../json-schema/examples/generate';
import {
  flattenSchema,
  getDeclaredTypes,
  getAllowedValues,
  type SchemasByName,
} from '../../json-schema/flatten';
import type { Schema } from '../model/types';
import { getUnion, isNullSchema, getSchemaName, type Union } from '../../json-schema/variants';
import { listConstraints, isFalseSchema } from './constraints';
import { listSchemaRules } from './rules';

/** A schema as one row presents it: an array by its items, and "X or null" by X. */
export interface SchemaSummary {
  type: string;
  /** From the schema itself inwards. The last has the fields. */
  layers: Schema[];
  /** The same layers, grouped by array depth. */
  levels: Schema[][];
  /** The innermost layer that has a name. */
  name?: string;
  /** Unset if `type` fully describes the variants. */
  union?: Union;
}

interface SummaryOptions {
  depth?: number;
  /** Inside a union. Only one level of variants is listed, or nested unions would multiply. */
  isNested?: boolean;
  /** For text without links: the schemas to refer to by name. Formats are then omitted. */
  named?: ReadonlyMap<string | undefined, unknown>;
}

const MAX_LAYERS = 6;
const MAX_LISTED_TYPES = 8;

function describeDirectType(flat: Schema, hasFormat: boolean): string {
  const values = getAllowedValues(flat) ?? [];
  const implied = values.map((value) =>
    value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value,
  );
  const types = getDeclaredTypes(flat).length
    ? getDeclaredTypes(flat)
    : [inferSchemaType(flat) ?? implied].flat();
  const withFormat = (type: string): string =>
    hasFormat && flat.format && type !== 'null' ? `${type} (${flat.format})` : type;
  const sorted = [...new Set(types)].toSorted((a, b) => Number(a === 'null') - Number(b === 'null'));
  return sorted.map(withFormat).join(' or ') || withFormat('any');
}

const DETAIL_KEYWORDS = [
  'description',
  'title',
  'properties',
  'additionalProperties',
  'oneOf',
  'anyOf',
  'required',
  'patternProperties',
  'prefixItems',
  'unevaluatedProperties',
  'externalDocs',
  'deprecated',
];

const hasOnlyType = ({ layers }: SchemaSummary, schemas: SchemasByName): boolean =>
  layers.every(
    (flat) =>
      !DETAIL_KEYWORDS.some((keyword) => flat[keyword]) &&
      !listConstraints(flat, schemas).length &&
      !listSchemaRules(flat, schemas).length,
  );

const appendNullType = (type: string, isNullable: boolean): string =>
  isNullable && !type.endsWith('or null') ? `${type} or null` : type;

export function summarizeSchema(
  schema: Schema,
  schemas: SchemasByName,
  options: SummaryOptions = {},
): SchemaSummary {
  const { depth = 0, isNested, named } = options;
  const nestedOptions = { ...options, depth: depth + 1 };
  const flat = flattenSchema(schema, schemas);
  const name = getSchemaName(schema);
  const direct: SchemaSummary = {
    type: describeDirectType(flat, !named),
    layers: [flat],
    levels: [[flat]],
    name,
  };
  const union = getUnion(schema, schemas);
  if (named?.has(name) && (flat.properties ?? union))
    return { ...direct, type: appendNullType(name!, getDeclaredTypes(flat).includes('null')) };
  if (depth >= MAX_LAYERS || (named && flat.properties)) return { ...direct, union };
  const wrap = (inner: SchemaSummary, type: string, isArray = false): SchemaSummary => ({
    ...inner,
    type,
    layers: [flat, ...inner.layers],
    levels: isArray ? [[flat], ...inner.levels] : inner.levels.with(0, [flat, ...inner.levels[0]!]),
    name: inner.name ?? name,
  });

  if (union) {
    const variants = union.variants.filter(
      ({ branch }) => branch.description ?? !isNullSchema(flattenSchema(branch, schemas)),
    );
    const isNullable = variants.length < union.variants.length || getDeclaredTypes(flat).includes('null');
    if (variants.length === 1 && !union.discriminator) {
      const inner = summarizeSchema(variants[0]!.schema, schemas, nestedOptions);
      return wrap(
        { ...inner, name: inner.name ?? getSchemaName(variants[0]!.branch) },
        appendNullType(inner.type, isNullable),
      );
    }
    const byName = variants.length <= MAX_LISTED_TYPES ? named : named && new Map();
    const summaries = (isNested ? [] : variants).map(({ branch, schema: merged }) =>
      summarizeSchema(byName?.has(getSchemaName(branch)) ? branch : merged, schemas, {
        ...nestedOptions,
        isNested: true,
        named: byName,
      }),
    );
    const types = [...new Set(summaries.flatMap(({ type }) => type.split(/ or (?=null$)/)))];
    const isListed = types.length > 0 && types.length <= MAX_LISTED_TYPES && !types.includes('any');
    const type = isListed ? types.filter((name) => name !== 'null').join(' or ') || 'null' : direct.type;
    return {
      ...direct,
      type: appendNullType(type, isNullable || types.includes('null')),
      union:
        isListed && summaries.every((variantSummary) => hasOnlyType(variantSummary, schemas))
          ? undefined
          : { ...union, variants },
    };
  }

  if (
    flat.items &&
    !flat.prefixItems &&
    !isFalseSchema(flat.items) &&
    /^array( or null)?$/.test(direct.type)
  ) {
    const item = summarizeSchema(flat.items, schemas, nestedOptions);
    const items = item.type.includes(' or ') ? `(${item.type})` : item.type;
    return wrap(
      item,
      direct.type.replace('array', () => (item.type === 'any' ? 'array' : `array of ${items}`)),
      true,
    );
  }
  return direct;
}
