import type {
  Encoding,
  Encodings,
  Example,
  MediaType,
  Parameter,
  Schema,
  SecurityScheme,
  Server,
} from './types';
import { recordSource } from '../load/provenance';
import {
  toJsonObject,
  toBoolean,
  toJsonArray,
  toOptionalString,
  toStringArray,
  toSafeUrl,
  isJsonObject,
  type JsonObject,
} from '../../json-schema/json-value';
import { getOwnProperty } from '../../support/shared/own-property';
import { parseJsonPointer } from '../../json-schema/json-pointer';
import { getEnumDescriptions } from './enum-descriptions';
import { toSchema } from './schemas';

/** What the parts of a spec are read against: the whole of it, as OpenAPI 3. */
export interface ModelContext {
  root: JsonObject;
  /** Where a remote spec came from. */
  url?: URL;
}

/** A component with its references followed. What stands beside a `$ref` wins. */
export function resolveComponent(value: unknown, source: ModelContext): JsonObject {
  const { $ref, ...siblings } = toJsonObject(value);
  if (typeof $ref !== 'string') return recordSource(value, siblings);
  const target = parseJsonPointer($ref).reduce<unknown>(
    (parent, key) => getOwnProperty(toJsonObject(parent), key),
    source.root,
  );
  const whole = resolveComponent(target, source);
  return recordSource(whole, { ...whole, ...siblings });
}

/** Those of the texts that are there, as the paragraphs of one description. */
export const joinParagraphs = (...texts: unknown[]): string | undefined =>
  [...new Set(texts.flatMap((text) => toOptionalString(text) ?? []))].join('\n\n') || undefined;

const buildSchema = (value: unknown, { root }: ModelContext): Schema =>
  toSchema(value, toJsonObject(toJsonObject(root.components).schemas));

function buildExamples(parent: JsonObject, source: ModelContext): Example[] {
  const named = Object.entries(toJsonObject(parent.examples ?? parent['x-examples'])).map(
    ([name, raw]): Example => {
      const example = resolveComponent(raw, source);
      const key = ['dataValue', 'value'].find((candidate) => candidate in example);
      const said =
        key ?? example.serializedValue ?? example.externalValue ?? example.summary ?? example.description;
      const isBare = !isJsonObject(raw) || said === undefined;
      if (isBare) return { name, value: isJsonObject(raw) ? example : raw };
      return {
        name,
        summary: toOptionalString(example.summary),
        description: toOptionalString(example.description),
        value: key && example[key],
        serializedValue: example.serializedValue === '' ? '' : toOptionalString(example.serializedValue),
        externalValue: toSafeUrl(example.externalValue),
      };
    },
  );
  if (named.length > 0) return named;
  const lone = 'example' in parent ? parent.example : parent['x-example'];
  return lone === undefined ? [] : [{ name: 'default', value: lone }];
}

export const buildHeaders = ({ headers }: JsonObject, source: ModelContext): Parameter[] =>
  Object.entries(toJsonObject(headers)).map(([name, header]) =>
    buildParameter(resolveComponent(header, source), name, 'header', source),
  );

function buildEncodings(
  { encoding, prefixEncoding, itemEncoding }: JsonObject,
  source: ModelContext,
): Encodings {
  const read = (raw: unknown): Encoding => {
    const part = toJsonObject(raw);
    const flag = (key: string): boolean | undefined =>
      part[key] === undefined ? undefined : toBoolean(part[key]);
    return {
      contentType: toOptionalString(part.contentType),
      style: toOptionalString(part.style),
      explode: flag('explode'),
      allowReserved: flag('allowReserved'),
      ...(part.headers ? { headers: buildHeaders(part, source) } : {}),
      ...buildEncodings(part, source),
    };
  };
  const named = Object.entries(toJsonObject(encoding)).map(([name, part]) => [name, read(part)] as const);
  return {
    ...(named.length > 0 && { encoding: Object.fromEntries(named) }),
    ...(prefixEncoding ? { prefixEncoding: toJsonArray(prefixEncoding).map(read) } : {}),
    ...(itemEncoding ? { itemEncoding: read(itemEncoding) } : {}),
  };
}

export const buildContent = (content: unknown, source: ModelContext): MediaType[] =>
  Object.entries(toJsonObject(content)).map(([type, raw]) => {
    const media = toJsonObject(raw);
    const [whole, itemSchema] = [media.schema, media.itemSchema].map((schema) =>
      (schema ?? null) === null ? undefined : buildSchema(schema, source),
    );
    const stream = itemSchema && { type: 'array', items: itemSchema };
    return recordSource(raw, {
      type,
      schema: whole && stream ? { allOf: [whole, stream] } : (whole ?? stream),
      itemSchema,
      examples: buildExamples(media, source),
      ...buildEncodings(media, source),
    });
  });

