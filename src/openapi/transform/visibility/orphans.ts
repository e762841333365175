import { parseJsonPointer } from '../../../json-schema/json-pointer';
import {
  isJsonObject,
  toJsonArray,
  toJsonObject,
  toOptionalString,
  toStringArray,
  type JsonObject,
} from '../../../json-schema/json-value';
import type { Kind } from '../../load/kinds';
import { resolveReference, SWAGGER_SECTIONS, toMappingReference } from '../references';
import { omitKeys, updateKeys, type Rewriter } from '../rewrite';
import { createExcludedPart, type ExcludedPart } from './decision';

/** A component or a tag as `section/name`, an OAuth scope as `securitySchemes/name scope`, or `''` for all operations. */
export type ComponentId = string;

type UsageGraph = Map<ComponentId, Set<ComponentId>>;

const SECTIONS_BY_SWAGGER_KEY = new Map(
  Object.entries(SWAGGER_SECTIONS).map(([section, key]) => [key, section]),
);

/** The component or the tag that contains `keyPath`, and whether `keyPath` is that component itself. */
function getOwner([rootKey = '', ...rest]: string[]): { owner: ComponentId; isWhole: boolean } {
  const section = rootKey === 'tags' ? rootKey : SECTIONS_BY_SWAGGER_KEY.get(rootKey);
  const keys = rootKey === 'components' ? rest : section ? [section, ...rest] : [];
  return { owner: keys[1] === undefined ? '' : `${keys[0]}/${keys[1]}`, isWhole: keys.length === 2 };
}

const getReferencedId = (reference: unknown): ComponentId =>
  getOwner(parseJsonPointer(toOptionalString(reference) ?? '')).owner;

function listUsedIds(fields: JsonObject, kind: Kind, document: JsonObject): ComponentId[] {
  const mapped =
    kind === 'discriminator'
      ? [...Object.values(toJsonObject(fields.mapping)), ...toJsonArray(fields.defaultMapping)]
      : [];
  const tags = toStringArray(kind === 'operation' ? fields.tags : kind === 'tag' ? fields.parent : []);
  const requirements = kind === 'operation' || kind === 'root' ? toJsonArray(fields.security) : [];
  return [
    ...[fields.$ref, ...mapped.map((name) => toMappingReference(document, name))].map(getReferencedId),
    ...tags.map((name) => `tags/${name}`),
    ...requirements
      .flatMap((requirement) => Object.entries(toJsonObject(requirement)))
      .flatMap(([name, scopes]) => [name, ...toStringArray(scopes).map((scope) => `${name} ${scope}`)])
      .map((name) => `securitySchemes/${name}`),
  ];
}

function buildUsageGraph(documents: JsonObject[], rewrite: Rewriter): UsageGraph {
  const graph: UsageGraph = new Map();
  function addEdges(owner: ComponentId, usedIds: ComponentId[]): void {
    const edges = graph.get(owner) ?? new Set();
    graph.set(owner, edges);
    for (const id of usedIds) if (id) edges.add(id);
  }
  for (const document of documents) {
    rewrite(document, (fields, kind, keyPath) => {
      const { owner } = getOwner(keyPath);
      addEdges(owner, listUsedIds(fields, kind, document));
      // A schema with a discriminator and no list of variants uses each schema that extends it.
      for (const { $ref } of kind === 'schema' ? toJsonArray(fields.allOf).map(toJsonObject) : []) {
        const parent = resolveReference(document, $ref);
        if (parent?.discriminator && !parent.oneOf && !parent.anyOf) addEdges(getReferencedId($ref), [owner]);
      }
      return fields;
    });
  }
  return graph;
}

function findReachable(startIds: Iterable<ComponentId>, graph: UsageGraph): Set<ComponentId> {
  const reached = new Set(startIds);
  for (const id of reached) graph.get(id)?.forEach((next) => reached.add(next));
  return reached;
}

/**
 * Removes from `document` the components, tags and scopes that only the removed parts of `previousDocuments` used.
 * One that nothing ever used stays, unless it is in `knownOrphans`, the result for a newer version.
 */
export function removeOrphans(
  document: JsonObject,
  previousDocuments: JsonObject[],
  knownOrphans: Set<ComponentId>,
  rewrite: Rewriter,
): { document: JsonObject; orphans: Set<ComponentId>; excludedParts: ExcludedPart[] } {
  const oldGraph = buildUsageGraph(previousDocuments, rewrite);
  const newGraph = buildUsageGraph([document], rewrite);
  const lostIds = [...oldGraph].flatMap(([owner, usedIds]) => [
    ...usedIds.difference(newGraph.get(owner) ?? new Set()),
  ]);
  const candidates = findReachable([...lostIds, ...knownOrphans], oldGraph);
  const kept = findReachable(
    newGraph.keys().filter((owner) => !candidates.has(owner)),
    newGraph,
  );
  const orphans = candidates.difference(kept);

  const pruneTagGroups = (groups: unknown): unknown =>
    toJsonArray(groups)
      .filter(isJsonObject)
      .map((group) =>
        updateKeys(group, { tags: (tags) => toJsonArray(tags).filter((name) => kept.has(`tags/${name}`)) }),
      )
      .filter(({ tags }) => toJsonArray(tags).length > 0);

  const excludedParts: ExcludedPart[] = [];
  const result = rewrite(document, (fields, kind, keyPath) => {
    if (kind === 'root') return updateKeys(fields, { 'x-tagGroups': pruneTagGroups });
    const { owner, isWhole } = getOwner(keyPath);
    if (isWhole && orphans.has(owner)) {
      if (kind === 'schema' || kind === 'tag') excludedParts.push(createExcludedPart(kind, keyPath.at(-1)!));
      return undefined;
    }
    if (kind !== 'flow' && kind !== 'securityScheme') return fields;
    return updateKeys(fields, {
      scopes: (scopes) => omitKeys(toJsonObject(scopes), (scope) => orphans.has(`${owner} ${scope}`)),
    });
  });
  return { document: result, orphans, excludedParts };
}
