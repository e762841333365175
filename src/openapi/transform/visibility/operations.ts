import {
  isJsonObject,
  toJsonArray,
  toOptionalString,
  toStringArray,
  type JsonObject,
} from '../../../json-schema/json-value';
import { parseJsonPointer } from '../../../json-schema/json-pointer';
import { memoizeWeak } from '../../../support/memoize';
import { DECISION_KEY } from '../../load/kinds';
import {
  formatOperationName,
  listDocumentOperations,
  listOperations,
  OPERATION_SECTIONS,
  type RawOperation,
} from '../../load/operations';
import { dereference } from '../references';
import { omitKeys, updateKeys, type Rewriter } from '../rewrite';
import { getOwnDecision, getStrictestDecision, type Decision } from './decision';

/** The declared tags, and then a declaration for each tag that only operations name. */
export const listTags = memoizeWeak((document: JsonObject): JsonObject[] => {
  const declared = toJsonArray(document.tags).map((tag) => (isJsonObject(tag) ? tag : { name: tag }));
  const used = listDocumentOperations(document).flatMap(({ operation }) => toStringArray(operation.tags));
  const undeclared = new Set(used).difference(new Set(declared.map(({ name }) => name)));
  return [...declared, ...[...undeclared].map((name) => ({ name }))];
});

/** Returns a function that lists a tag's declaration, and those of the tags above it. */
export const createTagAncestry = memoizeWeak((document: JsonObject): ((name: string) => JsonObject[]) => {
  const tagsByName = new Map(listTags(document).map((tag) => [toOptionalString(tag.name), tag]));
  return (name) => {
    const ancestors = new Set([tagsByName.get(name) ?? { name }]);
    for (const { parent } of ancestors) {
      const parentTag = parent === undefined ? undefined : tagsByName.get(toOptionalString(parent));
      if (parentTag) ancestors.add(parentTag);
    }
    return [...ancestors];
  };
});

export const getTagDecision = (document: JsonObject, name: string): Decision | undefined =>
  getStrictestDecision(createTagAncestry(document)(name).map(getOwnDecision));

/** The strictest of an operation's own decision, its path item's, and that which all of its tags have. */
export function getOperationDecision(
  document: JsonObject,
  { operation, pathItem }: RawOperation,
): Decision | undefined {
  const tagDecisions = toStringArray(operation.tags).map((name) => getTagDecision(document, name));
  const common = tagDecisions.every(Boolean)
    ? (tagDecisions.find((decision) => decision?.visibility === 'unlisted') ?? tagDecisions[0])
    : undefined;
  return getStrictestDecision([getOwnDecision(operation), getOwnDecision(pathItem), common]);
}

/** The name of the operation at `keyPath`. Undefined for a callback, or for an operation in `components`. */
export function getOperationNameByPath([section = '', path = '', ...rest]: string[]): string | undefined {
  if (!OPERATION_SECTIONS.includes(section) || rest.includes('callbacks')) return undefined;
  return formatOperationName({
    method: rest.at(-1)?.toUpperCase() ?? '',
    path,
    isOutgoing: section !== 'paths',
  });
}

/** Removes `operations`, the path items that they leave empty, and the links to them. The rest lose their decisions. */
export function removeOperations(
  document: JsonObject,
  operations: RawOperation[],
  rewrite: Rewriter,
): JsonObject {
  const names = new Set(operations.map(formatOperationName));
  const listIds = (list: RawOperation[]): Set<unknown> =>
    new Set(list.flatMap(({ operation }) => toStringArray(operation.operationId)));
  // An overlay that moves an operation leaves a removed one and a public one with the same operationId.
  const remaining = listDocumentOperations(document).filter((raw) => !names.has(formatOperationName(raw)));
  const ids = listIds(operations).difference(listIds(remaining));

  function isLinkToRemoved(link: JsonObject): boolean {
    const { operationId, operationRef } = dereference(document, link);
    const keyPath = parseJsonPointer(toOptionalString(operationRef)?.replace(/^[^#]*/, '') ?? '');
    return ids.has(toOptionalString(operationId)) || names.has(getOperationNameByPath(keyPath) ?? '');
  }

  function isEmptied(pathItem: JsonObject, keyPath: string[]): boolean {
    const inner = listOperations([[keyPath[1]!, pathItem]], keyPath[0] !== 'paths');
    return inner.length > 0
      ? inner.every((raw) => names.has(formatOperationName(raw)))
      : Boolean(getOwnDecision(pathItem));
  }

  return rewrite(document, (fields, kind, keyPath) => {
    if (kind === 'link') return isLinkToRemoved(fields) ? undefined : fields;
    // The bundler copied these into each use, so they only repeat parts that may be hidden.
    if (kind === 'components')
      return updateKeys(fields, { pathItems: () => undefined, mediaTypes: () => undefined });
    const name = kind === 'pathItem' || kind === 'operation' ? getOperationNameByPath(keyPath) : undefined;
    if (name === undefined) return fields;
    const isRemoved = kind === 'operation' ? names.has(name) : isEmptied(fields, keyPath);
    return isRemoved ? undefined : omitKeys(fields, (key) => key === DECISION_KEY);
  });
}
