import mapValues from 'lodash/mapValues.js';
import { isExactNumber } from '../../../json-schema/exact-numbers';
import { isJsonObject, toJsonArray, toJsonObject, type JsonObject } from '../../../json-schema/json-value';
import { getOwnProperty } from '../../../support/shared/own-property';
import { resolveReference } from '../references';
import { createSchemaFieldIndex, listChildSchemas } from '../visibility/schema-fields';

const CONSTRAINTS = [
  'enum',
  'const',
  'pattern',
  'format',
  'not',
  'contentEncoding',
  'contentMediaType',
  'properties',
  'items',
];

export type TranslateExample = (value: unknown, translation: unknown, schemas: unknown[]) => unknown;

/** Returns a function that translates the free text in an example value. A string that the API parses is not changed. */
export function createExampleTranslator(document: JsonObject): TranslateExample {
  const getFields = createSchemaFieldIndex(document, () => undefined);

  function listMembers(schemas: unknown[]): JsonObject[] {
    const members = new Set(schemas.filter(isJsonObject));
    for (const { $ref, allOf, oneOf, anyOf } of members) {
      const nested = [resolveReference(document, $ref), ...[allOf, oneOf, anyOf].flatMap(toJsonArray)];
      for (const member of nested.filter(isJsonObject)) members.add(member);
    }
    return [...members];
  }

  function acceptsText(schema: JsonObject, text: string): boolean {
    const { length } = [...text];
    return (
      !CONSTRAINTS.some((keyword) => keyword in schema) &&
      toJsonArray(schema.type).every((type) => type === 'string' || type === 'null') &&
      length >= Number(schema.minLength ?? 0) &&
      length <= Number(schema.maxLength ?? Infinity)
    );
  }

  return function translateExample(value, translation, schemas): unknown {
    if (typeof value === 'string') {
      if (typeof translation !== 'string' || !translation.trim() || [value, translation].some(isExactNumber))
        return value;
      return listMembers(schemas).every((schema) => acceptsText(schema, translation)) ? translation : value;
    }
    if (Array.isArray(value)) {
      if (!Array.isArray(translation) || translation.length !== value.length) return value;
      const itemSchemas = listChildSchemas(schemas, undefined, getFields);
      return value.map((item, index) => translateExample(item, translation[index], itemSchemas));
    }
    if (!isJsonObject(value) || !isJsonObject(translation)) return value;
    const members = listMembers(schemas);
    if (members.some((schema) => 'enum' in schema || 'const' in schema)) return value;
    const selectors = members.map(
      ({ discriminator }) => toJsonObject(discriminator).propertyName ?? discriminator,
    );
    // The translation has another variant here, which may be a hidden one.
    if (selectors.some((name) => typeof name === 'string' && value[name] !== translation[name])) return value;
    return mapValues(value, (child, name) =>
      translateExample(child, getOwnProperty(translation, name), listChildSchemas(schemas, name, getFields)),
    );
  };
}
