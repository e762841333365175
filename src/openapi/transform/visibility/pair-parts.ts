import {
  isJsonObject,
  listNonExtensionEntries,
  toJsonArray,
  toJsonObject,
  type JsonObject,
} from '../../../json-schema/json-value';
import { getOwnProperty } from '../../../support/shared/own-property';
import type { Kind } from '../../load/kinds';
import {
  formatOperationName,
  listDocumentOperations,
  listOperations,
  type RawOperation,
} from '../../load/operations';
import { getRawOperationIdentity, listEffectiveParameters, pairByIdentity, pairItems } from '../identity';
import { dereference, getComponents, getReferencedName, resolveReference } from '../references';
import { createDecisionLookup, type Decision } from './decision';
import { getOperationDecision, getTagDecision, listTags } from './operations';

/** One part, as two specs of an API have it. */
export interface PartPair {
  kind: Kind;
  /** For messages: `GET /pets`, `limit`. */
  name: string;
  source: JsonObject;
  target: JsonObject;
  sourceDecision?: Decision;
  targetDecision?: Decision;
}

const COMPONENT_KINDS: Record<string, Kind> = {
  schemas: 'schema',
  parameters: 'parameter',
  responses: 'response',
  requestBodies: 'requestBody',
  headers: 'header',
  examples: 'example',
  links: 'link',
  securitySchemes: 'securityScheme',
};

const CHILD_KINDS: Record<string, Kind> = {
  headers: 'header',
  links: 'link',
  examples: 'example',
  content: 'mediaType',
};

/** A schema with its references and its `allOf` members merged. */
interface FlatSchema {
  properties: Map<string, unknown[]>;
  /** The schemas of array items and of additional properties. */
  elements: unknown[];
  variants: unknown[];
}

function flattenRawSchema(document: JsonObject, schema: JsonObject): FlatSchema {
  const flat: FlatSchema = { properties: new Map(), elements: [], variants: [] };
  const members = new Set([schema]);
  for (const member of members) {
    for (const [name, property] of Object.entries(toJsonObject(member.properties)))
      flat.properties.set(name, [...(flat.properties.get(name) ?? []), property]);
    flat.elements.push(...[member.items, member.additionalProperties].filter(isJsonObject));
    const variants = [member.oneOf, member.anyOf]
      .flatMap(toJsonArray)
      .filter((variant) => toJsonObject(variant).type !== 'null');
    if (variants.length > 1) flat.variants.push(...variants);
    const merged = [
      resolveReference(document, member.$ref),
      ...toJsonArray(member.allOf),
      ...(variants.length === 1 ? variants : []),
    ];
    for (const inner of merged.filter(isJsonObject)) members.add(inner);
  }
  return flat;
}

/**
 * Pairs the parts of two specs by identity. A part is found from its operation, through any references, so it is
 * paired even if one spec renames the schema that holds it, inlines it, or uses another OpenAPI version.
 * The parts inside one that `source` removes are not paired.
 */
