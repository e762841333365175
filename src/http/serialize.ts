import { getOwnProperty } from '../support/shared/own-property';
import { isFormMediaType, isJsonMediaType } from './media-type';
import type { FieldStyle, FormParameter } from './request-form';
import { stringifyScalar, stringifyExactJson } from '../json-schema/exact-numbers';
import { isJsonObject } from '../json-schema/json-value';

export const percentEncode = (text: string, unsafe: RegExp = /[^\w.~-]+/g): string =>
  text.replace(unsafe, (run) =>
    Array.from(
      new TextEncoder().encode(run),
      (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`,
    ).join(''),
  );

const encodeAllowingReserved = (text: string): string =>
  percentEncode(text, /[^\w.~:/?@!$&()*+,;=%-]+|%(?![\da-f]{2})/gi);

/** For the fixed parts of a URL, which may be encoded already. */
export const encodeUrl = (text: string): string => percentEncode(text, /[^\w.~:/?@!$&'()*+,;=%[\]-]+/g);

/** A value as a request carries it: a scalar bare, and anything else as JSON. */
export const stringifyValue = (value: unknown): string =>
  value === null ? '' : typeof value === 'object' ? stringifyExactJson(value) : stringifyScalar(value);

type Styled = Pick<FormParameter, 'name' | 'style' | 'explode' | 'allowReserved' | 'mediaType' | 'encoding'>;
type Encode = (text: string) => string;

/** A parameter with a media type is one string, whatever its schema. */
const serializeContent = ({ mediaType }: Styled, value: unknown): unknown =>
  mediaType ? (isJsonMediaType(mediaType) ? stringifyExactJson(value) : stringifyValue(value)) : value;

function serializeMembers(value: unknown, explode: boolean, encode: Encode): string[] {
  if (!isJsonObject(value))
    return (Array.isArray(value) ? value : [value]).map((item) => encode(stringifyValue(item)));
  const pairs = Object.entries(value).map((pair) => pair.map((item) => encode(stringifyValue(item))));
  return explode ? pairs.map((pair) => pair.join('=')) : pairs.flat();
}

function serializeDeepObject(name: string, value: unknown, encode: Encode): string[] {
  if (typeof value !== 'object' || value === null)
    return [`${percentEncode(name)}=${encode(stringifyValue(value))}`];
  return Object.entries(value).flatMap(([key, item]) => serializeDeepObject(`${name}[${key}]`, item, encode));
}

const DELIMITERS: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' };

export const getDelimiter = (style: string): string => DELIMITERS[style] ?? ',';

const getUrlDelimiter = (style: string): string => percentEncode(getDelimiter(style), /[^,]/);

/** The `name=value` pairs of a query parameter, a cookie or a form field. */
export function serializePairs(parameter: Styled, given: unknown): string[] {
  const { name, style, explode } = parameter;
  const value = serializeContent(parameter, given);
  const usual: Encode = parameter.allowReserved ? encodeAllowingReserved : (text) => percentEncode(text);
  const encode = style === 'cookie' ? encodeHeaderValue : usual;
  if (style === 'deepObject') return serializeDeepObject(name, value, encode);
  const items = serializeMembers(value, explode, encode);
  if (!explode) return [`${percentEncode(name)}=${items.join(getUrlDelimiter(style))}`];
  return isJsonObject(value) ? items : items.map((item) => `${percentEncode(name)}=${item}`);
}

/** Any of these three makes a field go by its style, and no longer by its media type. */
export const isStyled = ({ style, explode, allowReserved }: FieldStyle): boolean =>
  (style ?? explode ?? allowReserved) !== undefined;

/** The `name=value` pairs of one field of a form. */
export function serializeField(name: string, value: unknown, encoding: FieldStyle = {}): string[] {
  const { style = 'form', explode = style === 'form', allowReserved, contentType } = encoding;
  if (encoding.encodesItems && Array.isArray(value) && !isStyled(encoding))
    return value.flatMap((item) => serializeField(name, item, { contentType }));
  const isJson = isJsonObject(value) || isJsonMediaType(contentType?.split(',')[0]);
  const mediaType = isJson && !isStyled(encoding) ? 'application/json' : undefined;
  return serializePairs({ name, style, explode, allowReserved, mediaType }, value);
}

/** A parameter that is the whole query: the pairs of a form, or else one encoded text. */
export function serializeQuery(parameter: Styled, given: unknown): string[] {
  if (!isFormMediaType(parameter.mediaType))
    return [percentEncode(stringifyValue(serializeContent(parameter, given)))];
  if (!isJsonObject(given)) return [encodeUrl(stringifyValue(given))];
  return Object.entries(given).flatMap(([name, value]) =>
    serializeField(name, value, getOwnProperty(parameter.encoding, name)),
  );
}

export function serializePath(parameter: Styled, given: unknown): string {
  const { style, explode } = parameter;
  if (style === 'matrix')
    return serializePairs(parameter, given)
      .map((pair) => `;${pair.replace(/=$/, '').replaceAll('?', '%3F')}`)
      .join('');
  // A "?" would end the path, so it is encoded even with `allowReserved`.
  const encode: Encode = (text) =>
    parameter.allowReserved ? encodeAllowingReserved(text).replaceAll('?', '%3F') : percentEncode(text);
  const items = serializeMembers(serializeContent(parameter, given), explode, encode);
  return style === 'label' ? `.${items.join(explode ? '.' : ',')}` : items.join(getUrlDelimiter(style));
}

/** A header cannot hold a line break, and clients disagree about anything but ASCII in one. */
export const encodeHeaderValue = (text: string): string =>
  percentEncode(text.replace(/\s*[\r\n]\s*/g, ' '), /[^ -~]+/g);

export const serializeHeader = (parameter: Styled, given: unknown): string =>
  serializeMembers(serializeContent(parameter, given), parameter.explode, encodeHeaderValue)
    .join(getDelimiter(parameter.style))
    .trim();
