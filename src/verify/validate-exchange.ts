import { getHeader } from '../http/headers';
import { ScriptError } from '../http/parse/shell/host';
import type { HttpResponse } from '../http/types';
import { ERROR_HEADER } from '../mock/errors';
import type { OperationMatch } from '../openapi/validate/match-operation';
import { getOperationName } from '../openapi/validate/messages';
import { validateRequest } from '../openapi/validate/request';
import { formatResponseError, validateResponse } from '../openapi/validate/response';
import { createError, createProblemsAtLevel, type Level, type Problem } from '../support/problem';
import { compareStructure } from './compare-structure';
import { parseJsonBody, type Exchange } from './shared/exchange';
import { matchesStatus } from './shared/expectation';
import { isSecretName } from './shared/secret-names';

const MAX_LISTED_ERRORS = 10;

const joinErrors = (errors: string[]): string =>
  errors.slice(0, MAX_LISTED_ERRORS).join('; ') +
  (errors.length > MAX_LISTED_ERRORS ? `; and ${errors.length - MAX_LISTED_ERRORS} more` : '');

/** What `check` reports for the request, now that its variables have values. */
export function validateExchangeRequest({ step, request, matches, line }: Exchange, level: Level): Problem[] {
  if (step.options.has('nocheck') || matches.length === 0) return [];
  return matches
    .map((match) => validateRequest(request, match))
    .reduce((best, problems) => (problems.length < best.length ? problems : best))
    .flatMap((problem) =>
      createProblemsAtLevel(level, { file: step.file, line: problem.line || line }, problem.message),
    );
}

function describeSpecMismatch(
  response: HttpResponse,
  { api, operation }: OperationMatch,
): string | undefined {
  const { errors } = validateResponse(response, {
    method: operation.method,
    responses: operation.responses,
    schemas: api.schemasByName,
  });
  if (errors.length === 0) return undefined;
  const subject = `The ${response.status} response of ${getOperationName(operation)}`;
  return `${subject} does not match the spec: ${joinErrors(errors.map(formatResponseError))}. Correct the spec or the API.`;
}

/** The name of a header whose credential is literal text of the step. A report masks it, which would hide the reason for a 401. */
const findLiteralCredential = ({ request, step }: Exchange): string | undefined =>
  request.headers.find(([name, value]) => isSecretName(name) && step.code.text.includes(value))?.[0];

/** An unexpected status ends the step at once. After any other problem it continues, so that clean-up gets its id. */
export function validateExchangeResponse(
  response: HttpResponse,
  exchange: Exchange,
  level: Level,
): Problem[] {
  const { step, line, matches, error, documented, status = '2xx' } = exchange;
  if (!matchesStatus(response.status, status)) {
    const literalHeader = [401, 403].includes(response.status) ? findLiteralCredential(exchange) : undefined;
    const mockError = getHeader(response.headers, ERROR_HEADER);
    const fix = literalHeader
      ? `The credential in ${literalHeader} was sent as the guide spells it. Write a variable there, such as $TOKEN.`
      : `Fix the request, or add status=${response.status} to its block if that is expected.`;
    throw new ScriptError(
      line,
      `The status is ${response.status}, not ${status}. ${mockError ? `${mockError} ` : ''}${fix}`,
    );
  }
  const location = { file: step.file, line };
  const mismatches = matches.map((match) => describeSpecMismatch(response, match));
  const mismatch = error?.message ?? (mismatches.every(Boolean) ? mismatches[0] : undefined);
  const problems =
    mismatch && !step.options.has('nocheck') ? createProblemsAtLevel(level, location, mismatch) : [];
  const differences = documented ? compareStructure(documented.structure, parseJsonBody(response)) : [];
  if (differences.length === 0) return problems;
  const message = `The response differs from the one at line ${documented!.line}: ${joinErrors(differences)}. Correct the guide or the API.`;
  return [...problems, createError(location, message)];
}
