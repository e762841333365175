import { tryParseJson } from '../http/body';
import { encodeBytes } from '../http/bytes';
import { getEssence, selectMediaType } from '../http/media-type';
import type { HttpHeader, HttpResponse } from '../http/types';
import { STATUSES_WITHOUT_BODY } from '../openapi/validate/response';
import { memoizeWeak } from '../support/memoize';
import type { MockContent, MockOperation, MockResponse } from './types';

const STATUS_TEXTS: Record<number, string> = {
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  204: 'No Content',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  413: 'Content Too Large',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  507: 'Insufficient Storage',
};

/** `4XX` is 400, and `default` is 200. */
export const toStatusCode = ({ status }: MockResponse): number => Number(status.replace(/X/g, '0')) || 200;

/** The first success, or `preferredStatus` if it is declared. With no success, `default`, or else the lowest status. */
export function selectSuccess({ responses }: MockOperation, preferredStatus?: string): MockResponse {
  const findResponse = (pattern: RegExp): MockResponse | undefined =>
    responses.find(({ status }) => pattern.test(status));
  return (
    responses.find(({ status }) => status === preferredStatus) ??
    findResponse(/^[23]/) ??
    findResponse(/^default$/) ??
    findResponse(/^[45]/) ?? { status: '200', headers: [], content: [] }
  );
}

/** The media type that the `accept` header prefers. If it accepts none, or any, JSON comes first. */
export function selectContent({ content }: MockResponse, accept = ''): MockContent | undefined {
  const ordered = content.toSorted((a, b) => Number(b.isJson) - Number(a.isJson));
  const ranges = accept
    .split(',')
    .map((range) => ({ type: getEssence(range), quality: Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) }));
  const getQuality = ({ type }: MockContent): number => selectMediaType(ranges, type)?.quality ?? 0;
  return ordered.toSorted((a, b) => getQuality(b) - getQuality(a))[0];
}

/** The first example as a value, or `undefined` unless it is JSON. It is cached, so callers must not mutate it. */
export const getExampleValue = memoizeWeak((content: MockContent): unknown =>
  content.isJson ? tryParseJson(content.examples[0]!.text) : undefined,
);

function getContentType({ type, isJson }: MockContent): string {
  if (!type.includes('*')) return type;
  if (type.startsWith('text/')) return 'text/plain';
  return isJson ? 'application/json' : type.replace(/^\*/, 'application').replace('*', 'octet-stream');
}

export function createResponse(
  status: number,
  declared: MockResponse | undefined,
  content: MockContent | undefined,
  text = content?.examples[0]?.text ?? '',
): HttpResponse {
  const headers = (declared?.headers ?? []).map(({ name, value }): HttpHeader => [name, value]);
  const hasBody = content && !STATUSES_WITHOUT_BODY.includes(status);
  return {
    status,
    statusText: STATUS_TEXTS[status],
    headers: hasBody ? [['Content-Type', getContentType(content)], ...headers] : headers,
    body: encodeBytes(hasBody ? text : ''),
  };
}
