import { memoizeWeak } from '../../support/memoize';
import { formatSuggestion } from '../../support/suggest';
import {
  createMissingOperationError,
  findNearestOperation,
  listOperationsByPath,
  splitPath,
  isFirstPathSegment,
} from './match-path';
import { formatExcludedMessage } from '../model/excluded-parts';
import type { ApiContract, NamedApiContract } from './contract';

type NamedOperation = NamedApiContract['operations'][number];

/** An operationId wins over another operation's slug, and the first of two over the second. */
const indexOperationsByName = memoizeWeak(({ operations }: NamedApiContract): Map<string, NamedOperation> => {
  const reversed = operations.toReversed();
  return new Map([
    ...reversed.map((operation) => [operation.slug, operation] as const),
    ...reversed.map((operation) => [operation.operationId ?? operation.slug, operation] as const),
  ]);
});

/** A path as it stands, and without the path of each server that it starts with, such as `/v1`. */
export function listPathCandidates(api: ApiContract, path: string): string[][] {
  const segments = splitPath(path);
  const prefixes = api.servers.map(({ url }) => splitPath(url.replace(/^[^/]*\/\/[^/]*/, '')));
  const matching = prefixes.filter(
    (prefix) => prefix.length > 0 && prefix.every((part, at) => part === segments[at]),
  );
  return [segments, ...matching.map((prefix) => segments.slice(prefix.length))];
}

function findByPath(
  apis: NamedApiContract[],
  method: string,
  path: string,
): NamedOperation | Error | undefined {
  const candidates = apis.flatMap((api) =>
    listPathCandidates(api, path).map((segments) => ({ api, segments })),
  );
  const onPath = candidates.flatMap(({ api, segments }) => listOperationsByPath(api, segments));
  const found = onPath.find((operation) => operation.method.toUpperCase() === method);
  if (found) return found;
  const intended =
    candidates.find(({ api, segments }) => isFirstPathSegment(api, segments[0])) ??
    candidates.find(({ api, segments }) => findNearestOperation(api, method, segments)?.isTypo);
  return intended && createMissingOperationError(intended.api, method, intended.segments);
}

/**
 * The operation that an operationId, a slug, `<api id>/<operationId>` or `POST /documents` names. If there is none,
 * an error. Undefined for a method and a path that plainly belong to some other API.
 */
export function findOperation<Contract extends NamedApiContract>(
  apis: Contract[],
  reference: string,
): Contract['operations'][number] | Error | undefined {
  const name = reference.trim();
  const [, method, path] = /^([A-Za-z]+)\s+(\/\S*)(?:\s+HTTP\/[\d.]+)?$/.exec(name) ?? [];
  if (method && path) return findByPath(apis, method.toUpperCase(), path);
  if (apis.length === 0)
    return new Error(`There is no operation "${name}", because the site has no spec. Add one to openapi/.`);
  const within = apis.filter(({ id }) => name.startsWith(`${id}/`));
  const searches = [
    ...apis.map((api) => ({ api, prefix: '' })),
    ...within.map((api) => ({ api, prefix: `${api.id}/` })),
  ];
  for (const { api, prefix } of searches) {
    const found = indexOperationsByName(api).get(name.slice(prefix.length));
    if (found) return found;
  }
  const excluded = searches.flatMap(({ api, prefix }) =>
    (api.excludedParts ?? []).filter(({ operationId }) => operationId && prefix + operationId === name),
  );
  if (excluded[0]) return new Error(formatExcludedMessage(name, excluded[0]));
  const names = searches.flatMap(({ api, prefix }) =>
    [...indexOperationsByName(api).keys()].reverse().map((key) => prefix + key),
  );
  return new Error(
    `The API has no operation "${name}".${formatSuggestion(name, names) || ' Use an operationId from the spec.'}`,
  );
}
