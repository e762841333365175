// Loads when a reader first signs in.
import * as oauth from 'oauth4webapi';
import { percentEncode } from '../../http/serialize';
import { toJsonObject, toOptionalString } from '../../json-schema/json-value';
import type { OAuthFlow } from '../../openapi/shared/builder-rules';
import type { Translate } from '../layout-data';
import type { OAuthTokens } from './types';
import { isLoopback, TIMEOUT_SECONDS, describeNetworkError } from './network-error';
import { createProviderError, parseTokenResponse, SignInError } from './token-response';

export interface SignInOptions {
  flow: OAuthFlow;
  /** The base of relative URLs in the spec. */
  baseUrl: string;
  clientId: string;
  clientSecret: string;
  secretLocation: 'header' | 'body';
  scopes: string[];
  parameters: Record<string, string>;
  t: Translate;
}

/** Opens the provider's page, and returns the query of the callback that has this `state`. */
type Authorize = (url: URL, state: string) => Promise<URLSearchParams>;

/** Secrets are sent over plain HTTP only to loopback. */
function resolveSecureUrl(endpoint: string | undefined, { baseUrl, t }: SignInOptions): URL {
  if (!endpoint)
    throw new Error(t('The provider does not offer this flow. Choose another, or paste a token.'));
  const base = /^https?:/i.test(endpoint) ? endpoint : baseUrl;
  const url = URL.canParse(endpoint, base) ? new URL(endpoint, base) : undefined;
  if (url && (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url)))) return url;
  throw new Error(
    t('Signing in needs an https:// address, and {address} is not one.', { address: url?.href ?? endpoint }),
  );
}

async function fetchFromProvider(
  endpoint: string,
  init: RequestInit,
  settings: SignInOptions,
): Promise<Response> {
  const url = resolveSecureUrl(endpoint, settings);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  return fetch(url, { ...init, signal, credentials: 'omit', referrerPolicy: 'no-referrer' }).catch(
    (error) => {
      throw new Error(describeNetworkError(error, url, settings.t));
    },
  );
}

async function discoverServer(settings: SignInOptions): Promise<oauth.AuthorizationServer> {
  const { discoveryUrl, authorizationUrl, tokenUrl } = settings.flow;
  if (!discoveryUrl) {
    const token = resolveSecureUrl(tokenUrl, settings);
    return { issuer: token.origin, authorization_endpoint: authorizationUrl, token_endpoint: token.href };
  }
  // A spec names the discovery document but not the issuer, so the document's `issuer` is trusted.
  const response = await fetchFromProvider(discoveryUrl, {}, settings);
  const metadata = toJsonObject(await response.json().catch(() => undefined));
  const issuer = toOptionalString(metadata.issuer);
  if (!response.ok || !issuer)
    throw new SignInError(settings.t('{address} is not an OpenID configuration.', { address: response.url }));
  const token = resolveSecureUrl(toOptionalString(metadata.token_endpoint), settings);
  return { ...metadata, issuer, token_endpoint: token.href } as oauth.AuthorizationServer;
}

/** The library's version also encodes `-`, `_`, `.` and `~`, which many providers do not decode. */
const createBasicAuthentication =
  ({ clientId, clientSecret }: SignInOptions): oauth.ClientAuth =>
  (_server, _client, _body, headers) =>
    headers.set(
      'Authorization',
      `Basic ${btoa(`${percentEncode(clientId)}:${percentEncode(clientSecret)}`)}`,
    );

function getClientAuthentication(settings: SignInOptions): oauth.ClientAuth {
  if (!settings.clientSecret) return oauth.None();
  return settings.secretLocation === 'body'
    ? oauth.ClientSecretPost(settings.clientSecret)
    : createBasicAuthentication(settings);
}

/** The leading arguments and the options of every token request. */
function createClient(server: oauth.AuthorizationServer, settings: SignInOptions) {
  const options: oauth.TokenEndpointRequestOptions = {
    // `fetchFromProvider` requires https://, except on loopback.
    [oauth.allowInsecureRequests]: true,
    [oauth.customFetch]: (endpoint, init) => fetchFromProvider(endpoint, init, settings),
  };
  const client = { client_id: settings.clientId };
  return { grantArguments: [server, client, getClientAuthentication(settings)] as const, options };
}

