import unset from 'lodash/unset.js';
import type { Direction } from '../properties';
import { toJsonObject } from '../json-value';
import { flattenSchema, getDeclaredTypes, type SchemasByName } from '../flatten';
import { matchesSchema, validateValue } from '../validate';
import { getUnion, isNullSchema, getSchemaName, type Union, type Variant } from '../variants';
import type { Schema } from '../types';
import { generateArray, generateObject } from './containers';
import {
  EXAMPLE_LIMITS,
  FALSE_SCHEMA,
  type FieldSelection,
  type GeneratorContext,
  type ValuePosition,
} from './context';
import { selectOptionalNames } from './optional-fields';
import { listPlausibleNumbers } from './plausible-values';
import { generateNumbers, generateStrings } from './scalars';

/** The depths to which optional properties are generated, from the largest example to the smallest. */
const OPTIONAL_DEPTHS = [8, 4, 2, 1];
const MAX_DEPTH = 40;
/** Each candidate for a union is validated against every variant, so trying all of them would take quadratic time. */
const MAX_VARIANT_ATTEMPTS = 6;
/** The number of optional fields that are tried, one at a time, if the required ones alone are not valid. */
const MAX_FIELD_ATTEMPTS = 8;

const ANY_TYPE = ['string', 'number', 'boolean', 'object', 'array', 'null'];

/** The values that a schema declares: its examples, `const` and `default`. */
export const listDeclaredValues = (flat: Schema): unknown[] =>
  [flat.example, ...(Array.isArray(flat.examples) ? flat.examples : []), flat.const, flat.default].filter(
    (value) => value !== undefined,
  );

export function inferSchemaType(flat: Schema): string | undefined {
  const types = getDeclaredTypes(flat);
  if (types.length) return types.find((type) => type !== 'null') ?? 'null';
  if (flat.properties ?? flat.additionalProperties ?? flat.patternProperties ?? flat.required)
    return 'object';
  return (flat.items ?? flat.prefixItems) ? 'array' : undefined;
}

function guessType(flat: Schema): string {
  const keywords = Object.keys(flat).join();
  if (/(inimum|aximum|multipleOf)\b/.test(keywords)) return 'number';
  if (/Properties|propertyNames|dependent/.test(keywords)) return 'object';
  return /Items|contains/.test(keywords) ? 'array' : 'string';
}

/** The schema of `variant`, excluding values that also match another branch of a `oneOf`. */
export function toExclusiveSchema(variant: Variant, { keyword, discriminator, variants }: Union): Schema {
  const others = variants.filter((other) => other !== variant).map(({ branch }) => branch);
  const isExclusive = keyword === 'oneOf' && !discriminator && others.length > 0;
  return isExclusive ? { allOf: [variant.schema, { not: { anyOf: others } }] } : variant.schema;
}

/** A copy of a declared `value` without the properties that are not sent in this direction. */
function removeOmittedProperties(value: unknown, schema: Schema, context: GeneratorContext): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const copy = structuredClone(value);
  for (const { rule, keys } of validateValue(value, schema, context.schemas, context.direction))
    if (rule === 'readOnly' || rule === 'writeOnly') unset(copy, keys);
  return copy;
}

/** Expands a schema's first `if` or `dependentSchemas` entry into one schema for each outcome. */
function listConditionCases(flat: Schema): Schema[] {
  const { if: condition, then = {}, else: otherwise = {}, ...rest } = flat;
  const intersect = (...parts: unknown[]): Schema => ({ allOf: parts as Schema[] });
  if (condition) return [intersect(rest, condition, then), intersect(rest, otherwise, { not: condition })];
  const [[name, dependent] = [], ...remaining] = Object.entries(toJsonObject(flat.dependentSchemas));
  const others = { ...flat, dependentSchemas: Object.fromEntries(remaining) };
  return name === undefined
    ? []
    : [intersect(others, dependent), intersect(others, { properties: { [name]: FALSE_SCHEMA } })];
}

function* generateObjects(
  flat: Schema,
  position: ValuePosition,
  context: GeneratorContext,
): Generator<unknown> {
  if (position.depth >= context.maxDepth) return yield {};
  const hasOtherRules = flat.not ?? flat.allOf ?? flat.propertyNames ?? flat.dependentRequired;
  if (context.fields === 'minimal') {
    yield generateObject(flat, position, context, selectOptionalNames(flat, context));
    if (!hasOtherRules) return;
    const optionalNames = Object.keys(flat.properties ?? {}).filter((name) => !flat.required?.includes(name));
    for (const name of optionalNames.slice(0, MAX_FIELD_ATTEMPTS))
      yield generateObject(flat, position, context, [name]);
  }
  const full = generateObject(flat, position, context);
  yield full;
  if (!hasOtherRules) return;
  for (const name of Object.keys(full ?? {}).reverse())
    yield Object.fromEntries(Object.entries(full!).filter(([key]) => key !== name));
  for (const variation of [0, 1, 2])
    yield generateObject(
      flat,
      { ...position, optionalDepth: 0, variation: position.variation + variation },
      context,
    );
}

