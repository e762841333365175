import isEqual from 'lodash/isEqual.js';
import { toJsonArray, toJsonObject, toStringArray, type JsonObject } from '../../../json-schema/json-value';
import { findMention } from '../../../support/text';
import type { Kind } from '../../load/kinds';
import { dereference, getComponents } from '../references';
import { omitKeys, updateKeys, type Rewriter } from '../rewrite';
import { createDecisionLookup, createExcludedPart, type Decision, type ExcludedPart } from './decision';
import { KINDS_WITH_EXAMPLES, pruneCodeSamples, pruneExamples } from './examples';
import { getTagDecision } from './operations';
import { listRemovedEnumValues } from './restore-removed';
import { createSchemaFieldIndex, listFieldNames, omitInternalFields } from './schema-fields';
import { pruneSchema } from './schemas';
import { removeEnumValues } from './variants';

/** Names a removed part for messages. A part of another kind is not reported. */
function toExcludedParts(
  { name, url }: JsonObject,
  kind: Kind,
  keyPath: string[],
  decision: Decision,
): ExcludedPart[] {
  const [parentKey, key = ''] = keyPath.slice(-2);
  if (kind === 'header') return [createExcludedPart('parameter', key, decision)];
  if (kind === 'parameter' || kind === 'tag' || kind === 'server')
    return toStringArray(url ?? name).map((text) => createExcludedPart(kind, text, decision));
  if (kind !== 'schema') return [];
  if (parentKey === 'properties') return [createExcludedPart('field', key, decision)];
  return parentKey === 'schemas' || parentKey === 'definitions'
    ? [createExcludedPart('schema', key, decision)]
    : [];
}

/** A hidden path parameter keeps its name, which is in the path. */
function createPathParameter(name: unknown, document: JsonObject): JsonObject {
  const schema = { type: 'string' };
  return { name, in: 'path', required: true, ...(document.swagger ? schema : { schema }) };
}

/** Removes each hidden part other than an operation, and every mention of it outside prose. */
export function removeInternalParts(
  document: JsonObject,
  rewrite: Rewriter,
): { document: JsonObject; excludedParts: ExcludedPart[] } {
  const lookUpDecision = createDecisionLookup(document);
  const getDecision = (part: unknown, kind: Kind): Decision | undefined =>
    kind === 'tag' ? getTagDecision(document, String(toJsonObject(part).name)) : lookUpDecision(part, kind);
  const getSchemaDecision = (schema: unknown): Decision | undefined => lookUpDecision(schema, 'schema');
  const getFields = createSchemaFieldIndex(document, getSchemaDecision);

  const excludedParts: ExcludedPart[] = [];
  let hasHiddenParts = false;
  rewrite(document, (fields, kind, keyPath) => {
    const decision = getDecision(fields, kind);
    hasHiddenParts ||= Boolean(decision) || (kind === 'schema' && listRemovedEnumValues(fields).length > 0);
    if (!decision) return fields;
    excludedParts.push(...toExcludedParts(fields, kind, keyPath, decision));
    return undefined;
  });
  if (!hasHiddenParts) return { document, excludedParts };
  const excludedNames = [...new Set(excludedParts.map(({ name }) => name))];

  const schemes = getComponents(document, 'securitySchemes');
  const pruneSecurity = (requirements: unknown): unknown =>
    toJsonArray(requirements).filter(
      (requirement) =>
        !Object.keys(toJsonObject(requirement)).some((name) => getDecision(schemes[name], 'securityScheme')),
    );

  /** The hidden parameters, fields and servers that a request for `operation` could name. */
  function listPrivateRequestNames(operation: JsonObject, pathItem: JsonObject): string[] {
    const parameters = [...toJsonArray(pathItem.parameters), ...toJsonArray(operation.parameters)];
    const mediaTypes = Object.values(toJsonObject(dereference(document, operation.requestBody).content));
    const schemas = [...parameters, ...mediaTypes].map((part) => dereference(document, part).schema);
    const { internalNames, publicNames } = listFieldNames(schemas, getFields);
    for (const parameter of parameters) {
      const names = getDecision(parameter, 'parameter') ? internalNames : publicNames;
      for (const name of toStringArray(dereference(document, parameter).name)) names.add(name);
    }
    for (const server of [operation, pathItem, document].flatMap(({ servers }) => toJsonArray(servers))) {
      const names = getDecision(server, 'server') ? internalNames : publicNames;
      for (const url of toStringArray(toJsonObject(server).url)) names.add(url);
    }
    return [...internalNames.difference(publicNames)];
  }

  function pruneOperation(operation: JsonObject, [section = '', path = '']: string[]): JsonObject {
    const pathItem = toJsonObject(toJsonObject(document[section])[path]);
    const isPrivate = (source: string): boolean =>
      Boolean(findMention(source, listPrivateRequestNames(operation, pathItem)));
    return updateKeys(pruneCodeSamples(operation, isPrivate), {
      tags: (tags) => toJsonArray(tags).filter((name) => !getTagDecision(document, String(name))),
      security: pruneSecurity,
    });
  }

  function pruneLink(link: JsonObject): JsonObject {
    const isPrivate = (...values: unknown[]): boolean =>
      Boolean(findMention(JSON.stringify(values), excludedNames));
    return updateKeys(link, {
      parameters: (parameters) => omitKeys(toJsonObject(parameters), isPrivate),
      requestBody: (body) => (isPrivate(body) ? undefined : body),
    });
  }

  function pruneValue(value: unknown, schemas: unknown[]): unknown {
    const pruned = omitInternalFields(value, schemas, getFields);
    if (typeof pruned !== 'string') return pruned;
    const { internalNames, publicNames } = listFieldNames(schemas, getFields);
    return findMention(pruned, [...internalNames.difference(publicNames)]) ? undefined : pruned;
  }

  function pruneMentions(fields: JsonObject, kind: Kind, keyPath: string[]): JsonObject {
    if (kind === 'root') return updateKeys(fields, { security: pruneSecurity });
    if (kind === 'operation') return pruneOperation(fields, keyPath);
    if (kind === 'link') return pruneLink(fields);
    if (!KINDS_WITH_EXAMPLES.includes(kind)) return fields;
    if (getSchemaDecision(fields.schema))
      return omitKeys(fields, (key) => /^(x-)?examples?$|^encoding$/.test(key));
    const { schema, itemSchema } = fields;
    const schemas =
      kind === 'schema' ? [fields] : [schema, ...(itemSchema ? [itemSchema, { items: itemSchema }] : [])];
    const { internalNames, internalValues } = getFields(schemas[0]);
    const withoutValues = internalValues.size > 0 ? removeEnumValues(fields, internalValues) : fields;
    const pruned = pruneExamples(withoutValues, kind, document, (value) => pruneValue(value, schemas));
    if (kind === 'schema') return pruneSchema(pruned, internalNames, document, getSchemaDecision);
    return updateKeys(pruned, {
      encoding: (encoding) => omitKeys(toJsonObject(encoding), (name) => internalNames.has(name)),
    });
  }

  const result = rewrite(document, (fields, kind, keyPath) => {
    if (kind !== 'root' && getDecision(fields, kind)) {
      const { name, in: location } = dereference(document, fields);
      const isInUse = keyPath[0] !== 'components' && keyPath[0] !== 'parameters';
      return location === 'path' && isInUse ? createPathParameter(name, document) : undefined;
    }
    const pruned = pruneMentions(fields, kind, keyPath);
    return isEqual(pruned, fields) ? fields : pruned;
  });
  return { document: result, excludedParts };
}
