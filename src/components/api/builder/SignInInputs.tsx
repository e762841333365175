import { useEffect, useReducer, type ReactElement } from 'react';
import type { OAuthFlowName } from '../../../openapi/shared/builder-rules';
import { getOwnProperty } from '../../../support/shared/own-property';
import { Actions, Button, SendButton, TextControl } from './Control';
import { updateSignIn, setCredential } from '../../../browser/request-builder/actions';
import type { BuilderModel, SignInState, OAuthTokens } from '../../../browser/request-builder/types';
import * as styles from './RequestBuilder.module.css';
import {
  getCallbackUrl,
  hasExpired,
  renewTokens,
  signIn,
  getSignInForm,
} from '../../../browser/request-builder/sign-in';

/** The longest delay that `setTimeout` accepts. */
const MAX_DELAY_MS = 2 ** 31 - 1;

function useScheduledRender(time: number | undefined): void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = time && setTimeout(render, Math.min(time - Date.now(), MAX_DELAY_MS));
    return () => clearTimeout(timer);
  }, [time]);
}

/** A warning if `tokens` have expired or lack a scope of this operation. */
function describeTokenStatus(
  { rules, t }: BuilderModel,
  scheme: string,
  tokens: OAuthTokens,
): string | undefined {
  if (hasExpired(tokens) && !tokens.renew) return t('The token has expired. Sign in again.');
  const missingScopes = (getOwnProperty(rules.scopes, scheme) ?? []).filter(
    (scope) => !tokens.scopes.includes(scope),
  );
  if (!missingScopes.length) return undefined;
  return t('The token was not granted {scopes}. Sign in again if the API refuses it.', {
    scopes: missingScopes.join(', '),
  });
}

export function SignInInputs({
  model,
  scheme,
}: {
  model: BuilderModel;
  scheme: string;
}): ReactElement | null {
  const { t } = model;
  const { values, flow, flows } = getSignInForm(model, scheme) ?? {};
  useScheduledRender(values?.tokens?.expiresAt);
  if (!values || !flow || !flows) return null;
  const { tokens, progress } = values;
  const update = (changes: SignInState): void => updateSignIn(model, scheme, changes);
  const names = { authorizationCode: t('Authorization code'), clientCredentials: t('Client credentials') };
  const failure = values.failure ?? (tokens && describeTokenStatus(model, scheme, tokens));
  const expiryTime =
    tokens?.expiresAt &&
    new Date(tokens.expiresAt).toLocaleTimeString(document.documentElement.lang || undefined);
  const success =
    tokens &&
    (expiryTime && !tokens.renew ? t('Signed in until {time}.', { time: expiryTime }) : t('Signed in.'));
  return (
    <>
      {flows.length > 1 && (
        <TextControl
          label={t('Flow')}
          value={flow.name}
          options={flows.map(({ name }) => [name, names[name]])}
          onChange={(name) => update({ flow: name as OAuthFlowName })}
        />
      )}
      <TextControl
        label={t('Client ID')}
        value={values.clientId}
        onChange={(clientId) => update({ clientId })}
      />
      <TextControl
        label={t('Client secret')}
        hint={flow.name === 'authorizationCode' && t('if it has one')}
        isSecret={!model.connection.showsCredentials}
        value={values.clientSecret}
        onChange={(clientSecret) => update({ clientSecret })}
      />
      {values.clientSecret && (
        <TextControl
          label={t('Secret sent as')}
          value={values.secretLocation}
          options={[
            ['header', t('Basic authentication')],
            ['body', t('A form field')],
          ]}
          onChange={(location) => update({ secretLocation: location as SignInState['secretLocation'] })}
        />
      )}
      <TextControl label={t('Scopes')} value={values.scopes} onChange={(scopes) => update({ scopes })} />
      <Actions>
        <SendButton onSend={() => signIn(model, scheme)}>{t('Sign in')}</SendButton>
        {tokens?.renew && (
          <SendButton onSend={() => renewTokens(model, scheme, tokens)}>{t('Refresh the token')}</SendButton>
        )}
        {tokens && <Button onClick={() => setCredential(model, scheme, '')}>{t('Sign out')}</Button>}
      </Actions>
      <div
        role="status"
        className={styles.status}
        data-valid={progress || !(failure ?? success) ? undefined : !failure}
      >
        {progress ?? failure ?? success}
      </div>
      {flow.name === 'authorizationCode' && values.clientId !== model.api.client.clientId && (
        <p>{t('The client must allow the redirect URI {address}.', { address: getCallbackUrl() })}</p>
      )}
    </>
  );
}