function* generateForType(
  type: string,
  flat: Schema,
  position: ValuePosition,
  context: GeneratorContext,
): Generator<unknown> {
  const { name, variation } = position;
  const isRequest = context.direction === 'request';
  if (type === 'object') yield* generateObjects(flat, position, context);
  else if (type === 'array') yield generateArray(flat, position, context);
  else if (type === 'boolean') yield* variation % 2 ? [false, true] : [true, false];
  else if (type === 'string') yield* generateStrings(flat, name, variation, isRequest);
  else if (type === 'null') yield null;
  else {
    if (isRequest) yield* listPlausibleNumbers(flat, name).map((number) => number + variation);
    yield* generateNumbers(flat, type === 'integer', variation);
  }
}

/** Candidate values, most likely first. They are generated lazily, because the first usually matches. */
function* generateCandidates(
  schema: Schema,
  position: ValuePosition,
  context: GeneratorContext,
): Generator<unknown> {
  const flat = flattenSchema(schema, context.schemas);
  const union = getUnion(schema, context.schemas);
  const isWithinLimits = (): boolean => context.valueCount <= EXAMPLE_LIMITS.required;
  if (union) {
    const getNullRank = ({ branch }: Variant): number =>
      Number(isNullSchema(flattenSchema(branch, context.schemas)));
    const variants = union.variants.toSorted((a, b) => getNullRank(a) - getNullRank(b));
    const generateVariant = (variant: Variant, variantSchema: Schema, optionalDepth: number): unknown =>
      isWithinLimits()
        ? generateValue(
            variantSchema,
            { ...position, optionalDepth },
            context,
            getSchemaName(variant.branch) ?? variant.branch,
          )
        : undefined;
    const generateVariants = (
      getSchema: (variant: Variant) => Schema,
      optionalDepth: number,
    ): Iterable<unknown> =>
      variants
        .values()
        .map((variant) => generateVariant(variant, getSchema(variant), optionalDepth))
        .filter((value) => value !== undefined)
        .take(MAX_VARIANT_ATTEMPTS);
    // Optional fields can make a value match two alternatives, and so can their absence.
    yield* generateVariants((variant) => variant.schema, position.optionalDepth);
    yield* generateVariants((variant) => variant.schema, 0);
    if (isWithinLimits())
      yield* generateVariants((variant) => toExclusiveSchema(variant, union), position.optionalDepth);
    return;
  }
  const cases = listConditionCases(flat);
  for (const caseSchema of cases) if (isWithinLimits()) yield generateValue(caseSchema, position, context);
  const types = flat.type
    ? getDeclaredTypes(flat)
    : [inferSchemaType(flat) ?? guessType(flat), ...(flat.not ? ANY_TYPE : [])];
  for (const type of types.toSorted((a, b) => Number(a === 'null') - Number(b === 'null')))
    yield* generateForType(type, flat, position, context);
}

function generateValue(
  schema: Schema,
  position: ValuePosition,
  context: GeneratorContext,
  key = getSchemaName(schema) ?? schema,
): unknown {
  const flat = flattenSchema(schema, context.schemas);
  context.valueCount++;
  context.unsatisfiedSchema = undefined;
  const ignoresExample =
    context.fields === 'all' && position.depth === 0 && (flat.properties ?? flat.items) && !('const' in flat);
  const declared = [...(ignoresExample ? [] : listDeclaredValues(flat)), ...(flat.enum ?? [])];
  const distinct = position.variation ? [...new Set(declared)].slice(position.variation) : [];
  for (const value of position.variation && !flat.enum && !('const' in flat)
    ? distinct
    : [...distinct, ...declared]) {
    const stripped = removeOmittedProperties(value, flat, context);
    if (matchesSchema(stripped, schema, context)) return stripped;
  }
  if (position.ancestors.includes(key) || position.ancestors.length > 4 * MAX_DEPTH) {
    return getDeclaredTypes(flat).includes('null') ? null : undefined;
  }

  // If no candidate matches, a declared value is more informative than a generated one.
  let fallback = declared.length ? removeOmittedProperties(declared[0], flat, context) : undefined;
  for (const value of generateCandidates(
    schema,
    { ...position, ancestors: [...position.ancestors, key] },
    context,
  )) {
    if (value === undefined) continue;
    if (matchesSchema(value, schema, context)) return value;
    fallback ??= value;
  }
  context.unsatisfiedSchema = schema;
  return fallback;
}

/** Generates a valid value for `schema`, using its examples and defaults if they are valid. `name` is that of its field. */
export function generateExample(
  schema: Schema,
  schemas: SchemasByName,
  direction?: Direction,
  name = '',
  fields: FieldSelection = 'typical',
): unknown {
  const generateToDepth = (
    optionalDepth: number,
    maxDepth: number,
  ): { value: unknown; valueCount: number } => {
    const context: GeneratorContext = { generateValue, schemas, direction, fields, valueCount: 0, maxDepth };
    const value = generateValue(
      schema,
      { name, depth: 0, optionalDepth, ancestors: [], variation: 0 },
      context,
    );
    return { value, valueCount: context.valueCount };
  };
  for (const optionalDepth of OPTIONAL_DEPTHS) {
    const { value, valueCount } = generateToDepth(optionalDepth, MAX_DEPTH);
    const limit =
      optionalDepth > 1 && fields !== 'minimal' ? EXAMPLE_LIMITS.optional : EXAMPLE_LIMITS.required;
    if (value !== undefined && valueCount <= limit) return value;
  }
  // No valid value is small enough, or none is finite: return the first levels.
  return generateToDepth(1, 3).value ?? {};
}
