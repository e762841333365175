import { getOwnProperty } from '../support/shared/own-property';
import { getHeader } from './headers';
import { getEssence, isJsonMediaType, MULTIPART_FORM_MEDIA_TYPE } from './media-type';
import type { FormBody } from './request-form';
import type { HttpBody, HttpHeader, MultipartPart } from './types';
import { parseExactJson, stringifyExactJson } from '../json-schema/exact-numbers';
import { stringifyValue, encodeHeaderValue, isStyled, percentEncode, serializeField } from './serialize';
import { isJsonObject } from '../json-schema/json-value';

/** `undefined` when the text is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return parseExactJson(text);
  } catch {
    return undefined;
  }
}

export const getBaseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

type FileTypes = Record<string, string>;

/** `type`, if the list of media ranges in `encoding` allows it. */
function getAllowedType(type: string | undefined, encoding = '*/*'): string | undefined {
  const allowed = encoding.split(',').map((range) => range.trim().replace('*/*', '*'));
  const isAllowed = (range: string): boolean =>
    range === type || (range.endsWith('*') && type!.startsWith(range.slice(0, -1)));
  return type && allowed.some(isAllowed) ? type : undefined;
}

function buildParts(body: FormBody, field: string, value: unknown, fileTypes: FileTypes): MultipartPart[] {
  const encoding = getOwnProperty(body.fields, field) ?? {};
  const { isFile, contentType, headers } = encoding;
  const name = body.isPositional ? '' : field;
  if (!isFile && isStyled(encoding)) {
    // The pairs of a form, but a part needs no percent-encoding.
    return serializeField(name, value, { ...encoding, allowReserved: false }).map((pair) => {
      const [key = '', text = ''] = pair.split('=').map(decodeURIComponent);
      return { name: key, text, headers };
    });
  }
  // An encoding may list several types or a range, but a part has exactly one.
  const type = contentType
    ?.split(',')
    .map((range) => encodeHeaderValue(range.trim()))
    .find((range) => !range.includes('*'));
  const isJson = isJsonMediaType(type);
  const items = Array.isArray(value) && (isFile ?? encoding.encodesItems ?? !isJson) ? value : [value];
  return items.map((item) => {
    if (isFile) {
      const file = stringifyValue(item);
      return {
        name,
        file,
        filename: getBaseName(file),
        headers,
        type:
          getAllowedType(getOwnProperty(fileTypes, file), contentType) ?? type ?? 'application/octet-stream',
      };
    }
    const isSerialized = typeof item === 'string' && typeof tryParseJson(item) === 'object';
    const text = isJson && !isSerialized ? stringifyExactJson(item) : stringifyValue(item);
    return { name, text, headers, type: type ?? (isJsonObject(item) ? 'application/json' : undefined) };
  });
}

/** Samples write JSON as a literal of their language only where that keeps every value. */
export const createJsonBody = (text: string): HttpBody => ({
  text,
  isJson: JSON.stringify(tryParseJson(text), null, 2) === text && !text.includes('"__proto__"'),
});

export function buildBody(body: FormBody, text: string, fileTypes: FileTypes = {}): HttpBody {
  if (body.kind === 'binary') return { file: text };
  if (body.kind === 'text') return { text };
  if (body.kind === 'json') return createJsonBody(text);
  const value = tryParseJson(text);
  const fields = Object.entries(isJsonObject(value) ? value : {});
  if (body.kind === 'multipart') {
    const parts = fields.flatMap(([name, field]) => buildParts(body, name, field, fileTypes));
    const type = encodeHeaderValue(body.type).replace(/;\s*boundary=[^;]*/i, '');
    return getEssence(type) === MULTIPART_FORM_MEDIA_TYPE ? { parts } : { parts, type };
  }
  return {
    text: isJsonObject(value)
      ? fields
          .flatMap(([name, field]) => serializeField(name, field, getOwnProperty(body.fields, name)))
          .join('&')
      : text,
  };
}

export type BodyChunk = string | { file: string };

const quoteFieldName = (name: string): string => `"${percentEncode(name, /["\r\n]/g)}"`;

function listPartHeaders(
  { name, filename, type, headers = [] }: MultipartPart,
  isForm: boolean,
): HttpHeader[] {
  const parameters = [
    ...(name ? [`name=${quoteFieldName(name)}`] : []),
    ...(filename === undefined ? [] : [`filename=${quoteFieldName(filename)}`]),
  ];
  const generated: HttpHeader[] = [];
  if (isForm || parameters.length > 0)
    generated.push(['Content-Disposition', [isForm ? 'form-data' : 'attachment', ...parameters].join('; ')]);
  if (type) generated.push(['Content-Type', type]);
  return [...generated.filter(([header]) => getHeader(headers, header) === undefined), ...headers];
}

/** The chunks of a multipart body, and its `Content-Type` with the boundary. */
export function serializeMultipart(
  parts: MultipartPart[],
  mediaType = MULTIPART_FORM_MEDIA_TYPE,
): { type: string; chunks: BodyChunk[] } {
  let boundary = 'form-boundary';
  while (parts.some((part) => 'text' in part && part.text.includes(boundary))) boundary += '-x';
  const chunks = parts.flatMap((part): BodyChunk[] => {
    const headers = listPartHeaders(part, getEssence(mediaType) === MULTIPART_FORM_MEDIA_TYPE);
    return [
      `--${boundary}\r\n`,
      `${headers.map((header) => `${header.join(': ')}\r\n`).join('')}\r\n`,
      ...('file' in part ? [{ file: part.file }, '\r\n'] : [`${part.text}\r\n`]),
    ];
  });
  return { type: `${mediaType}; boundary=${boundary}`, chunks: [...chunks, `--${boundary}--\r\n`] };
}
