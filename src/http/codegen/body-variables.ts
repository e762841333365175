import { getHeader } from '../headers';
import { isFormMediaType, isJsonMediaType } from '../media-type';
import type { HttpRequest } from '../types';
import { createVariableMarker, splitVariableMarkers, VARIABLE_MARKER } from '../variables';

/** A marker in a JSON body is always a whole string. */
const QUOTED_MARKER = new RegExp(`"${VARIABLE_MARKER.source}"`, 'g');

export const hasFormBody = ({ headers }: HttpRequest): boolean =>
  isFormMediaType(getHeader(headers, 'Content-Type'));

/** Replaces each field of the body whose whole value is `$NAME`, for one of `names`, with a variable marker. */
export function insertBodyVariables(request: HttpRequest, names: string[] = []): HttpRequest {
  const { body } = request;
  if (!body || 'file' in body || names.length === 0) return request;
  const replace = (text: string, pattern: RegExp): string =>
    text.replace(pattern, (match, name: string) =>
      names.includes(name) ? createVariableMarker(name) : match,
    );
  if ('parts' in body) {
    const parts = body.parts.map((part) =>
      'text' in part ? { ...part, text: replace(part.text, /^\$(\w+)$/) } : part,
    );
    return { ...request, body: { ...body, parts } };
  }
  const pattern = hasFormBody(request) ? /(?<==)(?:%24|\$)(\w+)(?=&|$)/g : /(?<=(?<!\\)")\$(\w+)(?="(?!:))/g;
  return { ...request, body: { ...body, text: replace(body.text, pattern) } };
}

/** Replaces each variable of a JSON body, with its quotes, by the result of `getSource`. */
export const replaceJsonVariables = (json: string, getSource: (name: string) => string): string =>
  json.replace(QUOTED_MARKER, (_, name: string) => getSource(name));

/** How one language builds a body from text and environment variables. */
export interface BodySyntax {
  toLiteral(text: string): string;
  readVariable(name: string): string;
  /** An expression for a string as JSON, with its quotes. */
  encodeJson(expression: string): string;
  encodeFormValue(expression: string): string;
  /** The concatenation operator, by default `+`. */
  operator?: string;
}

/** The `text` of the body of `request`, or of one part, as an expression. Variables are escaped for the media type. */
export function toBodyExpression(request: HttpRequest, text: string, syntax: BodySyntax): string {
  const isJson = isJsonMediaType(getHeader(request.headers, 'Content-Type'));
  const toEncodedVariable = (name: string): string => {
    const expression = syntax.readVariable(name);
    if (isJson) return syntax.encodeJson(expression);
    return hasFormBody(request) ? syntax.encodeFormValue(expression) : expression;
  };
  const operands = splitVariableMarkers(isJson ? replaceJsonVariables(text, createVariableMarker) : text).map(
    (segment) =>
      typeof segment === 'string' ? syntax.toLiteral(segment) : toEncodedVariable(segment.variable),
  );
  return operands.join(` ${syntax.operator ?? '+'} `) || syntax.toLiteral('');
}

/** A JSON body for a multi-line literal, and for each variable its placeholder there and the expression to substitute. */
export function toJsonTemplate(
  json: string,
  syntax: BodySyntax,
): { template: string; substitutions: { placeholder: string; expression: string }[] } {
  const names = new Set(json.matchAll(QUOTED_MARKER).map(([, name]) => name!));
  return {
    template: replaceJsonVariables(json, (name) => `"$${name}"`),
    substitutions: [...names].map((name) => ({
      placeholder: syntax.toLiteral(`"$${name}"`),
      expression: syntax.encodeJson(syntax.readVariable(name)),
    })),
  };
}

/** How the variables of the body are escaped, for the imports that this needs. `undefined` if none is. */
export function getVariableEncoding(request: HttpRequest): 'json' | 'form' | undefined {
  const { body } = request;
  if (!body || !('text' in body) || !VARIABLE_MARKER.test(body.text)) return undefined;
  return hasFormBody(request) ? 'form' : 'json';
}
