// A secret in a body is the string `$NAME`. The reader's value is a credential under that key, so the body never holds it.
import type { FormBody } from '../../http/request-form';
import type { BodyInput } from './body';
import { getCredentialValue, listRequiredCredentials } from './connection';
import { replaceJsonStrings } from './json-text';
import type { BuilderModel } from './types';

export const isSecretVariable = (value: unknown, { variables = [] }: FormBody): value is `$${string}` =>
  variables.some((name) => value === `$${name}`);

/** A variable that a security scheme also reads is that scheme's credential, as it is in the samples. */
export const getSecretKey = (model: BuilderModel, variable: string): string =>
  listRequiredCredentials(model).find((credential) => `$${credential.variable}` === variable)?.scheme ??
  variable;

export const getSecretValue = (model: BuilderModel, variable: string): string =>
  getCredentialValue(model, getSecretKey(model, variable));

/** The variables that `body` has now, each with its `$`. */
export function listSecretVariables(body: BodyInput | undefined): string[] {
  const variables = new Set<string>();
  if (body?.text && body.form.variables)
    replaceJsonStrings(
      body.text,
      (value) => void (isSecretVariable(value, body.form) && variables.add(value)),
    );
  return [...variables];
}

/** Replaces each variable in `json` for which the reader has entered a value. */
export const insertSecrets = (model: BuilderModel, form: FormBody, json: string): string =>
  form.variables
    ? replaceJsonStrings(
        json,
        (value) => (isSecretVariable(value, form) && getSecretValue(model, value)) || undefined,
      )
    : json;

/** The JSON of the variable for a field that the reader adds, such as `"$CLIENT_SECRET"` for `clientSecret`. */
export function findSecretJson(fieldName: string, { variables = [] }: FormBody): string | undefined {
  const normalize = (name: string): string => name.replace(/[\W_]/g, '').toUpperCase();
  const variable = variables.find((name) => normalize(name) === normalize(fieldName));
  return variable && `"$${variable}"`;
}
