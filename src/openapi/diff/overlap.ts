import pick from 'lodash/pick.js';
import { generateExample } from '../../json-schema/examples/generate';
import { flattenSchema } from '../../json-schema/flatten';
import { isJsonObject } from '../../json-schema/json-value';
import { matchesSchema } from '../../json-schema/validate';
import type { Schema } from '../model/types';
import { memoizeWeak } from '../../support/memoize';
import { acceptsValue, hasConflictingTags, type Alternative, type ValueSet } from './alternatives';
import { haveCommonType } from './constraints';
import type { ConstraintChange } from './types';

/** Each pair of variants costs a generated value. */
const MAX_PAIRS_TRIED = 50;

/** Objects that require nothing and share no field always overlap, so their spec must mean to select by field name. */
function areSelectedByName(a: Schema, b: Schema): boolean {
  const names = Object.keys(a.properties ?? {});
  return (
    [a, b].every((flat) => flat.properties && !flat.required?.length) &&
    !names.some((name) => Object.hasOwn(b.properties!, name))
  );
}

/** Values that are likely to match both variants. */
function listCommonValues(
  first: Alternative,
  second: Alternative,
  from: ValueSet,
  { schemas }: ValueSet,
): unknown[] {
  // A client of one object variant of a `oneOf` does not send the fields of another.
  const areExclusive =
    from.keyword !== 'anyOf' && [first, second].every(({ flat }) => flat.properties ?? flat.required);
  const sources = areExclusive ? [first.schema, second.schema] : [{ allOf: [first.schema, second.schema] }];
  return sources.flatMap((schema) => {
    const value = generateExample(schema, schemas);
    return isJsonObject(value)
      ? [pick(value, flattenSchema(schema, schemas).required ?? []), value]
      : [value];
  });
}

/** Whether `from` accepts a value that the `oneOf` of `to` rejects, because it matches two variants. */
function rejectsOverlap(from: ValueSet, to: ValueSet): boolean {
  if (to.keyword !== 'oneOf') return false;
  const { alternatives, schemas } = to;
  const mayOverlap = (a: Schema, b: Schema): boolean =>
    haveCommonType(a, b) &&
    !hasConflictingTags(a, b, [schemas, schemas]) &&
    (from.keyword === 'anyOf' || !areSelectedByName(a, b));
  return alternatives
    .values()
    .flatMap((first, index) => alternatives.slice(index + 1).map((second) => ({ first, second })))
    .filter(({ first, second }) => mayOverlap(first.flat, second.flat))
    .take(MAX_PAIRS_TRIED)
    .some(({ first, second }) =>
      listCommonValues(first, second, from, to).some(
        (value) =>
          [first, second].every(({ schema }) => matchesSchema(value, schema, to)) &&
          acceptsValue(from, value) &&
          !acceptsValue(to, value),
      ),
    );
}

/** Many operations may reach one pair of unions. */
const getResults = memoizeWeak((_previous: Schema) => new WeakMap<Schema, ConstraintChange[]>());

/** Compares how two schemas treat a value that matches several variants. */
export function compareOverlap(previous: ValueSet, current: ValueSet): ConstraintChange[] {
  const results = getResults(flattenSchema(previous.schema, previous.schemas));
  const key = flattenSchema(current.schema, current.schemas);
  const keyword = current.keyword ?? 'type';
  const changes = results.get(key) ?? [
    ...(rejectsOverlap(previous, current)
      ? [
          {
            keyword,
            description: 'now rejects values that match several variants of its `oneOf`',
            narrows: true,
          },
        ]
      : []),
    ...(rejectsOverlap(current, previous)
      ? [
          {
            keyword,
            description: 'now allows values that matched several variants of its `oneOf`',
            widens: true,
          },
        ]
      : []),
  ];
  results.set(key, changes);
  return changes;
}
