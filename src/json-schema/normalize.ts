import { flattenSchema, getRefName, type SchemasByName } from './flatten';
import { isOmittedInDirection, type Direction } from './properties';
import { extractScalarRules } from './scalar-rules';
import { mapSubschemas } from './subschemas';
import type { Schema } from './types';
import { getUnion } from './variants';

/** A schema that rejects every value, and reports the error as `rule`. */
export const createRejectingSchema = (rule: string, expected?: unknown): Schema => ({
  not: {},
  reportedRule: rule,
  expected,
});

/**
 * A schema that calls `create` when a value first reaches it. Its `allOf` is not enumerable, because the library
 * indexes enumerable keywords eagerly, and would never finish a recursive schema.
 */
function deferSchema(create: () => Schema): Schema {
  let parts: Schema[] | undefined;
  return Object.defineProperty({}, 'allOf', { get: () => (parts ??= [create()]) });
}

const SAME_VALUE_KEYWORDS = ['allOf', 'oneOf', 'anyOf', 'not', 'if', 'then', 'else', 'dependentSchemas'];

/** The schemas that already apply to the same value. */
interface AppliedSchemas {
  refs: string[];
  /** Their properties that are not sent in this direction. */
  omittedNames: string[];
}

/** Returns a memoized function that converts an OpenAPI schema to plain JSON Schema without references. */
export function createNormalizer(
  schemas: SchemasByName,
  direction: Direction | undefined,
  hasExactNumbers: boolean,
): (schema: Schema) => Schema {
  const cache = new WeakMap<Schema, Schema>();
  const isOmitted = (property: Schema): boolean =>
    isOmittedInDirection(flattenSchema(property, schemas), direction);

  /** A discriminator selects among variants that may overlap, and makes a base schema a union of its subtypes. */
  function normalizeVariants(schema: Schema, applied: AppliedSchemas): Schema {
    const union = flattenSchema(schema, schemas).discriminator && getUnion(schema, schemas);
    if (!union) return normalizeKeywords(schema, applied);
    return {
      anyOf: union.variants.map((variant) => deferSchema(() => normalizeVariants(variant.schema, applied))),
    };
  }

  function normalizeKeywords(schema: Schema, applied: AppliedSchemas): Schema {
    const { refs } = applied;
    const { rest, parts } = extractScalarRules(schema, hasExactNumbers);
    const { $ref, discriminator, ...rules } = rest;
    const omittedNames = Object.entries(flattenSchema(schema, schemas).properties ?? {})
      .flatMap(([name, property]) => (isOmitted(property) ? [name] : []))
      .concat(applied.omittedNames);
    for (const keyword of ['oneOf', 'anyOf'] as const) {
      // A variant that extends its own union (`Cat: allOf [Pet]`, `Pet: oneOf [Cat, Dog]`) is already selected.
      if (rules[keyword]?.some((branch) => refs.slice(0, -1).includes(branch.$ref!))) delete rules[keyword];
      else rules[keyword] &&= rules[keyword].filter((branch) => !refs.includes(branch.$ref!));
    }
    const defined = Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
    const result = mapSubschemas(defined, (subschema, keyword) => {
      if (keyword === 'properties' && isOmitted(subschema))
        return createRejectingSchema(direction === 'request' ? 'readOnly' : 'writeOnly');
      if (!SAME_VALUE_KEYWORDS.includes(keyword)) return normalize(subschema);
      // `if` and `not` test the value as it was sent, so their `required` applies in full.
      const nested = { refs, omittedNames: keyword === 'if' || keyword === 'not' ? [] : omittedNames };
      return keyword === 'oneOf' || keyword === 'anyOf'
        ? normalizeVariants(subschema, nested)
        : normalizeKeywords(subschema, nested);
    });
    if ($ref && !refs.includes($ref)) {
      const target = schemas[getRefName($ref)] ?? {};
      parts.push(deferSchema(() => normalizeKeywords(target, { refs: [...refs, $ref], omittedNames })));
    }
    if (discriminator && result.oneOf) parts.push({ anyOf: result.oneOf });
    if (discriminator) delete result.oneOf;
    if (parts.length > 0) result.allOf = [...parts, ...(result.allOf ?? [])];
    for (const keyword of ['additionalProperties', 'unevaluatedProperties', 'unevaluatedItems'])
      if (result[keyword] === false)
        result[keyword] = createRejectingSchema(keyword.endsWith('Items') ? 'not' : 'unknown');
    // An item that does not match `contains` is not itself an error.
    if (result.contains) {
      result.contains = { not: { not: result.contains }, isProbe: true };
      result.minContains ??= 1;
    }
    result.required &&= result.required.filter((name) => !omittedNames.includes(name));
    return result;
  }

  function normalize(schema: Schema): Schema {
    if (!cache.has(schema)) cache.set(schema, normalizeVariants(schema, { refs: [], omittedNames: [] }));
    return cache.get(schema)!;
  }

  return (schema) => deferSchema(() => normalize(schema));
}