export function buildParameter(
  fields: JsonObject,
  name: string,
  location: Parameter['in'],
  source: ModelContext,
): Parameter {
  const [media] = buildContent(fields.content, source);
  const style =
    toOptionalString(fields.style) ?? (location === 'query' || location === 'cookie' ? 'form' : 'simple');
  const examples = buildExamples(fields, source);
  // Specs moved from Swagger 2.0 by hand often keep the type beside the name.
  const raw = fields.schema ?? { type: fields.type, format: fields.format, enum: fields.enum };
  const schema = media?.schema ?? buildSchema(raw, source);
  // Swagger 2.0 has no schema to hold them, so they stand on the parameter.
  const meanings = getEnumDescriptions(fields, schema.enum ?? schema.items?.enum ?? []);
  if (meanings) (schema.enum ? schema : schema.items!)['x-enumDescriptions'] = meanings;
  return recordSource(fields, {
    name,
    in: location,
    description: toOptionalString(fields.description),
    required: location === 'path' || toBoolean(fields.required),
    deprecated: toBoolean(fields.deprecated),
    style,
    explode: fields.explode === undefined ? ['form', 'cookie'].includes(style) : toBoolean(fields.explode),
    allowReserved: toBoolean(fields.allowReserved) || undefined,
    allowEmptyValue: toBoolean(fields.allowEmptyValue) || undefined,
    mediaType: media?.type,
    encoding: media?.encoding,
    schema,
    examples: examples.length > 0 ? examples : (media?.examples ?? []),
  });
}

function resolveServerUrl(url: string, base: URL | undefined): string {
  if (url.startsWith('//')) return (base?.protocol ?? 'https:') + url;
  if (!base || /^(\{|[a-z][\w+.-]*:)/i.test(url)) return url;
  return new URL(url, base).href.replace(/%7B(\w+)%7D/g, '{$1}').replace(/\/$/, '');
}

export const buildServers = (servers: unknown, { url: base }: ModelContext): Server[] =>
  toJsonArray(servers).flatMap((server) => {
    const url = toOptionalString(server) ?? toOptionalString(toJsonObject(server).url);
    const variables = Object.entries(toJsonObject(toJsonObject(server).variables)).map(([name, raw]) => {
      const variable = toJsonObject(raw);
      const values = toStringArray(variable.enum);
      return {
        name,
        default: toOptionalString(variable.default) ?? values[0] ?? '',
        enum: values.length > 0 ? values : undefined,
        description: toOptionalString(variable.description),
      };
    });
    const { name, description } = toJsonObject(server);
    return url
      ? [
          recordSource(server, {
            url: resolveServerUrl(url, base),
            name: toOptionalString(name),
            description: toOptionalString(description),
            variables,
          }),
        ]
      : [];
  });

function buildFlows(flows: unknown): SecurityScheme['flows'] {
  if (!isJsonObject(flows)) return undefined;
  const entries = Object.entries(flows).map(([name, raw]) => {
    const flow = toJsonObject(raw);
    const scopes = Object.entries(toJsonObject(flow.scopes)).map(([scope, text]) => [
      scope,
      toOptionalString(text) ?? '',
    ]);
    const urls = ['authorizationUrl', 'deviceAuthorizationUrl', 'tokenUrl', 'refreshUrl'].map((key) => [
      key,
      toSafeUrl(flow[key]),
    ]);
    return [name, { ...Object.fromEntries(urls), scopes: Object.fromEntries(scopes) }] as const;
  });
  return Object.fromEntries(entries.filter(([name]) => !name.startsWith('x-')));
}

export const buildSecuritySchemes = ({ root }: ModelContext): SecurityScheme[] =>
  Object.entries(toJsonObject(toJsonObject(root.components).securitySchemes)).map(([id, raw]) => {
    const scheme = toJsonObject(raw);
    return recordSource(raw, {
      id,
      type: toOptionalString(scheme.type) ?? 'http',
      description: toOptionalString(scheme.description),
      name: toOptionalString(scheme.name),
      in: toOptionalString(scheme.in),
      scheme: toOptionalString(scheme.scheme)?.toLowerCase(),
      bearerFormat: toOptionalString(scheme.bearerFormat),
      isAwsSignature:
        /^awsSigv4$/i.test(toOptionalString(scheme['x-amazon-apigateway-authtype']) ?? '') || undefined,
      openIdConnectUrl: toSafeUrl(scheme.openIdConnectUrl),
      oauth2MetadataUrl: toSafeUrl(scheme.oauth2MetadataUrl),
      deprecated: toBoolean(scheme.deprecated) || undefined,
      flows: buildFlows(scheme.flows),
    });
  });
