import { setTimeout as sleep } from 'node:timers/promises';
import { describeRequestFailure, ResponseTooLargeError, sendRequest } from '../../http/client';
import { getHeader } from '../../http/headers';
import type { HttpHeader, HttpResponse } from '../../http/types';
import { decodeText } from '../../support/decode-text';
import { LIMITS, SpecError, TOO_LARGE_MESSAGE } from './limits';

const MAX_ATTEMPTS = 4;
const FIRST_DELAY_MS = 250;
const MAX_REDIRECTS = 10;

export interface Download {
  /** After redirects. */
  url: string;
  text: string;
  etag?: string;
  lastModified?: string;
}

export interface DownloadOptions {
  /** Called again after each redirect, so that a secret stays with its origin. */
  getHeaders(url: URL): Record<string, string>;
  mayRedirectTo(url: URL): boolean;
  timeoutSeconds: number;
}

/** A failure that may end by itself. `retryAfterMs` is unset if an immediate retry would not help. */
export class TransientError extends SpecError {
  constructor(
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

function createHeaders(url: URL, options: DownloadOptions, cached: Download | undefined): Headers {
  try {
    const headers = new Headers(options.getHeaders(url));
    if (!headers.has('accept')) headers.set('accept', 'application/json, application/yaml, */*;q=0.8');
    // GitHub rejects a request that has none.
    if (!headers.has('user-agent')) headers.set('user-agent', 'refbook');
    if (cached?.url !== url.href) return headers;
    if (cached.etag) headers.set('if-none-match', cached.etag);
    if (cached.lastModified) headers.set('if-modified-since', cached.lastModified);
    return headers;
  } catch {
    // The original message quotes the value, which may be a secret.
    throw new SpecError(
      'One of its "headers" has a character that HTTP forbids, such as a line break. Remove it.',
    );
  }
}

function getRetryDelayMs(headers: HttpHeader[]): number {
  const value = getHeader(headers, 'retry-after') ?? '0';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

function createStatusError({ status, headers }: HttpResponse): SpecError {
  const message = `The server responded with status ${status}.`;
  // GitHub, for one, reports an exhausted rate limit with a 403.
  const isRateLimited =
    status === 403 &&
    (getHeader(headers, 'retry-after') !== undefined || getHeader(headers, 'x-ratelimit-remaining') === '0');
  if (status === 408 || status === 429 || status >= 500 || isRateLimited)
    return new TransientError(message, getRetryDelayMs(headers));
  return new SpecError(
    `${message} Check ${status === 401 || status === 403 ? 'the credentials in "headers"' : 'the URL'}.`,
  );
}

async function followRedirects(
  startUrl: URL,
  options: DownloadOptions,
  signal: AbortSignal,
  cached?: Download,
): Promise<Download> {
  let url = startUrl;
  for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
    const response = await sendRequest(
      { method: 'GET', url: url.href, headers: [...createHeaders(url, options, cached)] },
      { signal, maxBytes: LIMITS.fileBytes, decompress: true },
    );
    const { status, headers, body } = response;
    if (status === 304 && cached) return cached;
    if (status >= 200 && status < 300) {
      const text = decodeText(Buffer.from(body));
      return {
        url: url.href,
        text,
        etag: getHeader(headers, 'etag'),
        lastModified: getHeader(headers, 'last-modified'),
      };
    }
    const location = getHeader(headers, 'location');
    if (status >= 400 || !location) throw createStatusError(response);
    url = new URL(location, url);
    if (!/^https?:$/.test(url.protocol) || url.username || !options.mayRedirectTo(url))
      throw new SpecError(`It redirects to ${url.protocol}//${url.host}, which "allowRefs" does not allow.`);
  }
  throw new SpecError(`It redirects more than ${MAX_REDIRECTS} times. Check the URL.`);
}

async function tryDownload(url: URL, options: DownloadOptions, cached?: Download): Promise<Download> {
  const signal = AbortSignal.timeout(Math.ceil(options.timeoutSeconds * 1000));
  try {
    return await followRedirects(url, options, signal, cached);
  } catch (error) {
    if (error instanceof SpecError) throw error;
    if (error instanceof ResponseTooLargeError) throw new SpecError(TOO_LARGE_MESSAGE);
    if (signal.aborted)
      throw new TransientError(
        `It did not arrive within ${options.timeoutSeconds} seconds ("timeoutSeconds").`,
      );
    throw new TransientError(describeRequestFailure(error), 0);
  }
}

/** Downloads `url` with retries. Returns `cached` if the server responds with 304. Throws a `SpecError`. */
export async function downloadSpec(url: URL, options: DownloadOptions, cached?: Download): Promise<Download> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await tryDownload(url, options, cached);
    } catch (error) {
      const delayMs = error instanceof TransientError ? error.retryAfterMs : undefined;
      if (delayMs === undefined || attempt === MAX_ATTEMPTS || delayMs > options.timeoutSeconds * 1000)
        throw error;
      await sleep(Math.max(delayMs, FIRST_DELAY_MS * 2 ** (attempt - 1)));
    }
  }
}
