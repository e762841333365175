import { parse } from 'lossless-json';
import { getHeader } from '../../http/headers';
import { isJsonObject } from '../../json-schema/json-value';
import { resolveJsonPointer } from '../../json-schema/json-pointer';
import { selectResponse } from '../../openapi/validate/select-response';
import { getBodyInput } from './body';
import { listParameterFields } from './parameters';
import type { ReceivedResponse, BuilderModel, Suggestion } from './types';

const MAX_ITEMS = 5;
const MAX_DEPTH = 4;
const MAX_STORED = 500;
const MAX_SUGGESTIONS = 3;
const MAX_VALUE_LENGTH = 200;

/** Numbers stay strings, since a long id would be rounded. */
function parseJsonNumbersAsStrings(text = ''): unknown {
  try {
    return parse(text, null, (digits) => digits);
  } catch {
    return undefined;
  }
}

const isId = (name: string): boolean => /(^|[_-])(uu)?id$/i.test(name) || /[a-z](Id|ID|Uuid)$/.test(name);

/** Returns the same name for `policy_id`, `policyId` and the `id` of an item of `policies`. */
function normalizeIdName(name: string, owner = ''): string {
  const words = (/^id$/i.test(name) ? owner + name : name).toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return words.replace(/(ies|[esy]+)id$/, 'id');
}

/** `parcels`, for `/parcels` and for `/parcels/{id}`. */
const getResourceName = (path: string): string =>
  path
    .replace(/[?#].*/s, '')
    .split('/')
    .findLast((part) => part && !part.includes('{')) ?? '';

/** Keys that wrap a result without naming its resource. */
const ENVELOPE = /^(data|items|results?|entries|values?|records|content|edges|nodes?)$/i;

function collectNamedValues(value: unknown, owner: string, depth = 0): [name: string, value: string][] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value))
    return value.slice(0, MAX_ITEMS).flatMap((item) => collectNamedValues(item, owner, depth + 1));
  if (!isJsonObject(value)) return [];
  const kind = value.type ?? value.object;
  const owners = typeof kind === 'string' ? [kind, owner] : [owner];
  const entries = Object.entries(value).filter(([key]) => !/secret|password|token/i.test(key));
  return [
    ...entries.flatMap(([key, item]) =>
      typeof item === 'string'
        ? owners.map((ownerName): [string, string] => [normalizeIdName(key, ownerName), item])
        : [],
    ),
    ...entries.flatMap(([key, item]) =>
      collectNamedValues(item, ENVELOPE.test(key) ? owner : key, depth + 1),
    ),
  ];
}

/** Evaluates a link's value: a constant, an OpenAPI runtime expression, or text with expressions in braces. */
function evaluateLinkValue(
  rawValue: unknown,
  model: BuilderModel,
  response: ReceivedResponse,
  json: unknown,
): string | undefined {
  const toScalarText = (value: unknown): string | undefined =>
    value === undefined || typeof value === 'object' ? undefined : String(value);
  function evaluateExpression(expression: string): string | undefined {
    if (expression === '$statusCode') return `${response.status}`;
    if (expression === '$method') return model.samples.form.method;
    const [, message, location, rest = ''] = /^\$(request|response)\.(\w+)[.#]?(.*)$/s.exec(expression) ?? [];
    if (location === 'body')
      return toScalarText(
        resolveJsonPointer(
          message === 'request' ? parseJsonNumbersAsStrings(getBodyInput(model)?.text) : json,
          rest,
        ),
      );
    if (message === 'response') return getHeader(response.headers, rest);
    const isNamed = (name: string): boolean => name.toLowerCase() === rest.toLowerCase();
    return toScalarText(
      listParameterFields(model).find((field) => field.in === location && isNamed(field.name))?.value,
    );
  }
  if (typeof rawValue !== 'string') return toScalarText(rawValue);
  if (rawValue.startsWith('$')) return evaluateExpression(rawValue);
  const pieces = rawValue
    .split(/\{(\$[^{}]+)\}/)
    .map((piece, index) => (index % 2 ? evaluateExpression(piece) : piece));
  return pieces.includes(undefined) ? undefined : pieces.join('');
}

/** Prepends the values in `response` to `previous`. `model` is the state at the time of the request. */
export function addSuggestions(
  previous: Suggestion[],
  model: BuilderModel,
  response: ReceivedResponse,
): Suggestion[] {
  const { method, path } = model.samples.form;
  const json = response.isTextComplete ? parseJsonNumbersAsStrings(response.text) : undefined;
  const linked = (selectResponse(model.rules.responses, String(response.status))?.links ?? []).flatMap(
    ({ to, parameters }) =>
      Object.entries(parameters).map(([name, value]) => ({
        to,
        name,
        value: evaluateLinkValue(value, model, response, json),
      })),
  );
  const named = response.status < 300 ? collectNamedValues(json, getResourceName(path)) : [];
  const added = [...linked, ...named.map(([name, value]) => ({ name, value }))].flatMap(
    ({ value, ...rest }) =>
      value && value.length <= MAX_VALUE_LENGTH ? [{ ...rest, value, from: `${method} ${path}` }] : [],
  );
  return [...added, ...previous].slice(0, MAX_STORED);
}

/** The suggestions for a parameter or a field. Outside the path, only ids are matched by name. */
export function getSuggestions(
  { samples, connection }: BuilderModel,
  name: string,
  location?: string,
): Suggestion[] {
  const { path } = samples.form;
  const linked = connection.suggestions.filter(
    (suggestion) =>
      location && suggestion.to === samples.slug && [name, `${location}.${name}`].includes(suggestion.name),
  );
  const expectedName = normalizeIdName(
    name,
    getResourceName(location === 'path' ? path.split(`{${name}}`)[0]! : path),
  );
  const named =
    location === 'path' || isId(name)
      ? connection.suggestions.filter((suggestion) => !suggestion.to && suggestion.name === expectedName)
      : [];
  return [...linked, ...named]
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index)
    .slice(0, MAX_SUGGESTIONS);
}
