import differenceWith from 'lodash/differenceWith.js';
import { toJsonObject } from '../../json-schema/json-value';
import { matchesSchema } from '../../json-schema/validate';
import { stringifyExactJson } from '../../json-schema/exact-numbers';
import {
  inferTypes,
  flattenSchema,
  isJsonEqual,
  getAllowedValues,
  type SchemasByName,
} from '../../json-schema/flatten';
import { getUnion, isNullSchema, type Variant } from '../../json-schema/variants';
import type { Schema } from '../model/types';
import { getNonNullTypes } from './constraints';
import { formatCode } from './differences';
import type { ConstraintChange } from './types';

/** One alternative form of a value. */
export interface Alternative extends Variant {
  flat: Schema;
}

/**
 * The values that a schema allows, however it is written: an `enum` or a union of `const`, a type list or an
 * `anyOf`.
 */
export interface ValueSet {
  schema: Schema;
  schemas: SchemasByName;
  /** The enumerated values, except `null`. */
  enumValues: unknown[];
  /** Whether `x-extensible-enum` tells clients to expect new values, and the values that it lists. */
  isExtensible: boolean;
  knownValues: unknown[];
  /** The alternatives that are not enumerations. */
  alternatives: Alternative[];
  keyword?: 'oneOf' | 'anyOf';
  declaresNull: boolean;
}

/** Sibling unions in an `allOf` multiply. */
const MAX_UNIONS_EXPANDED = 100;
const MAX_LISTED = 10;

/** A union may contain itself, so `ancestorRefs` has the references that led here. */
function listLeafVariants(
  variant: Variant,
  schemas: SchemasByName,
  ancestorRefs: (string | undefined)[],
  expanded = { count: 0 },
): Variant[] {
  const union = expanded.count < MAX_UNIONS_EXPANDED ? getUnion(variant.schema, schemas) : undefined;
  if (union) expanded.count++;
  const visitedRefs = [...ancestorRefs, variant.branch.$ref];
  const isNew = ({ branch }: Variant): boolean => !branch.$ref || !visitedRefs.includes(branch.$ref);
  return (
    union?.variants
      .filter(isNew)
      .flatMap((inner) => listLeafVariants(inner, schemas, visitedRefs, expanded)) ?? [variant]
  );
}

export function toValueSet(schema: Schema, schemas: SchemasByName): ValueSet {
  const leaves = listLeafVariants({ branch: schema, schema, values: [] }, schemas, []).map((leaf) => ({
    ...leaf,
    flat: flattenSchema(leaf.schema, schemas),
  }));
  const declaredValues = leaves.flatMap(({ flat }) => getAllowedValues(flat) ?? []);
  const alternatives = leaves.filter(({ flat }) => !getAllowedValues(flat) && !isNullSchema(flat));
  const hasBothBooleans = declaredValues.includes(true) && declaredValues.includes(false);
  // It is a list of values, a list of `{ value, description }`, or `true` beside an `enum`.
  const extensions = leaves.map(({ flat }) => flat['x-extensible-enum']);
  const booleanSchema = { type: 'boolean' };
  return {
    schema,
    schemas,
    keyword: getUnion(schema, schemas)?.keyword,
    isExtensible: extensions.some(Boolean),
    knownValues: extensions
      .filter(Array.isArray)
      .flat()
      .map((item) => toJsonObject(item).value ?? item),
    enumValues: declaredValues.filter(
      (value) => value !== null && !(hasBothBooleans && typeof value === 'boolean'),
    ),
    alternatives: hasBothBooleans
      ? [...alternatives, { branch: booleanSchema, schema: booleanSchema, flat: booleanSchema, values: [] }]
      : alternatives,
    declaresNull:
      declaredValues.includes(null) || leaves.some(({ flat }) => inferTypes(flat).includes('null')),
  };
}

/** One alternative for each type, for comparison with the variants of a union. */
export const splitByType = ({ alternatives }: ValueSet): Alternative[] =>
  alternatives.flatMap((alternative): Alternative[] => {
    const types = getNonNullTypes(alternative.flat);
    return types.length > 1
      ? types.map((type) => ({ ...alternative, branch: { type }, flat: { ...alternative.flat, type } }))
      : [alternative];
  });

