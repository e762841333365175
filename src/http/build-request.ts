import { getOwnProperty } from '../support/shared/own-property';
import { buildBody } from './body';
import { encodeBase64 } from './bytes';
import { INVALID_HEADER_NAME_CHARACTER } from './headers';
import { parsePathExpression } from './path-template';
import type { Credential, RequestForm, RequestInput, ServerTemplate } from './request-form';
import {
  encodeUrl,
  encodeHeaderValue,
  percentEncode,
  serializeHeader,
  serializePairs,
  serializePath,
  serializeQuery,
} from './serialize';
import type { HttpHeader, HttpRequest } from './types';
import { createVariableMarker } from './variables';

/** HTTP clients set these themselves, and some reject them. */
const CLIENT_HEADERS = /^(host|connection|content-length|expect|upgrade|transfer-encoding)$/i;

export const getServerUrl = (
  server: ServerTemplate | undefined,
  values: Record<string, string> = {},
): string =>
  (server?.url ?? '').replace(/\{([^{}]+)\}/g, (whole, name: string) => {
    const variable = server?.variables.find((candidate) => candidate.name === name);
    return variable ? (values[name] ?? variable.default) : whole;
  });

/** What samples show until a reader fills in the builder. */
export function createDefaultInput(
  form: RequestForm,
  bodyIndex = 0,
  exampleIndex = 0,
  preset?: number,
): RequestInput {
  const example = form.bodies[bodyIndex]?.examples[exampleIndex];
  const chosen = form.presets?.[preset ?? example?.preset ?? -1]?.values;
  return {
    server: getServerUrl(form.servers[0]),
    security: Math.max(
      0,
      form.security.findIndex((credentials) => credentials.length),
    ),
    credentials: {},
    values: form.parameters.map((parameter, index) => chosen?.[index] ?? parameter.value),
    body: example && { index: bodyIndex, text: example.text },
  };
}

function serializeCredential(credential: Credential, secret: string | undefined): string {
  if (!secret) return createVariableMarker(credential.variable);
  if (credential.prefix === 'Basic ') return encodeBase64(secret);
  return credential.in === 'query' ? percentEncode(secret) : encodeHeaderValue(secret.trim());
}

export function buildRequest(form: RequestForm, input: RequestInput): HttpRequest {
  const segments = new Map<string, string>();
  const query: string[] = [];
  const cookies: string[] = [];
  const headers = new Map<string, HttpHeader>();
  const setHeader = (name: string, value: string): void => {
    const token = name.split(INVALID_HEADER_NAME_CHARACTER).join('');
    if (token && !CLIENT_HEADERS.test(token)) headers.set(token.toLowerCase(), [token, value]);
  };

  const credentials = form.security[input.security] ?? [];
  for (const credential of credentials) {
    const secret = serializeCredential(credential, input.credentials[credential.scheme]);
    if (credential.in === 'header') setHeader(credential.name, credential.prefix + secret);
    else (credential.in === 'query' ? query : cookies).push(`${percentEncode(credential.name)}=${secret}`);
  }
  if (form.accept) setHeader('Accept', encodeHeaderValue(form.accept));

  form.parameters.forEach((parameter, index) => {
    const { name, in: location } = parameter;
    const value = input.values[index];
    const isCredential = credentials.some(
      (credential) => credential.in === location && credential.name.toLowerCase() === name.toLowerCase(),
    );
    if (value === undefined || isCredential) return;
    if (typeof value === 'string' && parameter.verbatim?.includes(value)) {
      if (location === 'path') segments.set(name, encodeUrl(value));
      else if (location === 'header') setHeader(name, encodeHeaderValue(value));
      else if (location === 'cookie') cookies.push(encodeHeaderValue(value));
      else query.push(encodeUrl(value.replace(/^[?&]/, '')));
    } else if (location === 'path') segments.set(name, serializePath(parameter, value));
    else if (location === 'header') setHeader(name, serializeHeader(parameter, value));
    else if (location === 'querystring') query.push(...serializeQuery(parameter, value));
    else (location === 'query' ? query : cookies).push(...serializePairs(parameter, value));
  });
  if (cookies.length) setHeader('Cookie', cookies.join('; '));

  const bodyForm = input.body && form.bodies[input.body.index];
  if (bodyForm?.kind === 'multipart') headers.delete('content-type');
  else if (bodyForm) {
    const fileType = bodyForm.range && getOwnProperty(input.body!.fileTypes, input.body!.text);
    setHeader('Content-Type', encodeHeaderValue(fileType || bodyForm.type));
  }

  function fillExpression(source: string): string | undefined {
    const { name, pattern } = parsePathExpression(source);
    const value = segments.get(source) ?? segments.get(name);
    return pattern ? value?.replaceAll('%2F', '/') : value;
  }

  // Some specs tell two operations on one path apart with a fragment, or put a fixed query in the path.
  const path = form.path
    .replace(/#.*/s, '')
    .replace(
      /\{([^{}]+)\}|[^{]+|\{/g,
      (text, source?: string) => (source && fillExpression(source)) ?? encodeUrl(text),
    );
  const server = encodeUrl(input.server.trim().replace(/\/+$/, '').replace(/^\/\//, 'https://'));
  const baseUrl = /^https?:\/\//i.test(server)
    ? server
    : createVariableMarker('BASE_URL') + server.replace(/^\.?\/?(?=.)/, '/');
  const search = query.length ? (path.includes('?') ? '&' : '?') + query.join('&') : '';
  return {
    method: form.method,
    url: baseUrl + path + search,
    headers: [...headers.values()],
    body: bodyForm && buildBody(bodyForm, input.body!.text, input.body!.fileTypes),
  };
}
