import {
  runAuthorizationCodeFlow,
  runClientCredentialsFlow,
} from '../../../src/browser/request-builder/oauth';
import { createBuilderTranslator } from '../../../src/browser/request-builder/english-text';
import { createTranslator } from '../../../src/support/shared/translator';
import { createRecordingServer } from '../../support/recording-server';

const provider = createRecordingServer();

beforeAll(() => (globalThis.isSecureContext = true));

function createOptions(status, body) {
  provider.respond = (response) =>
    response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  return {
    flow: { authorizationUrl: '/auth', tokenUrl: '/token' },
    baseUrl: provider.url,
    clientId: 'my-app_1.0',
    clientSecret: 's-_.~:+ é',
    secretLocation: 'header',
    scopes: ['requested'],
    parameters: {},
    t: createBuilderTranslator(createTranslator({})),
  };
}

const signInWithCallback = (options, query) =>
  runAuthorizationCodeFlow(
    options,
    `${provider.url}/callback`,
    async (_, state) => new URLSearchParams(`${query}&state=${state}`),
  );

test.each([
  [{ access_token: 'a' }, {}],
  [{ access_token: 'a', token_type: 'bot' }, {}],
  [{ access_token: 'a', scope: ['read', 'write'] }, { scopes: ['read', 'write'] }],
  [{ access_token: 'a', scope: 'read,write' }, { scopes: ['read', 'write'] }],
  [{ access_token: 'a', scope: '', refresh_token: '', expires_in: -1, id_token: 'x' }, {}],
  [
    { access_token: 'a', token_type: null, scope: null, refresh_token: null, expires_in: null, error: null },
    {},
  ],
  [
    { access_token: 'a', expires_in: '60', refresh_token: 'r' },
    { expiresAt: expect.any(Number), renew: expect.any(Function) },
  ],
  ['access_token=a&scope=repo%2Cgist&token_type=bearer', { scopes: ['repo', 'gist'] }],
])('sign-in accepts the token response %j', async (body, expected) => {
  const tokens = await signInWithCallback(createOptions(200, body), 'code=c');
  expect(tokens).toEqual({ accessToken: 'a', scopes: ['requested'], ...expected });
});

test('Basic authentication encodes only the reserved characters of the client ID and secret', async () => {
  await runClientCredentialsFlow(createOptions(200, { access_token: 'a' }));
  const [, encoded] = provider.requests[0].headers.authorization.split(' ');
  expect(atob(encoded)).toBe('my-app_1.0:s-_.~%3A%2B%20%C3%A9');
});

test.each([
  [200, { error: 'invalid_scope' }, 'The provider rejected the request (invalid_scope). Check the scopes.'],
  [500, { error: 'server_error', error_description: 'Down' }, 'rejected the request (server_error: Down).'],
  [400, { error: { message: 'Bad secret' } }, 'rejected the request (HTTP 400: Bad secret).'],
  [401, 'Unauthorized', 'rejected the request (HTTP 401). Check how the client is registered'],
  [502, '<html>Bad gateway</html>', 'The provider responded with the status 502 and no access token.'],
  [200, {}, 'The provider responded with the status 200 and no access token.'],
  [200, 'null', 'The provider responded with the status 200 and no access token.'],
])('a token response with the status %i and the body %j is explained', async (status, body, expected) => {
  await expect(runClientCredentialsFlow(createOptions(status, body))).rejects.toThrow(expected);
});

test.each([
  ['error=access_denied', 'rejected the request (access_denied). Sign in again and allow access.'],
  ['other=1', 'The provider’s response has no valid code parameter.'],
  ['code=c&iss=https://other.example.com', 'The provider’s response has no valid iss parameter.'],
])('the callback query %s is explained', async (query, expected) => {
  const metadata = { issuer: provider.url, authorization_endpoint: '/auth', token_endpoint: '/token' };
  const options = { ...createOptions(200, metadata), flow: { discoveryUrl: '/configuration' } };
  await expect(signInWithCallback(options, query)).rejects.toThrow(expected);
});
