import { tryParseJson } from '../../http/body';
import { stringifyValue } from '../../http/serialize';
import { generateExample } from '../../json-schema/examples/generate';
import { flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import type { ApiResponse, MediaType } from '../../openapi/model/types';
import { generateExampleText, getBodyKind, listMediaExamples } from '../../openapi/samples/media-examples';
import { listDeclaredExamples } from '../../openapi/samples/schema-examples';
import { memoizeWeak } from '../../support/memoize';
import { isValidResponseValue } from '../fill-template';
import type { MockContent, MockResponse } from '../types';

/** The server sets these for the body that it sends. */
const TRANSPORT_HEADER =
  /^(content-(type|length|encoding|range)|transfer-encoding|connection|access-control-.*)$/i;

const getExampleCache = memoizeWeak(
  (_schemas: SchemasByName) => new WeakMap<MediaType, MockContent['examples']>(),
);

function createValidExamples(media: MediaType, schemas: SchemasByName): MockContent['examples'] {
  const kind = getBodyKind(media, schemas);
  const isValid = (text: string): boolean =>
    kind !== 'json' || isValidResponseValue(tryParseJson(text), media.schema ?? {}, schemas);
  const examples = listMediaExamples(media, schemas, 'response').flatMap(({ name, text }) =>
    text !== undefined && isValid(text) ? { name, text } : [],
  );
  if (examples.length > 0) return examples;
  return [
    {
      name: 'default',
      text: generateExampleText(media, schemas, 'response') ?? (kind === 'json' ? '{}' : 'example'),
    },
  ];
}

/** The examples of a response that are valid against its schema, or else a generated one. */
export function listValidExamples(media: MediaType, schemas: SchemasByName): MockContent['examples'] {
  const cache = getExampleCache(schemas);
  if (!cache.has(media)) cache.set(media, createValidExamples(media, schemas));
  return cache.get(media)!;
}

export const listResponseHeaders = (
  { headers }: ApiResponse,
  schemas: SchemasByName,
): MockResponse['headers'] =>
  headers.flatMap(({ name, required, schema, examples }) => {
    const declared = [...examples, ...listDeclaredExamples(flattenSchema(schema, schemas))].find(
      ({ value }) => value !== undefined,
    );
    if (TRANSPORT_HEADER.test(name) || /[^\w-]/.test(name) || !(required || declared)) return [];
    const value = declared?.value ?? generateExample(schema, schemas, 'response', name);
    return {
      name,
      required,
      value: [value]
        .flat()
        .map(stringifyValue)
        .join()
        .replace(/[^ -~]+/g, ' ')
        .trim(),
    };
  });
