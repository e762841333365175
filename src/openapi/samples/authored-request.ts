import escapeRegExp from 'lodash/escapeRegExp';
import { getBaseName, tryParseJson } from '../../http/body';
import { isBinaryText } from '../../http/bytes';
import { getHeader } from '../../http/headers';
import { MULTIPART_FORM_MEDIA_TYPE, selectMediaType } from '../../http/media-type';
import { analyzeShell } from '../../http/parse/analyze-shell';
import { hasOmittedFields, parseFormFields, type Field } from '../../http/parse/fields';
import { isPlaceholder } from '../../http/parse/placeholders';
import { createSourceText, numberLines } from '../../http/parse/source-text';
import { parsePathExpression } from '../../http/path-template';
import { getDelimiter } from '../../http/serialize';
import type { HttpRequest } from '../../http/types';
import { parseUrlParts } from '../../http/url';
import { replaceVariableMarkers } from '../../http/variables';
import { stringifyExactJson } from '../../json-schema/exact-numbers';
import { createPlaceholder } from '../../json-schema/examples/field-names';
import { inferSchemaType } from '../../json-schema/examples/generate';
import { flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import { getOwnProperty } from '../../support/shared/own-property';
import { safeDecodeUriComponent } from '../../support/shared/url';
import type { Api, Exchange, MediaType, Parameter, Schema } from '../model/types';
import { coerceToSchema } from '../validate/coerce';
import { flattenWithVariants } from './form-fields';
import { getBodyKind, MAX_EXAMPLE_LENGTH } from './media-examples';

/** What a curl in the operation's `x-codeSamples` sends, in terms of the operation's parameters and media types. */
export interface AuthoredRequest {
  /** A parameter that it sends with a placeholder has the value `undefined`. */
  values: Map<Parameter, unknown>;
  /** `text` has the format of an example in `FormBody`. */
  body?: { media: MediaType; text: string };
}

type TextField = Pick<Field, 'name' | 'value'>;
type FieldDefinition = Pick<Parameter, 'name' | 'schema'> & Partial<Pick<Parameter, 'style' | 'explode'>>;

const parseFields = (text: string): Field[] => parseFormFields(createSourceText(text));

/** The path parameters of `url`, or `undefined` if it does not end with the path `template`. */
function matchPath(url: string, template: string): TextField[] | undefined {
  const pieces = template.replace(/\/?([?#].*)?$/s, '').split(/\{([^{}]+)\}/);
  const expressions = pieces.filter((_, index) => index % 2 === 1).map(parsePathExpression);
  const source = pieces.map((piece, index) => {
    if (index % 2 === 0) return escapeRegExp(piece);
    const { pattern = '*' } = parsePathExpression(piece);
    return `(${escapeRegExp(pattern).replaceAll('\\*\\*', '.+').replaceAll('\\*', '[^/]+')})`;
  });
  const match = new RegExp(`${source.join('')}/?$`).exec(parseUrlParts(url).path);
  return match?.slice(1).map((value, index) => ({
    name: expressions[index]!.name,
    value: safeDecodeUriComponent(value),
  }));
}

/** The value that `fields` send for one parameter or form field, with the type of its schema. */
function readValue(fields: TextField[], definition: FieldDefinition, schemas: SchemasByName): unknown {
  const { name, schema, style = 'form', explode = true } = definition;
  const flat = flattenSchema(schema, schemas);
  const type = inferSchemaType(flat);
  const texts = fields.flatMap((field) => (field.name === name ? (field.value ?? []) : []));
  const [text] = texts;
  if (text === undefined) {
    const entries = fields.flatMap((field) => {
      const isExploded = style === 'form' && explode && getOwnProperty(flat.properties, field.name);
      const isNested =
        style === 'deepObject' && field.name.startsWith(`${name}[`) && field.name.endsWith(']');
      if (!isExploded && !isNested) return [];
      const key = isExploded ? field.name : field.name.slice(name.length + 1, -1);
      return [[key, coerceToSchema(field.value, getOwnProperty(flat.properties, key) ?? {}, schemas)]];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  const parsed = type === 'object' || type === 'array' ? tryParseJson(text) : undefined;
  if (typeof parsed === 'object') return parsed;
  if (type !== 'array') return coerceToSchema(texts.length > 1 ? texts : text, schema, schemas);
  const isRepeated = explode && style !== 'simple';
  const items = isRepeated ? texts : texts.flatMap((item) => item.split(getDelimiter(style)));
  return coerceToSchema(items, schema, schemas);
}

function readParameters(request: HttpRequest, exchange: Exchange, api: Api): AuthoredRequest['values'] {
  const values: AuthoredRequest['values'] = new Map();
  for (const parameter of exchange.parameters) {
    const { name } = parameter;
    const fields = {
      path: () => matchPath(request.url, exchange.path)!,
      query: () => parseFields(parseUrlParts(request.url).query.slice(1)),
      querystring: () => [],
      header: () => [{ name, value: getHeader(request.headers, name) }],
      cookie: () => parseFields((getHeader(request.headers, 'Cookie') ?? '').replaceAll(';', '&')),
    }[parameter.in]();
    const value = readValue(fields, parameter, api.schemasByName);
    const isUnknown = [value]
      .flat()
      .some((item) => typeof item === 'string' && (isPlaceholder(item) || /^:\w/.test(item)));
    if (value !== undefined) values.set(parameter, isUnknown ? undefined : value);
  }
  return values;
}

/** A bracketed name such as `metadata[key]` stays a field of its own, which is serialized to the same pair. */
function readFormFields(fields: TextField[], media: MediaType, schemas: SchemasByName): string {
  const variants = flattenWithVariants(media.schema ?? {}, schemas);
  const getSchema = (name: string): Schema =>
    variants.map(({ properties }) => getOwnProperty(properties, name)).find(Boolean) ?? {};
  const names = fields.map(({ name }) => {
    const parent = name.replace(/\[.*/s, '');
    return getOwnProperty(media.encoding, parent)?.style === 'deepObject' && !name.includes('[]')
      ? parent
      : name;
  });
  const entries = [...new Set(names)].map((name) => {
    const definition = { name, schema: getSchema(name), ...getOwnProperty(media.encoding, name) };
    return [name, readValue(fields, definition, schemas)];
  });
  return stringifyExactJson(Object.fromEntries(entries), 2);
}

/** `undefined` for a body that is partial, is computed, or comes from a file that only the author has. */
function readBodyText({ body }: HttpRequest, media: MediaType, schemas: SchemasByName): string | undefined {
  const kind = getBodyKind(media, schemas);
  if (!body || 'file' in body || 'parts' in body !== (kind === 'multipart')) return undefined;
  if ('parts' in body) {
    if (body.parts.some((part) => 'file' in part && part.filename === undefined)) return undefined;
    const fields = body.parts.map((part) => ({
      name: part.name,
      value: 'file' in part ? getBaseName(part.file) : part.text,
    }));
    return readFormFields(fields, media, schemas);
  }
  if (kind === 'text') return body.text;
  const parsed = tryParseJson(body.text);
  if (kind === 'json') return parsed === undefined ? undefined : stringifyExactJson(parsed, 2);
  const fields = parseFields(body.text);
  const isForm = kind === 'form' && parsed === undefined && !hasOmittedFields(fields);
  return isForm ? readFormFields(fields, media, schemas) : undefined;
}

function readBody(request: HttpRequest, content: MediaType[], api: Api): AuthoredRequest['body'] {
  const isMultipart = request.body && 'parts' in request.body;
  const type = isMultipart ? MULTIPART_FORM_MEDIA_TYPE : (getHeader(request.headers, 'Content-Type') ?? '');
  // Without the header, curl labels JSON as a form.
  const media = selectMediaType(content, type) ?? content[0];
  const text = media && readBodyText(request, media, api.schemasByName);
  if (!media || text === undefined || text.length > MAX_EXAMPLE_LENGTH || isBinaryText(text))
    return undefined;
  return { media, text: replaceVariableMarkers(text, createPlaceholder) };
}

const authoredRequestCache = new WeakMap<Exchange, AuthoredRequest | undefined>();

/** The first request to the operation that one of its curl samples makes. */
export function getAuthoredRequest(api: Api, exchange: Exchange): AuthoredRequest | undefined {
  if (!authoredRequestCache.has(exchange)) {
    const request = exchange.codeSamples
      .filter(({ language, source }) => /^(curl|Shell)$/.test(language) && source.includes('curl'))
      .flatMap(({ source }) => analyzeShell(numberLines(source, 1)))
      .flatMap(({ requests }) => requests)
      .find(({ method, url }) => method === exchange.method.toUpperCase() && matchPath(url, exchange.path));
    authoredRequestCache.set(
      exchange,
      request && {
        values: readParameters(request, exchange, api),
        body: readBody(request, exchange.requestBody?.content ?? [], api),
      },
    );
  }
  return authoredRequestCache.get(exchange);
}

/** The media types of the request body. That of the author's curl is first, unless the spec's first has an example. */
export function listRequestMedia(api: Api, exchange: Exchange): MediaType[] {
  const content = exchange.requestBody?.content ?? [];
  const media = content[0]?.examples.length ? undefined : getAuthoredRequest(api, exchange)?.body?.media;
  return media ? [media, ...content.filter((other) => other !== media)] : content;
}
