import { memoizeWeak } from '../support/memoize';
import type { SchemasByName } from './flatten';
import { mapSubschemas } from './subschemas';
import type { Schema } from './types';

/** A position in a named schema. */
export interface SchemaPath {
  name: string;
  /** The value that it describes, such as `.tags[].id`. Empty for the whole schema. */
  path: string;
}

/** The path segment of each keyword's subschemas. Members and variants describe the same value as their parent. */
const SEGMENTS: Record<string, string> = {
  allOf: '',
  oneOf: '',
  anyOf: '',
  items: '[]',
  additionalProperties: '.*',
};

/** The position of each named schema, and of the subschemas in it that describe a value. */
export const indexSchemaPaths = memoizeWeak((schemas: SchemasByName): Map<Schema, SchemaPath> => {
  const paths = new Map<Schema, SchemaPath>();
  function visit(schema: Schema, name: string, path: string): void {
    paths.set(schema, { name, path });
    for (const [key, property] of Object.entries(schema.properties ?? {}))
      visit(property, name, `${path}.${key}`);
    mapSubschemas(schema, (subschema, keyword) => {
      if (keyword in SEGMENTS) visit(subschema, name, path + SEGMENTS[keyword]);
      return subschema;
    });
  }
  for (const [name, schema] of Object.entries(schemas)) visit(schema, name, '');
  return paths;
});
