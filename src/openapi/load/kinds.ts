import {
  SCHEMA_ARRAY_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
  SINGLE_SCHEMA_KEYWORDS,
} from '../../json-schema/subschemas';
import { getOwnProperty } from '../../support/shared/own-property';
import type { SpecVersion } from './version';

/** The key under which a part carries the decision to hide it. No published document has it. */
export const DECISION_KEY = 'x-refbook-decision';

export const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'];

/**
 * What a value is, by where it stands. `kind{}` is a mapping of them by name; a list has the kind of its items.
 * `data` is the user's own JSON, in which `$ref` means nothing, and `text` is a string even if it looks like a number.
 */
export type Kind = string;

const assignKind = (keys: string[], kind: Kind): Record<string, Kind> =>
  Object.fromEntries(keys.map((key) => [key, kind]));

const VALUES = assignKind(['example', 'default', 'enum', 'const'], 'data');
const CONTENT = { ...VALUES, schema: 'schema', examples: 'example{}', content: 'mediaType{}' };
const ENCODINGS = { encoding: 'encoding{}', prefixEncoding: 'encoding', itemEncoding: 'encoding' };

const FIELDS: Record<Kind, Record<string, Kind>> = {
  root: {
    ...assignKind(['openapi', 'swagger'], 'text'),
    ...assignKind(['webhooks', 'x-webhooks'], 'pathItem{}'),
    info: 'info',
    paths: 'paths',
    tags: 'tag',
    servers: 'server',
    components: 'components',
    definitions: 'schema{}',
    parameters: 'parameter{}',
    responses: 'response{}',
    securityDefinitions: 'securityScheme{}',
    security: 'data',
  },
  info: assignKind(['title', 'version'], 'text'),
  tag: assignKind(['name', 'parent'], 'text'),
  server: { variables: 'variable{}' },
  variable: assignKind(['default', 'enum'], 'text'),
  components: {
    schemas: 'schema{}',
    responses: 'response{}',
    parameters: 'parameter{}',
    examples: 'example{}',
    requestBodies: 'requestBody{}',
    headers: 'header{}',
    callbacks: 'callback{}',
    links: 'link{}',
    pathItems: 'pathItem{}',
    mediaTypes: 'mediaType{}',
    securitySchemes: 'securityScheme{}',
  },
  pathItem: {
    ...assignKind(METHODS, 'operation'),
    additionalOperations: 'operation{}',
    parameters: 'parameter',
    servers: 'server',
  },
  operation: {
    ...assignKind(['operationId', 'summary', 'tags', 'x-since'], 'text'),
    ...assignKind(['x-codeSamples', 'x-code-samples'], 'other'),
    parameters: 'parameter',
    requestBody: 'requestBody',
    responses: 'responses',
    callbacks: 'callback{}',
    servers: 'server',
    security: 'data',
  },
  parameter: { ...CONTENT, name: 'text', items: 'schema' },
  header: CONTENT,
  requestBody: { content: 'mediaType{}' },
  mediaType: { ...CONTENT, ...ENCODINGS, itemSchema: 'schema' },
  encoding: { ...ENCODINGS, headers: 'header{}' },
  response: {
    schema: 'schema',
    examples: 'data{}',
    headers: 'header{}',
    content: 'mediaType{}',
    links: 'link{}',
  },
  example: { ...assignKind(['value', 'dataValue'], 'data'), serializedValue: 'text' },
  link: assignKind(['parameters', 'requestBody'], 'data'),
  schema: {
    ...VALUES,
    ...assignKind([...SCHEMA_MAP_KEYWORDS, '$defs', 'definitions'], 'schema{}'),
    ...assignKind([...SCHEMA_ARRAY_KEYWORDS, ...SINGLE_SCHEMA_KEYWORDS, 'additionalItems'], 'schema'),
    examples: 'data',
    discriminator: 'discriminator',
    required: 'other',
    dependentRequired: 'data',
  },
  securityScheme: { flows: 'flow{}', scopes: 'data' },
  flow: { scopes: 'data' },
  discriminator: { mapping: 'mapping{}', defaultMapping: 'mapping' },
};

/** Mappings whose keys are the user's, but which may also hold extensions. */
const OPEN: Record<Kind, Kind> = { paths: 'pathItem', callback: 'pathItem', responses: 'response' };

export function getChildKind(kind: Kind, key: string): Kind {
  if (kind.endsWith('{}')) return kind.slice(0, -2);
  if (kind === 'extension') return kind;
  return getOwnProperty(FIELDS[kind], key) ?? (key.startsWith('x-') ? 'extension' : (OPEN[kind] ?? 'other'));
}

const SECTIONS_2 = { schema: ['definitions'], parameter: ['parameters'], response: ['responses'] };
const SECTIONS_3 = Object.fromEntries(
  Object.entries(FIELDS.components ?? {})
    .filter(([section]) => !['pathItems', 'mediaTypes', 'securitySchemes'].includes(section))
    .map(([section, kind]) => [kind.slice(0, -2), ['components', section]]),
);

/** Where a bundled spec keeps each kind that stays a reference. Every other kind is inlined. */
export const getComponentSections = (version: SpecVersion): Record<Kind, string[]> =>
  version === '2.0' ? SECTIONS_2 : SECTIONS_3;
