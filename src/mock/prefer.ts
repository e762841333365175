import { getHeader, listHeaderValues } from '../http/headers';
import type { HttpRequest, HttpResponse } from '../http/types';
import { selectResponse } from '../openapi/validate/select-response';
import { MockError } from './errors';
import { createResponse, selectContent, selectSuccess, toStatusCode } from './responses';
import type { MockOperation } from './types';

function getPreference({ headers }: HttpRequest, name: string): string | undefined {
  const pattern = new RegExp(`(?:^|[,;])\\s*${name}\\s*=\\s*(?:"([^"]*)"|([^,;]*))`, 'i');
  const [, quoted, bare] = pattern.exec(listHeaderValues(headers, 'Prefer').join()) ?? [];
  return quoted ?? bare?.trim();
}

/** The example that `Prefer: code=404, example=name` selects, or `undefined` if `request` has neither preference. */
export function createPreferredResponse(
  request: HttpRequest,
  operation: MockOperation,
): HttpResponse | undefined {
  const code = getPreference(request, 'code');
  const exampleName = getPreference(request, 'example');
  if (code === undefined && exampleName === undefined) return undefined;
  if (code !== undefined && !/^[2-5]\d\d$/.test(code))
    throw new MockError(400, `"code" in the Prefer header must be a status from 200 to 599, not "${code}".`);
  const declared = code ? selectResponse(operation.responses, code) : selectSuccess(operation);
  if (!declared) {
    const statuses = operation.responses.map(({ status }) => status).join(', ');
    throw new MockError(404, `The Prefer header has code=${code}, but the spec lists only ${statuses}.`);
  }
  const status = code ? Number(code) : toStatusCode(declared);
  const content = selectContent(declared, getHeader(request.headers, 'Accept'));
  const example = content?.examples.find(({ name }) => name === exampleName);
  if (exampleName !== undefined && !example) {
    const names = content?.examples.map(({ name }) => name).join(', ') ?? 'none';
    throw new MockError(
      404,
      `The Prefer header has example=${exampleName}, but the valid examples of the ${status} response are: ${names}.`,
    );
  }
  return createResponse(status, declared, content, example?.text);
}

/**
 * For a guide's step that expects an error: `request`, with a preference for `expectedStatus`. The mock knows neither
 * permissions nor business rules. It does know what exists, so a 404 is left to its state.
 */
export function preferExpectedStatus(request: HttpRequest, expectedStatus = ''): HttpRequest {
  if (!/^[3-5]\d\d$/.test(expectedStatus) || expectedStatus === '404') return request;
  return { ...request, headers: [...request.headers, ['Prefer', `code=${expectedStatus}`]] };
}
