import type { Schema } from './types';
import {
  flattenSchema,
  getRefName,
  toSchemaRef,
  getDeclaredTypes,
  getAllowedValues,
  type SchemasByName,
} from './flatten';

type Discriminator = NonNullable<Schema['discriminator']> & { defaultMapping?: string };

export interface Variant {
  /** The raw item of `oneOf` or `anyOf`. */
  branch: Schema;
  /** The branch merged with the keywords that all variants share, and its discriminator value. */
  schema: Schema;
  /** The values of the discriminator that select it, and the first of them. */
  values: string[];
  value?: string;
}

export interface Union {
  keyword: 'oneOf' | 'anyOf';
  discriminator?: string;
  variants: Variant[];
}

/** The name in a schema's `$ref`, also when an `allOf` wraps the reference only to annotate it. */
export function getSchemaName(schema: Schema): string | undefined {
  if (schema.$ref) return getRefName(schema.$ref);
  const structuralParts = schema.allOf?.filter(
    (part) => part.$ref ?? part.properties ?? part.allOf ?? part.oneOf ?? part.anyOf,
  );
  return structuralParts?.length === 1 && !schema.properties ? getSchemaName(structuralParts[0]!) : undefined;
}

const subtypeCache = new WeakMap<SchemasByName, Map<string, string[]>>();

function listSubtypes(base: string, schemas: SchemasByName): string[] {
  if (!subtypeCache.has(schemas)) {
    const subtypes = new Map<string, string[]>();
    for (const [name, schema] of Object.entries(schemas)) {
      for (const { $ref } of schema.allOf ?? []) {
        const parent = $ref && getRefName($ref);
        if (parent && schemas[parent]?.discriminator)
          subtypes.set(parent, [...(subtypes.get(parent) ?? []), name]);
      }
    }
    subtypeCache.set(schemas, subtypes);
  }
  return subtypeCache.get(schemas)!.get(base) ?? [];
}

/** A base with a discriminator and no `oneOf` is a union of the schemas that it maps or that extend it. */
function listImpliedBranches(schema: Schema, schemas: SchemasByName): Schema[] {
  const name = getSchemaName(schema);
  const discriminator: Discriminator | undefined = (name === undefined ? schema : schemas[name])
    ?.discriminator;
  if (!discriminator) return [];
  const mapped = Object.values(discriminator.mapping ?? {})
    .concat(discriminator.defaultMapping ?? [])
    .map(getRefName);
  const subtypes = [...new Set([...mapped, ...(name === undefined ? [] : listSubtypes(name, schemas))])];
  return subtypes
    .filter((subtype) => subtype !== name && Object.hasOwn(schemas, subtype))
    .map((subtype) => ({ $ref: toSchemaRef(subtype) }));
}

function getDiscriminatorValues({ discriminator }: Schema, branch: Schema, schemas: SchemasByName): string[] {
  if (!discriminator) return [];
  const name = getSchemaName(branch);
  const mapped = Object.entries(discriminator.mapping ?? {}).filter(([, ref]) => getRefName(ref) === name);
  if (mapped.length > 0) return mapped.map(([value]) => value);
  const property = flattenSchema(
    flattenSchema(branch, schemas).properties?.[discriminator.propertyName] ?? {},
    schemas,
  );
  const allowed = getAllowedValues(property);
  if (!allowed || allowed.includes(name)) return name === undefined ? [] : [name];
  return allowed.length === 1 && typeof allowed[0] === 'string' ? [allowed[0]] : [];
}

export const isNullSchema = (flat: Schema): boolean =>
  getDeclaredTypes(flat).join() === 'null' ||
  flat.const === null ||
  (flat.enum?.length === 1 && flat.enum[0] === null);

/** Constrains the discriminator in a variant. The default variant also accepts a missing or unmapped value. */
function createDiscriminatorConstraints(
  { propertyName, defaultMapping }: Discriminator,
  branch: Schema,
  values: string[],
  allValues: string[],
): Schema[] {
  const constrainDiscriminator = (constraint: Schema): Schema => ({
    properties: { [propertyName]: constraint },
  });
  if (defaultMapping && getSchemaName(branch) === getRefName(defaultMapping))
    return [constrainDiscriminator({ not: { enum: allValues.filter((value) => !values.includes(value)) } })];
  const required = defaultMapping ? [{ required: [propertyName] }] : [];
  return values.length > 0
    ? [constrainDiscriminator(values.length > 1 ? { enum: values } : { const: values[0] }), ...required]
    : [];
}

function createUnion(schema: Schema, schemas: SchemasByName): Union | undefined {
  const flat = flattenSchema(schema, schemas);
  const keyword = flat.anyOf?.length && !flat.oneOf?.length ? 'anyOf' : 'oneOf';
  const branches = flat[keyword] ?? listImpliedBranches(schema, schemas);
  if (!branches.length) return undefined;
  const {
    [keyword]: _branches,
    discriminator,
    title,
    description,
    example,
    examples,
    default: _default,
    ...shared
  } = flat;
  const valuesByBranch = branches.map((branch) => getDiscriminatorValues(flat, branch, schemas));
  const variants = branches.map((branch, index): Variant => {
    const values = valuesByBranch[index]!;
    const constraints = discriminator
      ? createDiscriminatorConstraints(discriminator, branch, values, valuesByBranch.flat())
      : [];
    return { branch, values, value: values[0], schema: { allOf: [shared, branch, ...constraints] } };
  });
  return { keyword, discriminator: discriminator?.propertyName, variants };
}

const unionCache = new WeakMap<SchemasByName, WeakMap<Schema, Union | undefined>>();

/** The variants of a schema, each self-contained. The result is cached, so callers must not mutate it. */
export function getUnion(schema: Schema, schemas: SchemasByName): Union | undefined {
  const cache = unionCache.get(schemas) ?? unionCache.set(schemas, new WeakMap()).get(schemas)!;
  if (!cache.has(schema)) cache.set(schema, createUnion(schema, schemas));
  return cache.get(schema);
}
