import { getOwnProperty } from '../support/shared/own-property';
import { safeDecodeUriComponent } from '../support/shared/url';

/** `/paths/~1pets` gives `paths` and `/pets`. */
export const parseJsonPointer = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => safeDecodeUriComponent(key).replaceAll('~1', '/').replaceAll('~0', '~'));

export const toJsonPointer = (keys: string[]): string =>
  keys.map((key) => `/${encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'))}`).join('');

/** Returns `undefined` if `root` has no value at `pointer`. Inherited properties are not followed. */
export const resolveJsonPointer = (root: unknown, pointer: string): unknown =>
  parseJsonPointer(pointer).reduce(
    (parent, key) => getOwnProperty(Object(parent ?? {}) as Record<string, unknown>, key),
    root,
  );
