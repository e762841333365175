import memoize from 'lodash/memoize.js';
import {
  isJsonObject,
  toJsonArray,
  toJsonObject,
  toStringArray,
  type JsonObject,
} from '../../../json-schema/json-value';
import { resolveReference, toMappingReference } from '../references';
import type { Decision } from './decision';
import { listRemovedEnumValues } from './restore-removed';

/** What a value of one schema may hold, over all the schemas that it is composed of. */
export interface SchemaFields {
  /** The schema itself is hidden. */
  isInternal: boolean;
  internalNames: Set<string>;
  /** The names that hidden fields have in XML. */
  internalXmlNames: string[];
  /** The constants that only hidden variants allow, or that an overlay removed from an `enum`. */
  internalValues: Set<unknown>;
  /** The schemas of each public field. */
  publicFields: Map<string, unknown[]>;
  /** The schemas of its items, and of the fields that it does not name. */
  elements: unknown[];
}

export type GetSchemaFields = (schema: unknown) => SchemaFields;

export type GetSchemaDecision = (schema: unknown) => Decision | undefined;

export function createSchemaFieldIndex(
  document: JsonObject,
  getDecision: GetSchemaDecision,
): GetSchemaFields {
  return memoize((root: unknown): SchemaFields => {
    const result: SchemaFields = {
      isInternal: Boolean(getDecision(root)),
      internalNames: new Set(),
      internalXmlNames: [],
      internalValues: new Set(),
      publicFields: new Map(),
      elements: [],
    };
    const publicValues = new Set<unknown>();
    /** Hidden in one variant, or moved by an overlay, so another member may have a public field of that name. */
    const overridableNames = new Set<string>();
    const visited = new Set<JsonObject>();
    function visit(schema: unknown, isVariant: boolean, isInsideHidden: boolean): void {
      if (!isJsonObject(schema) || visited.has(schema)) return;
      visited.add(schema);
      const isHidden = isInsideHidden || Boolean(getDecision(schema));
      const constants = 'const' in schema ? [schema.const] : toJsonArray(schema.enum);
      for (const value of isVariant ? constants : [])
        (isHidden ? result.internalValues : publicValues).add(value);
      for (const value of listRemovedEnumValues(schema)) result.internalValues.add(value);
      for (const [name, field] of Object.entries(toJsonObject(schema.properties))) {
        const decision = getDecision(field);
        if (isHidden || decision)
          result.internalXmlNames.push(...toStringArray(toJsonObject(toJsonObject(field).xml).name));
        if (!isHidden && !decision)
          result.publicFields.set(name, [...(result.publicFields.get(name) ?? []), field]);
        else if (isHidden || isVariant || decision?.source === 'overlay') overridableNames.add(name);
        else result.internalNames.add(name);
      }
      const { items, prefixItems, additionalProperties, patternProperties, allOf, oneOf, anyOf } = schema;
      result.elements.push(
        ...[items, prefixItems, additionalProperties].flatMap(toJsonArray),
        ...Object.values(toJsonObject(patternProperties)),
      );
      for (const member of [resolveReference(document, schema.$ref), ...toJsonArray(allOf)])
        visit(member, isVariant, isHidden);
      const mapped = Object.values(toJsonObject(toJsonObject(schema.discriminator).mapping));
      const variants = [
        ...[oneOf, anyOf, schema.then, schema.else].flatMap(toJsonArray),
        ...Object.values(toJsonObject(schema.dependentSchemas)),
        ...mapped.map((name) => resolveReference(document, toMappingReference(document, name))),
      ];
      for (const variant of variants) visit(variant, true, isHidden);
    }
    visit(root, false, false);
    for (const name of overridableNames) if (!result.publicFields.has(name)) result.internalNames.add(name);
    result.internalValues = result.internalValues.difference(publicValues);
    return result;
  });
}

/** The schemas of the field `name` of a value of `schemas`, or of its items if `name` is undefined. */
export function listChildSchemas(
  schemas: unknown[],
  name: string | undefined,
  getFields: GetSchemaFields,
): unknown[] {
  const indexes = [...new Set(schemas)].map((schema) => getFields(schema));
  const declared =
    name === undefined ? [] : indexes.flatMap(({ publicFields }) => publicFields.get(name) ?? []);
  return declared.length > 0 ? declared : indexes.flatMap(({ elements }) => elements);
}

/** `value` without the internal fields and constants of `schemas`, at any depth. Undefined if all of it is internal. */
export function omitInternalFields(value: unknown, schemas: unknown[], getFields: GetSchemaFields): unknown {
  if (schemas.length === 0) return value;
  const indexes = schemas.map((schema) => getFields(schema));
  if (indexes.every(({ isInternal, internalValues }) => isInternal || internalValues.has(value)))
    return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const itemSchemas = listChildSchemas(schemas, undefined, getFields);
    return value
      .map((item) => omitInternalFields(item, itemSchemas, getFields))
      .filter((item) => item !== undefined);
  }
  const entries = Object.entries(value)
    .filter(([name]) => !indexes.some(({ internalNames }) => internalNames.has(name)))
    .map(([name, child]) => [
      name,
      omitInternalFields(child, listChildSchemas(schemas, name, getFields), getFields),
    ]);
  return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}

/** The names of the fields of `schemas`, at any depth. */
export function listFieldNames(
  schemas: unknown[],
  getFields: GetSchemaFields,
): { internalNames: Set<string>; publicNames: Set<string> } {
  const reached = new Set(schemas);
  const names = { internalNames: new Set<string>(), publicNames: new Set<string>() };
  for (const schema of reached) {
    const { internalNames, internalXmlNames, publicFields, elements } = getFields(schema);
    for (const name of [...internalNames, ...internalXmlNames]) names.internalNames.add(name);
    for (const name of publicFields.keys()) names.publicNames.add(name);
    for (const child of [...publicFields.values(), elements].flat()) reached.add(child);
  }
  return names;
}
