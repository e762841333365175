import { toJsonArray, toJsonObject, toOptionalString, type JsonObject } from '../../json-schema/json-value';
import { stripParameterNames } from '../../http/url';
import type { Kind } from '../load/kinds';
import { formatOperationName, type RawOperation } from '../load/operations';
import { dereference, getReferencedName } from './references';

/** The keys that identify a part in every version, release and translation of a spec, most specific first. */
type Identity = (string | undefined)[];

export interface Pairing<T> {
  pairs: [left: T, right: T][];
  unpairedLeft: T[];
  unpairedRight: T[];
}

/** Pairs by each key of the identities in turn. A key pairs two items only if no other unpaired item has it. */
export function pairByIdentity<T>(
  left: T[],
  right: T[],
  getLeftIdentity: (item: T) => Identity,
  getRightIdentity = getLeftIdentity,
): Pairing<T> {
  const leftRest = new Set(left.map((item) => ({ item, identity: getLeftIdentity(item) })));
  const rightRest = new Set(right.map((item) => ({ item, identity: getRightIdentity(item) })));
  const keyCount = [...leftRest].reduce((count, { identity }) => Math.max(count, identity.length), 0);
  const pairs: [T, T][] = [];
  for (let rank = 0; rank < keyCount; rank++) {
    const rightByKey = Map.groupBy(rightRest, ({ identity }) => identity[rank]);
    for (const [key, entries] of Map.groupBy(leftRest, ({ identity }) => identity[rank])) {
      const candidates = rightByKey.get(key);
      if (key === undefined || entries.length > 1 || candidates?.length !== 1) continue;
      pairs.push([entries[0]!.item, candidates[0]!.item]);
      leftRest.delete(entries[0]!);
      rightRest.delete(candidates[0]!);
    }
  }
  return {
    pairs,
    unpairedLeft: [...leftRest].map(({ item }) => item),
    unpairedRight: [...rightRest].map(({ item }) => item),
  };
}

/** The method and the path, whatever the path parameters are called. */
export const getRequestKey = (operation: RawOperation): string =>
  stripParameterNames(formatOperationName(operation)).replace(/(?<=\w|\})\/$/, '');

const VERSION_SEGMENT = /\/(api|v\d[^/]*|\d+(\.\d+)*|\d{4}-\d\d[^/]*)(?=\/|$)/gi;

/** An operation can move to another path, or get another `operationId`, from one version to the next. */
export function getRawOperationIdentity(raw: RawOperation): Identity {
  const request = getRequestKey(raw);
  const id = toOptionalString(raw.operation.operationId);
  const summary = toOptionalString(raw.operation.summary);
  return [
    `${request} ${id}`,
    id,
    request,
    request.replace(VERSION_SEGMENT, ''),
    summary && !id ? `${raw.method} ${summary}` : undefined,
  ];
}

function getSchemaIdentity(schema: JsonObject): Identity {
  const name = getReferencedName(schema);
  if (name) return [`$ref ${name}`];
  const properties = Object.entries(toJsonObject(schema.properties));
  const getConstants = (value: unknown): unknown => toJsonObject(value).const ?? toJsonObject(value).enum;
  const structure = [schema.type, getConstants(schema), getReferencedName(toJsonObject(schema.items))];
  const names = properties.map(([key]) => key).sort();
  const constants = properties.flatMap(([key, value]) =>
    toJsonArray(getConstants(value)).length === 1 ? `${key}=${getConstants(value)}` : [],
  );
  return [
    JSON.stringify([structure, names, constants.sort()]),
    constants.join() || undefined,
    JSON.stringify([structure, names]),
    toOptionalString(schema.title),
  ];
}

/** The identity of one item of an array of `kind` in `document`. */
export function getItemIdentity(item: unknown, kind: Kind, document: JsonObject): Identity {
  if (kind === 'schema') return getSchemaIdentity(toJsonObject(item));
  const fields = dereference(document, item);
  const name = toOptionalString(fields.name);
  if (kind === 'server') return [toOptionalString(fields.url)?.replace(/\/$/, ''), name];
  if (kind === 'parameter') {
    if (fields.in === 'body') return ['body'];
    return [`${fields.in} ${fields.in === 'header' ? name?.toLowerCase() : name}`, name];
  }
  const language = toOptionalString(fields.lang ?? fields.language);
  return language ? [`${language} ${fields.source ?? fields.code}`, language] : [name];
}

/** Pairs the items of two arrays of `kind`, each of which is in its own document. */
export const pairItems = (
  kind: Kind,
  left: { items: unknown; document: JsonObject },
  right: { items: unknown; document: JsonObject },
): Pairing<unknown> =>
  pairByIdentity(
    toJsonArray(left.items),
    toJsonArray(right.items),
    (item) => getItemIdentity(item, kind, left.document),
    (item) => getItemIdentity(item, kind, right.document),
  );

/** The parameters that apply to an operation: its own, and those of its path item that it does not override. */
export function listEffectiveParameters(
  { operation, pathItem }: RawOperation,
  document: JsonObject,
): unknown[] {
  const parameters = [...toJsonArray(pathItem.parameters), ...toJsonArray(operation.parameters)];
  return [
    ...new Map(parameters.map((item) => [getItemIdentity(item, 'parameter', document)[0], item])).values(),
  ];
}
