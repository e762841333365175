import { createRejectingSchema } from '../../json-schema/normalize';
import { getPropertySchemas, isOmittedInDirection, type Direction } from '../../json-schema/properties';
import { inferTypes, flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import { getUnion } from '../../json-schema/variants';
import type { Schema } from '../model/types';
import type { JsonNode } from '../../http/parse/loose-json';

const MAX_NESTED_UNIONS = 6;
const MAX_STEPS = 50_000;

/**
 * A stricter `rootSchema` for examples, as deep as `root` reaches into it: a field that is not listed is an error
 * even where the API tolerates it, and so is a deprecated one.
 */
export function closeSchema(
  root: JsonNode,
  rootSchema: Schema,
  schemas: SchemasByName,
  direction: Direction,
): Schema {
  const flatten = (schema: Schema): Schema => flattenSchema(schema, schemas);
  let stepCount = 0;

  function closeProperties(
    node: JsonNode & { kind: 'object' },
    flat: Schema,
    siblingSchemas: Schema[],
  ): Schema {
    const isOpen = Boolean(flat.additionalProperties ?? flat.unevaluatedProperties ?? !flat.properties);
    const known = Object.entries(flat.properties ?? {}).flatMap(([name, inner]) =>
      isOmittedInDirection(flatten(inner), direction) ? [] : [name],
    );
    const fields = node.entries.map(({ name, value }): [string, Schema] => {
      const declared = getPropertySchemas(flat, name) || [];
      const applicable =
        declared.length > 0
          ? declared
          : siblingSchemas.flatMap((other) => getPropertySchemas(flatten(other), name) || []);
      if (!applicable[0]) return [name, isOpen ? {} : createRejectingSchema('unknown', known)];
      const field = declared.length > 1 ? { allOf: declared } : applicable[0];
      if (isOmittedInDirection(flatten(field), direction)) return [name, field];
      const notice = flatten(field).deprecated ? [createRejectingSchema('deprecated')] : [];
      return [name, { allOf: [...notice, closeNode(value, field)] }];
    });
    return { properties: { ...flat.properties, ...Object.fromEntries(fields) }, patternProperties: {} };
  }

  /** `siblingSchemas` are schemas that apply to the same object, whose fields are therefore known. */
  function closeNode(node: JsonNode, schema: Schema, siblingSchemas: Schema[] = [], depth = 0): Schema {
    if (node.kind === 'anything' || depth > MAX_NESTED_UNIONS || ++stepCount > MAX_STEPS) return {};
    const union = getUnion(schema, schemas);
    if (union) {
      const siblings = union.keyword === 'anyOf' ? union.variants.map(({ branch }) => branch) : [];
      const variants = union.variants.map((variant) =>
        closeNode(node, variant.schema, [...siblingSchemas, ...siblings], depth + 1),
      );
      return { [union.discriminator ? 'anyOf' : union.keyword]: variants };
    }
    const { discriminator: _discriminator, ...flat } = flatten(schema);
    const typed = inferTypes(flat).length > 0 ? { ...flat, type: inferTypes(flat) } : flat;
    if (node.kind === 'array') {
      const getItemSchema = (index: number): Schema => flat.prefixItems?.[index] ?? flat.items ?? {};
      return {
        ...typed,
        prefixItems: node.items.map((item, index) => closeNode(item, getItemSchema(index))),
      };
    }
    if (node.kind !== 'object') return typed;
    const branches = [flat, ...(flat.allOf ?? [])].flatMap((part) =>
      [part.oneOf, part.anyOf, part.then, part.else, Object.values(part.dependentSchemas ?? {})].flat(),
    );
    // Whether these apply is for the validator to decide. Here they only make their fields known.
    const names = branches.flatMap((branch) => Object.keys(flatten(branch as Schema).properties ?? {}));
    const conditional = { properties: Object.fromEntries(names.map((name) => [name, {}])) };
    return { ...typed, ...closeProperties(node, flat, [...siblingSchemas, conditional]) };
  }

  return closeNode(root, rootSchema);
}
