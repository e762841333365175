import { getHeader } from '../../http/headers';
import {
  FORM_MEDIA_TYPE,
  getEssence,
  isFormMediaType,
  isJsonMediaType,
  isMultipartMediaType,
  MULTIPART_FORM_MEDIA_TYPE,
  selectMediaType,
} from '../../http/media-type';
import { hasOmittedFields, parseFormFields, type Field } from '../../http/parse/fields';
import { isPlaceholder } from '../../http/parse/placeholders';
import { getLine } from '../../http/parse/source-text';
import type { HttpBody, HttpRequest } from '../../http/types';
import { flattenSchema } from '../../json-schema/flatten';
import { getOwnProperty } from '../../support/shared/own-property';
import type { Schema } from '../model/types';
import type { ExampleProblem } from './example-problem';
import { validateExampleValue, type ValueContext } from './example-value';
import { findJsonContent, formatMediaTypes, validateJsonText } from './json-examples';
import type { ApiContract } from './contract';
import type { OperationMatch } from './match-operation';
import { getOperationName } from './messages';
import { parseFieldValue } from './request-parameters';

function validateForm(
  fields: Field[],
  line: number,
  schema: Schema,
  context: ValueContext,
): ExampleProblem[] {
  const { schemasByName } = context.api;
  const { properties } = flattenSchema(schema, schemasByName);
  const entries = fields
    .filter(({ name }) => !isPlaceholder(name))
    .map((field) => {
      const fieldSchema = getOwnProperty(properties, field.name);
      // `metadata[size]` is a member of `metadata`, which cannot be validated from one member.
      const name = fieldSchema ? field.name : field.name.replace(/\[.*/, '');
      return { name, line: field.line, value: parseFieldValue(field, fieldSchema ?? {}, schemasByName) };
    });
  return validateExampleValue(
    { kind: 'object', entries, isPartial: hasOmittedFields(fields), line },
    schema,
    context,
  );
}

/**
 * The media type that `body` is meant to have, or `''` if only its content tells. curl's `-d` labels JSON as a form,
 * which many APIs accept, so that default counts only for a body that is one.
 */
function getIntendedMediaType({ headers, source }: HttpRequest, body: HttpBody): string {
  if ('parts' in body) return getEssence(body.type ?? MULTIPART_FORM_MEDIA_TYPE);
  const header = getHeader(headers, 'Content-Type');
  const isCurlDefault =
    isFormMediaType(header) && source !== undefined && !source.headerLines.has('content-type');
  if (header && !isPlaceholder(header) && !isCurlDefault) return getEssence(header);
  return 'text' in body && /^(\uFDD1[^\uFDD2]*\uFDD2&)?[\w.[\]%-]+=/.test(body.text) ? FORM_MEDIA_TYPE : '';
}

export function validateRequestBody(
  request: HttpRequest,
  { api, operation }: OperationMatch<ApiContract>,
): ExampleProblem[] {
  const { body, source } = request;
  const { requestBody } = operation;
  const name = getOperationName(operation);
  const requestLine = source?.line ?? 0;
  if (!body || ('text' in body && !body.text.trim())) {
    const isMissing = requestBody?.required && !source?.isPartial;
    return isMissing ? [{ line: requestLine, message: `${name} needs a request body. Add one.` }] : [];
  }
  const text = { text: 'text' in body ? body.text : '', lines: source?.bodyLines ?? [] };
  const line = getLine(text) || requestLine;
  if (!requestBody)
    return /^\s*\{\s*\}\s*$/.test(text.text)
      ? []
      : [{ line, message: `${name} takes no request body. Remove it.` }];

  const { content } = requestBody;
  const type = getIntendedMediaType(request, body);
  const typeLine = source?.headerLines.get('content-type') ?? line;
  const media = type ? selectMediaType(content, type) : findJsonContent(content);
  if (type && !media && content.length > 0) {
    const fix = `Send the body with Content-Type: ${content[0]!.type}.`;
    return [{ line: typeLine, message: `${name} takes ${formatMediaTypes(content)}, not ${type}. ${fix}` }];
  }
  if ('parts' in body && !isMultipartMediaType(type))
    return [
      {
        line: typeLine,
        message: `The body is multipart, but its Content-Type is ${type}. Remove that header, or send the body with -d.`,
        violation: { kind: 'syntax' },
      },
    ];
  if (!media?.schema || 'file' in body || media.schema.format === 'binary') return [];

  const context: ValueContext = { api, direction: 'request', subject: `the request body of ${name}` };
  if ('parts' in body) {
    const fields = body.parts.map((part, index) => ({
      name: part.name || '...',
      value: 'text' in part && part.filename === undefined ? part.text : undefined,
      line: source?.partLines[index] ?? line,
    }));
    return validateForm(fields, line, media.schema, context);
  }
  if (isFormMediaType(type)) return validateForm(parseFormFields(text), line, media.schema, context);
  const takesOnlyJson = content.every((candidate) => isJsonMediaType(candidate.type));
  const isJson = type ? isJsonMediaType(type) : takesOnlyJson || /^\s*[{[]/.test(text.text);
  return isJson ? validateJsonText(text, media.schema, context) : [];
}
