import type { HttpRequest, HttpResponse } from '../../http/types';
import { createMockState, handleMockRequest, type MockApi, type MockState } from '../../mock';
import { getMockApiPath } from '../../openapi/shared/builder-rules';
import type { SamplesView } from '../../openapi/views/types';
import { fetchFile } from '../url';

/** The mock of one API. The builder and all guides share it until the page is reloaded. */
export class Sandbox {
  /** What a guide got from the sandbox is valid only while this is unchanged. */
  resetCount = 0;
  private state: MockState = createMockState();

  constructor(public api: MockApi) {}

  send(request: HttpRequest): HttpResponse {
    return handleMockRequest(this.api, this.state, request);
  }

  reset(): void {
    this.state = createMockState();
    this.resetCount++;
  }
}

const sandboxes = new Map<string, Sandbox>();

export async function loadSandbox({ schemasPath }: SamplesView): Promise<Sandbox> {
  // In `develop`, the file changes with the spec.
  if (process.env.NODE_ENV === 'production' && sandboxes.has(schemasPath)) return sandboxes.get(schemasPath)!;
  const response = await fetchFile(getMockApiPath(schemasPath), 'no-cache');
  const api: MockApi = await response.json();
  const sandbox = sandboxes.get(schemasPath) ?? new Sandbox(api);
  sandbox.api = api;
  sandboxes.set(schemasPath, sandbox);
  return sandbox;
}
