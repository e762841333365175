import chunk from 'lodash/chunk.js';
import escapeRegExp from 'lodash/escapeRegExp.js';
import groupBy from 'lodash/groupBy.js';
import mapValues from 'lodash/mapValues.js';
import { tryParseJson } from '../../http/body';
import { getHeader, listHeaderValues } from '../../http/headers';
import {
  getEssence,
  isFormMediaType,
  isJsonMediaType,
  MULTIPART_FORM_MEDIA_TYPE,
  selectMediaType,
} from '../../http/media-type';
import { parseFormFields } from '../../http/parse/fields';
import { parsePathExpression } from '../../http/path-template';
import type { HttpRequest } from '../../http/types';
import { parseUrlParts } from '../../http/url';
import { inferTypes, flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import { isJsonObject } from '../../json-schema/json-value';
import { getPropertySchemas } from '../../json-schema/properties';
import { matchesSchema } from '../../json-schema/validate';
import { getUnion } from '../../json-schema/variants';
import { memoizeWeak } from '../../support/memoize';
import { safeDecodeUriComponent } from '../../support/shared/url';
import type { MediaType, Parameter, Schema } from '../model/types';
import { coerceToSchema } from './coerce';
import type { ApiContract, OperationContract } from './contract';
import { findJsonContent } from './json-examples';
import type { OperationMatch } from './match-operation';

import { isSentAs } from './request-parameters';

export const MAX_BODY_DEPTH = 100;

interface TextField {
  name: string;
  value?: string;
}

export interface BodyValue {
  mediaType: string;
  /** The operation's entry for `mediaType`. */
  media?: MediaType;
  /** Unset unless the body is JSON or a form. An uploaded file is its name. */
  value?: unknown;
  fileFields?: string[];
  error?: 'invalidJson' | 'tooDeep';
}

const DELIMITERS: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' };

export const parseQueryFields = (url: string): TextField[] =>
  parseFormFields({ text: parseUrlParts(url).query.slice(1), lines: [] });

export const parseCookieFields = ({ headers }: HttpRequest): TextField[] =>
  listHeaderValues(headers, 'Cookie')
    .flatMap((header) => header.split(';'))
    .map((pair) => {
      const [name = '', value = ''] = pair.trim().split(/=(.*)/s);
      return { name, value: safeDecodeUriComponent(value) };
    });

/** `a[b][0]=1` is `{ a: { b: ['1'] } }`, and a repeated name is an array. */
function nestFields(fields: { keys: string[]; value?: string }[]): unknown {
  if (fields.every(({ keys }) => keys.join('') === '')) {
    const values = fields.map(({ value }) => value);
    return values.length === 1 && fields[0]!.keys.length === 0 ? values[0] : values;
  }
  const groups = groupBy(
    fields.filter(({ keys }) => keys.length > 0),
    ({ keys }) => keys[0],
  );
  const members = mapValues(groups, (group) =>
    nestFields(group.map(({ keys, value }) => ({ keys: keys.slice(1), value }))),
  );
  return Object.keys(members).every((key) => /^\d*$/.test(key)) ? Object.values(members) : members;
}

const splitFieldName = (name: string): string[] => name.replaceAll(']', '').split('[', MAX_BODY_DEPTH);

function exceedsMaxDepth(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_BODY_DEPTH || Object.values(value).some((child) => exceedsMaxDepth(child, depth + 1));
}

/** Converts the text in `value` to the types that `schema` declares. Text that is not valid is left for validation. */
function coerceText(value: unknown, schema: Schema, schemas: SchemasByName, delimiter = ','): unknown {
  const isValid = (candidate: unknown): boolean => matchesSchema(candidate, schema, { schemas });
  if (isValid(value)) return value;
  const variants = getUnion(schema, schemas)?.variants.map((variant) => variant.schema) ?? [schema];
  const candidates = variants.flatMap((variant): unknown[] => {
    const flat = flattenSchema(variant, schemas);
    const types = inferTypes(flat);
    const coerceItems = (items: unknown[]): unknown[] =>
      items.map((item) => (flat.items === schema ? item : coerceText(item, flat.items ?? {}, schemas)));
    if (Array.isArray(value)) return [coerceItems(value)];
    if (isJsonObject(value))
      return [
        mapValues(value, (field, name) =>
          coerceText(field, (getPropertySchemas(flat, name) || [])[0] ?? {}, schemas),
        ),
      ];
    const text = String(value);
    const parsed = tryParseJson(text);
    const json = typeof parsed === 'object' && !exceedsMaxDepth(parsed) ? [parsed] : [];
    if (!types.includes('array')) return [...json, coerceToSchema(value, variant, schemas)];
    const isNested = inferTypes(flattenSchema(flat.items ?? {}, schemas)).includes('array');
    return isNested ? [...json, value] : [...json, coerceItems(text.split(delimiter)), coerceItems([text])];
  });
  return candidates.find(isValid) ?? candidates[0];
}

/** Matches the segments of a path, joined by NUL, since a decoded segment may contain a slash. */
const compilePathTemplate = memoizeWeak(
  ({ path }: OperationContract): { pattern: RegExp; names: string[] } => {
    const pieces = path
      .replace(/[?#].*/s, '')
      .replace(/^\/+|\/+$/g, '')
      .split(/\{([^{}]+)\}/);
    const expressions = pieces.filter((_, index) => index % 2).map(parsePathExpression);
    const sources = pieces.map((piece, index) => {
      if (index % 2 === 0) return escapeRegExp(safeDecodeUriComponent(piece));
      const { pattern = '*' } = expressions[(index - 1) / 2]!;
      return `(${escapeRegExp(pattern).replaceAll('\\*\\*', '.+').replaceAll('\\*', '[^/]+')})`;
    });
    return {
      pattern: new RegExp(`^${sources.join('').replace(/\/+/g, '\\0')}$`, 's'),
      names: expressions.map(({ name }) => name),
    };
  },
);

/** The text of each parameter in the path template, by name. */
export function parsePathValues({ operation, segments }: OperationMatch<ApiContract>): Map<string, string> {
  const { pattern, names } = compilePathTemplate(operation);
  const [, ...values] = pattern.exec(segments.join('\0')) ?? [];
  return new Map(values.map((value, index) => [names[index]!, value.replaceAll('\0', '/')]));
}

/** A parameter that is sent as one text, in any style. */
function parseStyledText(text: string, parameter: Parameter, schemas: SchemasByName): unknown {
  const { name, style, explode, schema, mediaType } = parameter;
  if (mediaType) return isJsonMediaType(mediaType) ? (tryParseJson(text) ?? text) : text;
  const prefix = { label: '.', matrix: ';' }[style];
  const unprefixed = prefix && text.startsWith(prefix) ? text.slice(1) : text;
  const list = style === 'matrix' ? `;${unprefixed}`.replaceAll(`;${name}=`, ';').slice(1) : unprefixed;
  const delimiter = (explode && prefix) || (DELIMITERS[style] ?? ',');
  const isObject = inferTypes(flattenSchema(schema, schemas)).includes('object') && !list.startsWith('{');
  if (!isObject) return coerceText(list, schema, schemas, delimiter);
  const pieces = list.split(delimiter);
  const pairs = explode ? pieces.map((piece) => piece.split(/=(.*)/s)) : chunk(pieces, 2);
  return coerceText(Object.fromEntries(pairs.map(([key, value = '']) => [key, value])), schema, schemas);
}

/** A parameter that is sent as one or more `name=value` pairs. */
function parsePairs(fields: TextField[], parameter: Parameter, schemas: SchemasByName): unknown {
  const { name, schema } = parameter;
  if (fields.length === 0) return undefined;
  if (fields.length === 1 && fields[0]!.name === name)
    return parseStyledText(fields[0]!.value ?? '', parameter, schemas);
  const nested = fields.map((field) => {
    const isPrefixed = field.name === name || field.name.startsWith(`${name}[`);
    const keys = isPrefixed ? splitFieldName(field.name.slice(name.length)).slice(1) : [field.name];
    return { keys, value: field.value };
  });
  return coerceText(nestFields(nested), schema, schemas);
}

function parseForm(fields: TextField[], schema: Schema, schemas: SchemasByName): unknown {
  const { properties = {} } = flattenSchema(schema, schemas);
  const nested = fields.map(({ name, value }) => ({
    keys: Object.hasOwn(properties, name) ? [name] : splitFieldName(name),
    value,
  }));
  return coerceText(fields.length > 0 ? nestFields(nested) : {}, schema, schemas);
}

/** The value of each declared parameter that `request` has, as the type that its schema declares. */
export function parseParameterValues(
  request: HttpRequest,
  match: OperationMatch<ApiContract>,
): Map<Parameter, unknown> {
  const { parameters } = match.operation;
  const schemas = match.api.schemasByName;
  const pathValues = parsePathValues(match);
  const queryFields = parseQueryFields(request.url);
  function parseParameter(parameter: Parameter): unknown {
    const { name, in: location, mediaType } = parameter;
    if (location === 'query' || location === 'cookie') {
      const isSent = (field: TextField): boolean =>
        parameters.some((other) => other.in === location && other.name === field.name)
          ? field.name === name
          : isSentAs(parameter, field.name, schemas);
      return parsePairs(
        (location === 'query' ? queryFields : parseCookieFields(request)).filter(isSent),
        parameter,
        schemas,
      );
    }
    if (location === 'querystring') {
      if (queryFields.length === 0) return undefined;
      if (isFormMediaType(mediaType)) return parseForm(queryFields, parameter.schema, schemas);
      return parseStyledText(
        safeDecodeUriComponent(parseUrlParts(request.url).query.slice(1)),
        parameter,
        schemas,
      );
    }
    const text =
      location === 'path' ? pathValues.get(parsePathExpression(name).name) : getHeader(request.headers, name);
    return text === undefined ? undefined : parseStyledText(text, parameter, schemas);
  }
  const entries = parameters.map((parameter) => [parameter, parseParameter(parameter)] as const);
  return new Map(entries.filter(([, value]) => value !== undefined));
}

/** Returns `undefined` if `request` has no body. */
export function parseBodyValue(
  { headers, body }: HttpRequest,
  { api, operation }: OperationMatch<ApiContract>,
): BodyValue | undefined {
  if (!body || ('text' in body && body.text === '')) return undefined;
  const content = operation.requestBody?.content ?? [];
  const header = getHeader(headers, 'Content-Type');
  const mediaType = getEssence('parts' in body ? (body.type ?? MULTIPART_FORM_MEDIA_TYPE) : header);
  const declared = selectMediaType(content, mediaType);
  // curl's `-d` labels JSON as a form, which many APIs accept, and so does `check`.
  const isUnlabelledJson =
    'text' in body && (!mediaType || isFormMediaType(mediaType)) && /^\s*[{[]/.test(body.text);
  const jsonMedia = isUnlabelledJson ? findJsonContent(content) : undefined;
  const media = jsonMedia ?? declared;
  const schema = media?.schema ?? {};
  if ('file' in body || schema.format === 'binary') return { mediaType, media };
  if ('parts' in body) {
    if (mediaType !== MULTIPART_FORM_MEDIA_TYPE) return { mediaType, media };
    const fields = body.parts.map((part) => ({
      name: part.name,
      value: part.filename ?? ('text' in part ? part.text : part.file),
    }));
    const fileFields = body.parts
      .filter((part) => part.filename !== undefined || 'file' in part)
      .map(({ name }) => name);
    return { mediaType, media, fileFields, value: parseForm(fields, schema, api.schemasByName) };
  }
  if (jsonMedia ?? isJsonMediaType(mediaType)) {
    const value = tryParseJson(body.text);
    if (value === undefined) return { mediaType, media, error: 'invalidJson' };
    return exceedsMaxDepth(value) ? { mediaType, media, error: 'tooDeep' } : { mediaType, media, value };
  }
  if (!isFormMediaType(mediaType)) return { mediaType, media };
  return {
    mediaType,
    media,
    value: parseForm(parseFormFields({ text: body.text, lines: [] }), schema, api.schemasByName),
  };
}
