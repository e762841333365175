import { isNumeric, parseExactJson, stringifyExactJson } from '../../json-schema/exact-numbers';
import { flattenSchema, getAllowedValues, isJsonEqual, type SchemasByName } from '../../json-schema/flatten';
import type { Schema } from '../../json-schema/types';
import { matchesSchema } from '../../json-schema/validate';
import { getOwnProperty } from '../../support/shared/own-property';
import { getFieldSchema, getItemSchema, listRequiredFields } from './json-fields';
import { getJsonType, isContainerType, listJsonMembers, toObjectJson, type JsonMember } from './json-text';
import { getValueType, listValueVariants, type ValueVariant } from './value-variants';

/** Required fields may be recursive. Deeper ones stay absent until the reader adds them. */
const MAX_INITIAL_DEPTH = 3;

/** A field with a constant, such as a discriminator, outweighs all other evidence for a variant. */
const CONSTANT_MISMATCH_COST = 1000;

const isSameType = (valueType: string, schemaType: string): boolean =>
  valueType === (schemaType === 'integer' ? 'number' : schemaType);

function isAllowedValue(json: string, flat: Schema): boolean {
  const allowedValues = getAllowedValues(flat);
  return !allowedValues || allowedValues.some((allowed) => isJsonEqual(allowed, parseExactJson(json)));
}

const isAllowedMember = ({ name = '', json }: JsonMember, flat: Schema, schemas: SchemasByName): boolean =>
  isAllowedValue(json, flattenSchema(getFieldSchema(flat, name), schemas));

const isDeclaredMember = ({ name = '' }: JsonMember, flat: Schema): boolean =>
  getOwnProperty(flat.properties, name) !== undefined || Boolean(flat.required?.includes(name));

/** The JSON of each choice, for a variant that is edited with a `select`. */
export function listChoices({ type, flat }: ValueVariant): string[] | undefined {
  if (type === 'null') return ['null'];
  const values = getAllowedValues(flat) ?? (type === 'boolean' ? [true, false] : []);
  const choices = values.filter((value) => isSameType(getValueType(value), type));
  return choices.length > 0 ? [...new Set(choices.map((value) => stringifyExactJson(value)))] : undefined;
}

/** The value of a field that the reader adds: its default, else its required fields, its first choice, or empty. */
export function createVariantJson(variant: ValueVariant, schemas: SchemasByName, depth = 0): string {
  const { type, flat } = variant;
  const createChildJson = (schema: Schema): string => createInitialJson(schema, schemas, depth + 1);
  const defaultJson = stringifyExactJson(flat.default);
  if (isSameType(getJsonType(defaultJson), type) && isAllowedValue(defaultJson, flat)) return defaultJson;
  const [choice] = listChoices(variant) ?? [];
  if (choice) return choice;
  if (type === 'object') {
    const fields = depth < MAX_INITIAL_DEPTH ? listRequiredFields(flat, schemas) : [];
    return toObjectJson(fields.map(({ name, schema }) => ({ name, json: createChildJson(schema) })));
  }
  if (type === 'array') {
    const hasItem = flat.maxItems !== 0 && (depth === 0 || (flat.minItems && depth < MAX_INITIAL_DEPTH));
    return `[${hasItem ? createChildJson(getItemSchema(flat, 0)) : ''}]`;
  }
  return isSameType('number', type)
    ? stringifyExactJson([flat.example, flat.minimum].find(isNumeric) ?? 0)
    : '""';
}

export const createInitialJson = (schema: Schema, schemas: SchemasByName, depth = 0): string =>
  createVariantJson(listValueVariants(schema, schemas).variants[0]!, schemas, depth);

/** The next item of an array. With a list of choices, it is the first that `items` do not have. */
export function createItemJson(flat: Schema, items: JsonMember[], schemas: SchemasByName): string {
  const variant = listValueVariants(getItemSchema(flat, items.length), schemas).variants[0]!;
  const unusedChoice = listChoices(variant)?.find((choice) => items.every(({ json }) => json !== choice));
  return unusedChoice ?? createVariantJson(variant, schemas);
}

/** How badly `json` matches `variant`. Infinite if the variant's input cannot show it. */
function getMismatchCost(json: string, { type, flat }: ValueVariant, schemas: SchemasByName): number {
  const jsonType = getJsonType(json);
  if (!isSameType(jsonType, type))
    return isContainerType(jsonType) || isContainerType(type) ? Infinity : CONSTANT_MISMATCH_COST;
  const members = type === 'object' ? listJsonMembers(json) : [];
  const mismatchCount = members.filter((member) => !isAllowedMember(member, flat, schemas)).length;
  const undeclaredCount = members.filter((member) => !isDeclaredMember(member, flat)).length;
  const isValid = matchesSchema(parseExactJson(json), flat, { schemas, direction: 'request' });
  return mismatchCount * CONSTANT_MISMATCH_COST + undeclaredCount + (isValid ? 0 : 0.5);
}

/** The index of the variant that is closest to `json`, or -1 if none has an input for its type. */
export function findVariantIndex(
  json: string | undefined,
  variants: ValueVariant[],
  schemas: SchemasByName,
): number {
  if (json === undefined || json === 'null') return 0;
  if (variants.length === 1 && isSameType(getJsonType(json), variants[0]!.type)) return 0;
  const costs = variants.map((variant) => getMismatchCost(json, variant, schemas));
  const lowestCost = Math.min(...costs);
  return lowestCost === Infinity ? -1 : costs.indexOf(lowestCost);
}

interface VariantChange {
  from: ValueVariant;
  to: ValueVariant;
  /** The value when `to` was last selected. */
  previousJson?: string;
}

/** The value after a change of variant. An object keeps its shared and unknown fields, and loses those of `from`. */
export function convertToVariant(
  json: string | undefined,
  { from, to, previousJson }: VariantChange,
  schemas: SchemasByName,
): string {
  const initialJson = previousJson ?? createVariantJson(to, schemas);
  if (json === undefined || getJsonType(json) !== 'object' || getJsonType(initialJson) !== 'object')
    return initialJson;
  const initialMembers = listJsonMembers(initialJson);
  const members = new Map<string | undefined, JsonMember>();
  for (const member of listJsonMembers(json)) {
    if (!isDeclaredMember(member, to.flat) && isDeclaredMember(member, from.flat)) continue;
    if (isAllowedMember(member, to.flat, schemas)) members.set(member.name, member);
    // Such as a discriminator, which changes even if it is optional.
    else
      members.set(member.name, {
        ...member,
        json: createInitialJson(getFieldSchema(to.flat, member.name!), schemas),
      });
  }
  return toObjectJson([...members.values(), ...initialMembers.filter(({ name }) => !members.has(name))]);
}
