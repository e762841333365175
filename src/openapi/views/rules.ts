import omit from 'lodash/omit';
import { toJsonObject, toStringArray, isJsonObject } from '../../json-schema/json-value';
import { flattenSchema, getAllowedValues, type SchemasByName } from '../../json-schema/flatten';
import type { Schema } from '../model/types';
import { isFalseSchema, formatDisplayValue } from './constraints';
import type { Sentence } from './types';
import type { ViewTextKey } from '../shared/text-keys';

/** A keyword that is neither a field nor a limit: a sentence, and the part of its schema that the sentence omits. */
export interface SchemaRule {
  /** The keyword in brackets, for the row's id. */
  name: string;
  says: Sentence;
  schema: Schema;
}

const ANNOTATION = /^(title|description|examples?|default|\$comment|x-.*)$/;

const createSentence = (words: ViewTextKey, placeholders?: Sentence['gaps']): Sentence => ({
  words,
  gaps: placeholders,
});

const joinSentences = (parts: Sentence[]): Sentence | undefined =>
  parts.length > 1
    ? createSentence('{first} and {second}', { first: parts[0]!, second: joinSentences(parts.slice(1))! })
    : parts[0];

/** Whether a schema has constraints besides `describedKeywords`. Beside fields, `type: object` is not one. */
const hasOtherConstraints = (flat: Schema, ...describedKeywords: string[]): boolean =>
  Object.entries(flat).some(
    ([key, value]) =>
      !describedKeywords.includes(key) && !ANNOTATION.test(key) && !(key === 'type' && value === 'object'),
  );

/** The values that a schema lists, if it has no other constraint. */
const getExclusiveValues = (flat: Schema): string[] | undefined =>
  hasOtherConstraints(flat, 'const', 'enum', 'type')
    ? undefined
    : getAllowedValues(flat)?.map(formatDisplayValue);

/** Returns `undefined` if `test` is too complex for a sentence. A test of a field also passes if it is absent. */
function describeCondition(
  test: Schema,
  requiredNames: string[],
  schemas: SchemasByName,
): Sentence | undefined {
  const flat = flattenSchema(test, schemas);
  const allowedValues = getExclusiveValues(flat);
  if (allowedValues)
    return createSentence(allowedValues.length > 1 ? 'it is one of {value}' : 'it is {value}', {
      value: allowedValues,
    });
  if (hasOtherConstraints(flat, 'required', 'properties')) return undefined;
  const { required = [], properties = {} } = flat;
  const parts = [...new Set([...Object.keys(properties), ...required])].map((name) => {
    const field = flattenSchema(Object.hasOwn(properties, name) ? properties[name]! : {}, schemas);
    const value = getExclusiveValues(field);
    if (!value)
      return (
        required.includes(name) &&
        !hasOtherConstraints(field) &&
        !field.type &&
        createSentence('{name} is present', { name: [name] })
      );
    const words = value.length > 1 ? '{name} is one of {value}' : '{name} is {value}';
    return createSentence([...required, ...requiredNames].includes(name) ? words : `${words} or absent`, {
      name: [name],
      value,
    });
  });
  return parts.every((part) => part !== false) ? joinSentences(parts) : undefined;
}

function describeForbiddenFields(not: Schema | undefined, schemas: SchemasByName): Sentence | undefined {
  const flat = flattenSchema(not ?? {}, schemas);
  if (!flat.required?.length || hasOtherConstraints(flat, 'required')) return undefined;
  const words = flat.required.length > 1 ? '{name} are not allowed together' : '{name} is not allowed';
  return createSentence(words, { name: flat.required });
}

/** A rule for the outcome of a condition, unless the outcome has no constraints. */
function createConsequenceRule(
  name: string,
  outcome: unknown,
  wrapResult: (result: Sentence) => Sentence,
  schemas: SchemasByName,
): SchemaRule[] {
  const flat = flattenSchema(toJsonObject(outcome), schemas);
  const { required = [], properties = {} } = flat;
  const forbidden = describeForbiddenFields(flat.not, schemas);
  const hasMore = hasOtherConstraints(flat, 'required', forbidden ? 'not' : '');
  const result = joinSentences([
    ...(required.length
      ? [
          createSentence(required.length > 1 ? '{name} are required' : '{name} is required', {
            name: required,
          }),
        ]
      : []),
    ...(forbidden ? [forbidden] : []),
    ...(hasMore ? [createSentence('the following also applies')] : []),
  ]);
  const rest = {
    ...omit(flat, forbidden ? 'not' : ''),
    required: required.filter((requiredName) => requiredName in properties),
  };
  return result
    ? [
        {
          name,
          says: wrapResult(result),
          schema: required.length || forbidden ? rest : toJsonObject(outcome),
        },
      ]
    : [];
}

