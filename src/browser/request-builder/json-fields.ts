import { flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import { getPropertySchemas } from '../../json-schema/properties';
import type { Schema } from '../../json-schema/types';
import type { JsonMember } from './json-text';

export interface ObjectField {
  name: string;
  schema: Schema;
}

export interface ObjectRow extends ObjectField {
  /** Unique in the object, even if a name repeats. */
  key: string;
  isRequired: boolean;
  /** The index of its member. Unset for a required field that is absent. */
  index?: number;
}

export const ANY_SCHEMA: Schema = {};

export function getFieldSchema(flat: Schema, name: string): Schema {
  const parts = getPropertySchemas(flat, name) || [];
  return parts.length > 1 ? { allOf: parts } : (parts[0] ?? ANY_SCHEMA);
}

export const getItemSchema = (flat: Schema, index: number): Schema =>
  flat.prefixItems?.[index] ?? flat.items ?? ANY_SCHEMA;

function isWritable(schema: Schema, schemas: SchemasByName): boolean {
  const { readOnly, not } = flattenSchema(schema, schemas);
  return !readOnly && !(not && Object.keys(not).length === 0);
}

export const canAddItem = (flat: Schema, itemCount: number, schemas: SchemasByName): boolean =>
  itemCount < Number(flat.maxItems ?? Infinity) && isWritable(getItemSchema(flat, itemCount), schemas);

/** In the order of `properties`, as on the page. */
export const listRequiredFields = (flat: Schema, schemas: SchemasByName): ObjectField[] =>
  [...new Set([...Object.keys(flat.properties ?? {}), ...(flat.required ?? [])])]
    .filter((name) => flat.required?.includes(name))
    .map((name) => ({ name, schema: getFieldSchema(flat, name) }))
    .filter(({ schema }) => isWritable(schema, schemas));

export const getRowKey = (name: string, occurrence = 0): string => `${occurrence} ${name}`;

/** The required fields, present or not, and then the other members in their order. */
export function listObjectRows(flat: Schema, members: JsonMember[], schemas: SchemasByName): ObjectRow[] {
  const rows = new Map<string, ObjectRow>();
  for (const field of listRequiredFields(flat, schemas))
    rows.set(getRowKey(field.name), { ...field, key: getRowKey(field.name), isRequired: true });
  const occurrences = new Map<string, number>();
  members.forEach(({ name = '' }, index) => {
    const occurrence = occurrences.get(name) ?? 0;
    occurrences.set(name, occurrence + 1);
    const key = getRowKey(name, occurrence);
    rows.set(key, { name, key, index, schema: getFieldSchema(flat, name), isRequired: rows.has(key) });
  });
  return [...rows.values()];
}

/** The declared fields that have no row yet. Deprecated ones come last. */
export function listAddableFields(flat: Schema, usedNames: string[], schemas: SchemasByName): ObjectField[] {
  const getRank = ({ schema }: ObjectField): number =>
    Number(Boolean(flattenSchema(schema, schemas).deprecated));
  return Object.entries(flat.properties ?? {})
    .filter(([name, schema]) => !usedNames.includes(name) && isWritable(schema, schemas))
    .map(([name, schema]) => ({ name, schema }))
    .sort((a, b) => getRank(a) - getRank(b));
}

/** `client_id`, `clientId` and `client id` match each other. */
const normalizeQuery = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, '');

/** The fields that match `query`: by their whole name, its start or any part of it, and then by description. */
export function searchFields(fields: ObjectField[], query: string, schemas: SchemasByName): ObjectField[] {
  const term = normalizeQuery(query);
  const words = query.toLowerCase().split(/\s+/);
  const getRank = (field: ObjectField): number => {
    const name = normalizeQuery(field.name);
    const description = flattenSchema(field.schema, schemas).description?.toLowerCase() ?? '';
    const isInDescription = words.every((word) => description.includes(word));
    return [name === term, name.startsWith(term), name.includes(term), isInDescription].indexOf(true);
  };
  return fields
    .map((field) => ({ field, rank: getRank(field) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ field }) => field);
}
