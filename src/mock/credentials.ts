import { getHeader } from '../http/headers';
import type { Credential } from '../http/request-form';
import type { HttpHeader, HttpRequest } from '../http/types';
import { parseCookieFields, parseQueryFields } from '../openapi/validate/request-values';
import { MockError } from './errors';

function hasCredential(request: HttpRequest, { in: location, name, prefix }: Credential): boolean {
  if (location !== 'header') {
    const fields = location === 'query' ? parseQueryFields(request.url) : parseCookieFields(request);
    return fields.some((field) => field.name === name && field.value);
  }
  const value = getHeader(request.headers, name)?.trim() ?? '';
  return value.length > prefix.length && value.toLowerCase().startsWith(prefix.toLowerCase());
}

function describeCredential({ in: location, name, prefix }: Credential): string {
  if (prefix) return `the header "${name}: ${prefix}…"`;
  return `the ${location === 'query' ? 'query parameter' : location} "${name}"`;
}

/** Throws unless `request` has all the credentials of one of the `alternatives`. Any value is accepted. */
export function assertCredentials(request: HttpRequest, alternatives: Credential[][]): void {
  const isSatisfied = (credentials: Credential[]): boolean =>
    credentials.every((credential) => hasCredential(request, credential));
  if (alternatives.length === 0 || alternatives.some(isSatisfied)) return;
  const expected = new Set(
    alternatives.map((credentials) => credentials.map(describeCredential).join(' and ')),
  );
  const schemes = new Set(alternatives.flat().flatMap(({ prefix }) => prefix.trim() || []));
  const challenges = [...schemes].map((scheme): HttpHeader => ['WWW-Authenticate', `${scheme} realm="mock"`]);
  throw new MockError(
    401,
    `Send ${[...expected].join(', or ')}. The mock accepts any value.`,
    [],
    challenges,
  );
}
