import { parseJsonPointer } from '../../json-schema/json-pointer';
import { isJsonObject, toJsonObject, type JsonObject } from '../../json-schema/json-value';
import { getOwnProperty } from '../../support/shared/own-property';

/** The target of a `$ref` in a bundled document. */
export function resolveReference(document: JsonObject, reference: unknown): JsonObject | undefined {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  const target = parseJsonPointer(reference).reduce<unknown>(
    (parent, key) => getOwnProperty(toJsonObject(parent), key),
    document,
  );
  return isJsonObject(target) ? target : undefined;
}

/** `part`, then each target of its chain of references. */
export function listReferenceChain(document: JsonObject, part: unknown): JsonObject[] {
  const chain = new Set(isJsonObject(part) ? [part] : []);
  for (const { $ref } of chain) {
    const target = resolveReference(document, $ref);
    if (target) chain.add(target);
  }
  return [...chain];
}

/** The end of the chain of references that starts at `part`. */
export const dereference = (document: JsonObject, part: unknown): JsonObject =>
  listReferenceChain(document, part).at(-1) ?? {};

/** The component name in a `$ref`. It is the same in Swagger 2.0 and OpenAPI 3. */
export const getReferencedName = ({ $ref }: JsonObject): string | undefined =>
  typeof $ref === 'string' ? parseJsonPointer($ref).at(-1) : undefined;

/** A discriminator names a schema by a reference, or just by its name. */
export const toMappingReference = (document: JsonObject, name: unknown): string =>
  String(name).startsWith('#')
    ? String(name)
    : `#/${document.swagger ? 'definitions' : 'components/schemas'}/${name}`;

/** The root key of Swagger 2.0 for each section of OpenAPI 3's `components`. */
export const SWAGGER_SECTIONS: Record<string, string> = {
  schemas: 'definitions',
  parameters: 'parameters',
  responses: 'responses',
  securitySchemes: 'securityDefinitions',
};

/** One section of `components`, by its OpenAPI 3 name, from a document of any version. */
export const getComponents = (document: JsonObject, section: string): JsonObject =>
  toJsonObject(
    document.swagger ? document[SWAGGER_SECTIONS[section] ?? ''] : toJsonObject(document.components)[section],
  );
