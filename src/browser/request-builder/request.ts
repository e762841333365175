import { buildRequest } from '../../http/build-request';
import type { RequestInput } from '../../http/request-form';
import type { HttpRequest } from '../../http/types';
import {
  getBaseUrl,
  validateBaseUrl,
  getCredentialValue,
  listRequiredCredentials,
  getSandboxSecret,
  getSecurityIndex,
  SANDBOX_URL,
  removeCredentialPrefix,
} from './connection';
import { getBodyInput } from './body';
import { listBodyErrors } from './body-errors';
import { getSecretValue, insertSecrets, listSecretVariables } from './body-secrets';
import { listParameterErrors, listParameterFields } from './parameters';
import type { BuilderModel } from './types';

export const listSelectedFiles = (model: BuilderModel): File[] =>
  getBodyInput(model)?.fields?.flatMap(({ files = [] }) => files) ?? [];

/** The source of both the samples and the request. Without `withSecrets`, a sample reads a variable. */
export function toRequestInput(model: BuilderModel, withSecrets: boolean): RequestInput {
  const body = getBodyInput(model);
  const secrets = listRequiredCredentials(model).map((credential) => [
    credential.scheme,
    removeCredentialPrefix(credential, getCredentialValue(model, credential.scheme)),
  ]);
  const fileTypes = Object.fromEntries(listSelectedFiles(model).map(({ name, type }) => [name, type]));
  return {
    server: getBaseUrl(model),
    security: getSecurityIndex(model),
    credentials: Object.fromEntries(withSecrets ? secrets : []),
    values: listParameterFields(model).map(({ value }) => value),
    body:
      body?.text === undefined
        ? undefined
        : {
            index: body.index,
            text: withSecrets ? insertSecrets(model, body.form, body.text) : body.text,
            fileTypes,
          },
  };
}

/** Throws an error with a message for the reader if an input prevents sending. */
export function assertValidInputs(model: BuilderModel): void {
  const { t } = model;
  const body = getBodyInput(model);
  const error = [
    ...validateBaseUrl(model),
    ...listParameterFields(model).flatMap((field) => listParameterErrors(model, field)),
    ...((body && listBodyErrors(model, body)) ?? []),
  ].find(({ isBlocking }) => isBlocking);
  if (error) throw new Error(t('Nothing was sent. {reason}', { reason: error.message }));
  const name = listSecretVariables(body).find((variable) => !getSecretValue(model, variable));
  if (name) throw new Error(t('Nothing was sent. {reason}', { reason: t('Fill in {name}.', { name }) }));
  if (body?.fields?.some(({ files, value }) => files?.length === 0 && value !== undefined))
    throw new Error(t('Choose the file to send.'));
}

/** The request that the samples show, without the credentials that are empty. */
export function toHttpRequest(model: BuilderModel): HttpRequest {
  const { form } = model.samples;
  const security = form.security.map((credentials) =>
    credentials.filter(({ scheme }) => getCredentialValue(model, scheme)),
  );
  return buildRequest({ ...form, security }, toRequestInput(model, true));
}

/** The request that the samples show, with the sandbox's base URL and credentials. */
export function toSandboxRequest(model: BuilderModel): HttpRequest {
  const secrets = listRequiredCredentials(model).map((credential) => [
    credential.scheme,
    getSandboxSecret(credential),
  ]);
  const input = {
    ...toRequestInput(model, false),
    server: SANDBOX_URL,
    credentials: Object.fromEntries(secrets),
  };
  return buildRequest(model.samples.form, input);
}
