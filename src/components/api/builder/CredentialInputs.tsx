import { Fragment, type ReactElement } from 'react';
import { toIndexedOptions, TextControl } from './Control';
import { InputSection } from './InputSection';
import {
  getCredentialValue,
  listRequiredCredentials,
  getSecurityLabel,
  getSecurityIndex,
  isSandboxSelected,
} from '../../../browser/request-builder/connection';
import { updateConnection, setCredential } from '../../../browser/request-builder/actions';
import type { BuilderModel } from '../../../browser/request-builder/types';
import { SignInInputs } from './SignInInputs';

interface CredentialInputsProps {
  model: BuilderModel;
  /** The request is not sent without them, as in a guide. */
  isRequired?: boolean;
}

export function CredentialInputs({ model, isRequired }: CredentialInputsProps): ReactElement | null {
  const { t, samples, connection } = model;
  if (!samples.form.security.some((credentials) => credentials.length)) return null;
  const names = samples.form.security.map(getSecurityLabel);
  const requiredCredentials = listRequiredCredentials(model);
  const selectScheme = (name: string): void =>
    updateConnection(model, ({ schemes }) => ({ schemes: [...new Set([name, ...schemes])] }));
  return (
    <InputSection title={t('Authentication')}>
      {new Set(names).size > 1 && (
        <TextControl
          label={t('Scheme')}
          value={`${getSecurityIndex(model)}`}
          options={toIndexedOptions(names.map((name) => name || t('None'))).filter(
            (_, position) => names.indexOf(names[position]!) === position,
          )}
          onChange={(index) => selectScheme(names[Number(index)]!)}
        />
      )}
      {requiredCredentials.map(({ scheme, name, prefix }) => (
        <Fragment key={scheme}>
          <TextControl
            label={scheme}
            isRequired={isRequired}
            hint={prefix === 'Basic ' ? t('user:password') : prefix ? t('token') : name}
            isSecret={!connection.showsCredentials}
            value={getCredentialValue(model, scheme)}
            onChange={(value) => setCredential(model, scheme, value)}
          />
          <SignInInputs model={model} scheme={scheme} />
        </Fragment>
      ))}
      <p>
        {t('Credentials stay in this tab’s memory until you reload it.')}{' '}
        {samples.tryIt &&
          !isRequired &&
          !isSandboxSelected(model) &&
          requiredCredentials.some(({ scheme }) => !getCredentialValue(model, scheme)) &&
          t('An empty one is left out of the request, and the sample reads it from a variable.')}
      </p>
    </InputSection>
  );
}
