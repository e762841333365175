import escapeRegExp from 'lodash/escapeRegExp.js';
import words from 'lodash/words.js';
import { listPathCandidates } from './find-operation';
import {
  createMissingOperationError,
  findNearestOperation,
  listOperationsByPath,
  splitPath,
  isFirstPathSegment,
  UNKNOWN_SEGMENT,
} from './match-path';
import type { Api, Server } from '../model/types';
import type { ApiContract } from './contract';
import { parseUrlParts } from '../../http/url';
import { memoizeWeak } from '../../support/memoize';
import type { InputError } from '../../support/problem';
import type { HttpRequest } from '../../http/types';
import { getServerUrl } from '../../http/build-request';
import { ELLIPSIS, PLACEHOLDER } from '../../http/parse/placeholders';

/** How surely a URL's base is the API's, and so how much its path must look like one of the API's. */
type Confidence = 'certain' | 'likely' | 'unlikely';

interface PathCandidate<Contract = ApiContract> {
  api: Contract;
  segments: string[];
  confidence: Confidence;
  /** The URL starts with one of the spec's servers, and not with a variable. */
  isListed?: boolean;
}

export interface OperationMatch<Contract extends ApiContract = Api> {
  api: Contract;
  operation: Contract['operations'][number];
  segments: string[];
}

export interface MatchResult<Contract extends ApiContract = Api> {
  /** The likeliest first. Some specs have several operations at one URL, as `/files/{id}` and `/files/{id}#add_link`. */
  matches: OperationMatch<Contract>[];
  /** Set if the request is to an API and matches none of its operations. A request to another host has neither. */
  error?: InputError;
}

const NEUTRAL_WORDS = new Set(
  words(
    'api base url uri host hostname endpoint server root domain address port http https rest your my the key iam jwt',
  ),
);
const PLACEHOLDERS = new RegExp(PLACEHOLDER.source, 'g');

