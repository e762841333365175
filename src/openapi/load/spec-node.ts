import type { Location } from '../../support/problem';
import { toJsonObject, type JsonObject } from '../../json-schema/json-value';
import { getOwnProperty } from '../../support/shared/own-property';
import type { SpecDocument } from './documents';
import type { LineMap } from './parsed-file';

/** A value of a spec, with where it came from. */
export interface SpecNode {
  value: unknown;
  lines: LineMap;
  document: SpecDocument;
  parent?: SpecNode;
  key?: string;
}

export const getRootNode = (document: SpecDocument): SpecNode => ({
  value: document.value,
  lines: document.lines,
  document,
});

export const getChildNode = (parent: SpecNode, key: string): SpecNode => ({
  value:
    typeof parent.value === 'object' ? getOwnProperty((parent.value ?? {}) as JsonObject, key) : undefined,
  lines: getOwnProperty(parent.lines.children, key) ?? { file: parent.lines.file, line: parent.lines.line },
  document: parent.document,
  parent,
  key,
});

export const getNodePath = ({ parent, key }: SpecNode): string[] =>
  parent ? [...getNodePath(parent), key ?? ''] : [];

export const getNodeId = (node: SpecNode): string =>
  JSON.stringify([node.document.url.href, getNodePath(node)]);

export const getNodeLocation = ({ document, lines }: SpecNode): Location => ({
  file: lines.file ?? document.file,
  line: lines.line,
});

export function getReference({ value }: SpecNode): string | undefined {
  const { $ref } = toJsonObject(value);
  return typeof $ref === 'string' ? $ref : undefined;
}

export function getDynamicReference({ value }: SpecNode): string | undefined {
  const { $dynamicRef } = toJsonObject(value);
  return typeof $dynamicRef === 'string' ? $dynamicRef : undefined;
}

/** `node` and all that hold it, from the inside out. */
export const listAncestors = (node: SpecNode): SpecNode[] => [
  node,
  ...(node.parent ? listAncestors(node.parent) : []),
];
