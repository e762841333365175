import { getOwnProperty } from '../support/shared/own-property';
import { getRefName, type SchemasByName } from './flatten';
import type { Schema } from './types';

/**
 * The schemas that `schema` is merged from, as the spec declares them, in order of precedence. With `includesVariants`,
 * also those of its `oneOf` and `anyOf`.
 */
export function listMergedParts(
  schema: Schema,
  schemas: SchemasByName,
  { includesVariants = false } = {},
): Schema[] {
  const found = new Set<Schema>();
  function visit(part: Schema | undefined): void {
    if (!part || found.has(part)) return;
    found.add(part);
    part.allOf?.toReversed().forEach(visit);
    if (part.$ref) visit(getOwnProperty(schemas, getRefName(part.$ref)));
    if (includesVariants) [...(part.oneOf ?? []), ...(part.anyOf ?? [])].forEach(visit);
  }
  visit(schema);
  return [...found];
}
