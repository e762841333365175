import { getHeader, omitHeaders } from '../http/headers';
import type { HttpBody, HttpRequest, HttpResponse } from '../http/types';
import { parseUrlParts } from '../http/url';
import { stringifyExactJson } from '../json-schema/exact-numbers';
import { listLiteralPaths, matchOperation, type OperationMatch } from '../openapi/validate/match-operation';
import { createMissingOperationError, listOperationsByPath } from '../openapi/validate/match-path';
import { validateRequest } from '../openapi/validate/request';
import { ACTION_HANDLERS } from './actions';
import { createRequestContext, type RequestContext } from './context';
import { assertCredentials } from './credentials';
import { createErrorResponse, MockError } from './errors';
import { MOCK_LIMITS } from './limits';
import { createPreferredResponse } from './prefer';
import { renderExample, renderItems } from './render';
import { createResponse, selectContent, selectSuccess, toStatusCode } from './responses';
import type { MockApi, MockState } from './types';

export { preferExpectedStatus } from './prefer';
export { createMockState } from './store';
export type { MockApi, MockState } from './types';

const LITERAL = { isLiteral: true };

const createBodyLimitError = (): MockError =>
  new MockError(
    413,
    `The request body is larger than ${MOCK_LIMITS.bodyBytes / 2 ** 20} MB, the mock's limit.`,
  );

function getBodyLength(body: HttpBody | undefined): number {
  const contents = body && 'parts' in body ? body.parts : [body ?? { text: '' }];
  return contents.reduce((sum, content) => sum + ('text' in content ? content.text.length : 0), 0);
}

/** `HEAD` is served by the `GET` operation, unless the spec has its own. */
function listMatches(apis: MockApi[], request: HttpRequest): OperationMatch<MockApi>[] {
  const { matches } = matchOperation(apis, request, LITERAL);
  return matches.length === 0 && request.method === 'HEAD'
    ? listMatches(apis, { ...request, method: 'GET' })
    : matches;
}

function createUnmatchedError(api: MockApi, { method, url }: HttpRequest): MockError {
  const paths = listLiteralPaths(api, url);
  const segments = paths.find((path) => listOperationsByPath(api, path).length > 0) ?? paths[0]!;
  const methods = new Set(listOperationsByPath(api, segments).map((operation) => operation.method));
  const { message } = createMissingOperationError(api, method, segments);
  return methods.size > 0
    ? new MockError(405, message, [], [['Allow', [...methods].join(', ')]])
    : new MockError(404, message);
}

function createSuccessResponse(context: RequestContext): HttpResponse {
  const { operation, request } = context;
  const { action } = operation;
  const store = action && context.openStore(action);
  const result = store && ACTION_HANDLERS[action.kind](store, action, context);
  const declared = selectSuccess(operation, result?.isCreated ? '201' : undefined);
  const content = selectContent(declared, getHeader(request.headers, 'Accept'));
  let text: string | undefined;
  if (content?.isJson)
    text = stringifyExactJson(
      result
        ? renderItems(result.items, result.page, content, action, context)
        : renderExample(content, context),
    );
  const response = createResponse(toStatusCode(declared), declared, content, text);
  if (!store || !result?.isCreated || result.items.length !== 1 || response.status !== 201) return response;
  const segments = parseUrlParts(request.url).path.split('/').filter(Boolean);
  const basePath = segments.slice(
    0,
    Math.max(0, segments.length - operation.path.split('/').filter(Boolean).length),
  );
  const location = ['', ...basePath].join('/') + store.getItemPath(result.items[0]!.id);
  return { ...response, headers: [...omitHeaders(response.headers, 'Location'), ['Location', location]] };
}

function respond(api: MockApi, state: MockState, request: HttpRequest): HttpResponse {
  const matches = listMatches([api], request);
  let [match] = matches;
  try {
    if (!match) throw createUnmatchedError(api, request);
    if (getBodyLength(request.body) > MOCK_LIMITS.bodyBytes) throw createBodyLimitError();
    // Several operations may share a URL. The first that accepts the request serves it.
    const best = matches
      .map((candidate) => ({ candidate, problems: validateRequest(request, candidate, LITERAL) }))
      .reduce((a, b) => (b.problems.length < a.problems.length ? b : a));
    match = best.candidate;
    assertCredentials(request, match.operation.security);
    const details = best.problems
      .slice(0, MOCK_LIMITS.reportedProblems)
      .map(({ field, message }) => ({ field, message }));
    if (details.length > 0) {
      const status = best.problems.some(({ isMediaTypeError }) => isMediaTypeError) ? 415 : 400;
      throw new MockError(status, details.map(({ message }) => message).join(' '), details);
    }
    return (
      createPreferredResponse(request, match.operation) ??
      createSuccessResponse(createRequestContext(request, match, state))
    );
  } catch (error) {
    if (!(error instanceof MockError)) throw error;
    return createErrorResponse(
      error,
      match?.operation.responses,
      api.schemasByName,
      getHeader(request.headers, 'Accept'),
    );
  }
}

/**
 * The response of `api` to `request`, which may change `state`. It depends on nothing else. The origin of
 * `request.url` is ignored, and its path may start with the base path of a server.
 */
export function handleMockRequest(api: MockApi, state: MockState, request: HttpRequest): HttpResponse {
  const response = respond(api, state, request);
  return request.method === 'HEAD' ? { ...response, body: new Uint8Array() } : response;
}

/** The response to a request whose body is larger than the limit, for a server that has not read it. */
export const rejectOversizedRequest = (api: MockApi, request: HttpRequest): HttpResponse =>
  createErrorResponse(
    createBodyLimitError(),
    listMatches([api], request)[0]?.operation.responses,
    api.schemasByName,
  );

/** Of several APIs behind one origin, the one that has an operation for `request`, or else the first. */
export const selectMockApi = (apis: MockApi[], request: HttpRequest): MockApi =>
  (apis.length > 1 ? listMatches(apis, request)[0]?.api : undefined) ?? apis[0]!;
