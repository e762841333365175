import mapValues from 'lodash/mapValues.js';
import { isJsonObject, toJsonArray, toJsonObject, type JsonObject } from '../../../json-schema/json-value';
import { recordSource } from '../../load/provenance';
import { resolveReference, toMappingReference } from '../references';
import { omitKeys, updateKeys } from '../rewrite';
import type { GetSchemaDecision } from './schema-fields';

/** Keywords whose subschemas apply to the same value as their parent. */
const IN_PLACE_KEYWORDS = ['allOf', 'oneOf', 'anyOf', 'if', 'then', 'else', 'not'];

/** Removes every mention of the fields `names` from `schema` and its in-place subschemas. */
function removeFields(schema: JsonObject, names: Set<string>, getDecision: GetSchemaDecision): JsonObject {
  const pruneNames = (list: unknown[]): unknown[] => list.filter((name) => !names.has(String(name)));
  function pruneChild(child: unknown): unknown {
    if (Array.isArray(child)) return child.map(pruneChild);
    return isJsonObject(child) && !getDecision(child) ? removeFields(child, names, getDecision) : child;
  }
  const pruneMap = (map: unknown): JsonObject => omitKeys(toJsonObject(map), (name) => names.has(name));
  const pruneDependencies = (map: unknown): unknown =>
    mapValues(pruneMap(map), (value) => (Array.isArray(value) ? pruneNames(value) : pruneChild(value)));
  const testsField = (condition: unknown): boolean => {
    const { required, properties } = toJsonObject(condition);
    return [...toJsonArray(required), ...Object.keys(toJsonObject(properties))].some((name) =>
      names.has(String(name)),
    );
  };
  // Without its field, such a rule would mean something else.
  const removedRules = [
    ...(testsField(schema.if) ? ['if', 'then', 'else'] : []),
    ...(testsField(schema.not) ? ['not'] : []),
  ];
  const result = updateKeys(
    omitKeys(schema, (key) => removedRules.includes(key)),
    {
      ...Object.fromEntries(IN_PLACE_KEYWORDS.map((key) => [key, pruneChild])),
      required(list) {
        if (!Array.isArray(list)) return list;
        return pruneNames(list).length > 0 ? pruneNames(list) : undefined;
      },
      dependentRequired: pruneDependencies,
      dependentSchemas: pruneDependencies,
      dependencies: pruneDependencies,
      properties: pruneMap,
      discriminator: (discriminator) =>
        names.has(String(toJsonObject(discriminator).propertyName ?? discriminator))
          ? undefined
          : discriminator,
    },
  );
  return recordSource(schema, result);
}

/** Removes the fields `internalNames` from `schema`, and the hidden variants from its discriminator. */
export function pruneSchema(
  schema: JsonObject,
  internalNames: Set<string>,
  document: JsonObject,
  getDecision: GetSchemaDecision,
): JsonObject {
  const isHidden = (name: unknown): boolean =>
    Boolean(getDecision(resolveReference(document, toMappingReference(document, name))));
  return updateKeys(internalNames.size > 0 ? removeFields(schema, internalNames, getDecision) : schema, {
    discriminator: (discriminator) =>
      isJsonObject(discriminator)
        ? updateKeys(discriminator, {
            mapping: (mapping) => omitKeys(toJsonObject(mapping), (_, name) => isHidden(name)),
            defaultMapping: (name) => (isHidden(name) ? undefined : name),
          })
        : discriminator,
  });
}
