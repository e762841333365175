import { serializeMultipart } from '../../http/body';
import { encodeBytes } from '../../http/bytes';
import { getHeader } from '../../http/headers';
import type { HttpRequest, HttpResponse } from '../../http/types';
import type { Translate } from '../layout-data';
import { describeNetworkError, TIMEOUT_SECONDS } from './network-error';

export interface TransportOptions {
  /** The content of the files that the request names, in the order of its parts. */
  files: File[];
  redirect: RequestRedirect;
  signal: AbortSignal;
  t: Translate;
}

/** An `HttpResponse` whose body may still be arriving. A browser reports an unfollowed redirect as the status 0. */
export interface TransportResponse extends Omit<HttpResponse, 'body'> {
  body: HttpResponse['body'] | ReadableStream<Uint8Array> | null;
  /** The final URL, if a redirect was followed. */
  redirectUrl?: string;
}

const ISOLATED = { credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' } as const;

/** Throws for a request that curl can send, but that a browser would reject or alter. */
function assertBrowserCanSend({ method, url, headers, body }: HttpRequest, t: Translate): void {
  if (getHeader(headers, 'cookie') !== undefined)
    throw new Error(
      t('A browser cannot set cookies for another site. Clear them here, or run the sample in a terminal.'),
    );
  if (body && /^(GET|HEAD)$/.test(method))
    throw new Error(
      t('A browser cannot send a body with {method}. Run the sample in a terminal.', { method }),
    );
  if (/^[^?]*\/(\.|%2e){1,2}(\/|\?|$)/i.test(url))
    throw new Error(t('The path has a part that is only dots, which would lead to another address.'));
}

/** The text of a body may hold the bytes of a binary file. */
const toBlobPart = (text: string): BlobPart => encodeBytes(text) as Uint8Array<ArrayBuffer>;

function createRequestBody({ body }: HttpRequest, files: File[]): { type?: string; blob?: Blob } {
  if (!body) return {};
  // Two files may have the same name, so each is used once, in field order.
  const remainingFiles = [...files];
  function takeFile(name: string): File {
    const index = remainingFiles.findIndex((file) => file.name === name);
    return remainingFiles.splice(index, 1)[0]!;
  }
  if (!('parts' in body))
    return { blob: new Blob(['text' in body ? toBlobPart(body.text) : takeFile(body.file)]) };
  const { type, chunks } = serializeMultipart(body.parts, body.type);
  return {
    type,
    blob: new Blob(
      chunks.map((chunk) => (typeof chunk === 'string' ? toBlobPart(chunk) : takeFile(chunk.file))),
    ),
  };
}

function createFetchRequest(httpRequest: HttpRequest, { files, t }: TransportOptions): Request {
  assertBrowserCanSend(httpRequest, t);
  const { type, blob } = createRequestBody(httpRequest, files);
  const headers = [...httpRequest.headers];
  if (type) headers.push(['Content-Type', type]);
  const request = new Request(httpRequest.url, { method: httpRequest.method, headers, body: blob });
  // `Request` silently drops forbidden headers.
  const name = headers
    .map(([headerName]) => headerName)
    .find((headerName) => !request.headers.has(headerName));
  if (name)
    throw new Error(
      t('A browser cannot set the header {name}. Clear it here, or run the sample in a terminal.', { name }),
    );
  return request;
}

/**
 * The builder's only call to the API. Throws an error with a message for the reader if a browser cannot send exactly
 * `httpRequest`, or if there is no response. The timeout covers only the headers: a stream continues until `signal`.
 */
export async function sendHttpRequest(
  httpRequest: HttpRequest,
  options: TransportOptions,
): Promise<TransportResponse> {
  const { redirect, t } = options;
  const request = createFetchRequest(httpRequest, options);
  const controller = new AbortController();
  const { signal } = controller;
  options.signal.addEventListener('abort', () => controller.abort());
  const timer = setTimeout(
    () => controller.abort(new DOMException('', 'TimeoutError')),
    TIMEOUT_SECONDS * 1000,
  );
  try {
    const response = await fetch(request, { ...ISOLATED, redirect, signal });
    const { status, statusText, body } = response;
    // The query may contain a credential.
    const redirectUrl = response.redirected ? response.url.replace(/[?#].*/s, '') : undefined;
    return { status, statusText, headers: [...response.headers], body, redirectUrl };
  } catch (error) {
    const reason = (signal.aborted ? signal.reason : error) as Error;
    const message =
      reason.name === 'AbortError'
        ? t('Stopped before an answer came. The server may still act on the request.')
        : describeNetworkError(reason, new URL(request.url), t);
    throw new Error(message, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}
