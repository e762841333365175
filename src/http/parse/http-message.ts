import { getHeader } from '../headers';
import type { HttpBody, HttpHeader, HttpRequest } from '../types';
import { ELLIPSIS } from './placeholders';
import {
  createSourceText,
  getLine,
  joinText,
  replaceText,
  sliceText,
  splitText,
  type SourceText,
} from './source-text';

/** A response that a block documents. */
export interface ResponseExample {
  status: string;
  line: number;
  body?: SourceText;
}

/** A request, and the response that the block documents after it. */
export interface ExchangeExample {
  request: HttpRequest;
  response?: ResponseExample;
}

/** A line such as `< ./photo.png` in a body includes that file, as in editors' HTTP clients. */
export const FILE_INCLUDE = /^< +(\S.*)$/m;

/** The client sets these. A length in a guide is out of date once a value is substituted. */
export const CONNECTION_HEADERS = [
  'Host',
  'Content-Length',
  'Connection',
  'Transfer-Encoding',
  'Accept-Encoding',
];

const REQUEST_LINE =
  /^(\s*(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|QUERY) +)(\S.*?)(?: +HTTP\/[\d.]+)?\s*$/;
const STATUS_LINE = /^\s*HTTP\/[\d.]+ +(\d{3})/;

/** Splits the lines after a message's start line into query continuations, headers and the body. */
function splitMessage(lines: SourceText[]): {
  query: SourceText[];
  headers: SourceText[];
  body?: SourceText;
} {
  const end = lines.findIndex(({ text }) => /^\s*($|[{[])/.test(text));
  const head = (end < 0 ? lines : lines.slice(0, end)).filter(({ text }) => !/^\s*(#|\/\/)/.test(text));
  const rest = end < 0 ? [] : lines.slice(end).filter(({ text }) => !text.startsWith('#'));
  const body = joinText(rest.flatMap((line) => [line, '\n']));
  const isQuery = ({ text }: SourceText): boolean => /^\s*[?&]/.test(text);
  return {
    query: head
      .filter(isQuery)
      .map((line) =>
        sliceText(line, line.text.search(/\S/), line.text.replace(/\s*(HTTP\/.*)?$/, '').length),
      ),
    headers: head.filter((line) => !isQuery(line)),
    body: body.text.trim() ? sliceText(body, body.text.search(/\S/)) : undefined,
  };
}

function listMessages(block: SourceText): SourceText[][] {
  const messages: SourceText[][] = [];
  for (const line of splitText(block, '\n')) {
    if (REQUEST_LINE.test(line.text) || STATUS_LINE.test(line.text) || line.text.startsWith('###'))
      messages.push([]);
    messages.at(-1)?.push(line);
  }
  return messages;
}

function parseResponse([startLine, ...rest]: SourceText[]): ResponseExample | undefined {
  const status = STATUS_LINE.exec(startLine?.text ?? '')?.[1];
  return status ? { status, line: getLine(startLine!), body: splitMessage(rest).body } : undefined;
}

function parseHeader({ text }: SourceText): HttpHeader {
  const [name = '', value = ''] = text.split(/:(.*)/s);
  return [name.trim(), value.trim()];
}

function toBody({ text }: SourceText): HttpBody {
  const [include, file] = FILE_INCLUDE.exec(text) ?? [];
  return file && include === text ? { file } : { text };
}

function parseRequest([startLine, ...rest]: SourceText[]): HttpRequest | undefined {
  const [, prefix = '', method, target = ''] = REQUEST_LINE.exec(startLine?.text ?? '') ?? [];
  if (!startLine || !method) return undefined;
  const { query, headers: headerLines, body: untrimmed } = splitMessage(rest);
  const rawBody = untrimmed && sliceText(untrimmed, 0, untrimmed.text.trimEnd().length);
  const line = getLine(startLine);
  const headers = headerLines.map(parseHeader);
  const host = target.startsWith('/') ? getHeader(headers, 'Host') : undefined;
  const url = joinText([
    createSourceText(host ?? '', line),
    sliceText(startLine, prefix.length, prefix.length + target.length),
    ...query,
  ]);
  const isMultipart = rawBody?.text.startsWith('--');
  const body = rawBody && isMultipart ? replaceText(joinText([rawBody, '\n']), /\n/g, () => '\r\n') : rawBody;
  return {
    method,
    url: url.text,
    headers,
    body: body && toBody(body),
    source: {
      line,
      urlLines: url.lines,
      headerLines: new Map(
        headers.map(([name], index) => [name.toLowerCase(), getLine(headerLines[index]!)]),
      ),
      bodyLines: body?.lines ?? [],
      partLines: [],
      // A request line alone names an operation, and does not claim to be a whole request.
      isPartial: (headers.length === 0 && !body) || headers.some(([name]) => ELLIPSIS.test(name)),
    },
  };
}

/** The requests of an `http` block. */
export function parseHttpExchanges(block: SourceText): ExchangeExample[] {
  const exchanges: ExchangeExample[] = [];
  for (const message of listMessages(block)) {
    const request = parseRequest(message);
    const previous = exchanges.at(-1);
    if (request) exchanges.push({ request });
    else if (previous) previous.response ??= parseResponse(message);
  }
  return exchanges;
}

/** The response in an `http` block that has no request. */
export const parseHttpResponse = (block: SourceText): ResponseExample | undefined =>
  parseHttpExchanges(block).length > 0 ? undefined : parseResponse(listMessages(block)[0] ?? []);
