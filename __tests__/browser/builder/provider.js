import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/**
 * Starts oidc-provider in a child process, since it is an ES module that Jest cannot load. `provider.set(options)`
 * changes its behaviour until the test ends.
 */
export function setUpOpenIdProvider(callbackUrl) {
  let child;
  const provider = {
    set: (options) =>
      fetch(`${provider.url}/set`, { method: 'POST', body: JSON.stringify(options) }).then((response) =>
        response.json(),
      ),
  };
  beforeAll(async () => {
    child = spawn(process.execPath, [join(__dirname, 'provider-server.mjs'), callbackUrl()], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    [provider.url] = await once(child, 'message');
  });
  afterEach(() => provider.set({}));
  afterAll(() => child.kill());
  return provider;
}
