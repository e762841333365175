import { encodeBase64 } from '../../http/bytes';
import { getHeader } from '../../http/headers';
import type { Credential } from '../../http/request-form';
import type { HttpRequest } from '../../http/types';
import { parseUrlParts } from '../../http/url';
import { createVariableMarker, splitVariableMarkers } from '../../http/variables';
import type { MockApi } from '../../mock';
import { matchOperation } from '../../openapi/validate/match-operation';
import type { StepUsage } from './usage';

/** A variable that a step puts where a security scheme expects its secret. */
export interface CredentialBinding {
  variable: string;
  credential: Credential;
  /** The variable's value, from the secret as the request builder stores it. */
  toValue(secret: string): string;
}

/** The text of `request` in the position of `credential`, without its prefix. */
function findCredentialText(
  { url, headers }: HttpRequest,
  { in: location, name, prefix }: Credential,
): string {
  if (location === 'query') return new URLSearchParams(parseUrlParts(url).query).get(name) ?? '';
  const value = (location === 'header' && getHeader(headers, name)) || '';
  return value.toLowerCase().startsWith(prefix.toLowerCase()) ? value.slice(prefix.length) : '';
}

function listBindings(text: string, credential: Credential, code: string): CredentialBinding[] {
  const bind = (part: string, toValue: CredentialBinding['toValue']): CredentialBinding[] => {
    const [segment, ...others] = splitVariableMarkers(part);
    return typeof segment === 'object' && others.length === 0
      ? [{ variable: segment.variable, credential, toValue }]
      : [];
  };
  if (credential.prefix !== 'Basic ')
    return bind(text, (secret) => (credential.in === 'query' ? encodeURIComponent(secret) : secret));
  if (text !== createVariableMarker()) return bind(text, encodeBase64);
  // curl encodes the value of `-u`, so a dry run does not show its variables.
  const [, option = ''] = /\s(?:-u|--user)\s+(\S+)/.exec(code.replace(/["']/g, '')) ?? [];
  const [user = '', password] = option
    .replace(/\$\{?(\w+)\}?/g, (_, name: string) => createVariableMarker(name))
    .split(':');
  if (password === undefined) return bind(user, (secret) => secret);
  return [
    ...bind(user, (secret) => secret.split(':')[0]!),
    ...bind(password, (secret) => secret.replace(/^[^:]*:?/, '')),
  ];
}

export function listCredentialBindings({ step, requests, readVariables }: StepUsage): CredentialBinding[] {
  const credentials = step.operation?.samples.form.security.flat() ?? [];
  return credentials
    .flatMap((credential) =>
      requests.flatMap((request) =>
        listBindings(findCredentialText(request, credential), credential, step.code.text),
      ),
    )
    .filter(({ variable }) => readVariables.includes(variable));
}

/** The id of an item that the sandbox starts with, if a request has the variable `name` in the position of one. */
export function findExampleId({ requests }: StepUsage, name: string, apis: MockApi[]): string | undefined {
  return requests
    .map((request) => {
      const [match] = matchOperation(apis, request).matches;
      if (!match) return undefined;
      const { path, parents, action } = match.operation;
      const segments = parseUrlParts(request.url).path.split('/');
      const template = path.split('/').at(segments.indexOf(createVariableMarker(name)) - segments.length);
      const reference = [...parents, action].find((candidate) => `{${candidate?.idParameter}}` === template);
      return reference && match.api.collections[reference.index]?.initialItems[0]?.id;
    })
    .find(Boolean);
}
