import { createWarning, type Problem } from '../../support/problem';
import { toJsonObject } from '../../json-schema/json-value';
import { safeDecodeUriComponent } from '../../support/shared/url';
import type { SpecDocument } from './documents';
import { indexIdentifiers } from './identifiers';
import { getChildNode, getNodeId, listAncestors, getNodeLocation, type SpecNode } from './spec-node';

/**
 * A `$dynamicRef` means the outermost `$dynamicAnchor` of its name on the way to it, but a schema is shown once,
 * however it is reached. So with several such anchors, `target` is only the default. That is worth showing where it
 * holds the reference, as in a tree, and not where it is a placeholder, as in a generic list.
 */
export function findAmbiguousAnchor(
  node: SpecNode,
  reference: string,
  target: SpecNode,
  documents: SpecDocument[],
): { isFollowed: boolean; problem: Problem } | undefined {
  const name = safeDecodeUriComponent(reference.replace(/^[^#]*#?/, ''));
  const isAnchor = ({ value }: SpecNode): boolean => toJsonObject(value).$dynamicAnchor === name;
  if (!isAnchor(target)) return undefined;
  const other = documents
    .flatMap((document) => indexIdentifiers(document).get(`#${name}`) ?? [])
    .find((anchor) => isAnchor(anchor) && getNodeId(anchor) !== getNodeId(target));
  if (!other) return undefined;
  const isFollowed = listAncestors(node).map(getNodeId).includes(getNodeId(target));
  const { file, line } = getNodeLocation(getChildNode(other, '$dynamicAnchor'));
  const problem = createWarning(
    getNodeLocation(getChildNode(node, '$dynamicRef')),
    `The $dynamicRef "${reference}" is shown as ${isFollowed ? 'the schema that holds it' : 'any value'}, because its meaning depends on where it is used: ${file}:${line} has that $dynamicAnchor too. To show each use exactly, give it a schema of its own with a $ref.`,
  );
  return { isFollowed, problem };
}
