import { toJsonObject, type JsonObject } from '../../json-schema/json-value';
import type { Location } from '../../support/problem';
import { DECISION_KEY, getChildKind, type Kind } from '../load/kinds';
import { recordSource } from '../load/provenance';

/** Returns the replacement for one object: the same object for no change, or undefined to remove it. */
export type Edit = (fields: JsonObject, kind: Kind, keyPath: string[]) => JsonObject | undefined;

export type Rewriter = (document: JsonObject, edit: Edit) => JsonObject;

/** Records that `copy` replaces `original`, so that a problem in it is reported at the same line. */
export function recordCopy<Copy extends object>(
  original: object,
  copy: Copy,
  locations: WeakMap<object, Location>,
): Copy {
  const location = copy === original ? undefined : locations.get(original);
  if (location) locations.set(copy, location);
  return recordSource(original, copy);
}

/**
 * Edits a spec from the top down. It changes nothing in place, since parts are shared with each other and with the
 * cache. An array or a map of names is removed with its last entry. In a key path, an array item has its `name`.
 */
export function createRewriter(locations: WeakMap<object, Location>): Rewriter {
  function visit(value: unknown, kind: Kind, keyPath: string[], edit: Edit): unknown {
    if (typeof value !== 'object' || value === null || kind === 'data') return value;
    if (Array.isArray(value)) {
      const items = value.map((item) =>
        visit(item, kind, [...keyPath, String(toJsonObject(item).name ?? '')], edit),
      );
      if (items.every((item, index) => item === value[index])) return value;
      const kept = items.filter((item) => item !== undefined);
      return kept.length > 0 ? kept : undefined;
    }
    const isNameMap = kind.endsWith('{}');
    const edited = isNameMap ? (value as JsonObject) : edit(value as JsonObject, kind, keyPath);
    if (!edited) return undefined;
    let result = edited;
    for (const [key, child] of Object.entries(edited)) {
      if (typeof child !== 'object' || key === DECISION_KEY) continue;
      const newChild = visit(child, getChildKind(kind, key), [...keyPath, key], edit);
      if (newChild === child) continue;
      if (result === edited) result = { ...edited };
      if (newChild === undefined) delete result[key];
      else result[key] = newChild;
    }
    if (isNameMap && result !== edited && Object.keys(result).length === 0) return undefined;
    return recordCopy(value, result, locations);
  }
  return (document, edit) => (visit(document, 'root', [], edit) ?? {}) as JsonObject;
}

/** `fields` without the keys for which `shouldOmit` is true. It is the same object if there are none. */
export function omitKeys(
  fields: JsonObject,
  shouldOmit: (key: string, value: unknown) => boolean,
): JsonObject {
  const kept = Object.entries(fields).filter(([key, value]) => !shouldOmit(key, value));
  return kept.length === Object.keys(fields).length ? fields : Object.fromEntries(kept);
}

/** Applies `updates` to the keys that `fields` has. A key whose update returns undefined is removed. */
export function updateKeys(
  fields: JsonObject,
  updates: Record<string, (value: unknown) => unknown>,
): JsonObject {
  if (!Object.keys(updates).some((key) => Object.hasOwn(fields, key))) return fields;
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    Object.hasOwn(updates, key) ? updates[key]!(value) : value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as JsonObject;
}
