import { getOwnProperty } from '../../support/shared/own-property';
import { FALSE_SCHEMA } from '../../json-schema/examples/context';
import { toJsonObject, toStringArray, isJsonObject } from '../../json-schema/json-value';
import type { Schema } from '../model/types';
import { compareKeyword, allowsType } from './constraints';
import { formatCode } from './differences';
import type { DataFlow, ConstraintChange } from './types';

/** The old and new schemas of a part of a value, and the path segment of that part, such as `[]`. */
export type SubschemaPair = [before: Schema, after: Schema, step: string];

const ANY: Schema = {};

const toSchema = (value: unknown): Schema =>
  isJsonObject(value) ? value : value === false ? FALSE_SCHEMA : ANY;

const getAdditionalProperties = (flat: Schema): unknown =>
  flat.additionalProperties ?? flat.unevaluatedProperties;

const listKeywordKeys = (keyword: string, flats: Schema[]): string[] => [
  ...new Set(flats.flatMap((flat) => Object.keys(toJsonObject(flat[keyword])))),
];

/** The parts of a value other than named fields. A keyword that one side lacks allows any value. */
export function pairSubschemas(before: Schema, after: Schema): SubschemaPair[] {
  const pairKeyword = (step: string, getKeyword: (flat: Schema) => unknown): SubschemaPair => [
    toSchema(getKeyword(before)),
    toSchema(getKeyword(after)),
    step,
  ];
  const flats = [before, after];
  const getItems = (flat: Schema): unknown => flat.items ?? flat.unevaluatedItems;
  const positions = Math.max(...flats.map(({ prefixItems = [] }) => prefixItems.length));
  const byType: Record<string, SubschemaPair[]> = {
    string: [pairKeyword('', ({ contentSchema }) => contentSchema)],
    array: [
      pairKeyword('[]', getItems),
      ...Array.from({ length: positions }, (_, index) =>
        pairKeyword(`[${index}]`, (flat) => flat.prefixItems?.[index] ?? getItems(flat)),
      ),
    ],
    object: [
      ...(flats.some((flat) => getAdditionalProperties(flat) === false)
        ? []
        : [pairKeyword('.*', getAdditionalProperties)]),
      pairKeyword('.(names)', ({ propertyNames }) => ({
        allOf: [{ type: 'string' }, toSchema(propertyNames)],
      })),
      ...listKeywordKeys('patternProperties', flats).map((key) =>
        pairKeyword(
          `./${key}/`,
          (flat) => getOwnProperty(flat.patternProperties, key) ?? getAdditionalProperties(flat),
        ),
      ),
    ],
  };
  return Object.keys(byType).flatMap((type) =>
    flats.every((flat) => allowsType(flat, type)) ? byType[type]! : [],
  );
}

/** A rule that is compared as a whole: it is unchanged, removed or added. */
interface Rule {
  keyword: string;
  label: string;
  parts: Schema[];
}

function listRules(flat: Schema, other: Schema): Rule[] {
  const bothAllow = (type: string): boolean => allowsType(flat, type) && allowsType(other, type);
  const rules = [flat, ...(flat.allOf ?? [])].flatMap((part): (Rule | false)[] => {
    const toRule = (keyword: string, ...parts: unknown[]): Rule | false =>
      keyword in part && { keyword, label: `a rule with ${formatCode(keyword)}`, parts: parts.map(toSchema) };
    const count = { type: 'array', minItems: part.minContains ?? 1, maxItems: part.maxContains };
    return [
      toRule('not', part.not),
      Boolean(part.then ?? part.else) && toRule('if', part.if, part.then, part.else),
      bothAllow('array') && toRule('contains', part.contains, count),
      // A keyword that remains in `allOf` is a second occurrence, which could not be merged.
      ...['pattern', 'multipleOf', 'oneOf', 'anyOf'].map((keyword) => part !== flat && toRule(keyword, part)),
    ];
  });
  const listDependencies = (keyword: string): [string, unknown][] =>
    Object.entries(toJsonObject(bothAllow('object') && flat[keyword]));
  return [
    ...rules.flatMap((rule) => rule || []),
    ...listDependencies('dependentRequired').flatMap(([key, names]) =>
      toStringArray(names)
        .filter((name) => !other.required?.includes(name))
        .map((name) => ({
          keyword: 'dependentRequired',
          label: `the rule that ${formatCode(key)} needs ${formatCode(name)}`,
          parts: [],
        })),
    ),
    ...listDependencies('dependentSchemas').map(([key, schema]) => ({
      keyword: 'dependentSchemas',
      label: `a rule for when it has ${formatCode(key)}`,
      parts: [toSchema(schema)],
    })),
  ];
}

/** Compares the conditional rules on a value. A changed rule may both narrow and widen it. */
export function compareRules(
  before: Schema,
  after: Schema,
  flow: DataFlow,
  isSame: (previous: Schema, current: Schema) => boolean,
): ConstraintChange[] {
  const previous = listRules(before, after);
  const current = listRules(after, before);
  const isSameRule = (a: Rule, b: Rule): boolean =>
    a.label === b.label && a.parts.every((part, index) => isSame(part, b.parts[index]!));
  const removedRules = previous.filter((rule) => !current.some((other) => isSameRule(rule, other)));
  const addedRules = current.filter((rule) => !previous.some((other) => isSameRule(other, rule)));
  const hasRule = (rules: Rule[], { label }: Rule): boolean => rules.some((rule) => rule.label === label);
  // A client is expected to ignore unknown fields in what it receives.
  const getClosedFlag = (flat: Schema): false | undefined =>
    flow === 'sent' && getAdditionalProperties(flat) === false ? false : undefined;
  return [
    ...(allowsType(before, 'object') && allowsType(after, 'object')
      ? compareKeyword('additionalProperties', getClosedFlag(before), getClosedFlag(after))
      : []),
    ...addedRules.map((rule) => {
      const widens = hasRule(removedRules, rule);
      return {
        keyword: rule.keyword,
        description: `${widens ? 'changed' : 'now has'} ${rule.label}`,
        narrows: true,
        widens,
      };
    }),
    ...removedRules
      .filter((rule) => !hasRule(addedRules, rule))
      .map(({ keyword, label }) => ({ keyword, description: `no longer has ${label}`, widens: true })),
  ];
}
