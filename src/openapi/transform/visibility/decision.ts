import { isJsonObject, toJsonArray, toJsonObject, type JsonObject } from '../../../json-schema/json-value';
import { DECISION_KEY, type Kind } from '../../load/kinds';
import { resolveReference } from '../references';
import type { Rule } from '../rule-matches';

/** Why readers do not get a part. It is stored in the part, under `DECISION_KEY`, until `pruneSpec` applies it. */
export interface Decision {
  /** An unlisted operation keeps its page. Any other part is removed in both cases. */
  visibility: 'internal' | 'unlisted';
  source: 'flag' | 'filter' | 'overlay';
  /** The overlay action or the `exclude` pattern that made the decision. */
  rule?: Rule;
  /** It comes from an overlay that only one version lists, so other versions do not inherit it. */
  isVersionSpecific?: boolean;
  /** The file of the version or release that made the decision, if that is another spec. */
  inheritedFrom?: string;
}

/** A part of a spec that readers do not get. */
export interface ExcludedPart {
  kind: 'operation' | 'parameter' | 'field' | 'schema' | 'tag' | 'server';
  /** For an operation, `GET /pets`. */
  name: string;
  operationId?: string;
  /** It has a flag such as `x-internal`. The rest were filtered out, removed by an overlay, or orphaned. */
  isFlagged: boolean;
  inheritedFrom?: string;
}

export const createExcludedPart = (
  kind: ExcludedPart['kind'],
  name: string,
  decision?: Decision,
): ExcludedPart => ({
  kind,
  name,
  isFlagged: decision?.source === 'flag',
  inheritedFrom: decision?.inheritedFrom,
});

export function getOwnDecision(part: unknown): Decision | undefined {
  const decision = toJsonObject(part)[DECISION_KEY];
  return isJsonObject(decision) ? (decision as unknown as Decision) : undefined;
}

export const setDecision = (part: JsonObject, decision: Decision): JsonObject => ({
  ...part,
  [DECISION_KEY]: decision,
});

/** The first internal decision, or else the first unlisted one. */
export const getStrictestDecision = (decisions: (Decision | undefined)[]): Decision | undefined =>
  decisions.find((decision) => decision?.visibility === 'internal') ?? decisions.find(Boolean);

const STRUCTURAL_KEYWORDS = [
  '$ref',
  'properties',
  'items',
  'additionalProperties',
  'allOf',
  'oneOf',
  'anyOf',
  'enum',
  'const',
];

/** False for a schema that only annotates its siblings in an `allOf`. */
export const hasStructure = (schema: unknown): boolean =>
  STRUCTURAL_KEYWORDS.some((key) => key in toJsonObject(schema));

export type GetDecision = (part: unknown, kind: Kind) => Decision | undefined;

/** Returns a function that gives a part's own decision, or that of the hidden parts which are all that it uses. */
export function createDecisionLookup(document: JsonObject): GetDecision {
  const cache = new WeakMap<object, Decision | undefined>();
  const getSchemaDecision = (schema: unknown): Decision | undefined => getDecision(schema, 'schema');
  const getCommonDecision = (schemas: unknown[]): Decision | undefined =>
    schemas.every(getSchemaDecision) ? getSchemaDecision(schemas[0]) : undefined;

  function deriveSchemaDecision(schema: JsonObject): Decision | undefined {
    const members = toJsonArray(schema.allOf);
    // Before OpenAPI 3.1, this is the way to write a keyword beside a reference.
    const annotation = members.find((member) => !hasStructure(member) && getOwnDecision(member));
    if (annotation || schema.properties) return getOwnDecision(annotation);
    const variants = [...toJsonArray(schema.oneOf), ...toJsonArray(schema.anyOf)];
    return (
      getSchemaDecision(schema.items) ??
      getSchemaDecision(schema.additionalProperties) ??
      getCommonDecision([
        ...members.filter(hasStructure),
        ...variants.filter((variant) => toJsonObject(variant).type !== 'null'),
      ])
    );
  }

  function deriveDecision(part: JsonObject, kind: Kind): Decision | undefined {
    if (kind === 'schema') return deriveSchemaDecision(part);
    if (kind !== 'parameter' && kind !== 'header') return undefined;
    const mediaSchemas = Object.values(toJsonObject(part.content)).map((media) => toJsonObject(media).schema);
    return getSchemaDecision(part.schema) ?? getCommonDecision(mediaSchemas);
  }

  function getDecision(part: unknown, kind: Kind): Decision | undefined {
    if (!isJsonObject(part)) return undefined;
    if (cache.has(part)) return cache.get(part);
    // Ends a reference cycle.
    cache.set(part, undefined);
    const decision =
      getOwnDecision(part) ??
      getDecision(resolveReference(document, part.$ref), kind) ??
      deriveDecision(part, kind);
    cache.set(part, decision);
    return decision;
  }
  return getDecision;
}
