import { describeRequestFailure, ResponseTooLargeError, sendRequest } from '../http/client';
import { omitHeaders } from '../http/headers';
import { ScriptError } from '../http/parse/shell/host';
import { performTransfer, TooManyRedirectsError, type Transfer } from '../http/transfer';
import type { HttpHeader, HttpRequest, HttpResponse } from '../http/types';
import { getHttpOrigin } from '../http/url';
import { LIMITS, TOO_LARGE } from './shared/limits';
import type { SecretMasker } from './secrets/masker';
import type { RunOptions } from './types';

/** curl sends these by default, with a `User-Agent` of its own. */
const DEFAULT_HEADERS: HttpHeader[] = [
  ['User-Agent', 'refbook-verify'],
  ['Accept', '*/*'],
];

/** Throws unless the run may send to `url`. */
export function assertAllowedUrl(url: string, line: number, { server, allowedOrigins }: RunOptions): void {
  const origin = getHttpOrigin(url);
  if (!origin)
    throw new ScriptError(
      line,
      `${url} is not an HTTP URL. Start it with the API's base URL, such as $API_URL.`,
    );
  if (origin === server.origin || allowedOrigins.includes(origin)) return;
  throw new ScriptError(
    line,
    `Nothing was sent to ${origin}, which is not the server. To allow it, add --allow-origin ${origin}.`,
  );
}

/** `headers`, and those of `defaults` that `transfer` neither sets nor removes. */
export const addDefaultHeaders = (
  headers: HttpHeader[],
  defaults: HttpHeader[],
  { removedHeaders = [] }: Transfer,
): HttpHeader[] => [
  ...headers,
  ...omitHeaders(defaults, ...headers.map(([name]) => name), ...removedHeaders),
];

/** Responds in place of `options.server`. */
export type MockSender = (request: HttpRequest) => HttpResponse;

async function sendOnce(
  request: HttpRequest,
  transfer: Transfer,
  options: RunOptions,
  sendToMock?: MockSender,
): Promise<HttpResponse> {
  const line = request.source?.line ?? 0;
  assertAllowedUrl(request.url, line, options);
  const headers = addDefaultHeaders(request.headers, DEFAULT_HEADERS, transfer);
  if (sendToMock && getHttpOrigin(request.url) === options.server.origin)
    return sendToMock({ ...request, headers });
  const signal = AbortSignal.timeout(options.timeout * 1000);
  try {
    return await sendRequest(
      { ...request, headers },
      { signal, maxBytes: LIMITS.bytes, decompress: transfer.decompress },
    );
  } catch (error) {
    if (error instanceof ResponseTooLargeError)
      throw new ScriptError(line, `The response ${TOO_LARGE}. Request less.`);
    if (signal.aborted)
      throw new ScriptError(
        line,
        `There was no complete response in ${options.timeout} s. Check the server, or raise --timeout.`,
      );
    throw new ScriptError(
      line,
      `${describeRequestFailure(error)} Check the request, and that the server runs at ${getHttpOrigin(request.url)}.`,
    );
  }
}

/**
 * Sends the request of `transfer` once, and follows redirects if it says so. Unlike curl, it sends another origin no header
 * that contains a secret, and none of `siteHeaders`.
 */
export async function sendTransfer(
  transfer: Transfer,
  siteHeaders: string[],
  options: RunOptions,
  secrets: SecretMasker,
  sendToMock?: MockSender,
): Promise<HttpResponse[]> {
  const { request: first, redirects } = transfer;
  const limited = redirects && { ...redirects, maxCount: Math.min(redirects.maxCount, LIMITS.redirects) };
  const sensitiveNames = first.headers
    .filter(([name, value]) => name !== 'Cookie' && secrets.mask(value) !== value)
    .map(([name]) => name);
  try {
    return await performTransfer({ ...transfer, redirects: limited }, (request) => {
      const isSameOrigin = getHttpOrigin(request.url) === getHttpOrigin(first.url);
      const headers = isSameOrigin
        ? request.headers
        : omitHeaders(request.headers, ...sensitiveNames, ...siteHeaders);
      return sendOnce({ ...request, headers }, transfer, options, sendToMock);
    });
  } catch (error) {
    if (!(error instanceof TooManyRedirectsError)) throw error;
    throw new ScriptError(first.source?.line ?? 0, `${error.message} Use the final URL.`);
  }
}
