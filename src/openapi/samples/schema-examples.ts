import { stringifyExactJson } from '../../json-schema/exact-numbers';
import type { Direction } from '../../json-schema/properties';
import { isOmittedInDirection } from '../../json-schema/properties';
import { toJsonObject, toJsonArray } from '../../json-schema/json-value';
import { flattenSchema, getAllowedValues, isJsonEqual, type SchemasByName } from '../../json-schema/flatten';
import { getUnion, isNullSchema, getSchemaName, type Variant } from '../../json-schema/variants';
import type { Example, Schema } from '../model/types';
import type { FieldSelection } from '../../json-schema/examples/context';
import { generateExample, toExclusiveSchema, inferSchemaType } from '../../json-schema/examples/generate';
import { matchesSchema } from '../../json-schema/validate';

/** Past these limits, the remaining variants get no example. */
const LIMITS = { variants: 24, characters: 30_000, propertyDepth: 3, depth: 8 };

/** The examples that a schema declares for its whole value. `x-examples` is Stoplight's extension for named ones. */
export function listDeclaredExamples(flat: Schema): Example[] {
  const named = Object.entries(toJsonObject(flat['x-examples'])).map(([name, rawExample]) => {
    const { value = rawExample, summary } = toJsonObject(rawExample);
    return {
      name,
      value,
      summary: value !== rawExample && typeof summary === 'string' ? summary : undefined,
    };
  });
  const values = [...(flat.example === undefined ? [] : [flat.example]), ...toJsonArray(flat.examples)];
  return [
    ...values.map((value, index) => ({ name: values.length > 1 ? `${index + 1}` : 'default', value })),
    ...named,
  ];
}

/** One variant of a value, and a schema that matches only that variant. */
interface VariantCase {
  label: string;
  schema: Schema;
  declared: Example[];
  generated?: Partial<Record<FieldSelection, unknown>>;
}

function getVariantLabel(
  { branch, value }: Pick<Variant, 'branch' | 'value'>,
  schemas: SchemasByName,
): string {
  const flat = flattenSchema(branch, schemas);
  const items =
    flat.items && `${getVariantLabel({ branch: { ...flat.items, items: undefined } }, schemas)}[]`;
  return (
    value ??
    branch.title ??
    getSchemaName(branch) ??
    items ??
    flat.required?.join(', ') ??
    inferSchemaType(flat) ??
    '…'
  );
}

/** The variants of a value. In a request, also those of its items, and those of its properties if some are objects. */
function listVariantCases(
  schema: Schema,
  schemas: SchemasByName,
  direction: Direction | undefined,
  depth = 0,
  propertyDepth = 0,
): VariantCase[] {
  if (depth >= LIMITS.depth) return [];
  const flat = flattenSchema(schema, schemas);
  const union = getUnion(schema, schemas);
  const listNestedCases = (inner: Schema, step = 0): VariantCase[] =>
    listVariantCases(inner, schemas, direction, depth + 1, propertyDepth + step);
  const takeCases = <Item>(items: Item[], listCases: (item: Item) => VariantCase[]): VariantCase[] =>
    items.values().flatMap(listCases).take(LIMITS.variants).toArray();
  if (union) {
    const variants = union.variants.filter(({ branch }) => !isNullSchema(flattenSchema(branch, schemas)));
    return takeCases(variants, (variant) => {
      const isWrapper =
        variants.length === 1 ||
        flattenSchema(variant.schema, schemas).items ||
        getUnion(variant.schema, schemas);
      const nested = isWrapper ? listNestedCases(variant.schema) : [];
      if (nested.length > 0) return nested;
      const declared = listDeclaredExamples(flattenSchema(variant.branch, schemas));
      return [
        { label: getVariantLabel(variant, schemas), schema: toExclusiveSchema(variant, union), declared },
      ];
    });
  }
  if (direction !== 'request') return [];
  // The variant replaces the union. An intersection of the two would search all variants for each of them.
  const wrapCase = (label: string, keywords: Schema): VariantCase => ({
    label,
    schema: { ...flat, example: undefined, examples: undefined, default: undefined, ...keywords },
    declared: [],
  });
  /** Constants are the values of an enumeration, and scalars of several types are a choice only as items. */
  const selectChoices = (cases: VariantCase[], types?: string[]): VariantCase[] => {
    const isChoice = (variantCase: VariantCase): boolean => {
      const variant = flattenSchema(variantCase.schema, schemas);
      return types ? types.includes(inferSchemaType(variant)!) : !getAllowedValues(variant);
    };
    return cases.length > 1 && cases.some(isChoice) ? cases : [];
  };
  if (flat.items)
    return selectChoices(listNestedCases(flat.items)).map(({ label, schema: items }) =>
      wrapCase(`${label}[]`, { items }),
    );
  if (propertyDepth >= LIMITS.propertyDepth) return [];
  return takeCases(Object.entries(flat.properties ?? {}), ([name, field]) =>
    isOmittedInDirection(flattenSchema(field, schemas), direction)
      ? []
      : selectChoices(listNestedCases(field, 1), ['object', 'array']).map(({ label, schema: inner }) =>
          wrapCase(`${name}: ${label}`, {
            properties: { ...flat.properties, [name]: inner },
            required: [...new Set([...(flat.required ?? []), name])],
          }),
        ),
  );
}

