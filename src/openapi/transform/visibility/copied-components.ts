// The bundler copies the target of a `$ref` that is not a component, such as a part of an operation, into a component.
import mapKeys from 'lodash/mapKeys.js';
import mapValues from 'lodash/mapValues.js';
import { parseJsonPointer, toJsonPointer } from '../../../json-schema/json-pointer';
import { toJsonObject, type JsonObject } from '../../../json-schema/json-value';
import { computeDigest } from '../../../support/digest';
import { generateComponentName } from '../../load/component-names';
import type { RawOperation } from '../../load/operations';
import { getComponents, SWAGGER_SECTIONS } from '../references';
import { omitKeys, updateKeys, type Rewriter } from '../rewrite';
import type { ComponentId } from './orphans';

const SECTIONS = [
  'schemas',
  'parameters',
  'responses',
  'requestBodies',
  'headers',
  'examples',
  'links',
  'callbacks',
];

/** Removes each entry of a schema's `$defs` whose copy is one of `orphans`. */
export function removeOrphanedDefinitions(
  document: JsonObject,
  orphans: Set<ComponentId>,
  rewrite: Rewriter,
): JsonObject {
  if (orphans.size === 0) return document;
  // A copy has a number after its name if another component has that name.
  const ids = new Set([...orphans].flatMap((id) => [id, id.replace(/-\d+$/, '')]));
  const pruneDefinitions = (definitions: unknown): JsonObject =>
    omitKeys(toJsonObject(definitions), (name) => ids.has(`schemas/${name}`));
  return rewrite(document, (fields, kind) =>
    kind === 'schema'
      ? updateKeys(fields, { $defs: pruneDefinitions, definitions: pruneDefinitions })
      : fields,
  );
}

interface RemovedParts {
  operations: RawOperation[];
  schemaNames: string[];
}

/** The new name of each copy whose generated name starts with the path or the name of a removed part. */
function createAnonymousNames(
  document: JsonObject,
  generatedNames: Set<string>,
  { operations, schemaNames }: RemovedParts,
): Map<string, string> {
  const operationPrefixes = new Set(
    operations.flatMap(({ path, method, isOutgoing }) => {
      const pathKeys = isOutgoing ? ['webhooks', path] : [path];
      const isPathRemoved = !Object.hasOwn(
        toJsonObject(isOutgoing ? document.webhooks : document.paths),
        path,
      );
      const keys = isPathRemoved ? [method.toLowerCase(), 'parameters'] : [method.toLowerCase()];
      return keys.map((key) => generateComponentName([...pathKeys, key]));
    }),
  );
  const schemaPrefixes = new Set(schemaNames.map((name) => generateComponentName([name])));
  const hasPrefix = (name: string, prefixes: Set<string>): boolean =>
    name.matchAll(/\./g).some(({ index }) => prefixes.has(name.slice(0, index)));
  const names = SECTIONS.flatMap((section) =>
    Object.keys(getComponents(document, section)).filter((name) =>
      section === 'schemas'
        ? generatedNames.has(name) && (hasPrefix(name, operationPrefixes) || hasPrefix(name, schemaPrefixes))
        : hasPrefix(name, operationPrefixes),
    ),
  );
  // A digest is the same in every version and release.
  return new Map(names.map((name) => [name, `Shared-${computeDigest(name).slice(0, 6)}`]));
}

/** Renames the copies of what is inside `removed`, which public parts use, so that they do not name it. */
export function renameCopies(
  document: JsonObject,
  generatedNames: Set<string>,
  removed: RemovedParts,
  rewrite: Rewriter,
): { document: JsonObject; generatedNames: Set<string> } {
  const newNames = createAnonymousNames(document, generatedNames, removed);
  if (newNames.size === 0) return { document, generatedNames };
  const getName = (name: string): string => newNames.get(name) ?? name;
  function renameReference(reference: unknown): unknown {
    const keyPath = String(reference).startsWith('#/') ? parseJsonPointer(String(reference)) : [];
    const newName = newNames.get(keyPath.at(-1) ?? '');
    return newName ? `#${toJsonPointer(keyPath.with(-1, newName))}` : reference;
  }
  const renameEntries = (section: unknown): JsonObject =>
    mapKeys(toJsonObject(section), (_, name) => getName(name));
  const sectionKeys = document.swagger ? Object.values(SWAGGER_SECTIONS) : SECTIONS;
  const renamed = rewrite(document, (fields, kind) => {
    if (kind === (document.swagger ? 'root' : 'components'))
      return updateKeys(fields, Object.fromEntries(sectionKeys.map((key) => [key, renameEntries])));
    if (kind !== 'discriminator') return updateKeys(fields, { $ref: renameReference });
    return updateKeys(fields, {
      mapping: (mapping) => mapValues(toJsonObject(mapping), renameReference),
      defaultMapping: renameReference,
    });
  });
  return { document: renamed, generatedNames: new Set([...generatedNames].map(getName)) };
}
