import mapValues from 'lodash/mapValues.js';
import { isFormMediaType, isMultipartMediaType } from '../../http/media-type';
import { inferTypes, flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import { isJsonObject } from '../../json-schema/json-value';
import type { Schema } from '../../json-schema/types';
import type { ApiOperation, ApiResponse, MediaType } from '../../openapi/model/types';
import { findJsonContent } from '../../openapi/validate/json-examples';
import { selectResponse } from '../../openapi/validate/select-response';
import { getItemSchema, getNestedSchema, listFlatVariants, listProperties } from '../fill-template';
import { normalizeName } from '../names';
import type { Envelope } from '../types';

export const NO_ENVELOPE: Envelope = { keys: [], isArray: false };

const WRAPPER_NAME =
  /^(data|results?|items?|entries|records?|values?|content|list|elements|rows|objects?|resources?|payload|embedded)$/;
const METADATA_NAME =
  /^(meta(data)?|links|errors?|warnings?|messages?|included|status|success|ok|code|requestid|order|sort|pagination|paging|next|previous|total(count)?)$/;

/** `policies`, `policy` and `Policy` have one stem. */
export const toStem = (name: string): string =>
  normalizeName(name)
    .replace(/ies$/, 'y')
    .replace(/ices$/, 'ex')
    .replace(/(?<=ss|x|ch|sh|us|ias)es$|(?<!s|ia|u)s$/, '');

function inferExampleSchema(value: unknown): Schema {
  if (Array.isArray(value)) return { items: inferExampleSchema(value[0]) };
  return isJsonObject(value) ? { properties: mapValues(value, inferExampleSchema) } : {};
}

/** Where a spec has only an example, its structure stands for the schema. */
const getMediaSchema = (media: MediaType | undefined, schemas: SchemasByName): Schema =>
  media?.schema &&
  (getItemSchema(media.schema, schemas) ?? Object.keys(listProperties(media.schema, schemas))[0])
    ? media.schema
    : inferExampleSchema(media?.examples[0]?.value);

export const getSuccess = ({ responses }: ApiOperation): ApiResponse | undefined => selectResponse(responses);

export const getResponseMedia = (operation: ApiOperation): MediaType | undefined =>
  findJsonContent(getSuccess(operation)?.content ?? []);

export const getResponseSchema = (operation: ApiOperation, schemas: SchemasByName): Schema =>
  getMediaSchema(getResponseMedia(operation), schemas);

export function getRequestSchema({ requestBody }: ApiOperation, schemas: SchemasByName): Schema {
  const content = requestBody?.content ?? [];
  return getMediaSchema(
    findJsonContent(content) ??
      content.find(({ type }) => isFormMediaType(type) || isMultipartMediaType(type)),
    schemas,
  );
}

/** The schema of one item in a body. */
export function unwrapSchema(schema: Schema, { keys, isArray }: Envelope, schemas: SchemasByName): Schema {
  const inner = getNestedSchema(schema, keys, schemas);
  return isArray ? (getItemSchema(inner, schemas) ?? {}) : inner;
}

const isObjectSchema = (schema: Schema, schemas: SchemasByName): boolean =>
  listFlatVariants(schema, schemas).some((flat) => inferTypes(flat).includes('object'));

const hasId = (names: string[], stem: string): boolean =>
  names.some((name) => ['id', `${stem}id`].includes(normalizeName(name)));

/** Where a body has an array of the items that are called `stem`, or `undefined` if it is not a list. */
export function findArrayEnvelope(
  schema: Schema,
  stem: string,
  schemas: SchemasByName,
  depth = 0,
): Envelope | undefined {
  if (getItemSchema(schema, schemas)) return { keys: [], isArray: true };
  const properties = Object.entries(listProperties(schema, schemas));
  if (
    hasId(
      properties.map(([name]) => name),
      stem,
    )
  )
    return undefined;
  const data = properties.filter(
    ([name]) => !METADATA_NAME.test(normalizeName(name)) || toStem(name) === stem,
  );
  const arrays = data.filter(([, property]) => getItemSchema(property, schemas));
  const objectArrays = arrays.filter(([, property]) =>
    isObjectSchema(getItemSchema(property, schemas)!, schemas),
  );
  const isPagination = (name: string): boolean =>
    /next|prev|cursor|marker|token|total|count|limit|offset|page|more/i.test(name);
  const isOnlyData = data.filter(([name]) => !isPagination(name)).length === 1;
  const [name] =
    arrays.find(([candidate]) => toStem(candidate) === stem) ??
    objectArrays.find(([candidate]) => WRAPPER_NAME.test(normalizeName(candidate))) ??
    (isOnlyData ? arrays[0] : undefined) ??
    [];
  if (name !== undefined) return { keys: [name], isArray: true };
  for (const [key, property] of depth === 0 ? data : []) {
    const inner = WRAPPER_NAME.test(normalizeName(key)) && findArrayEnvelope(property, stem, schemas, 1);
    if (inner) return { keys: [key, ...inner.keys], isArray: true };
  }
  return undefined;
}

/** Where a body has one item that is called `stem`. `itemFields` are known to be fields of the item, and not wrappers. */
export function findItemEnvelope(
  schema: Schema,
  stem: string,
  schemas: SchemasByName,
  itemFields: string[] = [],
): Envelope {
  const properties = Object.entries(listProperties(schema, schemas));
  if (
    hasId(
      properties.map(([name]) => name),
      stem,
    )
  )
    return NO_ENVELOPE;
  const data = properties.filter(
    ([name]) => !METADATA_NAME.test(normalizeName(name)) || toStem(name) === stem,
  );
  const wrapper = data.find(([name, property]) => {
    if (itemFields.includes(name) || !isObjectSchema(property, schemas)) return false;
    const hasProperties = Object.keys(listProperties(property, schemas)).length > 0;
    const isNamed =
      stem.endsWith(toStem(name)) || (data.length <= 2 && WRAPPER_NAME.test(normalizeName(name)));
    return data.length === 1 ? isNamed || hasProperties : isNamed && hasProperties;
  });
  return wrapper ? { keys: [wrapper[0]], isArray: false } : NO_ENVELOPE;
}

/** The envelope that the extension gives as a dotted path. */
export function parseEnvelope(path: string, schema: Schema, schemas: SchemasByName): Envelope {
  const keys = path.split('.').filter(Boolean);
  return {
    keys,
    isArray: inferTypes(flattenSchema(getNestedSchema(schema, keys, schemas), schemas)).includes('array'),
  };
}
