import { isJsonMediaType } from '../../http/media-type';
import { LooseJsonError, parseLooseJson } from '../../http/parse/loose-json';
import type { SourceText } from '../../http/parse/source-text';
import type { Api, ApiOperation, MediaType, Schema } from '../model/types';
import type { ExampleProblem } from './example-problem';
import { validateExampleValue, type ValueContext } from './example-value';
import { getOperationName } from './messages';
import { selectResponse } from './select-response';

export interface OperationContext {
  api: Api;
  operation: ApiOperation;
}

/** A JSON body that a guide documents, and the line that says whose body it is. */
export interface JsonExample {
  body?: SourceText;
  line: number;
  allowsTrailingComma?: boolean;
}

export const findJsonContent = (content: MediaType[]): MediaType | undefined =>
  content.find(({ type }) => isJsonMediaType(type)) ??
  content.find(({ type, schema }) => type.includes('*') && schema?.format !== 'binary');

export const formatMediaTypes = (content: MediaType[]): string =>
  content.map(({ type }) => type).join(' or ');

export function validateJsonText(
  text: SourceText,
  schema: Schema,
  context: ValueContext,
  allowsTrailingComma = false,
): ExampleProblem[] {
  const node = parseLooseJson(text, allowsTrailingComma);
  if (node instanceof LooseJsonError)
    return [{ line: node.line, message: node.message, violation: { kind: 'syntax' } }];
  return validateExampleValue(node, schema, context);
}

export function validateRequestExample(
  { body, line, allowsTrailingComma }: Required<JsonExample>,
  { api, operation }: OperationContext,
): ExampleProblem[] {
  const name = getOperationName(operation);
  const content = operation.requestBody?.content ?? [];
  const media = findJsonContent(content);
  const context: ValueContext = { api, direction: 'request', subject: `the request body of ${name}` };
  if (media) return validateJsonText(body, media.schema ?? {}, context, allowsTrailingComma);
  const expected = content.length > 0 ? `${formatMediaTypes(content)}, not JSON` : 'no request body';
  return [{ line, message: `${name} takes ${expected}. Name another operation, or remove request=.` }];
}

/** Validates a documented response, by default the first successful one. With no `body`, only its status. */
export function validateResponseExample(
  { body, line, status, allowsTrailingComma }: JsonExample & { status?: string },
  { api, operation }: OperationContext,
): ExampleProblem[] {
  const name = getOperationName(operation);
  const response = selectResponse(operation.responses, status);
  if (!response) {
    const statuses = operation.responses.map((declared) => declared.status).join(', ') || 'none';
    return [
      { line, message: `${name} has no ${status ?? 'successful'} response. Its responses are: ${statuses}.` },
    ];
  }
  if (!body) return [];
  const media = findJsonContent(response.content);
  const subject = `the ${status ?? response.status} response of ${name}`;
  if (media)
    return validateJsonText(
      body,
      media.schema ?? {},
      { api, direction: 'response', subject },
      allowsTrailingComma,
    );
  return [{ line, message: `There is no JSON body in ${subject}. Name another status, or remove the body.` }];
}
