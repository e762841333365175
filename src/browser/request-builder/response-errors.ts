import { formatResponseError, validateResponse, type ResponseError } from '../../openapi/validate/response';
import type { Translate } from '../layout-data';
import { MAX_TEXT_LENGTH } from './read-response';
import type { BuilderContext, ReceivedResponse } from './types';

function translateResponseError(error: ResponseError, t: Translate): string {
  switch (error.kind) {
    case 'undeclaredStatus':
      return t('The spec does not list the status {status}.', { status: error.status });
    case 'missingBody':
      return t('The spec gives a body, and there is none.');
    case 'undeclaredMediaType':
      return t('The media type is {type}, and the spec gives {types}.', {
        type: error.mediaType || '?',
        types: error.expected.join(', '),
      });
    case 'invalidJson':
      return t('The body is not JSON.');
    case 'schema':
      return `${error.path || t('The body')} ${error.message}`;
    default:
      return formatResponseError(error);
  }
}

/** An incomplete or redirected response is not validated. */
export async function validateReceivedResponse(
  { api, rules, samples, t }: BuilderContext,
  { state, status, headers, size, body, redirectUrl }: ReceivedResponse,
): Promise<Pick<ReceivedResponse, 'errors' | 'hasUndeclaredBody'>> {
  if (state !== 'complete' || redirectUrl || rules.responses.length === 0) return {};
  const bytes = new Uint8Array(await body!.slice(0, MAX_TEXT_LENGTH).arrayBuffer());
  const { errors, skipReason } = validateResponse(
    { status, headers, body: bytes },
    {
      method: samples.form.method,
      responses: rules.responses,
      schemas: api.schemas,
      isBodyTruncated: size > bytes.length,
    },
  );
  if (skipReason) return { hasUndeclaredBody: skipReason === 'undeclaredBody' };
  return { errors: [...new Set(errors.map((error) => translateResponseError(error, t)))] };
}