export function pairParts(source: JsonObject, target: JsonObject): PartPair[] {
  const pairs: PartPair[] = [];
  const getSourceDecision = createDecisionLookup(source);
  const getTargetDecision = createDecisionLookup(target);
  const visited = new Map<JsonObject, Set<JsonObject>>();

  function isFirstVisit(left: JsonObject, right: JsonObject): boolean {
    const rights = visited.get(left) ?? new Set();
    if (rights.has(right)) return false;
    visited.set(left, rights.add(right));
    return true;
  }

  function addPair(kind: Kind, name: string, left: unknown, right: unknown): void {
    if (!isJsonObject(left) || !isJsonObject(right)) return;
    const sourceDecision = getSourceDecision(left, kind);
    pairs.push({
      kind,
      name,
      source: left,
      target: right,
      sourceDecision,
      targetDecision: getTargetDecision(right, kind),
    });
    if (sourceDecision) return;
    if (kind === 'schema') pendingSchemas.push([left, right]);
    else if (kind === 'callback') pairCallbacks(dereference(source, left), dereference(target, right));
    else pairChildren(dereference(source, left), dereference(target, right));
  }

  function pairMaps(kind: Kind, left: unknown, right: unknown): void {
    for (const [name, part] of Object.entries(toJsonObject(left)))
      addPair(kind, name, part, getOwnProperty(toJsonObject(right), name));
  }

  function pairArrays(kind: Kind, left: unknown, right: unknown): void {
    const pairing = pairItems(kind, { items: left, document: source }, { items: right, document: target });
    for (const [leftItem, rightItem] of pairing.pairs) {
      const { name, url, title } = dereference(target, rightItem);
      const label = kind === 'schema' ? (getReferencedName(toJsonObject(rightItem)) ?? title) : (url ?? name);
      addPair(kind, String(label ?? 'a variant'), leftItem, rightItem);
    }
  }

  // A queue and not recursion, because a chain of references can be thousands of schemas long.
  const pendingSchemas: [unknown, unknown][] = [];
  function queueSchemas(left: unknown[], right: unknown[]): void {
    for (const schema of left) for (const other of right) pendingSchemas.push([schema, other]);
  }

  function pairSchemas(leftSchema: unknown, rightSchema: unknown): void {
    if (getSourceDecision(leftSchema, 'schema')) return;
    const skipAlias = (document: JsonObject, schema: unknown): JsonObject =>
      toJsonObject(schema).properties || toJsonObject(schema).allOf
        ? toJsonObject(schema)
        : (resolveReference(document, toJsonObject(schema).$ref) ?? toJsonObject(schema));
    const left = skipAlias(source, leftSchema);
    const right = skipAlias(target, rightSchema);
    if (!isFirstVisit(left, right)) return;
    const leftFlat = flattenRawSchema(source, left);
    const rightFlat = flattenRawSchema(target, right);
    for (const [name, properties] of leftFlat.properties) {
      // One `allOf` member that hides a property hides it in the whole schema. One that an overlay moved does not.
      const hidden = properties.find((property) => getSourceDecision(property, 'schema')?.source === 'flag');
      for (const property of hidden ? [hidden] : properties)
        for (const other of rightFlat.properties.get(name) ?? []) addPair('schema', name, property, other);
    }
    queueSchemas(leftFlat.elements, rightFlat.elements);
    if (leftFlat.variants.length === 0) return queueSchemas([left], rightFlat.variants);
    if (rightFlat.variants.length === 0) return queueSchemas(leftFlat.variants, [right]);
    pairArrays('schema', leftFlat.variants, rightFlat.variants);
    // A variant that was renamed, or whose properties changed, is compared with each other such variant.
    const { unpairedLeft, unpairedRight } = pairItems(
      'schema',
      { items: leftFlat.variants, document: source },
      { items: rightFlat.variants, document: target },
    );
    queueSchemas(unpairedLeft, unpairedRight);
  }

  /** The schemas of all media types are compared, since the media type may have the version in its name. */
  const listBodySchemas = (part: JsonObject): unknown[] =>
    [part, ...Object.values(toJsonObject(part.content)).map(toJsonObject)]
      .flatMap(({ schema, itemSchema }) => [schema, itemSchema])
      .filter(isJsonObject);

  function pairChildren(left: JsonObject, right: JsonObject): void {
    if (!isFirstVisit(left, right)) return;
    for (const [key, kind] of Object.entries(CHILD_KINDS)) pairMaps(kind, left[key], right[key]);
    queueSchemas(listBodySchemas(left), listBodySchemas(right));
  }

  function pairOperationChildren(left: RawOperation, right: RawOperation): void {
    if (!isFirstVisit(left.operation, right.operation)) return;
    const leftParameters = listEffectiveParameters(left, source);
    const rightParameters = listEffectiveParameters(right, target);
    const findBody = (document: JsonObject, parameters: unknown[]): unknown =>
      parameters.find((parameter) => dereference(document, parameter).in === 'body');
    const listServers = ({ operation, pathItem }: RawOperation): unknown =>
      operation.servers ?? pathItem.servers;
    pairArrays('parameter', leftParameters, rightParameters);
    pairArrays('server', listServers(left), listServers(right));
    addPair(
      'requestBody',
      formatOperationName(right),
      left.operation.requestBody ?? findBody(source, leftParameters),
      right.operation.requestBody ?? findBody(target, rightParameters),
    );
    pairMaps('response', left.operation.responses, right.operation.responses);
    pairMaps('callback', left.operation.callbacks, right.operation.callbacks);
  }

  function pairOperations(leftOperations: RawOperation[], rightOperations: RawOperation[]): void {
    for (const [left, right] of pairByIdentity(leftOperations, rightOperations, getRawOperationIdentity)
      .pairs) {
      const sourceDecision = getOperationDecision(source, left);
      pairs.push({
        kind: 'operation',
        name: formatOperationName(right),
        source: left.operation,
        target: right.operation,
        sourceDecision,
        targetDecision: getOperationDecision(target, right),
      });
      if (sourceDecision?.visibility !== 'internal') pairOperationChildren(left, right);
    }
  }

  function pairCallbacks(left: JsonObject, right: JsonObject): void {
    pairOperations(
      listOperations(listNonExtensionEntries(left), true),
      listOperations(listNonExtensionEntries(right), true),
    );
  }

  pairOperations(listDocumentOperations(source), listDocumentOperations(target));
  pairArrays('server', source.servers, target.servers);
  for (const [section, kind] of Object.entries(COMPONENT_KINDS))
    pairMaps(kind, getComponents(source, section), getComponents(target, section));
  for (const [left, right] of pendingSchemas) pairSchemas(left, right);
  for (const [left, right] of pairByIdentity(listTags(source), listTags(target), ({ name }) => [String(name)])
    .pairs) {
    const name = String(left.name);
    pairs.push({
      kind: 'tag',
      name,
      source: left,
      target: right,
      sourceDecision: getTagDecision(source, name),
      targetDecision: getTagDecision(target, name),
    });
  }
  return pairs;
}
