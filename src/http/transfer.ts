import type { CookieJar } from './cookie-jar';
import { getHeader, omitHeaders } from './headers';
import type { HttpHeader, HttpRequest, HttpResponse } from './types';
import { getHttpOrigin } from './url';

export interface RedirectPolicy {
  maxCount: number;
  /** The method never changes to GET, as with curl's `-X`. */
  keepsMethod?: boolean;
  /** Those of 301, 302 and 303 after which the body is sent again. */
  keepsBodyOn?: number[];
  /** curl keeps a `Content-Type` that the user set, also once it has dropped the body. */
  contentTypeWithoutBody?: string;
}

/** A request, and how the client handles what follows from it. */
export interface Transfer {
  request: HttpRequest;
  /** The names of headers that the sender must not add by default. */
  removedHeaders?: string[];
  decompress?: boolean;
  /** Unset if redirects are not followed. */
  redirects?: RedirectPolicy;
  cookieJar?: CookieJar;
}

export class TooManyRedirectsError extends Error {
  constructor(maxCount: number) {
    super(`There were more than ${maxCount} redirects.`);
  }
}

function dropBody(
  request: HttpRequest,
  { keepsMethod, contentTypeWithoutBody }: RedirectPolicy,
): HttpRequest {
  const headers = omitHeaders(request.headers, 'Content-Type', 'Content-Length', 'Transfer-Encoding');
  if (contentTypeWithoutBody) headers.push(['Content-Type', contentTypeWithoutBody]);
  return { ...request, method: keepsMethod ? request.method : 'GET', headers, body: undefined };
}

function addCookies(headers: HttpHeader[], cookies: string | undefined): HttpHeader[] {
  if (!cookies) return headers;
  const custom = getHeader(headers, 'Cookie');
  return [...omitHeaders(headers, 'Cookie'), ['Cookie', custom ? `${cookies}; ${custom}` : cookies]];
}

/**
 * Sends a request through `send`, with cookies and redirects handled as curl does, and returns every response.
 * `Authorization` and `Cookie` are sent only to the origin of the first request.
 */
export async function performTransfer(
  { request: first, redirects, cookieJar }: Transfer,
  send: (request: HttpRequest) => Promise<HttpResponse>,
): Promise<HttpResponse[]> {
  const responses: HttpResponse[] = [];
  let request = first;
  for (;;) {
    const { url } = request;
    const isSameOrigin = getHttpOrigin(url) === getHttpOrigin(first.url);
    const headers = isSameOrigin
      ? request.headers
      : omitHeaders(request.headers, 'Authorization', 'Cookie', 'Host');
    const response = await send({
      ...request,
      headers: addCookies(headers, cookieJar?.getCookieHeader(url)),
    });
    responses.push(response);
    cookieJar?.storeCookies(url, response.headers);

    const { status } = response;
    const location = status >= 300 && status < 400 ? getHeader(response.headers, 'Location') : undefined;
    if (!redirects || !location) return responses;
    if (responses.length > redirects.maxCount) throw new TooManyRedirectsError(redirects.maxCount);
    const dropsBody =
      request.body && status >= 301 && status <= 303 && !redirects.keepsBodyOn?.includes(status);
    request = {
      ...(dropsBody ? dropBody(request, redirects) : request),
      url: URL.canParse(location, url) ? new URL(location, url).href : location,
    };
  }
}
