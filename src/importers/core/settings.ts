import { formatKeyPath } from '../../config/issues';
import { settingsSchema } from '../../config/settings';
import { removeValue } from '../../config/yaml-file';
import type { KeyPath } from '../../config/yaml-syntax';
import type { Options } from './types';

function removeEmptyValues(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(removeEmptyValues).filter((item) => item !== undefined);
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value ?? {})
    .map(([key, inner]) => [key, removeEmptyValues(inner)])
    .filter(([, inner]) => inner !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** Removes every value that site.yaml's schema rejects, so that `settings` is always valid. */
export function removeInvalidSettings(candidate: Options): { settings: Options; removedKeys: string[] } {
  // JSON.stringify would drop a function silently. No setting accepts `[[]]`, so that is reported instead.
  const json = JSON.stringify(candidate, (_, value: unknown) => (typeof value === 'function' ? [[]] : value));
  const settings = (removeEmptyValues(JSON.parse(json)) ?? {}) as Options;
  const removedKeys: string[] = [];
  for (;;) {
    const [issue] = settingsSchema.safeParse(settings).error?.issues ?? [];
    if (!issue) return { settings, removedKeys };
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0] ?? ''] : issue.path;
    removedKeys.push(formatKeyPath(removeValue(settings, path as KeyPath)));
  }
}
