import { isJsonEqual, type SchemasByName } from '../../json-schema/flatten';
import { indexSchemaPaths, type SchemaPath } from '../../json-schema/schema-paths';
import type { Schema } from '../model/types';

/** The declared schemas that apply to one value in each spec. */
export interface Declarations {
  before: Schema[];
  after: Schema[];
  /** The value's path in the body or the parameter. */
  path: string;
  parent?: Declarations;
}

/** Returns the part of a schema that a change concerns, or undefined if the schema has no such part. */
export type PartSelector = (schema: Schema) => unknown;

export type OwnerFinder = (declarations: Declarations, select: PartSelector) => SchemaPath | undefined;

/**
 * Finds the named schema whose edit caused a change. It must apply to the value in both specs: an operation that
 * switches from one schema to another has changed neither.
 */
export function createOwnerFinder(oldSchemas: SchemasByName, newSchemas: SchemasByName): OwnerFinder {
  function groupByPosition(parts: Schema[], schemas: SchemasByName): Map<string, Schema[]> {
    return Map.groupBy(parts, (part) => JSON.stringify(indexSchemaPaths(schemas).get(part)) ?? '');
  }

  /** The positions that both specs have and at which the selected part differs. An inline one is undefined. */
  function listEdited({ before, after }: Declarations, select: PartSelector): (SchemaPath | undefined)[] {
    const selectAll = (parts: Schema[]): unknown[] =>
      parts.map(select).filter((value) => value !== undefined);
    const previous = groupByPosition(before, oldSchemas);
    return [...groupByPosition(after, newSchemas)]
      .filter(
        ([key, parts]) => previous.has(key) && !isJsonEqual(selectAll(previous.get(key)!), selectAll(parts)),
      )
      .map(([, [part]]) => indexSchemaPaths(newSchemas).get(part!));
  }

  return (declarations, select) => {
    const edited = listEdited(declarations, select);
    if (edited.length > 0) return edited[0];
    // No schema has the edit in both specs, so a reference to this value or to an ancestor was changed.
    for (let current: Declarations | undefined = declarations; current; current = current.parent) {
      const owners = listEdited(current, ({ $ref }) => $ref);
      const [owner] = owners;
      if (owners.length > 0)
        return owner && { name: owner.name, path: owner.path + declarations.path.slice(current.path.length) };
    }
    return undefined;
  };
}