function listConditionalRules(
  { if: test, then, else: otherwise }: Schema,
  requiredNames: string[],
  schemas: SchemasByName,
): SchemaRule[] {
  if (!isJsonObject(test)) return [];
  const description = describeCondition(test, requiredNames, schemas);
  const condition = description ?? createSentence('it fits the condition above');
  const thenRules = createConsequenceRule(
    '(then)',
    then,
    (result) => createSentence('If {condition}, {result}.', { condition, result }),
    schemas,
  );
  const words = thenRules.length ? 'Otherwise, {result}.' : 'Unless {condition}, {result}.';
  const rules = [
    ...thenRules,
    ...createConsequenceRule(
      '(else)',
      otherwise,
      (result) => createSentence(words, { condition, result }),
      schemas,
    ),
  ];
  return description || !rules.length
    ? rules
    : [{ name: '(if)', says: createSentence('Condition:'), schema: test }, ...rules];
}

function listDependencyRules(
  { dependentRequired, dependentSchemas }: Schema,
  schemas: SchemasByName,
): SchemaRule[] {
  const lists = Object.entries(toJsonObject(dependentRequired));
  const outcomes = lists.map(([name, names]): [string, unknown] => [
    name,
    { required: toStringArray(names) },
  ]);
  return [...outcomes, ...Object.entries(toJsonObject(dependentSchemas))].flatMap(([name, outcome]) => {
    const condition = createSentence('{name} is present', { name: [name] });
    const wrapResult = (result: Sentence): Sentence =>
      createSentence('If {condition}, {result}.', { condition, result });
    return createConsequenceRule(`(with ${name})`, outcome, wrapResult, schemas);
  });
}

function listNegationRules({ not }: Schema, schemas: SchemasByName): SchemaRule[] {
  if (!not || isFalseSchema({ not })) return [];
  const value = getExclusiveValues(flattenSchema(not, schemas));
  const says = value
    ? createSentence('It cannot be {value}.', { value })
    : describeForbiddenFields(not, schemas);
  if (value?.length === 0) return [];
  return [
    {
      name: '(not)',
      says: says ?? createSentence('It must not fit the following:'),
      schema: says ? {} : not,
    },
  ];
}

function listContentRules(flat: Schema, schemas: SchemasByName): SchemaRule[] {
  const { contains, minContains = 1, maxContains, propertyNames, contentSchema } = flat;
  const createRule = (name: string, schema: unknown, says: Sentence): SchemaRule[] =>
    isJsonObject(schema) ? [{ name: `(${name})`, says, schema }] : [];
  const minCount = [formatDisplayValue(minContains)];
  const countSentence =
    maxContains === undefined
      ? createSentence('At least {least} of its items must fit the following:', { least: minCount })
      : createSentence('From {least} to {most} of its items must fit the following:', {
          least: minCount,
          most: [formatDisplayValue(maxContains)],
        });
  const names = flattenSchema(toJsonObject(propertyNames), schemas);
  const isListed = getAllowedValues(names) && !names['x-enumDescriptions'];
  return [
    ...createRule('contains', contains, countSentence),
    ...createRule(
      'names',
      !isListed && hasOtherConstraints(names, 'type') && propertyNames,
      createSentence('The name of each field must fit the following:'),
    ),
    ...createRule(
      'content',
      contentSchema,
      createSentence('Once decoded, its content must fit the following:'),
    ),
  ];
}

/** A flat schema's `allOf` holds the rules that could not be merged, such as a second `if`. */
export const listSchemaRules = (flat: Schema, schemas: SchemasByName): SchemaRule[] =>
  [flat, ...(flat.allOf ?? [])].flatMap((part) => [
    ...listConditionalRules(part, flat.required ?? [], schemas),
    ...listDependencyRules(part, schemas),
    ...listNegationRules(part, schemas),
    ...listContentRules(part, schemas),
  ]);
