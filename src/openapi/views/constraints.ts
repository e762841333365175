import truncate from 'lodash/truncate';
import { getOwnProperty } from '../../support/shared/own-property';
import { isExactNumber, stringifyScalar, stringifyExactJson } from '../../json-schema/exact-numbers';
import { toJsonObject } from '../../json-schema/json-value';
import { flattenSchema, getRefName, getAllowedValues, type SchemasByName } from '../../json-schema/flatten';
import type { Schema } from '../model/types';
import type { Constraint } from './types';
import type { ViewTextKey } from '../shared/text-keys';

const MAX_ENUM_VALUES = 300;

/** A string is unquoted, unless it would then be invisible or look like another type. */
export function formatDisplayValue(value: unknown): string {
  const isText = typeof value === 'string' && !isExactNumber(value);
  const isBare = isText && !/^(|true|false|null|-?\d+(\.\d+)?)$|^\s|\s$|\n/.test(value);
  return truncate(isBare ? value : stringifyExactJson(value), { length: 300, omission: '…' });
}

export const createOptionalConstraint = (label: ViewTextKey, value: string | undefined): Constraint[] =>
  value ? [[label, value]] : [];

/** The label for the constraints of items nested in `depth` arrays. */
export const getItemsLabel = (depth: number): string =>
  depth > 1 ? `Each item of level ${depth}:` : 'Each item:';

const LIMITS: Record<string, ViewTextKey> = {
  minimum: 'Minimum',
  exclusiveMinimum: 'More than',
  maximum: 'Maximum',
  exclusiveMaximum: 'Less than',
  multipleOf: 'Multiple of',
  minLength: 'Min length',
  maxLength: 'Max length',
  minItems: 'Min items',
  maxItems: 'Max items',
  minProperties: 'Min fields',
  maxProperties: 'Max fields',
  pattern: 'Pattern',
  contentMediaType: 'Media type',
  contentEncoding: 'Encoding',
};

/** The schema `false`, or an empty `enum`. */
export const isFalseSchema = ({ not, enum: values }: Schema): boolean =>
  values?.length === 0 || (not !== undefined && Object.keys(not).length === 0);

export function createEnumConstraint(values: unknown[], label: ViewTextKey = 'Allowed values'): Constraint {
  const hiddenCount = values.length - MAX_ENUM_VALUES;
  const displayValues = values.slice(0, MAX_ENUM_VALUES).map(formatDisplayValue);
  return [label, ...displayValues, ...(hiddenCount > 0 ? [`… +${hiddenCount}`] : [])];
}

export interface EnumValue {
  value: string;
  description?: string;
}

/** Each allowed value, with its description if the spec has one. */
export function listEnumValues(flat: Schema): EnumValue[] {
  const values = getAllowedValues(flat) ?? [];
  const [, ...displayValues] = createEnumConstraint(values);
  return displayValues.map((value, index) => ({
    value,
    description:
      index < MAX_ENUM_VALUES
        ? getOwnProperty(flat['x-enumDescriptions'], stringifyScalar(values[index]))
        : undefined,
  }));
}

export function listConstraints(flat: Schema, schemas: SchemasByName): Constraint[] {
  if (isFalseSchema(flat)) return [['Not allowed']];
  const constraints: Constraint[] = [];
  if ('const' in flat) constraints.push(['Always', formatDisplayValue(flat.const)]);
  else if (flat.enum) constraints.push(createEnumConstraint(flat.enum));
  if (flat.default !== undefined) constraints.push(['Default', formatDisplayValue(flat.default)]);
  for (const [keyword, label] of Object.entries(LIMITS)) {
    for (const rules of [flat, ...(flat.allOf ?? [])]) {
      if (rules[keyword] !== undefined) constraints.push([label, stringifyScalar(rules[keyword])]);
    }
  }
  if (flat.uniqueItems) constraints.push(['Unique items']);
  if (flat.items ? isFalseSchema(flat.items) : flat.unevaluatedItems === false)
    constraints.push(['No other items']);
  if ((flat.additionalProperties ?? flat.unevaluatedProperties) === false)
    constraints.push(['No other fields']);
  const names = getAllowedValues(flattenSchema(toJsonObject(flat.propertyNames), schemas));
  if (names) constraints.push(createEnumConstraint(names, 'Field names'));
  const fallback = flat.discriminator?.defaultMapping;
  return [...constraints, ...createOptionalConstraint('Default variant', fallback && getRefName(fallback))];
}

/** Objects appear only in the samples. An example is redundant beside an `enum` or an equal default. */
export function createExampleConstraint(flat: Schema, parameterExamples: unknown[] = []): Constraint[] {
  const declared = [flat.example, ...(Array.isArray(flat.examples) ? flat.examples : [])];
  const isShort = (value: unknown): boolean => [value].flat().every((item) => typeof item !== 'object');
  const values = (parameterExamples.length ? parameterExamples : declared.filter(isShort)).filter(
    (value) => value !== undefined && value !== flat.default,
  );
  return values.length && !getAllowedValues(flat)
    ? [['Example', ...new Set(values.map(formatDisplayValue))]]
    : [];
}
