import { safeDecodeUriComponent } from '../../../support/shared/url';
import { getBaseName } from '../../body';
import { encodeBase64, encodeBytes } from '../../bytes';
import { getHeader, INVALID_HEADER_NAME_CHARACTER, omitHeaders } from '../../headers';
import { FORM_MEDIA_TYPE, MULTIPART_FORM_MEDIA_TYPE } from '../../media-type';
import type { Transfer } from '../../transfer';
import type { HttpBody, HttpHeader, LineMap } from '../../types';
import { parseUrlParts } from '../../url';
import { createVariableMarker, hasVariableMarker } from '../../variables';
import { isPlaceholder } from '../placeholders';
import type { Argument, CommandContext } from '../shell/context';
import {
  createSourceText,
  getLine,
  joinText,
  replaceText,
  sliceText,
  splitText,
  type SourceText,
} from '../source-text';
import { encodeComponent, getDataFile, joinData, parseFormPart, percentEncodeBytes } from './body';
import { findGlobPattern, isOmission } from './defects';
import { DATA_OPTIONS, FORM_OPTIONS, type CurlOptions } from './options';

/** The headers of `-H`. `Name:` removes a header that curl would add, and `Name;` sends an empty one. */
interface CustomHeaders {
  headers: HttpHeader[];
  removedNames: string[];
  lines: Map<string, number>;
  isPartial: boolean;
}

/** What a command sends to each of its URLs. It is read once, as it may consume standard input. */
export interface CurlPayload {
  custom: CustomHeaders;
  query?: SourceText;
  body?: HttpBody;
  bodyLines: LineMap;
  partLines: number[];
}

function parseCustomHeaders(options: CurlOptions, context: CommandContext): CustomHeaders {
  const custom: CustomHeaders = { headers: [], removedNames: [], lines: new Map(), isPartial: false };
  const headerLines = options.list('header').flatMap(({ value }) => {
    if (!value.text.startsWith('@')) return [value];
    return splitText(context.readFiles([value.text.slice(1)]), '\n');
  });
  for (const headerLine of headerLines) {
    const { text } = context.substitute(headerLine, 'header');
    const [, name, value = ''] = /^([^:]+):(.*)$/s.exec(text) ?? /^([^:;]+);$/.exec(text) ?? [];
    if (isPlaceholder(name ?? text)) custom.isPartial = true;
    if (name === undefined) continue;
    if (INVALID_HEADER_NAME_CHARACTER.test(name) || /[\r\n]/.test(value))
      context.rejectUnsupported(`the header "${name}", which is not valid HTTP`, getLine(headerLine));
    if (value.trim() || !text.includes(':'))
      custom.headers.push([name.trim(), value.replace(/^[ \t]+|[ \t]+$/g, '')]);
    else custom.removedNames.push(name);
    custom.lines.set(name.trim().toLowerCase(), getLine(headerLine));
  }
  return custom;
}

