import { serializeMultipart } from '../http/body';
import { decodeBytes, encodeBytes, isBinaryText } from '../http/bytes';
import { formatResponseHead } from '../http/headers';
import type { HttpBody, HttpHeader, HttpRequest, HttpResponse } from '../http/types';
import { replaceVariableMarkers } from '../http/variables';
import { LIMITS } from './shared/limits';
import type { SecretMasker } from './secrets/masker';

const PRINTED_RESPONSE_HEADERS = /^(content-type|location|retry-after|www-authenticate|.*request-id)$/;

const describeContent = (text: string): string =>
  isBinaryText(text) ? `(${encodeBytes(text).length} bytes)` : text;

const formatBody = (text: string): string[] => (text ? ['', describeContent(text).trimEnd()] : []);

function serializeBody(body: HttpBody | undefined): { headers: HttpHeader[]; text: string } {
  if (!body || !('parts' in body)) return { headers: [], text: body && 'text' in body ? body.text : '' };
  const parts = body.parts.map((part) =>
    'text' in part ? { ...part, text: describeContent(part.text) } : part,
  );
  const { type, chunks } = serializeMultipart(parts, body.type);
  return { headers: [['Content-Type', type]], text: chunks.join('') };
}

export function formatRequest({ method, url, headers, body }: HttpRequest): string {
  const serialized = serializeBody(body);
  const headerLines = [...headers, ...serialized.headers].map((header) => header.join(': '));
  return [`${method} ${url}`, ...headerLines, ...formatBody(serialized.text)].join('\n');
}

export function formatResponse(response: HttpResponse): string {
  const headers = response.headers
    .map(([name, value]): HttpHeader => [name.toLowerCase(), value])
    .filter(([name]) => PRINTED_RESPONSE_HEADERS.test(name));
  return [...formatResponseHead({ ...response, headers }), ...formatBody(decodeBytes(response.body))].join(
    '\n',
  );
}

/** Text from a run as it may be printed. It is truncated after masking, or a part of a secret could remain. */
export function toPrintableText(text: string, secrets: SecretMasker): string {
  const masked = secrets
    .mask(replaceVariableMarkers(text, (name) => `$${name || '(…)'}`))
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
  return (
    masked.length > LIMITS.printedCharacters ? `${masked.slice(0, LIMITS.printedCharacters)}…` : masked
  ).toWellFormed();
}
