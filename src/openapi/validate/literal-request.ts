import type { HttpRequest } from '../../http/types';
import type { SchemasByName } from '../../json-schema/flatten';
import type { KeywordError } from '../../json-schema/keyword-errors';
import { matchesSchema, validateValue, type ValidationError } from '../../json-schema/validate';
import type { Schema } from '../model/types';
import type { ApiContract } from './contract';
import type { ExampleProblem } from './example-problem';
import { formatMediaTypes } from './json-examples';
import type { OperationMatch } from './match-operation';
import { IGNORED_HEADERS } from './request-parameters';
import { MAX_BODY_DEPTH, parseBodyValue, parseParameterValues } from './request-values';

/** `field` and `isMediaTypeError` are set only in literal mode. */
export interface RequestProblem extends ExampleProblem {
  /** The name of the parameter, or the path in the body. */
  field?: string;
  isMediaTypeError?: boolean;
}

type UnlocatedProblem = Omit<RequestProblem, 'line'>;

const LOCATION_NOUNS = {
  path: 'path parameter',
  query: 'query parameter',
  querystring: 'query string',
  header: 'header',
  cookie: 'cookie',
};

/** Clients send back what they have read, so a read-only field is no error. The content of a file is not known. */
function listErrors(
  value: unknown,
  schema: Schema,
  schemas: SchemasByName,
  fileFields: string[] = [],
): ValidationError[] {
  if (matchesSchema(value, schema, { schemas, direction: 'request' })) return [];
  const isIgnored = ({ rule, keys: [field = ''] }: KeywordError): boolean =>
    rule === 'readOnly' || rule === 'deprecated' || (rule !== 'unknown' && fileFields.includes(field));
  return validateValue(value, schema, schemas, 'request', isIgnored);
}

function validateParameterValues(
  request: HttpRequest,
  match: OperationMatch<ApiContract>,
): UnlocatedProblem[] {
  const values = parseParameterValues(request, match);
  return match.operation.parameters.flatMap((parameter) => {
    const { name, in: location, required, schema, allowEmptyValue } = parameter;
    if (location === 'header' && IGNORED_HEADERS.test(name)) return [];
    const subject = `${LOCATION_NOUNS[location]} "${name}"`;
    const value = values.get(parameter);
    if (value === undefined) return required ? { field: name, message: `The ${subject} is required.` } : [];
    if (value === '' && allowEmptyValue) return [];
    return listErrors(value, schema, match.api.schemasByName).map(({ path, message }) => ({
      field: name,
      message: path ? `"${path}" in the ${subject} ${message}.` : `The ${subject} ${message}.`,
    }));
  });
}

function validateBodyValue(request: HttpRequest, match: OperationMatch<ApiContract>): UnlocatedProblem[] {
  const { requestBody } = match.operation;
  if (!requestBody) return [];
  const body = parseBodyValue(request, match);
  if (!body) return requestBody.required ? [{ message: 'The request body is required.' }] : [];
  if (!body.media && requestBody.content.length > 0) {
    const message = `Content-Type must be ${formatMediaTypes(requestBody.content)}, not ${body.mediaType || 'missing'}.`;
    return [{ field: 'Content-Type', message, isMediaTypeError: true }];
  }
  if (body.error === 'invalidJson') return [{ message: 'The request body is not valid JSON.' }];
  if (body.error === 'tooDeep')
    return [{ message: `The request body is nested more than ${MAX_BODY_DEPTH} levels deep.` }];
  if (body.value === undefined || !body.media?.schema) return [];
  return listErrors(body.value, body.media.schema, match.api.schemasByName, body.fileFields).map(
    ({ path, message }) => ({
      field: path || undefined,
      message: path ? `"${path}" in the request body ${message}.` : `The request body ${message}.`,
    }),
  );
}

export const validateLiteralRequest = (
  request: HttpRequest,
  match: OperationMatch<ApiContract>,
): RequestProblem[] =>
  [...validateParameterValues(request, match), ...validateBodyValue(request, match)].map((problem) => ({
    ...problem,
    line: request.source?.line ?? 0,
  }));