export function readPayload(options: CurlOptions, context: CommandContext): CurlPayload {
  const custom = parseCustomHeaders(options, context);
  const data = options.list(DATA_OPTIONS);
  const form = options.list(FORM_OPTIONS);
  const upload = options.get('upload-file');
  // With -G, curl ignores --url-query if there is data.
  const queryOptions = options.has('get') && data.length > 0 ? data : options.list('url-query');
  const query = queryOptions.length > 0 ? joinData(queryOptions, context) : undefined;
  const payload = { custom, query, bodyLines: [], partLines: form.map(({ value }) => getLine(value)) };

  if (form.length > 0) {
    if (custom.removedNames.some((name) => /^content-type$/i.test(name)))
      context.rejectUnsupported('-F with no Content-Type');
    const type = getHeader(custom.headers, 'Content-Type');
    const parts = form.map((option) => parseFormPart(option, context));
    const body = type && type !== MULTIPART_FORM_MEDIA_TYPE ? { parts, type } : { parts };
    return { ...payload, body, bodyLines: form[0]!.value.lines };
  }
  if (!upload && (data.length === 0 || options.has('get'))) return payload;
  if (upload && (options.list(/^(upload-file|url)$/).length > 2 || /[{[]/.test(upload.text)))
    context.rejectUnsupported('-T with several files or URLs');
  const text = upload ? context.readFiles([upload.text]) : joinData(data, context);
  const file = upload?.text ?? (data.length === 1 ? getDataFile(data[0]!) : undefined);
  const isUnreadFile =
    context.analysis && file !== undefined && file !== '-' && text.text === createVariableMarker();
  if (isUnreadFile) return { ...payload, body: { file }, bodyLines: (upload ?? data[0]!.value).lines };
  return { ...payload, body: { text: text.text }, bodyLines: text.lines };
}

function removeDotSegments(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split('/').slice(1)) {
    if (segment === '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return ['', ...segments, ...(/\/\.\.?$/.test(path) ? [''] : [])].join('/');
}

/** The URL that curl requests: with no credentials, fragment or dot segments, and with `query` appended. */
function normalizeUrl(
  operand: SourceText,
  query: SourceText | undefined,
  options: CurlOptions,
  context: CommandContext,
): SourceText {
  const unescaped = options.has('globoff')
    ? operand
    : replaceText(operand, /\\[[\]{}]/g, (match) => match[1]!);
  const { scheme, host, path: rawPath, query: rawQuery } = parseUrlParts(unescaped.text);
  if (/\/(\.?%2e|%2e\.|%2e%2e)(\/|$)/i.test(rawPath))
    context.rejectUnsupported('a percent-encoded dot segment in a URL');
  let path = options.has('path-as-is') ? rawPath : removeDotSegments(rawPath);
  path = path.replace(/\uFDD1[^\uFDD2]*\uFDD2|…|[^\0-\x7f\uFDD1…]+/g, (match) =>
    /^[\uFDD1…]/.test(match) ? match : percentEncodeBytes(match),
  );
  const upload = options.get('upload-file')?.text;
  if (
    upload !== undefined &&
    upload !== '-' &&
    (path.endsWith('/') || (path === '' && !hasVariableMarker(host)))
  ) {
    if (rawQuery) context.rejectUnsupported('-T with a directory URL that has a query');
    path = (path || '/') + encodeComponent(getBaseName(upload));
  }
  const queryStart = rawQuery ? unescaped.text.indexOf('?') : 0;
  const parts = [
    createSourceText(scheme + host + path, getLine(operand)),
    sliceText(unescaped, queryStart, queryStart + rawQuery.length),
  ];
  if (!query?.text) return joinText(parts);
  return joinText([...parts, rawQuery === '' ? '?' : /^\?$|&$/.test(rawQuery) ? '' : '&', query]);
}

function getAuthorization(url: string, options: CurlOptions, context: CommandContext): string | undefined {
  const token = options.get('oauth2-bearer');
  if (token) return `Bearer ${context.substitute(token, 'credentials').text}`;
  const user = options.get('user');
  const { userinfo } = parseUrlParts(url);
  if (!user && userinfo === undefined) return undefined;
  const inUrl = userinfo?.split(/:(.*)/s, 2).map(safeDecodeUriComponent);
  const { text } = context.substitute(
    user ?? createSourceText(`${inUrl![0]}:${inUrl![1] ?? ''}`, context.line),
    'credentials',
  );
  if (hasVariableMarker(text)) return `Basic ${createVariableMarker()}`;
  if (!text.includes(':')) context.rejectUnsupported('-u with no password, for which curl prompts');
  return `Basic ${encodeBase64(text)}`;
}

/** The headers that options other than `-H` add. */
function listImpliedHeaders(
  url: string,
  body: HttpBody | undefined,
  options: CurlOptions,
  context: CommandContext,
): HttpHeader[] {
  const getValue = (name: string): string | undefined => {
    const value = options.get(name);
    return value && context.substitute(value, 'header').text;
  };
  const cookies = options
    .list('cookie')
    .filter(({ value }) => value.text.includes('=') || hasVariableMarker(value.text));
  const range = getValue('range');
  const jsonType = options.has('json') ? 'application/json' : undefined;
  const sendsData = body && !('parts' in body) && !options.has('upload-file');
  if (getValue('referer')?.endsWith(';auto')) context.rejectUnsupported('--referer with ;auto');
  if (range && body) context.rejectUnsupported('--range with a request body');
  return Object.entries({
    Authorization: getAuthorization(url, options, context),
    'User-Agent': getValue('user-agent'),
    Referer: getValue('referer'),
    Range: range && `bytes=${range}${range.includes('-') ? '' : '-'}`,
    Cookie: cookies.map(({ value }) => context.substitute(value, 'header').text).join('; '),
    'Content-Type': jsonType ?? (sendsData ? FORM_MEDIA_TYPE : undefined),
    Accept: jsonType,
  }).flatMap(([name, value]): HttpHeader[] => (value ? [[name, value]] : []));
}

function getMethod(body: HttpBody | undefined, options: CurlOptions, context: CommandContext): string {
  const custom = options.get('request')?.text;
  if (custom !== undefined && !/^[A-Za-z-]+$/.test(custom))
    context.rejectUnsupported(`the method "${custom}"`);
  if (custom) return custom.toUpperCase();
  if (options.has('upload-file')) return 'PUT';
  if (options.has('head')) return 'HEAD';
  return body ? 'POST' : 'GET';
}

function checkContentLength({ custom, body }: CurlPayload, context: CommandContext): void {
  const length = getHeader(custom.headers, 'Content-Length');
  if (length === undefined || (body && 'file' in body)) return;
  const text = body && 'text' in body ? body.text : '';
  const isCorrect = !(body && 'parts' in body) && Number(length) === encodeBytes(text).length;
  if (!isCorrect && !hasVariableMarker(length + text))
    context.rejectUnsupported(`Content-Length: ${length}, which is not the length of the body`);
}

/** What curl sends to the URL `operand`. */
export function createTransfer(
  operand: Argument,
  payload: CurlPayload,
  options: CurlOptions,
  context: CommandContext,
): Transfer {
  const { custom, body, query, bodyLines, partLines } = payload;
  const rawUrl = context.substitute(operand, 'url');
  // A placeholder that nothing replaced, or whose value has brackets, is a glob pattern for curl.
  const glob = context.analysis || options.has('globoff') ? undefined : findGlobPattern(rawUrl.text);
  if (glob) context.rejectUnsupported(`${glob} in a URL without -g`, getLine(operand));
  const url = normalizeUrl(rawUrl, query, options, context);
  const customNames = [...custom.headers.map(([name]) => name), ...custom.removedNames];
  const implied = omitHeaders(listImpliedHeaders(rawUrl.text, body, options, context), ...customNames);
  const isMultipart = body && 'parts' in body;
  const maxRedirects = Number(options.get('max-redirs')?.text ?? -1);
  checkContentLength(payload, context);
  return {
    request: {
      method: getMethod(body, options, context),
      url: url.text,
      headers: [...(isMultipart ? omitHeaders(custom.headers, 'Content-Type') : custom.headers), ...implied],
      body,
      source: {
        line: getLine(operand) || context.line,
        urlLines: url.lines,
        headerLines: custom.lines,
        bodyLines,
        partLines,
        hasCookieFile: options.list('cookie').some(({ value }) => !value.text.includes('=')),
        isPartial:
          custom.isPartial ||
          options.has(/^(config|expand-.*)$/) ||
          options.list('url').some(({ value }) => value !== operand && isOmission(value)),
      },
    },
    removedHeaders: [
      ...custom.removedNames,
      ...(options.get('user-agent')?.text === '' ? ['User-Agent'] : []),
    ],
    decompress: options.has('compressed'),
    redirects: options.has('location')
      ? {
          maxCount: maxRedirects >= 0 ? maxRedirects : Infinity,
          keepsMethod: options.has('request'),
          keepsBodyOn: [301, 302, 303].filter(
            (status) => options.has(`post${status}`) || (options.has('upload-file') && status !== 303),
          ),
          contentTypeWithoutBody:
            getHeader(custom.headers, 'Content-Type') ??
            (options.has('json') ? 'application/json' : undefined),
        }
      : undefined,
  };
}
