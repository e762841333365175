import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { createMockState, handleMockRequest } from '../../src/mock';
import { loadStandaloneSpec } from '../../src/openapi/load-standalone-spec';
import { startGitea } from '../support/gitea';
import { createDefaultRequest, listSpecViolations, serializeMockApi } from '../support/mock';
import { measureLifecycles } from '../support/mock-lifecycles';
import { locateRealSpecs, locateSharedData } from '../support/shared-data';
import { ROOT } from '../support/sites';
import { loadApiModel } from '../support/specs';

const box = locateSharedData('box');
const realSpecs = locateRealSpecs();

async function loadGiteaApi() {
  const gitea = await startGitea();
  try {
    return await loadApiModel(await (await fetch(`${gitea.url}/swagger.v1.json`)).text());
  } finally {
    await gitea.stop();
  }
}

function testSpec(loadApi, lifecycles) {
  let api;
  let mockApi;
  let cases;
  beforeAll(async () => {
    api = await loadApi();
    mockApi = serializeMockApi(api);
    cases = api.operations
      .filter(({ isWebhook }) => !isWebhook)
      .map((operation) => ({ operation, request: createDefaultRequest(api, operation) }));
  });

  /** Operations whose paths differ only in a fragment get the same request, so the response of any of them is valid. */
  function listViolations({ method, path }, response) {
    const atUrl = api.operations.filter(
      (other) => other.method === method && other.path.split('#')[0] === path.split('#')[0],
    );
    const violations = atUrl.map((operation) => listSpecViolations(api, operation, response));
    return violations.every(({ length }) => length > 0) ? [`${method} ${path}: ${violations[0]}`] : [];
  }

  test("each operation's default request gets a valid response from a new mock, and finds its items", () => {
    for (const { operation, request } of cases) {
      const response = handleMockRequest(mockApi, createMockState(), request);
      expect(listViolations(operation, response)).toEqual([]);
      expect([operation.path, response.status]).not.toEqual([operation.path, 404]);
    }
  });

  test('in any order, the default requests get valid responses, or 404 once an item is deleted', async () => {
    await fc.assert(
      fc.property(fc.shuffledSubarray(cases, { minLength: cases.length }), (shuffled) => {
        const state = createMockState();
        const deletedPaths = [];
        for (const { operation, request } of shuffled) {
          const response = handleMockRequest(mockApi, state, request);
          const isDeleted =
            response.status === 404 && deletedPaths.some((path) => request.url.startsWith(path));
          expect(isDeleted ? [] : listViolations(operation, response)).toEqual([]);
          // A PUT of a whole collection deletes too, and a purge deletes the item above it.
          if (/DELETE|PUT/.test(request.method) && response.status < 300)
            deletedPaths.push(request.url.replace(/(\/purge)?(\?.*)?$/, ''));
        }
      }),
      { seed: 20_270_107, numRuns: 5, endOnFailure: true },
    );
  });

  test('create, read, list, update, delete and 404 work on its collections', () => {
    expect(measureLifecycles(api)).toEqual(lifecycles);
  });
}

describe("the mock of the example's spec", () =>
  testSpec(async () => (await loadStandaloneSpec(join(ROOT, 'openapi/api.yaml'))).api, {
    collectionCount: 20,
    failures: [],
  }));

box.describeWithData("the mock of Box's spec", () =>
  testSpec(() => loadApiModel(readFileSync(join(box.directory, '2024.0.json'))), {
    collectionCount: 26,
    failures: [],
  }),
);

realSpecs.describeWithData("the mock of FormKiQ's spec", () =>
  testSpec(() => loadApiModel(readFileSync(join(realSpecs.directory, 'formkiq-1.18.0.yaml'))), {
    collectionCount: 20,
    failures: [],
  }),
);

// The POST above that path commits a batch of changes, and does not create one file.
describe("the mock of Gitea's spec", () =>
  testSpec(loadGiteaApi, { collectionCount: 36, failures: ['/repos/{}/{}/contents/{}: read'] }));
