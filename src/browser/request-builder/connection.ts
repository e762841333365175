import { getServerUrl } from '../../http/build-request';
import { fromByteString } from '../../http/bytes';
import type { Credential, ServerTemplate } from '../../http/request-form';
import { getOwnProperty } from '../../support/shared/own-property';
import type { FieldError, BuilderModel, ServerChoice } from './types';

/** The base URL of requests to the sandbox. No host has this name. */
export const SANDBOX_URL = 'https://sandbox.invalid';

export const isSandboxSelected = ({ samples, connection }: BuilderModel): boolean =>
  samples.sandbox && (!samples.tryIt || connection.target !== 'server');

/** The sandbox accepts any secret, so a reader needs none. */
export const getSandboxSecret = ({ prefix }: Credential): string =>
  prefix === 'Basic ' ? 'sandbox:sandbox' : 'sandbox';

export const getServersKey = ({ samples }: BuilderModel): string =>
  JSON.stringify(samples.form.servers.map(({ url }) => url));

const getHostTemplate = (url: string): string | undefined => /^\w+:\/\/[^/]+/.exec(url)?.[0];

/** The index in `servers` of the counterpart of `previous`, such as the sandbox of another version, or -1. */
function findEquivalentServer(servers: ServerTemplate[], previous: ServerTemplate): number {
  const keyGetters: ((server: ServerTemplate) => string | undefined)[] = [
    ({ url }) => url,
    ({ name, description }) => name ?? description,
    ({ url }) => getHostTemplate(url),
  ];
  const indexes = keyGetters.map((getKey) =>
    servers.findIndex((server) => getKey(server) && getKey(server) === getKey(previous)),
  );
  return indexes.find((index) => index >= 0) ?? -1;
}

/** Credentials are shared by all versions and operations, so the server that they were entered for is too. */
export function getServerChoice(model: BuilderModel): ServerChoice {
  const { servers, lastServer } = model.connection;
  const explicitChoice = servers[getServersKey(model)];
  if (explicitChoice || !lastServer) return explicitChoice ?? { index: 0, variables: {} };
  const { choice, template } = lastServer;
  const index = template ? findEquivalentServer(model.samples.form.servers, template) : -1;
  return index >= 0 ? { ...choice, index } : { index: 0, variables: {}, customUrl: choice.customUrl };
}

export function getBaseUrlText(model: BuilderModel): string {
  const { index, variables, customUrl } = getServerChoice(model);
  return customUrl ?? getServerUrl(model.samples.form.servers[index], variables);
}

const parseHttpUrl = (text: string): URL | undefined =>
  /^https?:\/\/[^/\s]/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;

/** Normalized as `fetch` will normalize it, so that the samples show the URL that is requested. */
export function getBaseUrl(model: BuilderModel): string {
  const text = getBaseUrlText(model).trim();
  const url = parseHttpUrl(text);
  if (!url || /[{}]/.test(text)) return text;
  return url.origin + url.pathname;
}

export function validateBaseUrl(model: BuilderModel): FieldError[] {
  if (isSandboxSelected(model)) return [];
  const { t, samples } = model;
  const text = getBaseUrlText(model).trim();
  const url = parseHttpUrl(text);
  const reject = (message: string): FieldError[] => [{ message, isBlocking: true }];
  // A relative URL would send credentials to this site. A sample reads the host from a variable.
  if (!url) return samples.tryIt ? reject(t('Enter a base URL that starts with https:// or http://.')) : [];
  if (/[{}]/.test(text)) return reject(t('Fill in the part of the base URL that is in braces.'));
  if (/[?#]/.test(text))
    return reject(t('A base URL cannot have a query or a fragment. Remove the ? or # and what follows it.'));
  if (url.username || url.password) return reject(t('A base URL cannot have a user name or a password.'));
  return [];
}

export const getSecurityLabel = (credentials: Credential[]): string =>
  credentials.map(({ scheme }) => scheme).join(' + ');

export const getCredentialValue = ({ connection }: BuilderModel, scheme: string): string =>
  getOwnProperty(connection.credentials, scheme) ?? '';

/** A reader may paste `Bearer abc`, or the whole header, but the request adds the prefix itself. */
export function removeCredentialPrefix({ prefix }: Credential, text: string): string {
  const [, scheme, secret] = /^\s*(?:authorization:\s*)?(\S+)\s+(\S.*)$/is.exec(text) ?? [];
  if (!secret || `${scheme} `.toLowerCase() !== prefix.toLowerCase()) return text;
  if (prefix !== 'Basic ') return secret;
  const isBase64 = /^([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?\s*$/i.test(secret);
  return isBase64 ? fromByteString(atob(secret)) : secret;
}

/** The security requirement that the reader selected last, else one with a credential, else the first. */
export function getSecurityIndex(model: BuilderModel): number {
  const { security } = model.samples.form;
  const names = security.map(getSecurityLabel);
  const candidates = [
    ...model.connection.schemes.map((name) => names.indexOf(name)),
    security.findIndex((credentials) => credentials.some(({ scheme }) => getCredentialValue(model, scheme))),
    security.findIndex((credentials) => credentials.length),
  ];
  return candidates.find((index) => index >= 0) ?? 0;
}

export const listRequiredCredentials = (model: BuilderModel): Credential[] =>
  model.samples.form.security[getSecurityIndex(model)] ?? [];
