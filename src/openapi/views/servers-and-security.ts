import { toCredential } from '../samples/request-form';
import { getListedSchemes } from '../model/listed-schemes';
import type { Exchange, SecurityScheme, Server } from '../model/types';
import { getOwnProperty } from '../../support/shared/own-property';
import { createEnumConstraint, createOptionalConstraint, formatDisplayValue } from './constraints';
import type { PageContext } from './page';
import type { Field } from './types';
import type { ViewTextKey } from '../shared/text-keys';

export const createServerFields = (page: PageContext, servers: Server[], prefix = ''): Field[] =>
  servers.map(({ url, name, description, variables }, index) => {
    const id = page.claimId(`${prefix}server-${index + 1}`);
    const fields = variables.map((variable): Field => ({
      id: page.claimId(`${id}.${variable.name}`),
      name: variable.name,
      description: page.describe(variable.description),
      facts: [
        ...(variable.enum ? [createEnumConstraint(variable.enum)] : []),
        ['Default', formatDisplayValue(variable.default)],
      ],
    }));
    return {
      id,
      name: url,
      description: page.describe(description),
      facts: name ? [['Name', name]] : undefined,
      inside: fields.length ? { kind: 'variables', fields } : undefined,
    };
  });

const TYPES: Record<string, string> = {
  bearer: 'Bearer token',
  basic: 'Basic authentication',
  apiKey: 'API key',
  oauth2: 'OAuth 2.0',
  openIdConnect: 'OpenID Connect',
  mutualTLS: 'mutual TLS',
};
const LOCATIONS: Record<string, ViewTextKey> = { header: 'Header', query: 'Query', cookie: 'Cookie' };

function createSchemeField(page: PageContext, scheme: SecurityScheme, prefix: string): Field {
  const credential = toCredential(scheme);
  const secret = scheme.isAwsSignature
    ? 'signature'
    : credential?.prefix === 'Basic '
      ? 'base64 of user:password'
      : credential?.variable.toLowerCase().replace('_', ' ');
  const usage =
    credential &&
    `${credential.name}${credential.in === 'header' ? ': ' : '='}${credential.prefix}<${secret}>`;
  const type =
    (scheme.isAwsSignature ? 'AWS IAM' : undefined) ??
    getOwnProperty(TYPES, scheme.type === 'http' ? `${scheme.scheme?.toLowerCase()}` : scheme.type) ??
    scheme.scheme ??
    scheme.type;
  return {
    id: page.claimId(`${prefix}auth.${scheme.id}`),
    name: scheme.id,
    type: scheme.bearerFormat ? `${type} (${scheme.bearerFormat})` : type,
    flags: scheme.deprecated ? ['deprecated'] : undefined,
    description: page.describe(scheme.description),
    facts: [
      ...createOptionalConstraint(LOCATIONS[credential?.in ?? ''] ?? 'Header', usage),
      ...createOptionalConstraint('Discovery URL', scheme.openIdConnectUrl),
      ...createOptionalConstraint('Metadata URL', scheme.oauth2MetadataUrl),
    ],
  };
}

/** A scheme with its OAuth flows and their scopes. */
export function createSchemeFieldWithFlows(page: PageContext, scheme: SecurityScheme, prefix = ''): Field {
  const field = createSchemeField(page, scheme, prefix);
  const flows = Object.entries(scheme.flows ?? {}).map(([name, flow]): Field => {
    const id = page.claimId(`${field.id}.${name}`);
    const scopes = Object.entries(flow.scopes ?? {}).map(([scope, text]) => ({
      id: page.claimId(`${id}.${scope}`),
      name: scope,
      description: page.describe(text),
    }));
    const constraints = [
      ...createOptionalConstraint('Authorization URL', flow.authorizationUrl),
      ...createOptionalConstraint('Device authorization URL', flow.deviceAuthorizationUrl),
      ...createOptionalConstraint('Token URL', flow.tokenUrl),
      ...createOptionalConstraint('Refresh URL', flow.refreshUrl),
    ];
    return {
      id,
      name,
      facts: constraints,
      inside: scopes.length ? { kind: 'scopes', fields: scopes } : undefined,
    };
  });
  return flows.length ? { ...field, inside: { kind: 'flows', fields: flows } } : field;
}

export const createSecurityFields = (page: PageContext, { security }: Exchange, prefix: string): Field[][] =>
  security
    .filter((requirement) => requirement.length)
    .map((requirement) =>
      requirement.map(({ scheme: id, scopes }) => {
        const scheme = page.api.securitySchemes.find((candidate) => candidate.id === id) ?? { id, type: '' };
        // The introduction describes the flows of a listed scheme.
        const isListed = getListedSchemes(page.api).includes(scheme);
        const field = (isListed ? createSchemeField : createSchemeFieldWithFlows)(page, scheme, prefix);
        if (scopes.length) field.facts!.push(['Scopes', ...scopes]);
        if (scheme.flows && isListed)
          field.link = { label: page.api.title, href: `${page.api.pagePath}#api-authentication` };
        return field;
      }),
    );
