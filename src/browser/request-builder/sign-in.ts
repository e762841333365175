import { CALLBACK_PATH, type OAuthFlow } from '../../openapi/shared/builder-rules';
import { toSiteUrl } from '../url';
import type { Translate } from '../layout-data';
import { getOwnProperty } from '../../support/shared/own-property';
import { getBaseUrl, listRequiredCredentials } from './connection';
import { updateSignIn, getCurrentModel, setCredential } from './actions';
import type { BuilderModel, SignInState, OAuthTokens } from './types';
import type { SignInOptions } from './oauth';
import { waitForCallback, openProviderWindow } from './provider-window';
import { SignInError } from './token-response';

/** A token that expires within this time might expire in transit. */
const EXPIRY_MARGIN_MS = 1000;

export const getCallbackUrl = (): string => location.origin + toSiteUrl(CALLBACK_PATH);

export const hasExpired = ({ expiresAt = Infinity }: OAuthTokens): boolean =>
  Date.now() >= expiresAt - EXPIRY_MARGIN_MS;

type SignInValues = SignInState &
  Required<Pick<SignInState, 'clientId' | 'clientSecret' | 'secretLocation' | 'scopes'>>;

/** The reader's values over the defaults from the settings and the operation. Unset if `scheme` has no flow. */
export function getSignInForm(
  { api, rules, connection }: BuilderModel,
  scheme: string,
): { values: SignInValues; flow: OAuthFlow; flows: OAuthFlow[] } | undefined {
  const flows = getOwnProperty(api.flows, scheme) ?? [];
  const signInState = getOwnProperty(connection.signIns, scheme);
  const flow = flows.find(({ name }) => name === signInState?.flow) ?? flows[0];
  if (!flow) return undefined;
  const identity = flow.discoveryUrl && flow.name === 'authorizationCode' ? ['openid'] : [];
  const scopes = [
    ...new Set([...identity, ...api.client.scopes, ...(getOwnProperty(rules.scopes, scheme) ?? [])]),
  ].join(' ');
  const defaults = {
    clientId: api.client.clientId ?? '',
    clientSecret: '',
    secretLocation: 'header',
    scopes,
  } as const;
  return { values: { ...defaults, ...signInState }, flow, flows };
}

const describeSignInError = (error: unknown, t: Translate): string =>
  error instanceof SignInError
    ? error.message
    : t('Signing in failed: {reason}', { reason: (error as Error).message });

/** A new attempt aborts the previous one. */
let attempt: AbortController | undefined;

export async function signIn(model: BuilderModel, scheme: string): Promise<void> {
  const { t } = model;
  const { values, flow } = getSignInForm(model, scheme)!;
  const report = (changes: SignInState): void =>
    updateSignIn(model, scheme, { progress: undefined, failure: undefined, ...changes });
  const login: SignInOptions = {
    flow,
    t,
    baseUrl: getBaseUrl(model),
    parameters: model.api.client.parameters,
    secretLocation: values.secretLocation,
    clientId: values.clientId.trim(),
    clientSecret: values.clientSecret.trim(),
    scopes: values.scopes.split(/\s+/).filter(Boolean),
  };
  if (!login.clientId) return report({ failure: t('Enter the client ID.') });
  attempt?.abort();
  const { signal } = (attempt = new AbortController());
  const popup = flow.name === 'authorizationCode' ? openProviderWindow() : undefined;
  if (popup === null)
    return report({
      failure: t('The browser blocked the sign-in window. Allow pop-ups here, and sign in again.'),
    });
  signal.addEventListener('abort', () => report({}));
  report({ progress: popup ? t('Finish signing in, in the other window.') : t('Signing in…') });
  const callbackFailures = {
    closed: t('The sign-in window was closed before it finished. Sign in again.'),
    stateMismatch: t('The provider’s answer had the wrong state, so it was not used. Sign in again.'),
  };
  try {
    const oauth = await import('./oauth');
    const tokens = await (popup
      ? oauth.runAuthorizationCodeFlow(login, getCallbackUrl(), (url, state) =>
          waitForCallback(popup, { url, state, signal }, (event) =>
            report({ failure: callbackFailures[event] }),
          ),
        )
      : oauth.runClientCredentialsFlow(login));
    if (!signal.aborted) setCredential(model, scheme, tokens.accessToken, tokens);
  } catch (error) {
    if (!signal.aborted) report({ failure: describeSignInError(error, t) });
  } finally {
    popup?.close();
  }
}

/** A refresh token may be single-use, so concurrent callers share one request. */
const renewals = new WeakMap<OAuthTokens, Promise<OAuthTokens>>();

/** Returns whether it succeeded. A failure is recorded in the sign-in state. */
export async function renewTokens(
  model: BuilderModel,
  scheme: string,
  tokens: OAuthTokens,
): Promise<boolean> {
  const isCurrent = (): boolean =>
    getOwnProperty(getCurrentModel(model).connection.signIns, scheme)?.tokens === tokens;
  if (!renewals.has(tokens)) renewals.set(tokens, tokens.renew!());
  try {
    const next = await renewals.get(tokens)!;
    if (isCurrent()) setCredential(model, scheme, next.accessToken, next);
    return true;
  } catch (error) {
    renewals.delete(tokens);
    const failure = describeSignInError(error, model.t);
    if (isCurrent()) updateSignIn(model, scheme, { failure });
    return false;
  }
}

/** Renews the tokens that a request needs. Throws if the reader must sign in again. */
export async function renewExpiredTokens(model: BuilderModel): Promise<void> {
  const { t } = model;
  for (const { scheme } of listRequiredCredentials(model)) {
    const tokens = getOwnProperty(model.connection.signIns, scheme)?.tokens;
    if (!tokens || !hasExpired(tokens)) continue;
    if (!tokens.renew || !(await renewTokens(model, scheme, tokens)))
      throw new Error(
        t('Nothing was sent. {reason}', { reason: t('The token has expired. Sign in again.') }),
      );
  }
}
