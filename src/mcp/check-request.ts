import { getHeader } from '../http/headers';
import { numberLines } from '../http/parse/source-text';
import type { HttpRequest } from '../http/types';
import type { Api } from '../openapi/model/types';
import {
  checkExchange,
  checkHttpBlock,
  checkShellBlock,
  type ExampleCheck,
} from '../openapi/validate/code-blocks';
import { formatSignature } from '../openapi/validate/match-path';
import { InputError } from '../support/problem';

export interface RequestParts {
  /** A curl command or an HTTP message, in place of the others. */
  request?: string;
  method?: string;
  url?: string;
  headers?: Record<string, string>;
  body?: unknown;
}

const MAX_PROBLEMS = 50;
const MAX_MESSAGE_LENGTH = 1000;
/** An agent asks about its own deployment of the API, whose host the spec may not list. */
const OPTIONS = { acceptsAnyHost: true };

function toHttpRequest({
  method = 'GET',
  url = '',
  headers: headersByName = {},
  body,
}: RequestParts): HttpRequest {
  const headers = Object.entries(headersByName);
  if ([url, ...headers.flat()].some((text) => /[\r\n]/.test(text)))
    throw new InputError('"url" and "headers" cannot contain a line break.');
  const isJson = body !== undefined && typeof body !== 'string';
  if (isJson && getHeader(headers, 'Content-Type') === undefined)
    headers.push(['Content-Type', 'application/json']);
  const text = isJson ? JSON.stringify(body) : body;
  return { method: method.toUpperCase(), url, headers, body: text === undefined ? undefined : { text } };
}

function checkParts(parts: RequestParts, apis: Api[]): ExampleCheck {
  if (parts.request === undefined) return checkExchange({ request: toHttpRequest(parts) }, apis, OPTIONS);
  const block = numberLines(parts.request.trim(), 1);
  return (/^[A-Z]+ /.test(block.text) ? checkHttpBlock : checkShellBlock)(block, apis, OPTIONS);
}

/** Checks a request as `check` does one in a guide. Nothing is sent. */
export function checkRequest(parts: RequestParts, apis: Api[]): string {
  if ((parts.request === undefined) === (parts.url === undefined))
    throw new InputError(
      'Give either "request", as a curl command or an HTTP message, or "method" and "url".',
    );
  const { operations, problems } = checkParts(parts, apis);
  if (operations.length + problems.length === 0)
    throw new InputError(
      'No request to the API could be read from that. Give its method and its URL or path.',
    );
  const signatures = [...new Set(operations.map(formatSignature))].join(', ');
  if (problems.length === 0) return `The request matches ${signatures}. It was not sent.`;
  const lines = problems
    .slice(0, MAX_PROBLEMS)
    .map(({ message }) => `- ${message.slice(0, MAX_MESSAGE_LENGTH)}`);
  return [
    `The request does not match ${signatures || 'the API'}. Problems: ${problems.length}.`,
    ...lines,
  ].join('\n');
}
