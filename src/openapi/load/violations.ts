import { formatSuggestion, findNearest } from '../../support/suggest';
import {
  toBoolean,
  toJsonArray,
  toOptionalString,
  isJsonObject,
  listNonExtensionEntries,
  type JsonObject,
} from '../../json-schema/json-value';
import { METHODS } from './kinds';
import type { Kind } from './kinds';
import type { SpecVersion } from './version';

interface Violation {
  message: string;
  /** The key that it is about, if it is not about the whole value. */
  key?: string;
}

type Rule = (fields: JsonObject, version: SpecVersion) => Iterable<Violation>;

export const SCHEMA_TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];
export const PARAMETER_LOCATIONS = ['path', 'query', 'querystring', 'header', 'cookie'];

const PATH_KEYS = [...METHODS, 'summary', 'description', 'servers', 'parameters', 'additionalOperations'];
const OPERATION_KEYS = [
  'tags',
  'summary',
  'description',
  'externalDocs',
  'operationId',
  'parameters',
  'requestBody',
  'responses',
  'callbacks',
  'deprecated',
  'security',
  'servers',
  'consumes',
  'produces',
  'schemes',
];

function* findUnknownKeys(fields: JsonObject, known: string[], what: string): Iterable<Violation> {
  for (const [key] of listNonExtensionEntries(fields)) {
    if (known.includes(key)) continue;
    const fix = formatSuggestion(key, known) || ' Remove it, or start its name with "x-".';
    yield { message: `"${key}" is not a field of ${what}, and is ignored.${fix}`, key };
  }
}

function* findIgnoredKeys(fields: JsonObject, keys: string[]): Iterable<Violation> {
  for (const key of keys) {
    if (key in fields) yield { message: `"${key}" is not shown here. Say it in a description that is.`, key };
  }
}

const DIALECTS = /^https?:\/\/(json-schema\.org|spec\.openapis\.org)\//;

function* findUnknownDialect(fields: JsonObject, key: string): Iterable<Violation> {
  if (key in fields && !DIALECTS.test(String(fields[key])))
    yield {
      message: `"${key}" names a dialect that is not used: schemas are read as JSON Schema 2020-12. Check their pages.`,
      key,
    };
}

const RULES: Record<Kind, Rule> = {
  *root(root) {
    if (!root.info) yield { message: 'The spec has no "info". Add it, with a title and a version.' };
    if (!(root.paths ?? root.webhooks ?? root['x-webhooks'])) {
      yield {
        message: `The spec has no "paths", so there are no operations to show. Add them.`,
        key: findNearest('paths', Object.keys(root)),
      };
    }
    yield* findUnknownDialect(root, 'jsonSchemaDialect');
  },
  *info(info) {
    for (const key of ['title', 'version'])
      if (!toOptionalString(info[key])) yield { message: `"info" has no ${key}. Add one.` };
  },
  *paths(paths) {
    for (const [path] of listNonExtensionEntries(paths)) {
      if (!path.startsWith('/'))
        yield { message: `The path "${path}" does not start with "/". Add the slash.`, key: path };
    }
  },
  pathItem: (item) => findUnknownKeys(item, PATH_KEYS, 'a path'),
  *operation(operation, version) {
    yield* findUnknownKeys(operation, OPERATION_KEYS, 'an operation');
    if (version < '3.1' && !operation.responses)
      yield { message: 'This operation has no responses. Add at least one.' };
  },
  *responses(responses) {
    for (const [status] of listNonExtensionEntries(responses)) {
      if (/^([1-5](\d\d|XX)|default)$/i.test(status)) continue;
      yield {
        message: `"${status}" is not an HTTP status. Use a code such as 200, a range such as 4XX, or "default".`,
        key: status,
      };
    }
  },
  *response({ description }, version) {
    if (version < '3.2' && (description ?? null) === null)
      yield { message: 'This response has no description. Add one.' };
  },
  *parameter({ name, in: location, required }, version) {
    const locations =
      version === '2.0' ? ['path', 'query', 'header', 'cookie', 'body', 'formData'] : PARAMETER_LOCATIONS;
    if (!toOptionalString(name)) yield { message: 'This parameter has no name, and is omitted. Add "name".' };
    else if (!locations.includes(location as string)) {
      yield {
        message: `The parameter "${name}" is omitted. Set "in" to one of: ${locations.join(', ')}.`,
        key: 'in',
      };
    } else if (location === 'path' && !toBoolean(required)) {
      yield { message: `The path parameter "${name}" is always required. Add "required: true".` };
    }
  },
  *requestBody({ content }) {
    if (!isJsonObject(content))
      yield { message: 'This request body has no "content". Add a media type with its schema.' };
  },
  *schema(schema) {
    const { type, required } = schema;
    yield* findUnknownDialect(schema, '$schema');
    yield* findIgnoredKeys(schema, ['$vocabulary']);
    for (const name of toJsonArray(type)) {
      if (name === null || name === 'file' || SCHEMA_TYPES.includes(name as string)) continue;
      const fix = formatSuggestion(String(name), SCHEMA_TYPES) || ` Use one of: ${SCHEMA_TYPES.join(', ')}.`;
      yield { message: `${JSON.stringify(name)} is not a type, and is ignored.${fix}`, key: 'type' };
    }
    if (required !== undefined && !Array.isArray(required)) {
      yield {
        message:
          '"required" in a schema is a list of property names. List this one in the object that holds it.',
        key: 'required',
      };
    }
  },
};

/** The small departures from the standard in one value. None of them stops a page from being built. */
export function listViolations(value: unknown, kind: Kind, version: SpecVersion): Iterable<Violation> {
  const rule = RULES[kind];
  if (!rule) return [];
  if (isJsonObject(value)) return rule(value, version);
  if (typeof value === 'boolean' && kind === 'schema') return [];
  if (value === null) return rule({}, version);
  return [
    {
      message: `Expected a mapping of fields here, but found a ${typeof value}, which is ignored. Check the indentation.`,
    },
  ];
}
