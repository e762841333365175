import { isJsonObject, toJsonArray, type JsonObject } from '../../../json-schema/json-value';
import type { Location } from '../../../support/problem';
import { getOwnProperty } from '../../../support/shared/own-property';
import { DECISION_KEY, getChildKind, type Kind } from '../../load/kinds';
import { listSources } from '../../load/provenance';
import { pairItems } from '../identity';
import { dereference } from '../references';
import { recordCopy } from '../rewrite';
import { hasStructure, setDecision, type Decision } from './decision';
import { getFlagVisibility } from './flags';

/** The kinds that are hidden as a whole. A tag is not one: its operations stay when only its declaration is removed. */
const PART_KINDS = new Set([
  'pathItem',
  'operation',
  'parameter',
  'requestBody',
  'response',
  'header',
  'mediaType',
  'example',
  'link',
  'callback',
  'securityScheme',
  'server',
]);

const isContainerKind = (kind: Kind): boolean =>
  kind.endsWith('{}') || ['paths', 'responses', 'components'].includes(kind);

const removedEnumValues = new WeakMap<object, unknown[]>();

/** The values that overlays removed from the `enum` of `schema`. Unlike a part, a value cannot hold a decision. */
export const listRemovedEnumValues = (schema: JsonObject): unknown[] =>
  listSources(schema).flatMap((source) => removedEnumValues.get(source) ?? []);

function recordRemovedEnumValues(oldSchema: JsonObject, newSchema: JsonObject): void {
  if (!Array.isArray(newSchema.enum)) return;
  const removed = new Set(toJsonArray(oldSchema.enum)).difference(new Set(newSchema.enum));
  if (removed.size > 0) removedEnumValues.set(newSchema, [...listRemovedEnumValues(newSchema), ...removed]);
}

/** In a key path, the index of an array item, which changes as an overlay removes its siblings. */
export const ANY_INDEX = '*';

/**
 * Puts each part of `before` that an overlay removed back into `after`, with a decision to hide it. The part then
 * takes the same route as a flagged one: what only it used is removed too, and other versions inherit the decision.
 */
export function restoreRemovedParts(
  before: JsonObject,
  after: JsonObject,
  createDecision: (keyPath: string[]) => Decision,
  locations: WeakMap<object, Location>,
): JsonObject {
  function isPart(value: JsonObject, kind: Kind, parentKind: Kind, keyPath: string[]): boolean {
    if (getFlagVisibility(value)) return true;
    if (kind === 'parameter') return dereference(before, value).in !== 'path';
    if (kind !== 'schema') return PART_KINDS.has(kind);
    return parentKind === 'schema{}' || (keyPath.at(-1) === ANY_INDEX && hasStructure(value));
  }

  function restoreArray(oldItems: unknown[], newValue: unknown, kind: Kind, keyPath: string[]): unknown {
    const newItems = toJsonArray(newValue);
    const itemPath = [...keyPath, ANY_INDEX];
    const { pairs, unpairedLeft, unpairedRight } = pairItems(
      kind,
      { items: oldItems.filter(isJsonObject), document: before },
      { items: newItems.filter(isJsonObject), document: after },
    );
    const oldByNew = new Map(pairs.map(([oldItem, newItem]) => [newItem, oldItem]));
    // An inline schema has no name, so an edit changes its identity.
    const isEdited = kind === 'schema' && unpairedLeft.length === unpairedRight.length;
    if (isEdited) unpairedRight.forEach((item, index) => oldByNew.set(item, unpairedLeft[index]));
    const items = [
      ...newItems.map((item) => restore(oldByNew.get(item), item, kind, kind, itemPath)),
      ...(isEdited ? [] : unpairedLeft).flatMap(
        (item) => restore(item, undefined, kind, kind, itemPath) ?? [],
      ),
    ];
    return items.every((item, index) => item === newItems[index]) ? newValue : items;
  }

  function restoreObject(
    oldValue: JsonObject,
    newValue: JsonObject | undefined,
    kind: Kind,
    keyPath: string[],
  ): unknown {
    if (kind === 'schema' && newValue) recordRemovedEnumValues(oldValue, newValue);
    const changes = Object.entries(oldValue).flatMap(([key, oldChild]) => {
      const newChild = getOwnProperty(newValue, key);
      const child = restore(oldChild, newChild, getChildKind(kind, key), kind, [...keyPath, key]);
      return child === newChild ? [] : [[key, child] as const];
    });
    if (changes.length === 0) return newValue;
    const result = { ...newValue, ...Object.fromEntries(changes) };
    return newValue ? recordCopy(newValue, result, locations) : result;
  }

  function restore(
    oldValue: unknown,
    newValue: unknown,
    kind: Kind,
    parentKind: Kind,
    keyPath: string[],
  ): unknown {
    if (kind === 'data') return newValue;
    if (Array.isArray(oldValue))
      return newValue === undefined || Array.isArray(newValue)
        ? restoreArray(oldValue, newValue, kind, keyPath)
        : newValue;
    if (!isJsonObject(oldValue)) return newValue;
    // The stub that `applyOverlay` leaves of a flagged component.
    const isRemoved = newValue === undefined || (isJsonObject(newValue) && newValue[DECISION_KEY] === true);
    if (!isRemoved)
      return isJsonObject(newValue) ? restoreObject(oldValue, newValue, kind, keyPath) : newValue;
    if (isContainerKind(kind)) return restoreObject(oldValue, undefined, kind, keyPath);
    return isPart(oldValue, kind, parentKind, keyPath)
      ? setDecision(oldValue, createDecision(keyPath))
      : undefined;
  }

  return restoreObject(before, after, 'root', []) as JsonObject;
}
