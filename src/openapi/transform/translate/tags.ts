import {
  toJsonArray,
  toJsonObject,
  toOptionalString,
  toStringArray,
  type JsonObject,
} from '../../../json-schema/json-value';
import type { RawOperation } from '../../load/operations';
import { pairByIdentity } from '../identity';
import { getTagDecision, listTags } from '../visibility/operations';

export interface TagPairing {
  /** By the name of the original tag. */
  translations: Map<unknown, JsonObject>;
  /** Public tags that have several possible translations. */
  ambiguous: JsonObject[];
}

/** For each tag name, the indexes of the operations that have it. */
function indexOperationsByTag(operations: RawOperation[]): Map<unknown, number[]> {
  const entries = operations.flatMap(({ operation }, index) =>
    toStringArray(operation.tags).map((name) => ({ name, index })),
  );
  return new Map(
    [...Map.groupBy(entries, ({ name }) => name)].map(([name, group]) => [
      name,
      group.map(({ index }) => index),
    ]),
  );
}

const findTags = ({ operation }: RawOperation, tagsByName: Map<unknown, JsonObject>): JsonObject[] =>
  toStringArray(operation.tags)
    .map((name) => tagsByName.get(name))
    .filter((tag) => tag !== undefined);

/**
 * Pairs the tags of a spec with those of its translation. A name is often translated too, so a tag with another name is
 * identified by its operations. Its index in an operation's `tags` is used only where no hidden tag could have that index.
 */
export function pairTags(
  original: JsonObject,
  translation: JsonObject,
  operationPairs: [RawOperation, RawOperation][],
): TagPairing {
  const leftUses = indexOperationsByTag(operationPairs.map(([left]) => left));
  const rightUses = indexOperationsByTag(operationPairs.map(([, right]) => right));
  const isHidden = (document: JsonObject, tag: JsonObject): boolean =>
    Boolean(getTagDecision(document, String(tag.name)));
  const getIdentity = (document: JsonObject, uses: Map<unknown, number[]>) => (tag: JsonObject) => {
    const operations = uses.get(tag.name)?.join();
    const withOperations = (attribute: unknown): string | undefined =>
      operations && attribute ? `${operations} ${attribute}` : undefined;
    return [
      String(tag.name),
      operations,
      withOperations(toOptionalString(tag.description)),
      withOperations(isHidden(document, tag)),
      operations,
    ];
  };
  const { pairs, unpairedLeft, unpairedRight } = pairByIdentity(
    listTags(original),
    listTags(translation),
    getIdentity(original, leftUses),
    getIdentity(translation, rightUses),
  );
  const translations = new Map(pairs.map(([left, right]) => [left.name, right]));

  // What remains is tied, or is on other operations in a translation that lags behind.
  const leftByName = new Map<unknown, JsonObject>(unpairedLeft.map((tag) => [tag.name, tag]));
  const rightByName = new Map<unknown, JsonObject>(unpairedRight.map((tag) => [tag.name, tag]));
  const candidates: { left: JsonObject; right: JsonObject; isCertain: boolean }[] = [];
  for (const [leftOperation, rightOperation] of operationPairs) {
    const lefts = findTags(leftOperation, leftByName);
    const rights = findTags(rightOperation, rightByName);
    const isCertain = lefts.length === rights.length && !lefts.some((tag) => isHidden(original, tag));
    lefts.forEach((left, index) => {
      for (const right of isCertain ? [rights[index]!] : rights) candidates.push({ left, right, isCertain });
    });
  }
  const ambiguous: JsonObject[] = [];
  for (const [left, group] of Map.groupBy(candidates, (candidate) => candidate.left)) {
    const { right } = group[0]!;
    const related = candidates.filter((candidate) => candidate.left === left || candidate.right === right);
    if (
      related.every(
        (candidate) => candidate.isCertain && candidate.left === left && candidate.right === right,
      )
    )
      translations.set(left.name, right);
    else if (!isHidden(original, left)) ambiguous.push(left);
  }

  // A parent tag has no operations of its own.
  for (const { name, parent } of listTags(original)) {
    const translatedParent = rightByName.get(translations.get(name)?.parent);
    if (translatedParent && leftByName.has(parent) && !translations.has(parent))
      translations.set(parent, translatedParent);
  }
  return { translations, ambiguous };
}

/** Gives each entry of `x-tagGroups` the name of the translated group that has the same tags, if only one does. */
export function translateTagGroups(
  groups: unknown,
  translatedGroups: unknown,
  { translations }: TagPairing,
): unknown[] {
  const translatedNames = new Set([...translations.values()].map(({ name }) => name));
  const getIdentity = (group: unknown, translate: (name: string) => unknown): (string | undefined)[] => {
    const names = toStringArray(toJsonObject(group).tags)
      .map(translate)
      .filter((name) => translatedNames.has(name));
    return [toOptionalString(toJsonObject(group).name), names.sort().join() || undefined];
  };
  const { pairs } = pairByIdentity(
    toJsonArray(groups),
    toJsonArray(translatedGroups),
    (group) => getIdentity(group, (name) => translations.get(name)?.name),
    (group) => getIdentity(group, (name) => name),
  );
  const names = new Map(
    pairs.map(([group, translated]) => [group, toOptionalString(toJsonObject(translated).name)]),
  );
  return toJsonArray(groups).map((group) =>
    names.get(group) ? { ...toJsonObject(group), name: names.get(group) } : group,
  );
}
