import type { HttpRequest } from '../../http/types';
import type { ApiContract } from './contract';
import { validateLiteralRequest, type RequestProblem } from './literal-request';
import type { OperationMatch } from './match-operation';
import { validateRequestBody } from './request-body';
import { validateParameters } from './request-parameters';

/**
 * Validates the parameters and the body of `request` against the operation that it matches. Each problem has the line
 * of `request.source`, or 0 for a request that has none.
 *
 * By default the rules are those of a guide: a placeholder or a variable marker is valid anywhere, and what the spec
 * does not list, or deprecates, is a problem. With `isLiteral` they are those of a server: each value is what it
 * says, and only what the spec forbids is a problem.
 */
export const validateRequest = (
  request: HttpRequest,
  match: OperationMatch<ApiContract>,
  { isLiteral = false } = {},
): RequestProblem[] =>
  isLiteral
    ? validateLiteralRequest(request, match)
    : [...validateParameters(request, match), ...validateRequestBody(request, match)];
