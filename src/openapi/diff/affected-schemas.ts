import { getOwnProperty } from '../../support/shared/own-property';
import { listReferencedNames } from '../model/schemas';
import { getRefName } from '../../json-schema/flatten';
import type { Api } from '../model/types';

/** The named schemas that differ, or that reference one that does. */
export function listAffectedSchemas(before: Api, after: Api): Set<string> {
  const dependents = new Map<string, string[]>();
  const addDependent = (dependent: string, dependency: string): unknown =>
    (dependents.get(dependency) ?? dependents.set(dependency, []).get(dependency)!).push(dependent);
  const affected = new Set<string>();
  for (const [name, schema] of Object.entries({ ...before.schemasByName, ...after.schemasByName })) {
    const [previous, current] = [before, after].map(({ schemasByName }) =>
      getOwnProperty(schemasByName, name),
    );
    if (JSON.stringify(previous) !== JSON.stringify(current)) affected.add(name);
    for (const dependency of listReferencedNames(schema)) addDependent(name, dependency);
    // A base with a discriminator is a union of the schemas that extend it.
    for (const { $ref } of [...(previous?.allOf ?? []), ...(current?.allOf ?? [])])
      if ($ref && getOwnProperty(after.schemasByName, getRefName($ref))?.discriminator)
        addDependent(getRefName($ref), name);
  }
  for (const name of affected) for (const dependent of dependents.get(name) ?? []) affected.add(dependent);
  return affected;
}
