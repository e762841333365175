import isPlainObject from 'lodash/isPlainObject';
import type { Options } from './types';

const reads = new WeakMap<object, Set<PropertyKey>>();
const proxies = new WeakMap<object, object>();
const originals = new WeakMap<object, object>();

const isData = (value: unknown): value is Options => Array.isArray(value) || isPlainObject(value);

/** Returns a proxy that records which keys of `value` are read, at any depth. */
export function trackReads<T>(value: T): T {
  if (!isData(value) || originals.has(value) || Object.isFrozen(value)) return value;
  if (!proxies.has(value)) {
    const readKeys = new Set<PropertyKey>();
    const proxy = new Proxy(value, {
      get: (target, key) => (readKeys.add(key), trackReads(Reflect.get(target, key))),
    });
    reads.set(value, readKeys);
    proxies.set(value, proxy);
    originals.set(proxy, value);
  }
  return proxies.get(value) as T;
}

/** Marks `keys` as read, recursively: they have no meaning in Refbook, or are read another way. */
export function markAsRead(options: Options | undefined, ...keys: string[]): void {
  for (const key of keys) {
    const value: unknown = options?.[key];
    if (isData(value)) markAsRead(value, ...Object.keys(value));
  }
}

/** Returns `options[key]` without marking it as read. */
export const peekValue = (options: Options | undefined, key: string): Options[string] =>
  options && ((originals.get(options) ?? options) as Options)[key];

/** Lists the paths of the unread keys. An unread object is listed without its children. */
export function listUnreadKeys(settings: Options, prefix: string): string[] {
  const value = (originals.get(settings) ?? settings) as Options;
  const readKeys = reads.get(value);
  if (!readKeys) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const path = Array.isArray(value) ? `${prefix}[${key}]` : `${prefix}${prefix && '.'}${key}`;
    const isEmpty =
      inner === undefined || inner === null || (isData(inner) && Object.keys(inner).length === 0);
    return isEmpty ? [] : !readKeys.has(key) ? [path] : isData(inner) ? listUnreadKeys(inner, path) : [];
  });
}
