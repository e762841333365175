import type { HttpHeader, HttpResponse } from '../http/types';
import { stringifyExactJson } from '../json-schema/exact-numbers';
import type { SchemasByName } from '../json-schema/flatten';
import { isJsonObject, toJsonObject, type JsonObject } from '../json-schema/json-value';
import type { Schema } from '../json-schema/types';
import { selectResponse } from '../openapi/validate/select-response';
import {
  fillTemplate,
  getItemSchema,
  getNestedSchema,
  isValidResponseValue,
  listProperties,
} from './fill-template';
import { findName, normalizeName } from './names';
import { createResponse, getExampleValue, selectContent } from './responses';
import type { MockContent, MockResponse } from './types';

/** Has the message of every error that the mock raises, also where the spec's error body has no field for it. */
export const ERROR_HEADER = 'X-Mock-Error';
const MAX_HEADER_LENGTH = 500;

const MESSAGE_FIELDS = [
  /^(error)?(message|msg)$/,
  /^(detail|errordescription)$/,
  /^(description|reason)$/,
  /^error$/,
  /^title$/,
];
const FIELD_NAME = /^(field(name)?|param(eter)?|property|path|key|name)$/;
const NESTED_ERRORS = /^(errors?|details?|violations|issues|invalidparams|validationerrors|fielderrors)$/;
const STATUS_FIELD = /^(http)?(status|statuscode|code)$/;

/** The statuses that report the same kind of error, in order of preference. */
const EQUIVALENT_STATUSES: Record<number, number[]> = {
  400: [400, 422],
  401: [401, 403],
  404: [404, 410],
  415: [415, 400, 422],
};

const PROBLEM_DETAILS: MockContent = { type: 'application/problem+json', isJson: true, examples: [] };

interface ErrorDetail {
  message: string;
  field?: string;
}

/** A request that the mock rejects. */
export class MockError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: ErrorDetail[] = [],
    readonly headers: HttpHeader[] = [],
  ) {
    super(message);
  }
}

/** The spec's error example `template`, with what `error` says in the fields that are meant for it. */
function fillError(
  template: unknown,
  schema: Schema,
  error: ErrorDetail & { status: number; details: ErrorDetail[] },
  schemas: SchemasByName,
  depth = 0,
): unknown {
  const { message, field, status, details } = error;
  if (typeof template === 'string')
    return isValidResponseValue(message, schema, schemas) ? message : template;
  if (Array.isArray(template)) {
    const itemSchema = getItemSchema(schema, schemas) ?? {};
    const items = (details.length > 0 ? details : [error]).map((detail) =>
      fillError(
        template[0] ?? {},
        itemSchema,
        { field: '', ...detail, status, details: [] },
        schemas,
        depth + 1,
      ),
    );
    return isValidResponseValue(items, schema, schemas) ? items : template;
  }
  if (!isJsonObject(template) || depth > 3) return template;
  const names = [...new Set([...Object.keys(template), ...Object.keys(listProperties(schema, schemas))])];
  const textNames = names.filter((name) => typeof template[name] !== 'object' || template[name] === null);
  const values: JsonObject = {};
  for (const [name, value] of Object.entries(template)) {
    if (typeof value === 'number' && STATUS_FIELD.test(normalizeName(name)) && value < 600)
      values[name] = status;
    if (typeof value === 'object' && NESTED_ERRORS.test(normalizeName(name)))
      values[name] = fillError(value, getNestedSchema(schema, [name], schemas), error, schemas, depth + 1);
  }
  const messageName = MESSAGE_FIELDS.map((pattern) => findName(textNames, pattern)).find(Boolean);
  if (messageName) values[messageName] = message;
  const fieldName = findName(textNames, depth > 0 ? FIELD_NAME : /^(field|param)$/);
  if (fieldName) values[fieldName] = field ?? details[0]?.field;
  return fillTemplate(template, values, schema, schemas);
}

/** The response that `responses` declare for `error`. If they declare none, or no body, RFC 9457 problem details. */
export function createErrorResponse(
  error: MockError,
  responses: MockResponse[] = [],
  schemas: SchemasByName = {},
  accept?: string,
): HttpResponse {
  const { message, details } = error;
  const isDeclared = (candidate: number): boolean =>
    responses.some(({ status }) => status === String(candidate));
  const status = EQUIVALENT_STATUSES[error.status]?.find(isDeclared) ?? error.status;
  const declared = selectResponse(responses, String(status));
  const content = (declared && selectContent(declared, accept)) ?? PROBLEM_DETAILS;
  let text: string | undefined;
  if (content === PROBLEM_DETAILS) {
    text = JSON.stringify({ status, detail: message, errors: details.length > 0 ? details : undefined });
  } else if (content.isJson) {
    const template = getExampleValue(content);
    const isEmpty =
      isJsonObject(template) && Object.keys({ ...template, ...toJsonObject(content.schema) }).length === 0;
    text = stringifyExactJson(
      isEmpty
        ? { message }
        : fillError(template, content.schema ?? {}, { message, status, details }, schemas),
    );
  } else if (content.type.startsWith('text/plain')) text = message;
  const response = createResponse(status, declared, content, text);
  const printable = message.slice(0, MAX_HEADER_LENGTH).replace(/[^ -~]/g, '?');
  return { ...response, headers: [...response.headers, ...error.headers, [ERROR_HEADER, printable]] };
}
