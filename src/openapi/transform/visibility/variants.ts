import isEqual from 'lodash/isEqual.js';
import {
  isJsonObject,
  toJsonArray,
  toJsonObject,
  toOptionalString,
  toStringArray,
  type JsonObject,
} from '../../../json-schema/json-value';
import { findMention } from '../../../support/text';
import { listSources } from '../../load/provenance';
import {
  dereference,
  getComponents,
  getReferencedName,
  resolveReference,
  toMappingReference,
} from '../references';
import { omitKeys, type Rewriter } from '../rewrite';
import { createDecisionLookup } from './decision';
import { KINDS_WITH_EXAMPLES, pruneCodeSamples, pruneExamples } from './examples';

/** A schema with variants, and the property that selects one. */
interface Union {
  base: JsonObject;
  propertyName: string;
  variants: { schema: JsonObject; name?: string; values: string[] }[];
}

/** `schema`, and every schema that `allOf` merges into it. With `followsReferences`, also those of `$ref`. */
export function listMembers(document: JsonObject, schema: unknown, followsReferences = true): JsonObject[] {
  const members = new Set([toJsonObject(schema)]);
  for (const { $ref, allOf } of members) {
    const target = followsReferences ? resolveReference(document, $ref) : undefined;
    for (const member of [target, ...toJsonArray(allOf)].filter(isJsonObject)) members.add(member);
  }
  return [...members];
}

const listPropertySchemas = (document: JsonObject, schema: unknown, name: string): unknown[] =>
  listMembers(document, schema).flatMap(({ properties }) => toJsonObject(properties)[name] ?? []);

/** The one value that `schema` allows for the property `name`. */
const listConstants = (document: JsonObject, schema: unknown, name: string): string[] =>
  listPropertySchemas(document, schema, name)
    .flatMap((property) => listMembers(document, property))
    .flatMap((member) =>
      toStringArray(member.const ?? (toJsonArray(member.enum).length === 1 ? member.enum : [])),
    );

function listUnions(document: JsonObject, rewrite: Rewriter): Union[] {
  const subtypes = Map.groupBy(
    Object.entries(getComponents(document, 'schemas')).flatMap(([name, schema]) =>
      listMembers(document, schema)
        .slice(1)
        .map((parent) => ({ parent, name })),
    ),
    ({ parent }) => parent,
  );
  const unions: Union[] = [];
  rewrite(document, (base, kind) => {
    const listed = kind === 'schema' ? [base.oneOf, base.anyOf].flatMap(toJsonArray).map(toJsonObject) : [];
    const discriminator = kind === 'schema' ? base.discriminator : undefined;
    if (!discriminator && listed.length < 2) return base;
    const mapping = Object.entries(toJsonObject(toJsonObject(discriminator).mapping));
    const otherNames = [
      ...mapping.map(([, target]) => target),
      ...(discriminator ? (subtypes.get(base) ?? []) : []).map(({ name }) => name),
    ];
    const references = [
      ...listed,
      ...otherNames.map((name) => ({ $ref: toMappingReference(document, name) })),
    ];
    // With no discriminator, a property selects the variant if each variant allows one value for it.
    const propertyName =
      toOptionalString(toJsonObject(discriminator).propertyName ?? discriminator) ??
      listMembers(document, listed[0])
        .flatMap(({ properties }) => Object.keys(toJsonObject(properties)))
        .find((name) => listed.every((variant) => listConstants(document, variant, name).length > 0));
    if (!propertyName) return base;
    const variants = references.map((schema) => {
      const name = getReferencedName(schema);
      const target = dereference(document, schema);
      const values = [
        ...mapping
          .filter(([, to]) => getReferencedName({ $ref: toMappingReference(document, to) }) === name)
          .map(([value]) => value),
        ...toStringArray([target['x-discriminator-value'], target['x-ms-discriminator-value']]),
        ...listConstants(document, schema, propertyName),
      ];
      return { schema, name, values: values.length > 0 ? values : toStringArray(name) };
    });
    unions.push({ base, propertyName, variants });
    return base;
  });
  return unions;
}

