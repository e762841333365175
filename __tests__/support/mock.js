import { buildRequest, createDefaultInput } from '../../src/http/build-request';
import { getHeader } from '../../src/http/headers';
import { replaceVariableMarkers } from '../../src/http/variables';
import { createMockState, handleMockRequest } from '../../src/mock';
import { describeMockApi } from '../../src/mock/describe-api';
import { createRequestForm } from '../../src/openapi/samples/request-form';
import { formatResponseError, validateResponse } from '../../src/openapi/validate/response';

/** The description as a browser gets it. */
export const serializeMockApi = (api) => JSON.parse(JSON.stringify(describeMockApi(api)));

/** The request that the docs show for `operation`, with credentials. `editInput` may change the builder's input. */
export function createDefaultRequest(api, operation, editInput = () => {}) {
  const form = createRequestForm(api, operation);
  const input = createDefaultInput(form);
  editInput(input, form);
  const request = buildRequest(form, input);
  const resolve = (text) =>
    replaceVariableMarkers(text, (name) => (name === 'BASE_URL' ? 'http://mock.test' : 'secret'));
  return {
    ...request,
    url: resolve(request.url),
    headers: request.headers.map(([name, value]) => [name, resolve(value)]),
  };
}

export function parseResponseBody({ headers, body }) {
  const text = new TextDecoder().decode(body);
  return text && /json/.test(getHeader(headers, 'Content-Type')) ? JSON.parse(text) : text;
}

/** Where `response` differs from what the spec declares for `operation`. */
export const listSpecViolations = (api, { method, responses }, response) =>
  validateResponse(response, { method, responses, schemas: api.schemasByName }).errors.map(
    formatResponseError,
  );

/** Returns `send('POST /pets', body, headers)` for a new mock of `api`. A `body` that is not a string is sent as JSON. */
export function createMockClient(api, state = createMockState()) {
  const mockApi = serializeMockApi(api);
  return (call, body, headers = {}) => {
    const [method, path] = call.split(' ');
    const response = handleMockRequest(mockApi, state, {
      method,
      url: `http://mock.test${path}`,
      headers: Object.entries({
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
        ...headers,
      }),
      body: body?.parts
        ? body
        : body === undefined
          ? undefined
          : { text: typeof body === 'string' ? body : JSON.stringify(body) },
    });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: parseResponseBody(response),
    };
  };
}
