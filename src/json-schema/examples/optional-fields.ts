import { flattenSchema } from '../flatten';
import { isOmittedInDirection } from '../properties';
import type { Schema } from '../types';
import type { GeneratorContext } from './context';
import { isPaginationName, isSecretName } from './field-names';

const MAX_OPTIONAL_FIELDS = 3;
const MAX_SEARCH_DEPTH = 3;

type SchemaScope = Pick<GeneratorContext, 'schemas' | 'direction'>;

const declaresExample = (flat: Schema): boolean =>
  flat.example !== undefined || Boolean(flat.examples?.length) || flat.const !== undefined;

/** Whether the spec gives the value of `schema`, as one example or as those of its fields, so that none is invented. */
export function hasExampleValue(schema: Schema, scope: SchemaScope, depth = 0): boolean {
  const flat = flattenSchema(schema, scope.schemas);
  if (declaresExample(flat)) return true;
  if (depth >= MAX_SEARCH_DEPTH) return false;
  if (flat.items) return hasExampleValue(flat.items, scope, depth + 1);
  const required = listRequiredNames(flat, scope);
  if (required.length === 0) return selectOptionalNames(flat, scope, depth + 1).length > 0;
  const fields = required.map((name) => flat.properties?.[name] ?? {});
  const hasExample = (field: Schema): boolean => hasExampleValue(field, scope, depth + 1);
  return (
    fields.some(hasExample) &&
    fields.every((field) => hasExample(field) || flattenSchema(field, scope.schemas).enum)
  );
}

export const listRequiredNames = (flat: Schema, { schemas, direction }: SchemaScope): string[] =>
  (flat.required ?? []).filter(
    (name) => !isOmittedInDirection(flattenSchema(flat.properties?.[name] ?? {}, schemas), direction),
  );

/** The optional fields of a minimal example: none if any field is required, and otherwise the first few with examples. */
export function selectOptionalNames(flat: Schema, scope: SchemaScope, depth = 0): string[] {
  if (listRequiredNames(flat, scope).length > 0) return [];
  return Object.entries(flat.properties ?? {})
    .values()
    .filter(([name, schema]) => {
      const field = flattenSchema(schema, scope.schemas);
      if (field.deprecated || isOmittedInDirection(field, scope.direction)) return false;
      return !isPaginationName(name) && !isSecretName(name) && hasExampleValue(field, scope, depth);
    })
    .take(MAX_OPTIONAL_FIELDS)
    .map(([name]) => name)
    .toArray();
}
