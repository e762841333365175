import { formatKeyPath } from '../config/issues';
import type { KeyPath } from '../config/yaml-syntax';
import type { JsonNode } from '../http/parse/loose-json';
import { isNumeric } from '../json-schema/exact-numbers';

const NODE_TYPES = { object: 'an object', array: 'an array', anyString: 'a string' };

function describeType(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return NODE_TYPES.array;
  if (isNumeric(value)) return 'a number';
  return typeof value === 'object' ? NODE_TYPES.object : `a ${typeof value}`;
}

const formatPath = (path: KeyPath): string => (path.length === 0 ? 'the body' : `"${formatKeyPath(path)}"`);

/**
 * Where `actual` lacks what the guide documents. Values may differ and there may be more fields. A documented `null`
 * matches anything, and each documented item needs one with the same structure.
 */
export function compareStructure(documented: JsonNode, actual: unknown, path: KeyPath = []): string[] {
  if (documented.kind === 'anything' || (documented.kind === 'scalar' && documented.value === null))
    return [];
  const expected =
    documented.kind === 'scalar' ? describeType(documented.value) : NODE_TYPES[documented.kind];
  if (actual === undefined) return [`${formatPath(path)} is missing`];
  if (describeType(actual) !== expected)
    return [`${formatPath(path)} is ${describeType(actual)}, not ${expected}`];
  if (documented.kind === 'object') {
    const fields = new Map(Object.entries(actual as object));
    return documented.entries.flatMap(({ name, value }) =>
      compareStructure(value, fields.get(name), [...path, name]),
    );
  }
  if (documented.kind !== 'array') return [];
  const items = actual as unknown[];
  const expectedItems = documented.items.filter(({ kind }) => kind !== 'anything');
  if (items.length === 0) return expectedItems.length > 0 ? [`${formatPath(path)} is empty`] : [];
  const unmatched = expectedItems.filter(
    (expectedItem) => !items.some((item) => compareStructure(expectedItem, item).length === 0),
  );
  return [
    ...new Set(unmatched.flatMap((expectedItem) => compareStructure(expectedItem, items[0], [...path, 0]))),
  ];
}