async function readTokens(
  response: Response,
  settings: SignInOptions,
  createRenewer: (refreshToken?: string) => OAuthTokens['renew'],
): Promise<OAuthTokens> {
  const text = await response.text().catch(() => '');
  const { accessToken, refreshToken, lifetimeSeconds, scopes } = parseTokenResponse(
    response.status,
    text,
    settings.t,
  );
  return {
    accessToken,
    expiresAt: lifetimeSeconds && Date.now() + lifetimeSeconds * 1000,
    scopes: scopes ?? settings.scopes,
    renew: createRenewer(refreshToken),
  };
}

function createRefresher(
  server: oauth.AuthorizationServer,
  settings: SignInOptions,
  token?: string,
): OAuthTokens['renew'] {
  if (!token) return undefined;
  return async () => {
    const endpoint = resolveSecureUrl(settings.flow.refreshUrl ?? server.token_endpoint, settings).href;
    const { grantArguments, options } = createClient({ ...server, token_endpoint: endpoint }, settings);
    const response = await oauth.refreshTokenGrantRequest(...grantArguments, token, options);
    return readTokens(response, settings, (nextToken) =>
      createRefresher(server, settings, nextToken ?? token),
    );
  };
}

/** Returns the parameters that the token request needs. `query` is the callback's, and has the expected `state`. */
function validateCallback(
  server: oauth.AuthorizationServer,
  { flow, clientId, t }: SignInOptions,
  query: URLSearchParams,
  state: string,
): URLSearchParams {
  const errorCode = query.get('error');
  if (errorCode) throw createProviderError(errorCode, query.get('error_description') ?? undefined, t);
  const createError = (name: string): SignInError =>
    new SignInError(
      `${t('The provider’s response has no valid {name} parameter.', { name })} ${t('Check how the client is registered, or paste a token.')}`,
    );
  const code = query.get('code');
  if (!code) throw createError('code');
  // Without a discovery document, the issuer is unknown.
  const issuer = flow.discoveryUrl && query.get('iss');
  const parameters = new URLSearchParams({ code, state, ...(issuer && { iss: issuer }) });
  try {
    return oauth.validateAuthResponse(server, { client_id: clientId }, parameters, state);
  } catch {
    throw createError('iss');
  }
}

const getGrantParameters = ({ parameters, scopes }: SignInOptions): Record<string, string> => ({
  ...parameters,
  ...(scopes.length > 0 && { scope: scopes.join(' ') }),
});

export async function runClientCredentialsFlow(settings: SignInOptions): Promise<OAuthTokens> {
  const server = await discoverServer(settings);
  const { grantArguments, options } = createClient(server, settings);
  const response = await oauth.clientCredentialsGrantRequest(
    ...grantArguments,
    getGrantParameters(settings),
    options,
  );
  return readTokens(response, settings, () => () => runClientCredentialsFlow(settings));
}

export async function runAuthorizationCodeFlow(
  settings: SignInOptions,
  callback: string,
  authorize: Authorize,
): Promise<OAuthTokens> {
  if (!isSecureContext) throw new Error(settings.t('Signing in needs this site to be served over https://.'));
  const server = await discoverServer(settings);
  const state = oauth.generateRandomState();
  const verifier = oauth.generateRandomCodeVerifier();
  const url = resolveSecureUrl(server.authorization_endpoint, settings);
  const query = {
    ...getGrantParameters(settings),
    response_type: 'code',
    client_id: settings.clientId,
    redirect_uri: callback,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  };
  // OpenID Connect gives a refresh token only after asking for consent.
  if (settings.flow.discoveryUrl && settings.scopes.includes('offline_access'))
    url.searchParams.set('prompt', 'consent');
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);

  const code = validateCallback(server, settings, await authorize(url, state), state);
  const { grantArguments, options } = createClient(server, settings);
  const response = await oauth.authorizationCodeGrantRequest(
    ...grantArguments,
    code,
    callback,
    verifier,
    options,
  );
  return readTokens(response, settings, (refreshToken) => createRefresher(server, settings, refreshToken));
}
