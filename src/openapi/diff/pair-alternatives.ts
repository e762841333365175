import { flattenSchema, isJsonEqual, type SchemasByName } from '../../json-schema/flatten';
import { getSchemaName } from '../../json-schema/variants';
import type { Schema } from '../model/types';
import { compareConstraints, haveCommonType } from './constraints';
import { hasConflictingTags, type Alternative } from './alternatives';

type SchemasPair = [SchemasByName, SchemasByName];

const MAX_DEPTH = 2;

/** From 0 to 1, by the rules and the fields that two flat schemas share. */
function getSimilarity(a: Schema, b: Schema, schemas: SchemasPair, depth = 0): number {
  if (!haveCommonType(a, b) || hasConflictingTags(a, b, schemas)) return 0;
  const scoreSubschemas = (previous?: Schema, current?: Schema): number => {
    if (!previous || !current) return 0;
    if (depth >= MAX_DEPTH) return 1;
    return (
      (1 +
        getSimilarity(
          flattenSchema(previous, schemas[0]),
          flattenSchema(current, schemas[1]),
          schemas,
          depth + 1,
        )) /
      2
    );
  };
  const names = [...new Set([a, b].flatMap(({ properties = {} }) => Object.keys(properties)))];
  const scores = [
    1 / (1 + compareConstraints(a, b).length),
    Number(isJsonEqual(a.required?.toSorted() ?? [], b.required?.toSorted() ?? [])),
    ...names.map((name) => scoreSubschemas(a.properties?.[name], b.properties?.[name])),
    ...((a.items ?? b.items) ? [scoreSubschemas(a.items, b.items)] : []),
  ];
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

const getLabel = ({ branch }: Alternative): string | undefined => getSchemaName(branch) ?? branch.title;

/** Tests that two variants correspond, most reliable first. Only variants that none pairs are scored by similarity. */
const MATCHERS: ((previous: Alternative, current: Alternative) => boolean)[] = [
  (previous, current) => previous.values.some((value) => current.values.includes(value)),
  (previous, current) => isJsonEqual(previous.branch, current.branch),
  (previous, current) => getLabel(previous) !== undefined && getLabel(previous) === getLabel(current),
];

/** Pairs each old variant with its new one, regardless of order. */
export function pairAlternatives(
  before: Alternative[],
  after: Alternative[],
  schemas: SchemasPair,
): [Alternative | undefined, Alternative | undefined][] {
  if (before.length === 1 && after.length === 1) return [[before[0], after[0]]];
  const pairs = new Map<Alternative, Alternative>();
  const unpairedCurrent = new Set(after);
  const addPair = (previous: Alternative, current?: Alternative): unknown =>
    current && !pairs.has(previous) && unpairedCurrent.delete(current) && pairs.set(previous, current);
  const listUnpairedPrevious = (): Alternative[] => before.filter((previous) => !pairs.has(previous));
  for (const isSame of MATCHERS)
    for (const previous of listUnpairedPrevious())
      addPair(
        previous,
        [...unpairedCurrent].find((current) => isSame(previous, current)),
      );
  const scored = listUnpairedPrevious().flatMap((previous) =>
    [...unpairedCurrent].map((current) => ({
      old: previous,
      now: current,
      score: getSimilarity(previous.flat, current.flat, schemas),
    })),
  );
  for (const { old: previous, now: current, score } of scored.sort((a, b) => b.score - a.score))
    if (score > 0) addPair(previous, current);
  return [
    ...before.map((previous): [Alternative, Alternative | undefined] => [previous, pairs.get(previous)]),
    ...[...unpairedCurrent].map((current): [undefined, Alternative] => [undefined, current]),
  ];
}

const STRUCTURAL_KEYWORD =
  /^(properties|required|items|not|if|allOf|contains|propertyNames|dependent.+|.+[a-z](Properties|Items))$/;

/** Whether another variant accepts every value of this one, as `number` does for `integer`. */
export const isSubsumed = ({ flat }: Alternative, others: Alternative[]): boolean =>
  others.some(
    (other) =>
      !Object.keys(other.flat).some((keyword) => STRUCTURAL_KEYWORD.test(keyword)) &&
      !compareConstraints(flat, other.flat).some(({ narrows }) => narrows),
  );
