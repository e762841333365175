import type { Endpoint } from './types';

export interface EndpointQuery {
  method?: string;
  segments: string[];
  /** The method and the literal path segments, for the full-text search. */
  words: string;
}

const REQUEST =
  /^(?:(get|post|put|patch|delete|head|options|trace|query)\s+)?(?:https?:\/\/[^/\s]+)?([^\s?#]*\/[^\s?#]*)\S*$/i;

export const splitSegments = (path: string): string[] => path.toLowerCase().split('/').filter(Boolean);
const isPlaceholder = (segment: string): boolean => /^[{:<$]/.test(segment);

/** Parses `POST /documents/{id}/tags`, with or without its method, and with any name or a value for `{id}`. */
export function parseEndpoint(query: string): EndpointQuery | undefined {
  const [, method, path] = REQUEST.exec(query.trim()) ?? [];
  if (path === undefined) return undefined;
  const fixed = path.split('/').filter((segment) => !isPlaceholder(segment));
  return { method: method?.toUpperCase(), segments: splitSegments(path), words: fixed.join(' ') };
}

function scoreSegment(typed: string, actual: string | undefined, isLast: boolean): number {
  if (actual === undefined) return 0;
  if (actual.startsWith('{')) return isPlaceholder(typed) ? 1 : 0.6;
  if (typed === actual) return 1;
  return isLast && actual.startsWith(typed) ? 0.7 : 0;
}

/** From 0 to 1. A longer path, or another method, scores lower. */
function scoreEndpoint({ method, segments }: EndpointQuery, [, actualMethod, actual]: Endpoint): number {
  if (actual.length < segments.length) return 0;
  // A path of only placeholders would match any query with a slash.
  if (!segments.some((typed, position) => actual[position]?.startsWith(typed) || isPlaceholder(typed)))
    return 0;
  const pathScore = segments.reduce(
    (product, typed, position) =>
      product * scoreSegment(typed, actual[position], position === segments.length - 1),
    0.5 ** Math.max(0, actual.length - segments.length),
  );
  return method && method !== actualMethod ? pathScore * 0.3 : pathScore;
}

/** Scores each operation's record, and omits those that do not match. */
export const matchEndpoints = (
  query: EndpointQuery,
  endpoints: Endpoint[],
): [record: number, fit: number][] =>
  endpoints
    .map((endpoint): [number, number] => [endpoint[0], scoreEndpoint(query, endpoint)])
    .filter(([, score]) => score > 0);
