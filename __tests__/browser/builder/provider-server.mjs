// An OpenID provider on loopback. It is also the API, which responds with the subject of a token.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json, text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const issuer = `http://127.0.0.1:${server.address().port}`;
let options = {};
let grants = [];

const provider = new Provider(issuer, {
  clients: [
    {
      client_id: 'docs',
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
      redirect_uris: [process.argv[2]],
    },
    {
      client_id: 'robot',
      client_secret: 'r0b0t +/',
      grant_types: ['client_credentials'],
      response_types: [],
    },
  ],
  scopes: ['openid', 'lockers', 'offline_access'],
  features: { clientCredentials: { enabled: true }, devInteractions: { enabled: false } },
  pkce: { required: () => true },
  clientBasedCORS: () => true,
  issueRefreshToken: () => !options.withoutRefresh,
  ttl: { AccessToken: () => options.seconds ?? 3600, ClientCredentials: 3600 },
});
provider.on('grant.success', ({ oidc }) => grants.push(oidc.params.grant_type));

async function handleConsent(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === 'GET') {
    response.setHeader('Content-Type', 'text/html');
    return response.end(
      '<form method="post"><button name="allow">Allow</button><button>Deny</button></form>',
    );
  }
  if (!(await text(request)))
    return provider.interactionFinished(request, response, { error: 'access_denied' });
  const grant = new provider.Grant({ accountId: 'reader', clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId: 'reader' }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

async function handleApiRequest(request, response) {
  const value = request.headers.authorization?.replace('Bearer ', '') ?? '';
  const token = (await provider.AccessToken.find(value)) ?? (await provider.ClientCredentials.find(value));
  response.writeHead(token || request.method === 'OPTIONS' ? 200 : 401, {
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Headers': 'Authorization',
    'Content-Type': 'text/plain',
  });
  response.end(token && `Hello ${token.accountId ?? token.clientId}, with ${token.scope}`);
}

const callback = provider.callback();
server.on('request', async (request, response) => {
  if (options.isolates) response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  if (request.url.startsWith('/interaction/')) return handleConsent(request, response);
  if (request.url.startsWith('/lockers/')) return handleApiRequest(request, response);
  if (request.url !== '/set') return callback(request, response);
  // The response is the grants since the last change.
  options = await json(request);
  response.end(JSON.stringify(grants));
  grants = [];
});
process.send(issuer);
