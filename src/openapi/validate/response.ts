import { tryParseJson } from '../../http/body';
import { getHeader } from '../../http/headers';
import { decodeBodyText, getEssence, isJsonMediaType, selectMediaType } from '../../http/media-type';
import type { HttpResponse } from '../../http/types';
import type { SchemasByName } from '../../json-schema/flatten';
import type { Schema } from '../../json-schema/types';
import { validateValue, type ValidationError } from '../../json-schema/validate';
import { selectResponse } from './select-response';

/** What validation needs of a response in the spec. An `ApiResponse` is one. */
export interface DeclaredResponse {
  status: string;
  /** The request builder omits them, because CORS hides most response headers from a page. */
  headers?: { name: string; required: boolean }[];
  content: { type: string; schema?: Schema }[];
}

export interface ResponseContext {
  /** The request's method. */
  method: string;
  responses: DeclaredResponse[];
  schemas: SchemasByName;
  /** The body is only the start of one that is too large to validate. */
  isBodyTruncated?: boolean;
}

export type ResponseError =
  | { kind: 'undeclaredStatus'; status: number; expected: string[] }
  | { kind: 'missingHeader'; name: string }
  | { kind: 'missingBody'; expected: string[] }
  | { kind: 'undeclaredMediaType'; mediaType: string; expected: string[] }
  | { kind: 'invalidJson' }
  | ({ kind: 'schema' } & ValidationError);

export interface ResponseValidation {
  errors: ResponseError[];
  /**
   * Why the body was not validated. Specs often omit `content`, above all for error responses, so an undeclared body
   * is not an error.
   */
  skipReason?: 'undeclaredBody' | 'notJson' | 'tooLarge';
}

export const STATUSES_WITHOUT_BODY = [204, 205, 304];

function validateBody(
  { headers, body }: HttpResponse,
  content: DeclaredResponse['content'],
  { schemas, isBodyTruncated }: ResponseContext,
): ResponseValidation {
  const isEmpty = body.length === 0;
  if (content.length === 0) return isEmpty ? { errors: [] } : { errors: [], skipReason: 'undeclaredBody' };
  const contentType = getHeader(headers, 'content-type') ?? '';
  const media = selectMediaType(content, contentType);
  const expected = content.map(({ type }) => type);
  const missingBody: ResponseValidation = { errors: [{ kind: 'missingBody', expected }] };
  if (!media && isEmpty) return missingBody;
  if (!media)
    return { errors: [{ kind: 'undeclaredMediaType', mediaType: getEssence(contentType), expected }] };
  if (!media.schema || media.schema.format === 'binary') return { errors: [] };
  if (!isJsonMediaType(contentType)) return { errors: [], skipReason: 'notJson' };
  if (isEmpty) return missingBody;
  if (isBodyTruncated) return { errors: [], skipReason: 'tooLarge' };
  const value = tryParseJson(decodeBodyText(body, contentType));
  if (value === undefined) return { errors: [{ kind: 'invalidJson' }] };
  const errors = validateValue(value, media.schema, schemas, 'response');
  return { errors: errors.map((error) => ({ kind: 'schema', ...error })) };
}

/** Validates the status, required headers, media type and JSON body of `response`. Numbers are not rounded. */
export function validateResponse(response: HttpResponse, context: ResponseContext): ResponseValidation {
  const { status } = response;
  const declared = selectResponse(context.responses, String(status));
  if (!declared) {
    const expected = context.responses.map((candidate) => candidate.status);
    return { errors: [{ kind: 'undeclaredStatus', status, expected }] };
  }
  const headerErrors = (declared.headers ?? [])
    .filter(({ name, required }) => required && getHeader(response.headers, name) === undefined)
    .map(({ name }): ResponseError => ({ kind: 'missingHeader', name }));
  if (context.method === 'HEAD' || STATUSES_WITHOUT_BODY.includes(status)) return { errors: headerErrors };
  const { errors, skipReason } = validateBody(response, declared.content, context);
  return { errors: [...headerErrors, ...errors], skipReason };
}

/** An English clause for a terminal, such as `"id" must be string`. The request builder translates its own. */
export function formatResponseError(error: ResponseError): string {
  switch (error.kind) {
    case 'undeclaredStatus':
      return `the spec lists only ${error.expected.join(', ')}`;
    case 'missingHeader':
      return `the header ${error.name} is required`;
    case 'missingBody':
      return `the body is empty, but the spec declares ${error.expected.join(' or ')}`;
    case 'undeclaredMediaType':
      return `Content-Type is ${error.mediaType || 'missing'}, but the spec declares ${error.expected.join(' or ')}`;
    case 'invalidJson':
      return 'the body is not JSON';
    case 'schema':
      return `${error.path ? `"${error.path}"` : 'the body'} ${error.message}`;
  }
}
