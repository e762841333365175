import type { Step } from '../../checks/examples/steps';
import { analyzeShell } from '../../http/parse/analyze-shell';
import { parseHttpExchanges, type ExchangeExample } from '../../http/parse/http-message';
import type { HttpRequest } from '../../http/types';
import { createVariableMarker } from '../../http/variables';
import type { ApiContract } from '../../openapi/validate/contract';
import { findApiBaseUrl } from '../../openapi/validate/match-operation';
import { memoizeWeak } from '../../support/memoize';
import { listPlaceholderNames } from './placeholders';

/** The requests of `step` as `check` reads them, without running anything. */
export const listStepExchanges = memoizeWeak(({ kind, code }: Step): ExchangeExample[] =>
  kind === 'http'
    ? parseHttpExchanges(code)
    : analyzeShell(code).flatMap(({ requests }) => requests.map((request) => ({ request }))),
);

/** The variables and placeholders that make up what `check` takes as the API's base URL, such as API_URL. */
export function listBaseUrlVariables(steps: Step[], apis: ApiContract[]): Set<string> {
  const requests = steps.flatMap(listStepExchanges).map(({ request }) => request);
  // Another step may join it to a path first: `DOCUMENTS="$API_URL/documents"`.
  const prefixes = steps
    .flatMap(({ code }) => [...code.text.matchAll(/=["']?(\$\{?\w+\}?)\//g)])
    .map(([, url = '']) => ({ method: 'GET', url }));
  const baseUrls = [...requests, ...prefixes].flatMap(
    (request) => findApiBaseUrl(apis, request)?.baseUrl ?? [],
  );
  return new Set(baseUrls.flatMap(listPlaceholderNames));
}

export const toBaseUrl = (server: URL): string => server.href.replace(/\/+$/, '');

/**
 * The URL of `request` on `server`, and the URL to match against the spec. A base path that follows a variable, as in
 * `$HOST/v1/books`, is kept, unless `server` ends with it too.
 */
export function resolveServerUrl(
  request: HttpRequest,
  apis: ApiContract[],
  server: URL,
): { url: string; specUrl: string } {
  const { url } = request;
  const serverUrl = toBaseUrl(server);
  if (url.startsWith(`${serverUrl}/`))
    return { url, specUrl: createVariableMarker('API_URL') + url.slice(serverUrl.length) };
  const found = findApiBaseUrl(apis, request);
  if (!found) return { url: /^[\w.-]+(:\d+)?([/?]|$)/.test(url) ? `http://${url}` : url, specUrl: url };
  const { baseUrl, basePath } = found;
  const prefixLength = baseUrl.length + (serverUrl.endsWith(basePath) ? basePath.length : 0);
  return { url: serverUrl + url.slice(prefixLength), specUrl: url };
}