/** Many operations share a body, and each needs it for its page, its samples and its Markdown export. */
const variantCaseCache = new WeakMap<Schema, Record<string, VariantCase[]>>();

/**
 * The examples that the variants declare, and a generated one for each variant that `existingValues` does not
 * cover.
 */
export function listVariantExamples(
  schema: Schema,
  existingValues: unknown[],
  schemas: SchemasByName,
  direction?: Direction,
  fields: FieldSelection = 'typical',
): Example[] {
  const flat = flattenSchema(schema, schemas);
  const byDirection = variantCaseCache.get(flat) ?? variantCaseCache.set(flat, {}).get(flat)!;
  const cases = (byDirection[`${direction}`] ??= listVariantCases(schema, schemas, direction));
  const generateCase = (variantCase: VariantCase, selection: FieldSelection): unknown =>
    ((variantCase.generated ??= {})[selection] ??= generateExample(
      variantCase.schema,
      schemas,
      direction,
      '',
      selection,
    ));
  /** Variants that differ only in optional fields need those fields to be told apart. */
  const generateDistinctCase = (variantCase: VariantCase): unknown => {
    const value = generateCase(variantCase, fields);
    const isAmbiguous =
      fields === 'minimal' &&
      cases.some((other) => other !== variantCase && isJsonEqual(generateCase(other, fields), value));
    return isAmbiguous ? generateCase(variantCase, 'typical') : value;
  };
  const examples: Example[] = [];
  let remainingLength = LIMITS.characters;
  for (const variantCase of cases.length > 1 ? cases : []) {
    const { label, schema: variantSchema, declared } = variantCase;
    const matchesVariant = (value: unknown): boolean =>
      [variantSchema, schema].every((rule) => matchesSchema(value, rule, { schemas, direction }));
    const declaredExamples = declared
      .filter(({ value }) => matchesVariant(value))
      .map(({ name, summary, value }) => ({
        name: name === 'default' ? label : `${label}: ${summary ?? name}`,
        value,
      }));
    const isCovered =
      declaredExamples.length > 0 || existingValues.some(matchesVariant) || remainingLength < 0;
    const generated = isCovered
      ? []
      : [
          {
            name: label,
            value: generateDistinctCase(variantCase),
          },
        ];
    for (const example of [...declaredExamples, ...generated.filter(({ value }) => matchesVariant(value))]) {
      examples.push(example);
      remainingLength -= stringifyExactJson(example.value, 2).length;
    }
  }
  return examples;
}
