import { serializeMultipart, type BodyChunk } from '../body';
import type { HttpHeader, HttpRequest } from '../types';
import { hasVariableMarker, splitVariableMarkers } from '../variables';

export const escapeCodeUnits = (text: string, unsafe: RegExp): string =>
  text.replace(unsafe, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A string literal that JavaScript, Python, Go and C# all read alike. */
export const toStringLiteral = (text: string): string =>
  escapeCodeUnits(JSON.stringify(text), /[\u0085\u2028\u2029\ufeff]/g);

/** `text` as an expression. `read` gives the expression that reads an environment variable. */
export const toExpression = (
  text: string,
  read: (name: string) => string,
  literal = toStringLiteral,
): string =>
  splitVariableMarkers(text)
    .map((piece) => (typeof piece === 'string' ? literal(piece) : read(piece.variable)))
    .join(' + ') || '""';

export const usesVariables = ({ url, headers, body }: HttpRequest): boolean =>
  hasVariableMarker(JSON.stringify([url, headers, body]));

export const sendsFile = ({ body }: HttpRequest): boolean =>
  body !== undefined && ('parts' in body ? body.parts : [body]).some((source) => 'file' in source);

/** A header as libcurl takes it: "Name:" would remove the header, and "Name;" sends it empty. */
export const toCurlHeader = ([name, value]: HttpHeader): string => (value ? `${name}: ${value}` : `${name};`);

/** Indents every line but the first, which continues a line of the sample. */
export const indentContinuationLines = (text: string, indent: string): string =>
  text.replaceAll('\n', `\n${indent}`);

type Line = string | false | undefined;

export const joinLines = (...all: (Line | Line[])[]): string =>
  all
    .flat()
    .filter((line) => typeof line === 'string')
    .join('\n');

/** For clients with no multipart support: the headers with the boundary added, and the body's pieces. */
export function expandMultipart({ headers, body }: HttpRequest): {
  headers: HttpHeader[];
  chunks?: BodyChunk[];
} {
  if (!body || !('parts' in body)) return { headers };
  const { type, chunks } = serializeMultipart(body.parts, body.type);
  return { headers: [...headers, ['Content-Type', type]], chunks };
}
