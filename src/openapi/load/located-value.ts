import { getOwnProperty } from '../../support/shared/own-property';
import { isJsonObject } from '../../json-schema/json-value';
import type { LineMap } from './parsed-file';
import type { SpecNode } from './spec-node';

/** A value with its lines, each of which names its file, so that parts of several files can be put together. */
export interface LocatedValue {
  value: unknown;
  lines: LineMap;
}

export const getLocatedChild = ({ value, lines }: LocatedValue, key: string): LocatedValue => ({
  value: getOwnProperty(value as Record<string, unknown>, key),
  lines: getOwnProperty(lines.children, key) ?? { file: lines.file, line: lines.line },
});

/** A copy that shares nothing, not even what a YAML alias repeats. `origins` says where a bundled spec's parts were. */
export function cloneLocated(
  located: LocatedValue,
  file?: string,
  origins?: WeakMap<object, SpecNode>,
): LocatedValue {
  const { value } = located;
  const origin = isJsonObject(value) ? origins?.get(value) : undefined;
  const { children, ...position } = origin?.lines ?? located.lines;
  const lines = { ...position, file: position.file ?? origin?.document.file ?? file };
  if (typeof value !== 'object' || value === null) return { value, lines };
  const parts = Object.keys(value).map(
    (key) =>
      [
        key,
        cloneLocated(getLocatedChild({ value, lines: { ...lines, children } }, key), lines.file, origins),
      ] as const,
  );
  const values = parts.map(([key, part]) => [key, part.value]);
  return {
    value: Array.isArray(value) ? values.map(([, item]) => item) : Object.fromEntries(values),
    lines: { ...lines, children: Object.fromEntries(parts.map(([key, part]) => [key, part.lines])) },
  };
}
