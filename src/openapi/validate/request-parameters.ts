import upperFirst from 'lodash/upperFirst.js';
import { getHeader } from '../../http/headers';
import { hasOmittedFields, parseFormFields, type Field } from '../../http/parse/fields';
import type { JsonNode } from '../../http/parse/loose-json';
import { isPlaceholder } from '../../http/parse/placeholders';
import { sliceText } from '../../http/parse/source-text';
import type { HttpRequest } from '../../http/types';
import { stringifyScalar } from '../../json-schema/exact-numbers';
import { flattenSchema, getDeclaredTypes, type SchemasByName } from '../../json-schema/flatten';
import { validateValue } from '../../json-schema/validate';
import { findNearest } from '../../support/suggest';
import type { Parameter, Schema } from '../model/types';
import type { ExampleProblem } from './example-problem';
import type { ApiContract } from './contract';
import { coerceToSchema } from './coerce';
import { validateExampleValue } from './example-value';
import type { OperationMatch } from './match-operation';
import { isPlaceholderSegment, splitPath } from './match-path';
import { formatAlternatives, getOperationName } from './messages';

const LOCATION_NOUNS = { query: 'query parameter', header: 'header' };
/** OpenAPI says to ignore these as header parameters. */
export const IGNORED_HEADERS = /^(accept|content-type|authorization)$/i;

/** The value of `field`, which is sent as text, as the type that `schema` declares. */
export function parseFieldValue(
  field: Field,
  schema: Schema,
  schemas: SchemasByName,
  isItem = false,
): JsonNode {
  const { value, valueWithPlus = value, line } = field;
  const flat = flattenSchema(schema, schemas);
  const types = getDeclaredTypes(flat);
  const isUnknown =
    !value || isPlaceholder(value) || (!flat.enum && !flat.items && /^[A-Z][A-Z_]+$/.test(value));
  if (isUnknown || (types.length === 0 && !flat.enum) || types.includes('object'))
    return { kind: 'anything', line };
  if (types.includes('array')) {
    if (isItem || value.startsWith('[')) return { kind: 'anything', line };
    const itemSchema = flattenSchema(flat.items ?? {}, schemas);
    const isDelimited =
      !itemSchema.enum?.includes(value) &&
      (itemSchema.enum || !getDeclaredTypes(itemSchema).includes('string'));
    const itemFields = isDelimited
      ? value.split(/[,| ]/).map((text) => ({ name: '', value: text, line }))
      : [field];
    const items = itemFields.map((item) => parseFieldValue(item, itemSchema, schemas, true));
    return { kind: 'array', items, isPartial: true, line };
  }
  if (value === 'null' && types.includes('null')) return { kind: 'scalar', value: null, line };
  const keepsPlus =
    valueWithPlus !== value && validateValue(valueWithPlus, schema, schemas, 'request').length === 0;
  return {
    kind: 'scalar',
    value: coerceToSchema(keepsPlus ? valueWithPlus : value, schema, schemas) as string,
    line,
  };
}

/** Whether `parameter` may be sent as `fieldName`: as itself, as `ids[]` or `filter[a]`, or as a field of an object. */
export function isSentAs(parameter: Parameter, fieldName: string, schemas: SchemasByName): boolean {
  const { name, schema, explode, style } = parameter;
  if (parameter.in === 'header') return name.toLowerCase() === fieldName.toLowerCase();
  if (fieldName === name || fieldName.startsWith(`${name}[`)) return true;
  const flat = flattenSchema(schema, schemas);
  const isExploded =
    explode && style === 'form' && (getDeclaredTypes(flat).includes('object') || Boolean(flat.properties));
  return (
    isExploded &&
    (!flat.properties || Boolean(flat.additionalProperties) || Object.hasOwn(flat.properties, fieldName))
  );
}

/** Any request may have headers that the spec does not list, so only a typo of a missing one is an error. */
function isHeaderTypo(name: string, missing: Parameter[]): boolean {
  const intended = findNearest(
    name,
    missing.map((parameter) => parameter.name),
  );
  return (
    intended !== undefined &&
    /^x-/i.test(name) === /^x-/i.test(intended) &&
    !/^(accept|content|if)\b/i.test(name)
  );
}

