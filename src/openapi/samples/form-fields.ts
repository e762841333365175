import { tryParseJson } from '../../http/body';
import { stringifyExactJson } from '../../json-schema/exact-numbers';
import { toJsonObject, isJsonObject } from '../../json-schema/json-value';
import { flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import type { FieldEncoding } from '../../http/request-form';
import { getEssence, isTextMediaType } from '../../http/media-type';
import { serializeHeader } from '../../http/serialize';
import { getUnion } from '../../json-schema/variants';
import { getOwnProperty } from '../../support/shared/own-property';
import type { Api, Encoding, MediaType, Schema } from '../model/types';
import { generateExample, listDeclaredValues, inferSchemaType } from '../../json-schema/examples/generate';
import { isBinarySchema } from './media-examples';
import { serializeXml } from './xml';

/** Text of any other `text/*` type, such as CSV, is uploaded as a file. */
const isFieldMediaType = (mediaType: string): boolean =>
  isTextMediaType(mediaType) && !/^text\/(?!plain|json|xml|(x-)?yaml)/.test(getEssence(mediaType));

/** `schema` and its variants, flattened. */
export const flattenWithVariants = (schema: Schema, schemas: SchemasByName): Schema[] =>
  [schema, ...(getUnion(schema, schemas)?.variants.map((variant) => variant.schema) ?? [])].map((candidate) =>
    flattenSchema(candidate, schemas),
  );

/** Since OpenAPI 3.1, bytes are a value with no type. */
function findFileSchema(schema: Schema, { contentType }: Encoding, api: Api): Schema | undefined {
  const schemas = api.schemasByName;
  const variants = flattenWithVariants(schema, schemas).flatMap((flat) =>
    flat.items ? flattenWithVariants(flat.items, schemas) : [flat],
  );
  const [firstVariant = {}] = variants;
  const isUntyped =
    variants.length === 1 &&
    !inferSchemaType(firstVariant) &&
    !firstVariant.enum &&
    !listDeclaredValues(firstVariant).length;
  const isBytes = contentType
    ? !contentType.split(',').some(isFieldMediaType)
    : /^3\.[1-9]/.test(String(toJsonObject(api.bundled).openapi));
  return variants.find(isBinarySchema) ?? (isUntyped && isBytes ? firstVariant : undefined);
}

function createFieldEncoding(schema: Schema | undefined, encoding: Encoding, api: Api): FieldEncoding {
  const { contentType, style, explode, allowReserved } = encoding;
  const headers = (encoding.headers ?? []).flatMap((header): [string, string][] => {
    const [declared] = [...header.examples.map(({ value }) => value), ...listDeclaredValues(header.schema)];
    if ((!header.required && declared === undefined) || /^content-(type|disposition)$/i.test(header.name))
      return [];
    const value = declared ?? generateExample(header.schema, api.schemasByName, 'request', header.name);
    return [[header.name.replace(/[^\w-]/g, ''), serializeHeader(header, value)]];
  });
  const file = schema && findFileSchema(schema, encoding, api);
  return {
    style,
    explode,
    allowReserved,
    isFile: file && true,
    encodesItems:
      (contentType !== undefined && /^3\.[2-9]/.test(String(toJsonObject(api.bundled).openapi))) || undefined,
    headers: headers.length > 0 ? headers : undefined,
    contentType:
      contentType ?? (typeof file?.contentMediaType === 'string' ? file.contentMediaType : undefined),
  };
}

/** The parts of an array body are positional. They are edited as fields named by their index. */
export const hasPositionalParts = ({ schema = {} }: MediaType, schemas: SchemasByName): boolean =>
  inferSchemaType(flattenSchema(schema, schemas)) === 'array';

/** The encodings of the fields of a form or multipart body that are not plain text. */
export function createFieldEncodings(
  media: MediaType,
  texts: string[],
  api: Api,
): Record<string, FieldEncoding> {
  const { schema = {}, encoding = {}, prefixEncoding = [], itemEncoding = {} } = media;
  const variants = flattenWithVariants(schema, api.schemasByName);
  const positionCount = Math.max(
    0,
    ...texts.map(tryParseJson).map((value) => (Array.isArray(value) ? value.length : 0)),
  );
  const parts: (readonly [string, Schema | undefined, Encoding])[] = [
    ...Object.entries(encoding).map(([name, partEncoding]) => [name, undefined, partEncoding] as const),
    ...variants
      .flatMap(({ properties = {} }) => Object.entries(properties))
      .map(([name, field]) => [name, field, getOwnProperty(encoding, name) ?? {}] as const),
    ...Array.from({ length: positionCount }, (_, index) => {
      const { prefixItems, items = {} } = variants[0]!;
      return [`${index}`, prefixItems?.[index] ?? items, prefixEncoding[index] ?? itemEncoding] as const;
    }),
  ];
  const fields = parts.map(
    ([name, field, partEncoding]) => [name, createFieldEncoding(field, partEncoding, api)] as const,
  );
  return Object.fromEntries(
    fields.filter(([, field]) => Object.values(field).some((setting) => setting !== undefined)),
  );
}

/** The object fields of a form or multipart body whose encoding is XML. */
function listXmlFields(
  { schema = {}, encoding = {} }: MediaType,
  schemas: SchemasByName,
): [string, Schema][] {
  return Object.entries(flattenSchema(schema, schemas).properties ?? {}).filter(([name, field]) => {
    const flat = flattenSchema(field, schemas);
    const type = getEssence(getOwnProperty(encoding, name)?.contentType?.split(',')[0]);
    return /[/+]xml$/.test(type) && inferSchemaType(flattenSchema(flat.items ?? flat, schemas)) === 'object';
  });
}

/** The schema of a form or multipart body as it is edited, in which an XML field is text. */
export function toEditableSchema(media: MediaType, schemas: SchemasByName): Schema {
  const { schema = {} } = media;
  const textFields = listXmlFields(media, schemas).map(([name, field]): [string, Schema] => {
    const { description, items } = flattenSchema(field, schemas);
    return [
      name,
      items ? { type: 'array', items: { type: 'string' }, description } : { type: 'string', description },
    ];
  });
  if (textFields.length === 0) return schema;
  const flat = flattenSchema(schema, schemas);
  return { ...flat, properties: { ...flat.properties, ...Object.fromEntries(textFields) } };
}

/** Replaces the value of each XML field of an example with its XML text. Each item of an array is one document. */
export function serializeXmlFields(text: string, media: MediaType, schemas: SchemasByName): string {
  const xmlFields = new Map(listXmlFields(media, schemas));
  const parsed = tryParseJson(text);
  if (xmlFields.size === 0 || !isJsonObject(parsed)) return text;
  const entries = Object.entries(parsed).map(([name, value]) => {
    const field = xmlFields.get(name);
    if (!field) return [name, value];
    const serialize = (item: unknown): unknown =>
      isJsonObject(item)
        ? serializeXml(item, flattenSchema(field, schemas).items ?? field, schemas, name)
        : item;
    return [name, Array.isArray(value) ? value.map(serialize) : serialize(value)];
  });
  return stringifyExactJson(Object.fromEntries(entries), 2);
}

/** Replaces the generated content of a multipart example's file fields with file names. */
export function insertFileNames(text: string, fields: Record<string, FieldEncoding>): string {
  const parsed = tryParseJson(text);
  if (!isJsonObject(parsed) && !Array.isArray(parsed)) return text;
  const entries = Object.entries(parsed).map(([name, value]) => {
    const toFileName = (item: unknown): string =>
      typeof item === 'string' && /^\w[\w .-]*\.\w{1,5}$/.test(item)
        ? item
        : `${name.replace(/\W|^\d+$/g, '') || 'file'}.bin`;
    if (!getOwnProperty(fields, name)?.isFile) return [name, value];
    return [name, Array.isArray(value) ? value.map(toFileName) : toFileName(value)];
  });
  return stringifyExactJson(Object.fromEntries(entries), 2);
}