/** Removes `values` from `enum`, and from the extensions that describe its values by index or by name. */
export function removeEnumValues(schema: JsonObject, values: Set<unknown>): JsonObject {
  const allowed = toJsonArray(schema.enum);
  function prune(value: unknown): unknown {
    if (Array.isArray(value)) {
      return value.filter((item, index) =>
        isJsonObject(item) && 'value' in item
          ? !values.has(item.value)
          : value.length !== allowed.length || !values.has(allowed[index]),
      );
    }
    if (!isJsonObject(value)) return value;
    return Array.isArray(value.values)
      ? { ...value, values: prune(value.values) }
      : omitKeys(value, (key) => values.has(key));
  }
  return Object.fromEntries(
    Object.entries(schema).map(([key, value]) => [key, /enum/i.test(key) ? prune(value) : value]),
  );
}

/**
 * Removes from `document` the discriminator values that select only removed variants: from the `enum` of the
 * discriminator property, and from examples and code samples. `original` is the document before anything was removed.
 */
export function removeVariantValues(
  document: JsonObject,
  original: JsonObject,
  rewrite: Rewriter,
): JsonObject {
  const getDecision = createDecisionLookup(original);
  const remainingSchemas = getComponents(document, 'schemas');
  const isRemoved = ({ schema, name }: Union['variants'][number]): boolean =>
    Boolean(getDecision(schema, 'schema')) || (name !== undefined && !Object.hasOwn(remainingSchemas, name));
  const unions = listUnions(original, rewrite).filter(({ variants }) => !variants.every(isRemoved));
  const publicValues = new Set(
    unions.flatMap(({ propertyName, variants }) =>
      variants
        .filter((variant) => !isRemoved(variant))
        .flatMap(({ values }) => values.map((value) => `${propertyName}=${value}`)),
    ),
  );

  const valuesByProperty = new Map<string, Set<unknown>>();
  const valuesBySchema = new Map<object, Set<unknown>>();
  const addValue = <Key>(map: Map<Key, Set<unknown>>, key: Key, value: string): unknown =>
    map.set(key, (map.get(key) ?? new Set()).add(value));
  for (const { base, propertyName, variants } of unions) {
    const properties = [base, ...variants.map(({ schema }) => schema)].flatMap((schema) =>
      listPropertySchemas(original, schema, propertyName),
    );
    for (const { schema, values } of variants.filter(isRemoved)) {
      // A variant that is only orphaned does not change a shared enum, which public schemas may use for other purposes.
      const isHidden = Boolean(getDecision(schema, 'schema'));
      for (const value of values.filter((text) => !publicValues.has(`${propertyName}=${text}`))) {
        if (isHidden) addValue(valuesByProperty, propertyName, value);
        for (const member of properties.flatMap((property) => listMembers(original, property, isHidden)))
          addValue(valuesBySchema, member, value);
      }
    }
  }
  if (valuesBySchema.size === 0 && valuesByProperty.size === 0) return document;

  const isPrivateText = (text: string): boolean =>
    [...valuesByProperty].some(
      ([name, values]) => findMention(text, [name]) && findMention(text, [...values].map(String)),
    );

  /** An array loses the items that are hidden variants. Any other value that contains one is removed whole. */
  function pruneValue(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(pruneValue).filter((item) => item !== undefined);
    if (!isJsonObject(value)) return value;
    const entries = Object.entries(value).map(([key, child]) => [
      key,
      valuesByProperty.get(key)?.has(child) ? undefined : pruneValue(child),
    ]);
    return entries.some(([, child]) => child === undefined) ? undefined : Object.fromEntries(entries);
  }

  return rewrite(document, (fields, kind) => {
    if (kind === 'operation') return pruneCodeSamples(fields, isPrivateText);
    if (!KINDS_WITH_EXAMPLES.includes(kind)) return fields;
    const schemas = listMembers(document, kind === 'schema' ? fields : fields.schema).flatMap(listSources);
    const values = new Set(schemas.flatMap((schema) => [...(valuesBySchema.get(schema) ?? [])]));
    const pruned = pruneExamples(
      values.size > 0 ? removeEnumValues(fields, values) : fields,
      kind,
      document,
      (value) =>
        values.has(value) || (typeof value === 'string' && isPrivateText(value))
          ? undefined
          : pruneValue(value),
    );
    return isEqual(pruned, fields) ? fields : pruned;
  });
}
