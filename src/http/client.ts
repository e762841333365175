import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip, createZstdDecompress } from 'node:zlib';
import { serializeMultipart } from './body';
import { encodeBytes, fromByteString, toByteString } from './bytes';
import { getHeader } from './headers';
import type { HttpHeader, HttpRequest, HttpResponse } from './types';
import { getHttpOrigin, parseUrlParts } from './url';

export interface SendOptions {
  /** Aborts the request, or the download of its response. */
  signal?: AbortSignal;
  /** The limit on the response body, after decompression. */
  maxBytes: number;
  /** Requests a compressed response, and decompresses it. */
  decompress?: boolean;
  /** Connects directly, whatever the proxy variables say. */
  bypassProxy?: boolean;
}

export class ResponseTooLargeError extends Error {
  constructor(maxBytes: number) {
    super(`The response body is larger than ${maxBytes / 2 ** 20} MB.`);
  }
}

const DECOMPRESSORS = new Map<string, () => Transform>([
  ['deflate', createUnzip],
  ['gzip', createUnzip],
  ['br', createBrotliDecompress],
  ['zstd', createZstdDecompress],
]);

/** curl accepts a proxy with no scheme, such as `proxy.example.com:3128`, which Node would ignore. */
function readProxyVariable(name: string): string | undefined {
  const value = process.env[name.toLowerCase()] || process.env[name];
  return value && !value.includes('://') ? `http://${value}` : value;
}

function getProxyEnvironment(): http.ProxyEnv {
  const httpProxy = readProxyVariable('HTTP_PROXY');
  return {
    HTTP_PROXY: httpProxy,
    HTTPS_PROXY: readProxyVariable('HTTPS_PROXY') || httpProxy,
    NO_PROXY: process.env.no_proxy || process.env.NO_PROXY,
  };
}

/** One sentence on why `sendRequest` rejected. It never contains a header value or the proxy's password. */
export function describeRequestFailure(error: unknown): string {
  if (error instanceof ResponseTooLargeError) return error.message;
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ERR_INVALID_CHAR' || code === 'ERR_INVALID_HTTP_TOKEN')
    return 'A header or the method has a character that HTTP forbids, such as a line break.';
  const hint = getProxyEnvironment().HTTPS_PROXY
    ? ' A proxy is set: check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.'
    : '';
  return `The connection failed${code ? ` (${code})` : ''}.${hint}`;
}

function encodeBody({ body, headers: requestHeaders }: HttpRequest): {
  headers: HttpHeader[];
  bytes?: Uint8Array;
} {
  if (!body) return { headers: [] };
  const multipart = 'parts' in body ? serializeMultipart(body.parts, body.type) : undefined;
  const chunks = multipart?.chunks ?? ['text' in body ? body.text : body];
  if (!chunks.every((chunk) => typeof chunk === 'string'))
    throw new TypeError('request.body names a file. Read the file before calling sendRequest.');
  const bytes = encodeBytes(chunks.join(''));
  const isChunked = getHeader(requestHeaders, 'Transfer-Encoding') !== undefined;
  const headers: HttpHeader[] = isChunked ? [] : [['Content-Length', String(bytes.length)]];
  if (multipart) headers.push(['Content-Type', multipart.type]);
  return { headers, bytes };
}

function startRequest(request: HttpRequest, { signal, decompress, bypassProxy }: SendOptions): ClientRequest {
  const origin = getHttpOrigin(request.url);
  if (!origin) throw new TypeError('request.url is not an absolute HTTP or HTTPS URL.');
  const { path, query } = parseUrlParts(request.url);
  const { headers: bodyHeaders, bytes } = encodeBody(request);
  const defaults: HttpHeader[] = [['Host', new URL(origin).host], ...bodyHeaders];
  if (decompress) defaults.push(['Accept-Encoding', [...DECOMPRESSORS.keys()].join(', ')]);

  const headers: Record<string, string | string[]> = Object.create(null);
  const missingDefaults = defaults.filter(([name]) => getHeader(request.headers, name) === undefined);
  const allHeaders = [...missingDefaults, ...request.headers];
  for (const group of Map.groupBy(allHeaders, ([name]) => name.toLowerCase()).values()) {
    const values = group.map(([, value]) => toByteString(value));
    headers[group[0]![0]] = values.length === 1 ? values[0]! : values;
  }

  const transport = origin.startsWith('https:') ? https : http;
  // With an agent of its own, a request never fails or is repeated because a pooled connection was closed.
  const agent = new transport.Agent(bypassProxy ? {} : { proxyEnv: getProxyEnvironment() });
  const target = toByteString((path || '/') + query);
  const outgoing = transport.request(origin, {
    method: request.method,
    path: target,
    headers,
    agent,
    signal,
  });
  // Node would add these to a request that has none, unlike curl.
  for (const name of ['Connection', 'Content-Length', 'Transfer-Encoding'])
    if (!outgoing.headersSent && !outgoing.hasHeader(name)) outgoing.removeHeader(name);
  return outgoing.end(bytes);
}

async function readBody(incoming: IncomingMessage, { maxBytes, decompress }: SendOptions): Promise<Buffer> {
  const encoding = decompress ? incoming.headers['content-encoding']?.toLowerCase() : undefined;
  const decompressor = DECOMPRESSORS.get(encoding ?? '')?.();
  // The loop below receives the pipeline's errors.
  const stream: Readable = decompressor ? pipeline(incoming, decompressor, () => {}) : incoming;
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    byteCount += chunk.length;
    if (byteCount > maxBytes) throw new ResponseTooLargeError(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * Sends `request` once, through the proxy that `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` select. It follows no redirect,
 * and adds only `Host` and the headers of the body. This is the only module in `http/` that needs Node.
 */
export async function sendRequest(request: HttpRequest, options: SendOptions): Promise<HttpResponse> {
  const outgoing = startRequest(request, options);
  try {
    const incoming = await new Promise<IncomingMessage>((resolve, reject) => {
      outgoing.on('response', resolve).on('error', reject);
      outgoing.on('close', () => reject(new Error('The connection closed before a response.')));
    });
    const { statusCode = 0, statusMessage, rawHeaders } = incoming;
    const hasBody = request.method !== 'HEAD' && statusCode !== 204 && statusCode !== 304;
    if (hasBody && Number(incoming.headers['content-length']) > options.maxBytes)
      throw new ResponseTooLargeError(options.maxBytes);
    return {
      status: statusCode,
      statusText: statusMessage,
      headers: rawHeaders.flatMap((name, index): HttpHeader[] =>
        index % 2 === 0 ? [[name, fromByteString(rawHeaders[index + 1]!)]] : [],
      ),
      body: hasBody ? await readBody(incoming, options) : new Uint8Array(),
    };
  } finally {
    outgoing.destroy();
  }
}
