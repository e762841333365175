import maxBy from 'lodash/maxBy.js';
import { memoizeWeak } from '../../support/memoize';
import { toJsonObject, type JsonObject } from '../../json-schema/json-value';
import type { SpecDocument } from './documents';
import { getChildNode, getNodeId, listAncestors, getRootNode, type SpecNode } from './spec-node';

/** A schema's `$id`, or a document's `$self`. One that is only a fragment is an anchor of older drafts. */
function getResourceId({ value, parent }: SpecNode): string | undefined {
  const { $id, $self } = toJsonObject(value);
  const id = parent ? $id : ($self ?? $id);
  return typeof id === 'string' && /^[^#]/.test(id) ? id : undefined;
}

const isResource = (node: SpecNode): boolean => getResourceId(node) !== undefined;

/** The nearest schema with an `$id`, or document with a `$self`, from `node` outwards. */
export const findResource = (node: SpecNode): SpecNode | undefined => listAncestors(node).find(isResource);

/** What a reference at `node` is resolved against. */
export function getBaseUrl(node: SpecNode): string {
  const ids = listAncestors(node).flatMap((ancestor) => getResourceId(ancestor) ?? []);
  const within = (base: string, id: string): string =>
    URL.canParse(id, base) ? new URL(id, base).href : base;
  return ids.reduceRight(within, node.document.url.href).replace(/#.*/s, '');
}

/** The schemas that name themselves: by the absolute URL of an `$id`, and by `#name` for either kind of anchor. */
export const indexIdentifiers = memoizeWeak((document: SpecDocument): Map<string, SpecNode[]> => {
  const found = new Map<string, SpecNode[]>();
  const add = (name: string, node: SpecNode): unknown =>
    found.get(name)?.push(node) ?? found.set(name, [node]);
  const visit = (node: SpecNode): void => {
    if (typeof node.value !== 'object' || node.value === null) return;
    const { $anchor, $dynamicAnchor } = node.value as JsonObject;
    if (isResource(node)) add(getBaseUrl(node), node);
    for (const name of new Set([$anchor, $dynamicAnchor]))
      if (typeof name === 'string') add(`#${name}`, node);
    for (const key of Object.keys(node.value)) visit(getChildNode(node, key));
  };
  visit(getRootNode(document));
  return found;
});

/** The anchor of that name that belongs to `start`. Where none or several do, the one nearest to `from`. */
export function findAnchor(start: SpecNode, name: string, from: SpecNode): SpecNode | string {
  const all = indexIdentifiers(start.document).get(`#${name}`) ?? [];
  const local = all.filter((node) => getBaseUrl(node) === getBaseUrl(start));
  const around = new Set(listAncestors(from).map(getNodeId));
  return (
    maxBy(
      local.length > 0 ? local : all,
      (node) => listAncestors(node).filter((ancestor) => around.has(getNodeId(ancestor))).length,
    ) ?? 'No schema has that $anchor or $dynamicAnchor. A path inside a file starts with "#/".'
  );
}
