import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * A server for the tests of one file, at `url`. Each test starts with no `requests`, and with `defaultResponder` as
 * its `respond`. `handle(request, response)` receives each request with its complete body.
 */
export function createLoopbackServer(handle, defaultResponder) {
  const state = { requests: [] };
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    handle({ method, url, headers, body: await buffer(incoming) }, response);
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    state.url = `http://127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => {
    state.requests.splice(0);
    state.respond = defaultResponder;
  });
  afterAll(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return state;
}
