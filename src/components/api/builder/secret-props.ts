import { setCredential } from '../../../browser/request-builder/actions';
import { getSecretKey, getSecretValue } from '../../../browser/request-builder/body-secrets';
import type { BuilderModel } from '../../../browser/request-builder/types';
import type { TextInputProps } from './Control';

/** Binds an input to the secret that `variable`, such as `$SECRET`, stands for in a body. */
export const getSecretProps = (model: BuilderModel, variable: string): TextInputProps => ({
  placeholder: variable,
  isSecret: !model.connection.showsCredentials,
  value: getSecretValue(model, variable),
  onChange: (secret) => setCredential(model, getSecretKey(model, variable), secret),
});
