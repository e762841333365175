import type { HttpRequest, HttpResponse } from '../http/types';
import { createMockState, handleMockRequest, selectMockApi } from '../mock';
import { describeMockApi } from '../mock/describe-api';
import { createErrorResponse, MockError } from '../mock/errors';
import type { MockApi, MockState } from '../mock/types';
import type { Api } from '../openapi/model/types';
import { memoizeWeak } from '../support/memoize';

/** A guide may use an unlisted operation. */
const getMockApi = memoizeWeak((api: Api): MockApi => describeMockApi(api, api.operations));

/** A new mock of a site's APIs, for one run. It is called in the process, with no connection. */
export class MockTarget {
  private readonly states = new Map<MockApi, MockState>();

  send(request: HttpRequest, apis: Api[]): HttpResponse {
    if (apis.length === 0)
      return createErrorResponse(
        new MockError(404, 'The site has no OpenAPI spec to mock. Add one to openapi/.'),
      );
    const api = selectMockApi(apis.map(getMockApi), request);
    return handleMockRequest(api, this.states.getOrInsertComputed(api, createMockState), request);
  }
}