function toServerPattern({ url, variables }: Server, allowsAnyValue: boolean): RegExp {
  const parts = url
    .replace(/^[^/]*\/\//, '')
    .replace(/\/+$/, '')
    .split(/\{([^}]*)\}/);
  const source = parts.map((part, index) => {
    if (index % 2 === 0) return escapeRegExp(part);
    const variable = variables.find(({ name }) => name === part);
    const values = (variable?.enum ?? [variable?.default ?? '']).map((value) =>
      escapeRegExp(value.replace(/^[^/]*\/\//, '')),
    );
    return `(?:${[...values, ...(allowsAnyValue ? [variable?.enum ? UNKNOWN_SEGMENT : '[^/]+'] : [])].join('|')})`;
  });
  return new RegExp(`^${source.join('')}(?=/|$)`, 'i');
}

function listServers({ servers, operations }: ApiContract): Server[] {
  const all = [
    ...servers,
    ...operations.flatMap((operation) => (operation.isWebhook ? [] : operation.servers)),
  ];
  return [...new Map(all.map((server) => [server.url, server])).values()];
}

/** The segments of each server's base path, the longest first, and last the empty one. */
const getBasePaths = memoizeWeak((api: ApiContract): string[][] => {
  const paths = listServers(api).flatMap((server) =>
    [server.url, getServerUrl(server)].map((url) => url.replace(/^[^/]*\/\/[^/]*|^[^/]*/, '')),
  );
  return [...new Set([...paths, ''])].map(splitPath).sort((a, b) => b.length - a.length);
});

/** The segments of the path of `url`, without each server's base path that it starts with, and last as they are. */
export function listLiteralPaths(api: ApiContract, url: string): string[][] {
  const segments = splitPath(parseUrlParts(url).path);
  return getBasePaths(api)
    .filter((base) =>
      base.every(
        (part, index) => part === segments[index] || (part.includes('{') && index < segments.length),
      ),
    )
    .map((base) => segments.slice(base.length));
}

/** A wildcard may well match another host of the same company, so it has less confidence than a listed value. */
const getServerPatterns = memoizeWeak((api: ApiContract): [RegExp, Confidence][] => {
  const servers = listServers(api).filter(({ url }) => !/^[./]/.test(url));
  return servers.flatMap((server): [RegExp, Confidence][] => [
    [toServerPattern(server, false), 'certain'],
    [toServerPattern(server, true), 'likely'],
  ]);
});

/** `$API_URL` is the API, `$HOST` may be, and `$OPENSEARCH_URL` names something else. */
function getNameConfidence(name: string, api: ApiContract): Confidence {
  const apiWords = new Set(
    words(`${api.title} ${api.id}`.toLowerCase()).concat(words(api.title).map((word) => word.toLowerCase())),
  );
  const parts = words(name.replace(/[\uFDD1\uFDD2]/g, ' ')).map((word) => word.toLowerCase());
  const isNeutral = parts.every(
    (word) => NEUTRAL_WORDS.has(word) || apiWords.has(word) || /^\d+$/.test(word),
  );
  if (parts.includes('api')) return isNeutral ? 'certain' : 'likely';
  return isNeutral ? 'likely' : 'unlikely';
}

function listUrlCandidates<Contract extends ApiContract>(
  url: string,
  api: Contract,
): PathCandidate<Contract>[] {
  const schemeless = url.replace(/^[^/]*:\/\/([^/]*@)?/, '').replace(/^([^/]*):(80|443)(?=\/|$)/, '$1');
  const masked = schemeless.replace(PLACEHOLDERS, UNKNOWN_SEGMENT);
  const host = schemeless.split('/')[0] ?? '';
  const onServers = (masked.startsWith(`${UNKNOWN_SEGMENT}/`) ? [] : getServerPatterns(api)).flatMap(
    ([pattern, confidence]) => {
      const base = pattern.exec(masked)?.[0];
      return base
        ? [{ api, confidence, isListed: true, segments: splitPath(masked.slice(base.length)) }]
        : [];
    },
  );
  if (onServers.length > 0) return onServers;
  if (host && !PLACEHOLDER.test(host) && !/^[A-Z][A-Z\d_-]+$|^your[\w-]*(\.|$)/.test(host)) return [];
  const path = schemeless.slice(host.length).replace(PLACEHOLDERS, UNKNOWN_SEGMENT);
  if (splitPath(path).length === 0) return [];
  return listPathCandidates(api, path)
    .reverse()
    .map((segments) => ({ api, segments, confidence: getNameConfidence(host, api) }));
}

/** `...`, or a variable where the API has a fixed word, may stand for any part of a path. */
function isAmbiguous({ api, segments }: PathCandidate, url: string): boolean {
  if (segments.some((segment) => ELLIPSIS.test(segment)) || segments[0]?.includes(UNKNOWN_SEGMENT))
    return true;
  const names = url.replace(/^.*?[^/:]\//, '').match(PLACEHOLDERS) ?? [];
  if (names.every((name) => /id|key|name/i.test(name))) return false;
  const matchesPart = (part: string, index: number): boolean =>
    part.includes('{') || part === segments[index] || Boolean(segments[index]?.includes(UNKNOWN_SEGMENT));
  return api.operations.some(({ path }) => {
    const parts = splitPath(path);
    const isFilled = parts.some((part, index) => !part.includes('{') && part !== segments[index]);
    return (
      isFilled &&
      parts.length === segments.length &&
      parts.every(matchesPart) &&
      listOperationsByPath(api, segments).length === 0
    );
  });
}

const countFixedSegments = ({ operation }: OperationMatch<ApiContract>): number =>
  splitPath(operation.path).filter((part) => !part.includes('{')).length;

const MIN_FIXED_SEGMENTS: Record<Confidence, number> = { certain: 0, likely: 1, unlikely: 2 };

const stripQuery = (url: string): string => url.replace(/[?#].*/s, '');

function findMatchError(candidates: PathCandidate[], method: string, url: string): InputError | undefined {
  const plausible = candidates.filter(
    ({ confidence, segments }) => confidence !== 'unlikely' && segments.length > 0,
  );
  // Browsers and tools send these to any path, and specs seldom list them.
  const isImplied =
    /^(HEAD|OPTIONS)$/.test(method) &&
    plausible.some(({ api, segments }) => listOperationsByPath(api, segments).length > 0);
  if (isImplied || !/^[A-Z]+$/.test(method) || plausible.some((candidate) => isAmbiguous(candidate, url)))
    return undefined;
  const intended =
    plausible.find(({ api, segments }) => isFirstPathSegment(api, segments[0])) ??
    plausible.find(({ api, segments }) => findNearestOperation(api, method, segments)?.isTypo) ??
    plausible.find(({ confidence }) => confidence === 'certain');
  return intended && createMissingOperationError(intended.api, method, intended.segments);
}

/**
 * Finds the operations that a request may reach. Its `url` may contain variable markers and placeholders. With
 * `isLiteral`, it is a request that a server of the API has received: it has neither, and its origin is ignored.
 */
export function matchOperation<Contract extends ApiContract>(
  apis: Contract[],
  { method, url }: Pick<HttpRequest, 'method' | 'url'>,
  { isLiteral = false } = {},
): MatchResult<Contract> {
  const candidates = apis.flatMap((api): PathCandidate<Contract>[] =>
    isLiteral
      ? listLiteralPaths(api, url).map((segments) => ({ api, segments, confidence: 'certain' }))
      : listUrlCandidates(stripQuery(url), api),
  );
  const matches = candidates.flatMap(({ api, segments, confidence }) => {
    const onPath = listOperationsByPath(api, segments).flatMap((operation) =>
      operation.method.toUpperCase() === method || operation.method === method
        ? { api, operation, segments }
        : [],
    );
    const minimum = Math.max(onPath[0] ? countFixedSegments(onPath[0]) : 0, MIN_FIXED_SEGMENTS[confidence]);
    return onPath.filter((match) => countFixedSegments(match) >= minimum);
  });
  const [best] = matches;
  if (!best) return { matches, error: findMatchError(candidates, method, stripQuery(url)) };
  return { matches: matches.filter((match) => countFixedSegments(match) >= countFixedSegments(best)) };
}

/**
 * The start of a request's URL that represents the API's base URL, if the request is to the API. `basePath` follows a
 * variable and still belongs to the server, as `/v1` in `$HOST/v1/books`.
 */
export function findApiBaseUrl(
  apis: ApiContract[],
  request: Pick<HttpRequest, 'method' | 'url'>,
): { baseUrl: string; basePath: string } | undefined {
  const url = stripQuery(request.url);
  const { matches, error } = matchOperation(apis, request);
  const [match] = matches;
  const isApiRequest = Boolean(match ?? error);
  const [origin = ''] = /^([^/]*:\/\/)?[^/]*/.exec(url) ?? [];
  // A URL with no path has no candidates, so it gets one more segment.
  const candidates = apis.flatMap((api) => listUrlCandidates(isApiRequest ? url : `${url}/x`, api));
  const candidate = match
    ? candidates.find(({ api, segments }) => api === match.api && segments.length === match.segments.length)
    : candidates.find(({ confidence }) => confidence === 'certain' || (error && confidence === 'likely'));
  if (!candidate) return undefined;
  const segments = url.slice(origin.length).match(/\/+[^/]+/g) ?? [];
  const prefixLength = Math.max(0, segments.length - candidate.segments.length + (isApiRequest ? 0 : 1));
  const prefix = segments.slice(0, prefixLength).join('');
  return candidate.isListed
    ? { baseUrl: origin + prefix, basePath: '' }
    : { baseUrl: origin, basePath: prefix };
}
