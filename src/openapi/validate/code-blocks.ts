import { analyzeShell } from '../../http/parse/analyze-shell';
import { parseHttpExchanges, type ExchangeExample } from '../../http/parse/http-message';
import type { SourceText } from '../../http/parse/source-text';
import { createVariableMarker } from '../../http/variables';
import { getErrorCause } from '../../support/problem';
import type { Api, ApiOperation } from '../model/types';
import type { ExampleProblem } from './example-problem';
import { validateResponseExample, type OperationContext } from './json-examples';
import { findApiBaseUrl, matchOperation, type MatchResult } from './match-operation';
import { getOperationName } from './messages';
import { findCause } from './problem-cause';
import { validateRequest } from './request';

export interface ExampleCheck {
  /** The operations that the example uses. With none and no problem, it has no request to an API. */
  operations: ApiOperation[];
  problems: ExampleProblem[];
}

export interface CheckOptions {
  /** A host that no spec lists is a deployment of the API. By default it is another service, and is not checked. */
  acceptsAnyHost?: boolean;
  /** The operation that the block is a code sample of. It is preferred to others at its URL, and may be deprecated. */
  sampleOf?: ApiOperation;
}

const isApiExample = ({ operations, problems }: ExampleCheck): boolean =>
  operations.length + problems.length > 0;

export const mergeChecks = (checks: ExampleCheck[]): ExampleCheck => ({
  operations: checks.flatMap(({ operations }) => operations),
  problems: checks.flatMap(({ problems }) => problems),
});

/** The check of an example of `operation` at `line`, which is also a problem if the operation is deprecated. */
export function createOperationCheck(
  context: OperationContext,
  line: number,
  problems: ExampleProblem[],
  { sampleOf }: CheckOptions = {},
): ExampleCheck {
  const { operation } = context;
  const message = `${getOperationName(operation)} is deprecated. Use what replaces it, or mark the block "nocheck".`;
  const all = operation.deprecated && operation !== sampleOf ? [{ line, message }, ...problems] : problems;
  return {
    operations: [operation],
    problems: all.map((problem) => ({ ...problem, cause: findCause(problem, context) })),
  };
}

function matchRequest(
  { request }: ExchangeExample,
  apis: Api[],
  { acceptsAnyHost }: CheckOptions,
): MatchResult {
  const result = matchOperation(apis, request);
  if (!acceptsAnyHost || result.error || result.matches.length > 0) return result;
  return matchOperation(apis, {
    ...request,
    url: request.url.replace(/^https?:\/\/[^/?#]+/, createVariableMarker('API_URL')),
  });
}

/** Checks one request, and any response that is documented with it. It is valid if any operation at its URL accepts it. */
export function checkExchange(
  exchange: ExchangeExample,
  apis: Api[],
  options: CheckOptions = {},
): ExampleCheck {
  const { request, response } = exchange;
  const line = request.source?.line ?? 0;
  const { matches, error } = matchRequest(exchange, apis, options);
  if (matches.length === 0)
    return {
      operations: [],
      problems: error ? [{ line, message: error.message, cause: getErrorCause(error) }] : [],
    };
  const body = /^[{[]/.test(response?.body?.text ?? '') ? response?.body : undefined;
  const sampleMatch = matches.find(({ operation }) => operation === options.sampleOf);
  const checks = (sampleMatch ? [sampleMatch] : matches).map((match) =>
    createOperationCheck(
      match,
      line,
      [
        ...validateRequest(request, match),
        ...(response ? validateResponseExample({ ...response, body }, match) : []),
      ],
      options,
    ),
  );
  return checks.reduce((best, check) => (check.problems.length < best.problems.length ? check : best));
}

/** Checks the requests and responses of an `http` block. `numberLines` makes a `block`. */
export const checkHttpBlock = (block: SourceText, apis: Api[], options?: CheckOptions): ExampleCheck =>
  mergeChecks(parseHttpExchanges(block).map((exchange) => checkExchange(exchange, apis, options)));

/**
 * Checks the curl commands of a shell block that call an API: that bash and curl run them as they are meant, and that
 * their requests match the spec. `numberLines` makes a `block`.
 */
export function checkShellBlock(block: SourceText, apis: Api[], options?: CheckOptions): ExampleCheck {
  if (!block.text.includes('curl')) return mergeChecks([]);
  const commands = analyzeShell(block).map((analysis) => {
    const check = mergeChecks(analysis.requests.map((request) => checkExchange({ request }, apis, options)));
    const callsApi =
      isApiExample(check) || analysis.requests.some((request) => findApiBaseUrl(apis, request));
    return { ...analysis, check, callsApi };
  });
  if (!commands.some(({ callsApi }) => callsApi)) return mergeChecks([]);
  return mergeChecks(
    commands.map(({ requests, problem, isUnknown, check, callsApi }) => {
      const isRelevant = requests.length > 0 ? callsApi : !isUnknown;
      return problem && isRelevant ? { ...check, problems: [problem, ...check.problems] } : check;
    }),
  );
}
