import { distance } from 'fastest-levenshtein';
import escapeRegExp from 'lodash/escapeRegExp.js';
import { memoizeWeak } from '../../support/memoize';
import { SpecMismatchError, type Location } from '../../support/problem';
import { flattenSchema } from '../../json-schema/flatten';
import { expandPathPatterns } from '../../http/path-template';
import { stripParameterNames } from '../../http/url';
import type { ApiContract, OperationContract } from './contract';
import { safeDecodeUriComponent } from '../../support/shared/url';

/** Represents text that is not known until a command runs, such as a shell variable. */
export const UNKNOWN_SEGMENT = '\uFDD1';

/** Whether a segment of a path stands for any value: `{id}`, `:id`, `<id>`, `$ID` or `...`. */
export const isPlaceholderSegment = (segment: string): boolean => /[{<$*…\uFDD1]|^:|\.\.\./.test(segment);

interface PathTemplate {
  operation: OperationContract;
  /** A pattern for a segment with a parameter in it. */
  segments: (string | RegExp)[];
  takesRest: boolean;
}

export const splitPath = (path: string): string[] =>
  expandPathPatterns(path)
    .replace(/[?#].*/s, '')
    .split('/')
    .filter(Boolean)
    .map(safeDecodeUriComponent);

/** In `/documents/{id}`, a UUID cannot be `upload`: a plain word there was meant as a part of some other path. */
const NOT_A_WORD = /^(?![a-z](?:(?!id|Id)[A-Za-z]){3,}$).+$/s;
const ANYTHING = /^.+$/s;

function compileSegment(
  segment: string,
  { parameters }: OperationContract,
  api: ApiContract,
): string | RegExp {
  if (!segment.includes('{')) return segment;
  const parameter = parameters.find(
    ({ name, in: location }) => location === 'path' && segment === `{${name}}`,
  );
  if (parameter)
    return flattenSchema(parameter.schema, api.schemasByName).format === 'uuid' ? NOT_A_WORD : ANYTHING;
  return new RegExp(
    `^${segment
      .split(/\{[^}]*\}/)
      .map(escapeRegExp)
      .join('.+')}$`,
  );
}

/** Whether the last parameter of the path may contain slashes. */
const hasRestParameter = ({ path, parameters }: OperationContract): boolean =>
  /[+*]\}$/.test(expandPathPatterns(path)) ||
  parameters.some(
    ({ name, in: location, allowReserved }) =>
      location === 'path' && allowReserved && path.endsWith(`{${name}}`),
  );

const getPathTemplates = memoizeWeak((api: ApiContract): PathTemplate[] =>
  api.operations
    .filter(({ isWebhook }) => !isWebhook)
    .map((operation) => ({
      operation,
      segments: splitPath(operation.path).map((segment) => compileSegment(segment, operation, api)),
      takesRest: hasRestParameter(operation),
    })),
);

const matchesSegment = (expected: string | RegExp, segment: string): boolean =>
  typeof expected === 'string' ? expected === segment : expected.test(segment) || segment === UNKNOWN_SEGMENT;

/**
 * The operations, of any method, on the path that `segments` names. A fixed segment beats a parameter, so
 * `/documents/upload` comes before `/documents/{id}`.
 */
export function listOperationsByPath<Contract extends ApiContract>(
  api: Contract,
  segments: string[],
): Contract['operations'][number][] {
  const getRank = (template: PathTemplate): string =>
    template.segments
      .map((part) => (typeof part === 'string' ? 0 : [ANYTHING, NOT_A_WORD].includes(part) ? 2 : 1))
      .join('');
  return getPathTemplates(api)
    .filter(
      ({ segments: expected, takesRest }) =>
        (takesRest ? segments.length >= expected.length : segments.length === expected.length) &&
        expected.every((part, index) => matchesSegment(part, segments[index] ?? '')),
    )
    .sort((a, b) => Number(a.takesRest) - Number(b.takesRest) || getRank(a).localeCompare(getRank(b)))
    .map(({ operation }) => operation);
}

/** Whether some path of the API starts with this fixed segment. */
export const isFirstPathSegment = (api: ApiContract, segment: string | undefined): boolean =>
  getPathTemplates(api).some(({ segments }) => segment !== undefined && segments[0] === segment);

/** A transposition of two letters counts as one edit. */
function getEditDistance(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}

function getPathDistance({ segments: expected }: PathTemplate, segments: string[]): number {
  let edits = 0;
  for (let index = 0; index < Math.max(expected.length, segments.length); index++) {
    const part = expected[index];
    const segment = segments[index];
    if (part === undefined || segment === undefined) edits += 5;
    else if (typeof part === 'string') edits += getEditDistance(part.toLowerCase(), segment.toLowerCase());
    else if (!isPlaceholderSegment(segment) && !/\d/.test(segment)) edits += 1.25;
  }
  return edits;
}

/** The operation that a call most likely meant. `isTypo` when the two differ by no more than a typo. */
export function findNearestOperation(
  api: ApiContract,
  method: string,
  segments: string[],
): { operation: OperationContract; isTypo: boolean } | undefined {
  let best: { operation: OperationContract; isTypo: boolean } | undefined;
  let lowestCost = 7;
  for (const template of getPathTemplates(api)) {
    const edits = getPathDistance(template, segments);
    const cost = edits + (template.operation.method === method ? 0 : 1.5);
    if (cost >= lowestCost) continue;
    const letterCount = template.segments.filter((part) => typeof part === 'string').join('').length;
    lowestCost = cost;
    best = { operation: template.operation, isTypo: edits <= Math.min(2, letterCount / 5) };
  }
  return best;
}

export const formatSignature = ({ method, path }: Pick<OperationContract, 'method' | 'path'>): string =>
  `${method} ${path}`;

/** The same for one operation in every version and language, whatever its parameters are called. */
export const getOperationIdentity = ({ isWebhook, method, path }: OperationContract): string =>
  `${isWebhook ? 'webhook ' : ''}${method} ${stripParameterNames(path)}`;

/** Why no operation matches `method` on `segments`, with the nearest one that exists. */
export function createMissingOperationError(
  api: ApiContract,
  method: string,
  segments: string[],
): SpecMismatchError {
  const call = `${method} /${segments.join('/').replaceAll(UNKNOWN_SEGMENT, '{…}')}`;
  const [first, ...others] = listOperationsByPath(api, segments);
  const nearest = findNearestOperation(api, method, segments);
  const locate = (operation?: OperationContract): Location => ({
    file: operation?.file ?? api.file ?? '',
    line: operation?.line ?? 1,
  });
  if (first && !(nearest?.isTypo && nearest.operation.method === method)) {
    const methods = [first, ...others]
      .filter(({ path }) => path === first.path)
      .map((operation) => operation.method);
    return new SpecMismatchError(
      `The API has no operation ${call}. ${first.path} takes ${methods.join(', ')}.`,
      locate(first),
    );
  }
  const fix = nearest
    ? `Did you mean "${formatSignature(nearest.operation)}"?`
    : 'Check it against the API reference.';
  return new SpecMismatchError(`The API has no operation ${call}. ${fix}`, locate(nearest?.operation));
}
