import { isNumeric, stringifyScalar } from './exact-numbers';

/** An object from a spec. Any of its values may have the wrong type, so each is read with these functions. */
export type JsonObject = Record<string, unknown>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const toJsonObject = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

export function toJsonArray(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

export function toOptionalString(value: unknown): string | undefined {
  if (isNumeric(value) || typeof value === 'boolean') return stringifyScalar(value);
  return typeof value === 'string' && value.trim() ? value : undefined;
}

export const toStringArray = (value: unknown): string[] =>
  toJsonArray(value).flatMap((item) => toOptionalString(item) ?? []);

export const toBoolean = (value: unknown): boolean => value === true || value === 'true';

/** A URL that is safe to link to: relative, or with a scheme that cannot run scripts. */
export function toSafeUrl(value: unknown): string | undefined {
  const url = toOptionalString(value)?.trim();
  const base = 'https://example.com';
  if (!url || !URL.canParse(url, base)) return undefined;
  return /^(https?|mailto):$/.test(new URL(url, base).protocol) ? url : undefined;
}

/** The entries of an object, without its `x-` extensions. */
export const listNonExtensionEntries = (value: unknown): [string, unknown][] =>
  Object.entries(toJsonObject(value)).filter(([key]) => !key.startsWith('x-'));