function validateFields(
  location: 'query' | 'header',
  fields: Field[],
  { source }: HttpRequest,
  { api, operation }: OperationMatch<ApiContract>,
): ExampleProblem[] {
  const noun = LOCATION_NOUNS[location];
  const operationName = getOperationName(operation);
  const { schemasByName: schemas } = api;
  const declared = operation.parameters.filter((parameter) => parameter.in === location);
  const credentials = api.securitySchemes.flatMap(
    (scheme) => (scheme.in === location && scheme.name?.toLowerCase()) || [],
  );
  const missing = declared.filter(
    (parameter) => !fields.some(({ name }) => isSentAs(parameter, name, schemas)),
  );
  const isWholeQueryDeclared =
    location === 'query' && operation.parameters.some((parameter) => parameter.in === 'querystring');
  const problems = fields.flatMap((field): ExampleProblem[] => {
    const { name, line } = field;
    const parameter =
      declared.find((candidate) => candidate.name === name) ??
      declared.find((candidate) => isSentAs(candidate, name, schemas));
    if (!parameter) {
      const isAllowed =
        isWholeQueryDeclared || isPlaceholder(name) || credentials.includes(name.toLowerCase());
      if (isAllowed || (location === 'header' && !isHeaderTypo(name, missing))) return [];
      const fix = formatAlternatives(
        name,
        declared.map((candidate) => candidate.name),
      );
      return [{ line, message: `${operationName} has no ${noun} "${name}".${fix}` }];
    }
    const subject = `the ${noun} "${parameter.name}" of ${operationName}`;
    const node = parseFieldValue(field, parameter.mediaType ? {} : parameter.schema, schemas);
    return [
      ...(parameter.deprecated
        ? [
            {
              line,
              message: `${upperFirst(subject)} is deprecated. Use what replaces it.`,
              violation: { kind: 'parameter', parameter, rule: 'deprecated' } as const,
            },
          ]
        : []),
      ...validateExampleValue(node, parameter.schema, { api, direction: 'request', subject }),
    ];
  });
  if (source?.isPartial || hasOmittedFields(fields)) return problems;
  const required = missing
    .filter(({ name, required }) => required && !(location === 'header' && IGNORED_HEADERS.test(name)))
    .filter(({ name }) => !problems.some(({ message }) => message.endsWith(`Did you mean "${name}"?`)));
  return [
    ...problems,
    ...required.map((parameter): ExampleProblem => ({
      line: source?.line ?? 0,
      message: `${operationName} needs the ${noun} "${parameter.name}". Add it.`,
      violation: { kind: 'parameter', parameter, rule: 'required' },
    })),
  ];
}

/** Guides invent ids freely, so a path parameter is validated only against an `enum`. */
function validatePath(
  { source }: HttpRequest,
  { api, operation, segments }: OperationMatch<ApiContract>,
): ExampleProblem[] {
  const template = splitPath(operation.path);
  const normalizeName = (name: string): string => name.replace(/[_-]/g, '').toLowerCase();
  return operation.parameters.flatMap(({ name, in: location, schema }) => {
    const value = segments[template.indexOf(`{${name}}`)];
    const allowed = flattenSchema(schema, api.schemasByName).enum?.map(stringifyScalar);
    if (location !== 'path' || !value || !allowed || allowed.includes(value)) return [];
    if (isPlaceholderSegment(value) || normalizeName(value) === normalizeName(name)) return [];
    const subject = `the path parameter "${name}" of ${getOperationName(operation)}`;
    const node: JsonNode = { kind: 'scalar', value, line: source?.line ?? 0 };
    return validateExampleValue(node, { enum: allowed }, { api, direction: 'request', subject });
  });
}

function validateCookies(
  { headers, source }: HttpRequest,
  headerFields: Field[],
  { operation }: OperationMatch<ApiContract>,
): ExampleProblem[] {
  if (
    source?.isPartial ||
    source?.hasCookieFile ||
    hasOmittedFields(headerFields) ||
    getHeader(headers, 'Cookie') !== undefined
  )
    return [];
  return operation.parameters
    .filter((parameter) => parameter.in === 'cookie' && parameter.required)
    .map(({ name }) => ({
      line: source?.line ?? 0,
      message: `${getOperationName(operation)} needs the cookie "${name}". Add it.`,
    }));
}

export function validateParameters(
  request: HttpRequest,
  match: OperationMatch<ApiContract>,
): ExampleProblem[] {
  const { url, headers, source } = request;
  const queryEnd = url.replace(/#.*/s, '').length;
  const queryStart = url.includes('?') ? url.indexOf('?') + 1 : queryEnd;
  const queryFields = parseFormFields(
    sliceText({ text: url, lines: source?.urlLines ?? [] }, queryStart, queryEnd),
  );
  const headerFields = headers.map(([name, value]) => ({
    name,
    value,
    line: source?.headerLines.get(name.toLowerCase()) ?? source?.line ?? 0,
  }));
  return [
    ...validatePath(request, match),
    ...validateFields('query', queryFields, request, match),
    ...validateFields('header', headerFields, request, match),
    ...validateCookies(request, headerFields, match),
  ];
}
