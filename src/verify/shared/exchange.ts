import type { DocumentedResponse, Step } from '../../checks/examples/steps';
import { tryParseJson } from '../../http/body';
import { getHeader } from '../../http/headers';
import { decodeBodyText } from '../../http/media-type';
import { LooseJsonError, parseLooseJson, type JsonNode } from '../../http/parse/loose-json';
import { ScriptError, type ShellHost } from '../../http/parse/shell/host';
import type { HttpRequest, HttpResponse } from '../../http/types';
import type { Api } from '../../openapi/model/types';
import type { NamedApiContract } from '../../openapi/validate/contract';
import { findOperation } from '../../openapi/validate/find-operation';
import { matchOperation, type MatchResult } from '../../openapi/validate/match-operation';
import { matchesStatus, type Expectation } from './expectation';

/** A request of a step, with what its response must satisfy. */
export interface Exchange<Contract extends NamedApiContract = Api>
  extends Expectation, MatchResult<Contract> {
  step: Step;
  line: number;
  /** With the API's base URL as the guide writes it. */
  request: HttpRequest;
  documented?: { line: number; structure: JsonNode };
}

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS', 'QUERY'];

export const isSafeMethod = (method: string): boolean => SAFE_METHODS.includes(method);

const decodeBody = ({ headers, body }: HttpResponse): string =>
  decodeBodyText(body, getHeader(headers, 'Content-Type'));

/** `undefined` if the body is not JSON. */
export const parseJsonBody = (response: HttpResponse): unknown => tryParseJson(decodeBody(response));

/** `response` is ignored if it documents another operation or another outcome, such as an error to watch for. */
export function createExchange<Contract extends NamedApiContract>(
  step: Step,
  request: HttpRequest,
  expectation: Expectation,
  response: DocumentedResponse | undefined,
  apis: Contract[],
): Exchange<Contract> {
  if (expectation.until && !expectation.mayRepeat && !isSafeMethod(request.method)) {
    const fix = 'Poll with a GET, or add verify=repeat if that is harmless.';
    throw new ScriptError(step.line, `until would send this ${request.method} repeatedly. ${fix}`);
  }
  const exchange = {
    ...expectation,
    ...matchOperation(apis, request),
    step,
    request,
    line: request.source?.line ?? step.line,
  };
  const named = response?.operation === undefined ? undefined : findOperation(apis, response.operation);
  const isSameOperation =
    !named ||
    (!(named instanceof Error) && exchange.matches.some(({ operation }) => operation.key === named.key));
  const isSameOutcome =
    !expectation.status ||
    matchesStatus(response?.status ?? 200, expectation.status.replace(/\b2../g, '2xx'));
  if (!response || !isSameOperation || !isSameOutcome) return exchange;
  const structure =
    response.body && /^\s*[{[]/.test(response.body.text) ? parseLooseJson(response.body, true) : undefined;
  if (structure instanceof LooseJsonError) throw new ScriptError(structure.line, structure.message);
  const status = expectation.status ?? response.status?.match(/^[1-5][\dx]{2}$/i)?.[0];
  return { ...exchange, status, documented: structure && { line: response.line, structure } };
}

export async function isConditionMet(
  { until = '.', status = '2xx', step }: Exchange<NamedApiContract>,
  response: HttpResponse,
  runJq: ShellHost['runJq'],
): Promise<boolean> {
  if (!matchesStatus(response.status, status)) return false;
  const { exitCode, stderr } = (await runJq(decodeBody(response) || 'null', until, ['-e'], step.line))!;
  // Status 3 is a filter that does not compile. Another error may be transient, as when a list is still missing.
  if (exitCode === 3)
    throw new ScriptError(step.line, `until is not valid jq: ${stderr.split('\n')[0]} Correct it.`);
  return exitCode === 0;
}

/** Calls `send`, and again until the final response meets the `until` condition of `exchange`. */
export async function pollExchange(
  exchange: Exchange<NamedApiContract>,
  send: () => Promise<HttpResponse[]>,
  runJq: ShellHost['runJq'],
  signal?: AbortSignal,
): Promise<HttpResponse[]> {
  const { line, until, timeoutSeconds } = exchange;
  const deadline = Date.now() + timeoutSeconds * 1000;
  for (let intervalMs = 200; ; intervalMs = Math.min(intervalMs * 2, 2000)) {
    const responses = await send();
    if (!until || (await isConditionMet(exchange, responses.at(-1)!, runJq))) return responses;
    if (Date.now() >= deadline || signal?.aborted)
      throw new ScriptError(
        line,
        `${until} did not hold within ${timeoutSeconds} s. Check the response, or raise timeout.`,
      );
    await new Promise((resolve) =>
      setTimeout(resolve, Math.min(intervalMs, Math.max(0, deadline - Date.now()))),
    );
  }
}
