import upperFirst from 'lodash/upperFirst.js';
import { isExactNumber, isMultipleOf, isNumeric, stringifyExactJson } from '../../json-schema/exact-numbers';
import type { KeywordError } from '../../json-schema/keyword-errors';
import type { Direction } from '../../json-schema/properties';
import { validateValue, type ValidationError } from '../../json-schema/validate';
import type { Api, Schema } from '../model/types';
import { formatSuggestion } from '../../support/suggest';
import type { ExampleProblem } from './example-problem';
import { closeSchema } from './closed-schema';
import { hasPlaceholders, getMember, toJsonValue, type JsonNode } from '../../http/parse/loose-json';
import { formatAlternatives } from './messages';

export interface ValueContext {
  api: Pick<Api, 'schemasByName'>;
  direction: Direction;
  /** Such as `the request body of AddDocument`. */
  subject: string;
}

const getNode = (root: JsonNode, keys: string[]): JsonNode | undefined =>
  keys.reduce<JsonNode | undefined>((node, key) => node && getMember(node, key)?.value, root);

const PROPERTY_NAME_RULES = ['unknown', 'deprecated', 'readOnly', 'writeOnly', 'propertyNames'];

/** Whether an error may disappear once the reader has replaced the placeholders, or is of the rule `ignoredRule`. */
function isIgnored(root: JsonNode, { keys, rule }: KeywordError, ignoredRule?: string): boolean {
  const node = getNode(root, rule === 'required' ? keys.slice(0, -1) : keys);
  if (!node || rule === 'limit' || rule === ignoredRule) return true;
  if (rule === 'required') return node.kind === 'object' && node.isPartial;
  if (PROPERTY_NAME_RULES.includes(rule)) return false;
  if (rule === 'type') return node.kind === 'anything';
  // DOCUMENT_ID is a placeholder, unless the schema has a list of values.
  if (node.kind === 'scalar')
    return /^[A-Z]+(_[A-Z\d]+)+$/.test(String(node.value)) && !/^(const|enum)$/.test(rule);
  return hasPlaceholders(node);
}

function getJsonType(value: unknown): string {
  if (value === null || Array.isArray(value)) return value ? 'array' : 'null';
  if (isNumeric(value)) return isMultipleOf(value, 1) ? 'integer' : 'number';
  return typeof value;
}

const formatValue = (value: unknown): string =>
  typeof value === 'string' && !isExactNumber(value) ? value : stringifyExactJson(value);

function toProblem(
  root: JsonNode,
  { keys, path, rule, expected, message }: ValidationError,
  subject: string,
): ExampleProblem {
  const about = path ? `"${path}" in ${subject}` : upperFirst(subject);
  const parent = getNode(root, keys.slice(0, -1))!;
  const name = keys.at(-1)!;
  if (rule === 'required') {
    const dependency = expected === undefined ? '' : `, which goes with "${String(expected)}"`;
    const lacks = `lacks the required field "${path}"${dependency}. Add it, or write ... for omitted fields.`;
    return { line: parent.line, message: `${upperFirst(subject)} ${lacks}` };
  }
  const node = getNode(root, keys)!;
  const line = PROPERTY_NAME_RULES.includes(rule) ? getMember(parent, name)!.line : node.line;
  const listed = Array.isArray(expected) ? expected.map(formatValue) : [];
  const value = toJsonValue(node);
  if (rule === 'unknown') {
    const absent = listed.filter((known) => !getMember(parent, known));
    const advice = formatSuggestion(name, absent) || formatAlternatives(name, listed);
    return { line, message: `${upperFirst(subject)} has no field "${path}".${advice}` };
  }
  const invalidValue = `cannot be ${stringifyExactJson(value)}.${formatAlternatives(formatValue(value), listed)}`;
  const endings: Record<string, string> = {
    type: `must be of type ${listed.join(' or ')}, not ${getJsonType(value)}.`,
    const: invalidValue,
    enum: invalidValue,
    deprecated: 'is deprecated. Use what replaces it.',
    readOnly: `${message}. Remove it.`,
    writeOnly: `${message}. Remove it.`,
    oneOf: `${message}. Keep what belongs to one of them.`,
  };
  return { line, message: `${about} ${endings[rule] ?? `${message}.`}` };
}

/**
 * Validates a value from a guide. Stricter than JSON Schema, since a field that the schema does not
 * list is an error even where it is tolerated; and looser, since a placeholder is valid anywhere.
 */
export function validateExampleValue(
  root: JsonNode,
  schema: Schema,
  { api, direction, subject }: ValueContext,
): ExampleProblem[] {
  const validateAgainst = (rules: Schema, ignoredRule?: string): ValidationError[] =>
    validateValue(toJsonValue(root), rules, api.schemasByName, direction, (error) =>
      isIgnored(root, error, ignoredRule),
    );
  const strict = validateAgainst(closeSchema(root, schema, api.schemasByName, direction));
  // Closing merges `allOf`, which loses a few rules; but it tells apart variants that differ only in their fields.
  const errors = strict.length > 0 ? strict : validateAgainst(schema, 'oneOf');
  const problems = errors.map((error): ExampleProblem => {
    const { keys, rule } = error;
    const value = /^(const|enum)$/.test(rule)
      ? stringifyExactJson(toJsonValue(getNode(root, keys)!))
      : undefined;
    return { ...toProblem(root, error, subject), violation: { kind: 'schema', schema, keys, rule, value } };
  });
  const isMisspelled = ({ rule, keys }: ValidationError): boolean =>
    rule === 'required' && problems.some(({ message }) => message.endsWith(`Did you mean "${keys.at(-1)}"?`));
  const listProblems = (isMissing: boolean): ExampleProblem[] =>
    problems
      .filter(
        (_, index) => (errors[index]!.rule === 'required') === isMissing && !isMisspelled(errors[index]!),
      )
      .sort((a, b) => a.line - b.line);
  return [...listProblems(false), ...listProblems(true)];
}
