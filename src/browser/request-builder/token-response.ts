import { tryParseJson } from '../../http/body';
import { toJsonObject, toOptionalString, toStringArray, type JsonObject } from '../../json-schema/json-value';
import { getOwnProperty } from '../../support/shared/own-property';
import type { Translate } from '../layout-data';

export interface TokenResponse {
  accessToken: string;
  refreshToken?: string;
  lifetimeSeconds?: number;
  /** Unset if the provider does not list them. */
  scopes?: string[];
}

/** An error whose message is translated, and complete for the reader. */
export class SignInError extends Error {}

/** `code` and `description` are a provider's `error` and `error_description`. */
export function createProviderError(
  code: string,
  description: string | undefined,
  t: Translate,
): SignInError {
  const fixes: Record<string, string> = {
    access_denied: t('Sign in again and allow access.'),
    invalid_client: t('Check the client ID and its secret.'),
    invalid_scope: t('Check the scopes.'),
    invalid_grant: t('Sign in again.'),
  };
  const reason = description ? `${code}: ${description}` : code;
  const fix = getOwnProperty(fixes, code) ?? t('Check how the client is registered, or paste a token.');
  return new SignInError(`${t('The provider refused ({reason}).', { reason })} ${fix}`);
}

/** Some providers respond with a URL-encoded form. */
const parseFields = (text: string): JsonObject =>
  /^\w+=/.test(text)
    ? Object.fromEntries(new URLSearchParams(text.trim()))
    : toJsonObject(tryParseJson(text));

/**
 * Reads a token endpoint's response, and throws a `SignInError` if it has no token. It accepts more than RFC 6749 and
 * oauth4webapi do, as providers send null fields, `scope` as an array, and errors with the status 200. `token_type` is
 * ignored, since the spec's scheme determines how the token is sent, and so is an ID token.
 */
export function parseTokenResponse(status: number, text: string, t: Translate): TokenResponse {
  const fields = parseFields(text);
  const accessToken = toOptionalString(fields.access_token);
  if (status < 300 && accessToken) {
    const lifetimeSeconds = Number(fields.expires_in);
    const scopes = toStringArray(fields.scope).flatMap((scope) => scope.match(/[^\s,]+/g) ?? []);
    return {
      accessToken,
      refreshToken: toOptionalString(fields.refresh_token),
      lifetimeSeconds: lifetimeSeconds > 0 ? lifetimeSeconds : undefined,
      scopes: scopes.length > 0 ? scopes : undefined,
    };
  }
  const code = typeof fields.error === 'string' ? toOptionalString(fields.error) : undefined;
  const description = toOptionalString(
    fields.error_description ?? fields.message ?? toJsonObject(fields.error).message,
  );
  if (code || description || (status >= 400 && status < 500))
    throw createProviderError(code ?? `HTTP ${status}`, description, t);
  throw new SignInError(
    t('The provider responded with the status {status} and no access token. Try again, or paste a token.', {
      status,
    }),
  );
}
