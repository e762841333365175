import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { decodeBytes, fromByteString, toByteString } from '../http/bytes';
import { getHeader } from '../http/headers';
import { getEssence, MULTIPART_FORM_MEDIA_TYPE } from '../http/media-type';
import type { HttpBody, HttpHeader, HttpRequest, HttpResponse, MultipartPart } from '../http/types';
import { parseUrlParts } from '../http/url';
import { createErrorResponse, MockError } from './errors';
import { MOCK_LIMITS } from './limits';

export interface ReceivedRequest {
  /** A multipart form is split into its parts. */
  request: HttpRequest;
  /** The body as it was sent. It is unset, and `request` has no body, if it is larger than the limit. */
  bytes?: Uint8Array;
}

export interface LoopbackServer {
  /** With no trailing slash. */
  url: string;
  close(): Promise<void>;
}

/** Resolves to `undefined` as soon as the body is known to be too large. The rest is then discarded. */
function readBody(incoming: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let byteCount = 0;
    if (Number(incoming.headers['content-length']) > MOCK_LIMITS.bodyBytes) return resolve(undefined);
    incoming.on('data', (chunk: Buffer) => {
      byteCount += chunk.length;
      if (byteCount > MOCK_LIMITS.bodyBytes) resolve(undefined);
      else chunks.push(chunk);
    });
    incoming.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

async function parseBody(bytes: Buffer, contentType = ''): Promise<HttpBody> {
  if (getEssence(contentType) !== MULTIPART_FORM_MEDIA_TYPE) return { text: decodeBytes(bytes) };
  // A malformed form has no parts, so validation reports its required fields.
  const form = await new Response(new Uint8Array(bytes), { headers: { 'Content-Type': contentType } })
    .formData()
    .catch(() => []);
  const parts = await Array.fromAsync(form, async ([name, value]): Promise<MultipartPart> =>
    typeof value === 'string'
      ? { name, text: value }
      : { name, filename: value.name, type: value.type, text: decodeBytes(await value.bytes()) },
  );
  return { parts };
}

async function receiveRequest(incoming: IncomingMessage, origin: string): Promise<ReceivedRequest> {
  const { method = 'GET', url = '/', rawHeaders } = incoming;
  const headers = rawHeaders.flatMap((name, index): HttpHeader[] =>
    index % 2 ? [] : [[name, fromByteString(rawHeaders[index + 1]!)]],
  );
  // The target may be an absolute URL, as it is sent to a proxy. Its origin is ignored.
  const { path, query } = parseUrlParts(url.startsWith('/') ? origin + url : url);
  const bytes = await readBody(incoming);
  const body = bytes?.length ? await parseBody(bytes, getHeader(headers, 'Content-Type')) : undefined;
  return { request: { method, url: origin + path + query, headers, body }, bytes };
}

function sendResponse(outgoing: ServerResponse, { status, headers, body }: HttpResponse): void {
  outgoing.statusCode = status;
  for (const [name, value] of headers) outgoing.appendHeader(name, toByteString(value));
  outgoing.end(body);
}

/** Serves `handle` on 127.0.0.1. `port` 0 lets the system choose. If `handle` throws, the response is a 500. */
export async function startLoopbackServer(
  port: number,
  handle: (received: ReceivedRequest) => HttpResponse | Promise<HttpResponse>,
): Promise<LoopbackServer> {
  let url = '';
  const server = createServer(async (incoming, outgoing) => {
    try {
      sendResponse(outgoing, await handle(await receiveRequest(incoming, url)));
    } catch (error) {
      for (const name of outgoing.getHeaderNames()) outgoing.removeHeader(name);
      sendResponse(outgoing, createErrorResponse(new MockError(500, String(error))));
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()) };
}

/** Lets a page of any origin call `handle`, with credentials, and read every header of the response. */
export function handleWithCors({ method, headers }: HttpRequest, handle: () => HttpResponse): HttpResponse {
  const origin = getHeader(headers, 'Origin');
  if (origin === undefined) return handle();
  const allowed: HttpHeader[] = [
    ['Access-Control-Allow-Origin', origin],
    ['Access-Control-Allow-Credentials', 'true'],
    ['Vary', 'Origin'],
  ];
  const requestedMethod = getHeader(headers, 'Access-Control-Request-Method');
  if (method === 'OPTIONS' && requestedMethod) {
    allowed.push(
      ['Access-Control-Allow-Methods', requestedMethod],
      ['Access-Control-Allow-Headers', getHeader(headers, 'Access-Control-Request-Headers') ?? ''],
    );
    return { status: 204, headers: allowed, body: new Uint8Array() };
  }
  const response = handle();
  allowed.push(['Access-Control-Expose-Headers', response.headers.map(([name]) => name).join(', ')]);
  return { ...response, headers: [...response.headers, ...allowed] };
}
