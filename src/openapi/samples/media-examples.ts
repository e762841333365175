import { tryParseJson } from '../../http/body';
import {
  isFormMediaType,
  isJsonMediaType,
  isMultipartMediaType,
  isTextMediaType,
} from '../../http/media-type';
import { flattenSchema, getDeclaredTypes, type SchemasByName } from '../../json-schema/flatten';
import type { BodyKind } from '../../http/request-form';
import { isExactNumber, stringifyExactJson } from '../../json-schema/exact-numbers';
import type { Direction } from '../../json-schema/properties';
import { getUnion } from '../../json-schema/variants';
import type { Example, MediaType, Schema } from '../model/types';
import type { FieldSelection } from '../../json-schema/examples/context';
import { createPlaceholder } from '../../json-schema/examples/field-names';
import { generateExample, inferSchemaType } from '../../json-schema/examples/generate';
import { listDeclaredExamples, listVariantExamples } from './schema-examples';
import { serializeStream } from './streams';
import { serializeXml } from './xml';

/** A longer example is truncated on the page, and is not used in code samples. */
export const MAX_EXAMPLE_LENGTH = 30_000;

export const isBinarySchema = (flat: Schema): boolean =>
  flat.format === 'binary' ||
  getDeclaredTypes(flat).includes('file') ||
  Boolean(flat.contentMediaType && !flat.contentEncoding);

export function getBodyKind({ type, schema = {} }: MediaType, schemas: SchemasByName): BodyKind {
  const flat = flattenSchema(schema, schemas);
  if (isMultipartMediaType(type)) return 'multipart';
  if (isFormMediaType(type)) return 'form';
  if (flat.format === 'binary') return 'binary';
  const isStructured = ['object', 'array'].includes(inferSchemaType(flat) ?? '');
  if (isJsonMediaType(type) || (type.includes('*') && isStructured)) return 'json';
  return isTextMediaType(type) || isStructured ? 'text' : 'binary';
}

function serializeExample(value: unknown, media: MediaType, schemas: SchemasByName): string {
  const kind = getBodyKind(media, schemas);
  const { type, schema = {} } = media;
  if (typeof value === 'string' && !isExactNumber(value)) {
    // Many specs give a JSON example as a string of JSON.
    const isText = inferSchemaType(flattenSchema(schema, schemas)) === 'string';
    const parsed = kind === 'json' && !isText ? tryParseJson(value) : undefined;
    return kind === 'json' ? stringifyExactJson(parsed ?? value, 2) : value;
  }
  if (kind === 'text' && /xml/i.test(type)) return serializeXml(value, schema, schemas);
  return serializeStream(type, value) ?? stringifyExactJson(value, 2);
}

export interface MediaExample extends Omit<Example, 'value' | 'serializedValue'> {
  /** Unset for an example that is only a link. */
  text?: string;
  /** It is one of the media type's own examples. */
  isAuthored?: boolean;
}

/** Many operations share a body, and each needs it for its page, its samples and its Markdown export. */
const generatedExampleCache = new WeakMap<Schema, Map<string, unknown>>();

export function generateExampleText(
  media: MediaType,
  schemas: SchemasByName,
  direction?: Direction,
  fields: FieldSelection = 'typical',
): string | undefined {
  if (!media.schema || getBodyKind(media, schemas) === 'binary') return undefined;
  const flat = flattenSchema(media.schema, schemas);
  const cache = generatedExampleCache.get(flat) ?? new Map<string, unknown>();
  generatedExampleCache.set(flat, cache);
  const key = `${direction} ${fields}`;
  if (!cache.has(key)) cache.set(key, generateExample(media.schema, schemas, direction, '', fields));
  const value = cache.get(key);
  const isUntyped =
    (value === 'string' || value === createPlaceholder('')) &&
    !inferSchemaType(flat) &&
    !getUnion(media.schema, schemas);
  return serializeExample(isUntyped && getBodyKind(media, schemas) !== 'text' ? {} : value, media, schemas);
}

/** The examples of a media type, of its schema and of each variant. If there are none, a generated one. */
export function listMediaExamples(
  media: MediaType,
  schemas: SchemasByName,
  direction?: Direction,
  fields: FieldSelection = 'typical',
): MediaExample[] {
  const kind = getBodyKind(media, schemas);
  // The fields of a form are edited as JSON, so `value` takes precedence over `serializedValue`.
  const hasFields = kind === 'form' || kind === 'multipart';
  const toMediaExample = ({ value, serializedValue, ...example }: Example): MediaExample => ({
    ...example,
    text:
      value === undefined || (serializedValue !== undefined && !hasFields)
        ? serializedValue
        : serializeExample(value, media, schemas),
  });
  const mediaExamples = media.examples.map((example): MediaExample => ({
    ...toMediaExample(example),
    isAuthored: true,
  }));
  if (!media.schema || kind === 'binary') return mediaExamples;

  const declared = listDeclaredExamples(flattenSchema(media.schema, schemas));
  const values = [...media.examples, ...declared]
    .map(({ value }) => value)
    .filter((value) => value !== undefined);
  const variants = listVariantExamples(media.schema, values, schemas, direction, fields).map(toMediaExample);
  const hasMediaExample = mediaExamples.some(({ text }) => text !== undefined);
  // The generated value is the first declared example if that is valid. Otherwise it precedes them.
  const text =
    hasMediaExample || (variants.length > 0 && !declared.length && fields !== 'minimal')
      ? undefined
      : generateExampleText(media, schemas, direction, fields);
  const others = [...declared.map(toMediaExample), ...variants];
  const first = others.find((example) => example.text === text) ?? { name: 'default', text };
  const rest = others.filter((example) => example.name !== 'default' || hasMediaExample);
  const all = [
    ...(hasMediaExample ? mediaExamples : []),
    ...(text === undefined ? [] : [first]),
    ...rest,
    ...(hasMediaExample ? [] : mediaExamples),
  ];
  return all.filter(
    (example, index) =>
      mediaExamples.includes(example) || all.findIndex((other) => other.text === example.text) === index,
  );
}
