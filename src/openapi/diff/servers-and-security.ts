import { stripParameterNames } from '../../http/url';
import { getServerUrl } from '../../http/build-request';
import type { Api, Exchange, SecurityScheme, Server } from '../model/types';
import { addTraces, createModification, formatCode, createAddition, createRemoval } from './differences';
import { pairByKeys } from '../../support/pair-by-key';
import type { Difference } from './types';

/** How a client uses a scheme, whatever its id is. */
function describeScheme({ type, in: location, name = '', scheme, openIdConnectUrl }: SecurityScheme): string {
  if (type === 'apiKey')
    return `a key in the ${location} ${formatCode(location === 'header' ? name.toLowerCase() : name)}`;
  if (type === 'openIdConnect') return `OpenID Connect at ${formatCode(openIdConnectUrl ?? '')}`;
  return type === 'http' ? `HTTP ${formatCode(scheme ?? '')}` : formatCode(type);
}

const describeFlows = ({ flows = {} }: SecurityScheme): string[] =>
  Object.entries(flows).map(([name, { tokenUrl, authorizationUrl }]) =>
    [
      `the flow ${formatCode(name)} at`,
      [authorizationUrl, tokenUrl].filter(Boolean).map(formatCode).join(' and '),
    ].join(' '),
  );

function compareSchemes(previous: SecurityScheme, current: SecurityScheme): Difference[] {
  const subject = `the security scheme ${formatCode(current.id)}`;
  if (describeScheme(previous) !== describeScheme(current))
    return [
      createModification(
        subject,
        `changed from ${describeScheme(previous)} to ${describeScheme(current)}`,
        true,
      ),
    ];
  const previousFlows = describeFlows(previous);
  const currentFlows = describeFlows(current);
  return [
    ...previousFlows
      .filter((flow) => !currentFlows.includes(flow))
      .map((flow) => createRemoval(`${flow} from ${subject}`)),
    ...currentFlows
      .filter((flow) => !previousFlows.includes(flow))
      .map((flow) => createAddition(`${flow} to ${subject}`)),
  ];
}

/** A change is breaking if credentials that were sufficient no longer satisfy any requirement. */
export function createSecurityComparer(
  oldApi: Api,
  newApi: Api,
): (before: Exchange, after: Exchange) => Difference[] {
  const pairs = pairByKeys(oldApi.securitySchemes, newApi.securitySchemes, (scheme) => [
    scheme.id,
    describeScheme(scheme),
  ]);
  const getCurrentId = (id: string): string => pairs.find(([previous]) => previous?.id === id)?.[1]?.id ?? id;
  const listRequirements = ({ security }: Exchange, rename = (id: string): string => id): string[][] =>
    (security.length > 0 ? security : [[]]).map((requirement) =>
      requirement
        .flatMap(({ scheme, scopes }) => [
          rename(scheme),
          ...scopes.map((scope) => `${rename(scheme)}: ${scope}`),
        ])
        .sort(),
    );
  const formatRequirements = (requirements: string[][]): string =>
    [...new Set(requirements.map((requirement) => requirement.map(formatCode).join(' and ') || 'none'))]
      .sort()
      .join(' or ');

  return (before, after) => {
    const previous = listRequirements(before, getCurrentId);
    const current = listRequirements(after);
    const isSufficient = (granted: string[]): boolean =>
      current.some((requirement) => requirement.every((item) => granted.includes(item)));
    const description = `changed from ${formatRequirements(listRequirements(before))} to ${formatRequirements(current)}`;
    const isUsed = ({ id }: SecurityScheme): boolean =>
      [previous, current].every((requirements) => requirements.flat().includes(id));
    return [
      ...(formatRequirements(previous) === formatRequirements(current)
        ? []
        : addTraces(
            [{ part: after, key: 'security' }],
            createModification('authentication', description, !previous.every(isSufficient)),
          )),
      ...pairs.flatMap(([previousScheme, currentScheme]) =>
        previousScheme && currentScheme && isUsed(currentScheme)
          ? addTraces([{ part: currentScheme }], ...compareSchemes(previousScheme, currentScheme))
          : [],
      ),
    ];
  };
}

const MAX_SERVER_URLS = 200;

/** Each URL of a server. A variable without an `enum` stays a `{name}` in the host, and its default in the path. */
function expandServerUrls(server: Server): string[] {
  const host = /^(.*?\/\/)?[^/]*/.exec(server.url)![0];
  const choices = server.variables.reduce<Record<string, string>[]>(
    (combinations, { name, default: defaultValue, enum: enumValues }) => {
      const values = enumValues ?? [
        host.includes(`{${name}}`) && !defaultValue.includes('/') ? `{${name}}` : defaultValue,
      ];
      return combinations
        .flatMap((combination) => values.map((value) => ({ ...combination, [name]: value })))
        .slice(0, MAX_SERVER_URLS);
    },
    [{}],
  );
  return choices.map((values) => getServerUrl(server, values).replace(/\/+$/, ''));
}

const listBaseUrls = ({ servers }: Exchange): string[] =>
  servers.length > 0 ? servers.flatMap(expandServerUrls) : [''];

const ORIGIN = /^([^/]*\/\/)?[^/]*/;

const joinBasePath = (base: string, { path }: Exchange): string =>
  stripParameterNames(base.replace(ORIGIN, '') + path);

/** The full request path, which is unchanged when a segment moves between the server URL and the path. */
export const getFullPath = (exchange: Exchange): string => joinBasePath(listBaseUrls(exchange)[0]!, exchange);

/** A server without a host matches any host. A localhost server has no clients. */
export function compareServers(before: Exchange, after: Exchange): Difference[] {
  const getOrigin = (base: string): string => stripParameterNames(ORIGIN.exec(base)![0]).toLowerCase();
  const isSame = (previous: string, current: string): boolean =>
    joinBasePath(previous, before) === joinBasePath(current, after) &&
    (!getOrigin(previous) || !getOrigin(current) || getOrigin(previous) === getOrigin(current));
  const previousUrls = listBaseUrls(before);
  const currentUrls = listBaseUrls(after);
  const removedUrls = previousUrls.filter(
    (previous) => !currentUrls.some((current) => isSame(previous, current)),
  );
  const addedUrls = currentUrls.filter(
    (current) => !previousUrls.some((previous) => isSame(previous, current)),
  );
  if (removedUrls.length + addedUrls.length === 0) return [];
  const formatUrls = (bases: string[]): string =>
    bases
      .slice(0, 3)
      .map((base) => formatCode(base || '/'))
      .join(', ') + (bases.length > 3 ? ' and more' : '');
  const isBreaking = removedUrls.some(
    (base) => !/\/\/(localhost|127\.0\.0\.1)(:|\/|$)/.test(base) || previousUrls.length === 1,
  );
  const server =
    after.servers.find((candidate) => expandServerUrls(candidate).includes(addedUrls[0]!)) ??
    after.servers[0];
  return addTraces(
    server ? [{ part: server, key: 'url' }] : [],
    removedUrls.length > 0 && addedUrls.length > 0
      ? createModification(
          'the server',
          `changed from ${formatUrls(removedUrls)} to ${formatUrls(addedUrls)}`,
          isBreaking,
        )
      : removedUrls.length > 0
        ? createRemoval(`the server ${formatUrls(removedUrls)}`, isBreaking)
        : createAddition(`the server ${formatUrls(addedUrls)}`),
  );
}