export const acceptsValue = ({ schema, schemas }: ValueSet, value: unknown): boolean =>
  matchesSchema(value, schema, { schemas });

function formatValues(values: unknown[]): string {
  const all = [...new Set(values.map(formatCode))];
  const suffix = all.length > MAX_LISTED ? ` and ${all.length - MAX_LISTED} more` : '';
  return (all.slice(0, MAX_LISTED).join(', ') || '`null`') + suffix;
}

/** Some specs list values that their `type` rejects, so a value that is in both lists is not removed. */
function listRemovedValues(from: ValueSet, to: ValueSet): unknown[] {
  const kept = new Set(to.enumValues.map((value) => stringifyExactJson(value)));
  return from.enumValues.filter(
    (value) =>
      !acceptsValue(to, value) && (!kept.has(stringifyExactJson(value)) || acceptsValue(from, value)),
  );
}

/** The known values of `x-extensible-enum`, which clients must not take for a complete list. */
function compareKnownValues(previous: ValueSet, current: ValueSet): ConstraintChange[] {
  if (previous.knownValues.length + current.knownValues.length === 0) return [];
  const [before, after] = [previous, current].map(({ knownValues, enumValues }) => [
    ...knownValues,
    ...enumValues,
  ]);
  if (before!.length === 0 || after!.length === 0) return [];
  const lost = differenceWith(before, after!, isJsonEqual);
  const gained = differenceWith(after, before!, isJsonEqual);
  const keyword = 'x-extensible-enum';
  return [
    ...(lost.length > 0
      ? [{ keyword, description: `can no longer be ${formatValues(lost)}`, narrows: true }]
      : []),
    ...(gained.length > 0 ? [{ keyword, description: `can now be ${formatValues(gained)}` }] : []),
  ];
}

/** Compares the enumerated values, by validating each against the other schema. */
export function compareValueSets(previous: ValueSet, current: ValueSet): ConstraintChange[] {
  const lost = listRemovedValues(previous, current);
  const gained = listRemovedValues(current, previous);
  const [hadNull, hasNull] = [previous, current].map(
    (valueSet) => (previous.declaresNull || current.declaresNull) && acceptsValue(valueSet, null),
  );
  const wasOpen = previous.alternatives.length > 0;
  const isOpen = current.alternatives.length > 0;
  const changes: (Omit<ConstraintChange, 'keyword'> | false)[] = [
    hadNull !== hasNull && {
      description: `can ${hasNull ? 'now' : 'no longer'} be null`,
      narrows: hadNull,
      widens: hasNull,
    },
    wasOpen &&
      !isOpen && { description: `is now limited to ${formatValues(current.enumValues)}`, narrows: true },
    isOpen &&
      !wasOpen && { description: 'is no longer limited to a list of values', widens: !previous.isExtensible },
    lost.length > 0 && { description: `can no longer be ${formatValues(lost)}`, narrows: true },
    gained.length > 0 && {
      description: `can now be ${formatValues(gained)}`,
      widens: !previous.isExtensible,
    },
  ];
  return [
    ...changes.flatMap((change) => (change ? { keyword: current.keyword ?? 'enum', ...change } : [])),
    ...compareKnownValues(previous, current),
  ];
}

/** Whether a field has disjoint values in the two variants, as `kind: card` and `kind: invoice` do. */
export function hasConflictingTags(a: Schema, b: Schema, schemas: [SchemasByName, SchemasByName]): boolean {
  return Object.entries(a.properties ?? {}).some(([name, field]) => {
    const firstValues = getAllowedValues(flattenSchema(field, schemas[0]));
    const secondValues = getAllowedValues(flattenSchema(b.properties?.[name] ?? {}, schemas[1]));
    return (
      firstValues &&
      secondValues &&
      !firstValues.some((value) => secondValues.some((other) => isJsonEqual(value, other)))
    );
  });
}
