import { listMergedParts } from '../../json-schema/merged-parts';
import { indexSchemaPaths } from '../../json-schema/schema-paths';
import { isJsonObject } from '../../json-schema/json-value';
import type { Cause } from '../../support/problem';
import { getOwnProperty } from '../../support/shared/own-property';
import { locateModelPart } from '../model/locations';
import type { Api, Schema } from '../model/types';
import type { ExampleProblem, Violation } from './example-problem';
import type { OperationContext } from './json-examples';

const getMemberSchema = (schema: Schema, key: string): unknown =>
  getOwnProperty(schema.properties, key) ??
  (/^\d+$/.test(key) ? (schema.prefixItems?.[Number(key)] ?? schema.items) : undefined);

/** The declared schema that has the violated rule, or else the nearest one to it. */
function findViolatedSchema(
  { schemasByName }: Api,
  { schema, keys, rule }: Violation & { kind: 'schema' },
): Schema {
  const listParts = (part: unknown): Schema[] =>
    isJsonObject(part) ? listMergedParts(part, schemasByName, { includesVariants: true }) : [];
  let parts = listParts(schema);
  for (const key of rule === 'required' || rule === 'unknown' ? keys.slice(0, -1) : keys) {
    const declared = parts.flatMap((part) => listParts(getMemberSchema(part, key)));
    const members =
      declared.length > 0 ? declared : parts.flatMap((part) => listParts(part.additionalProperties));
    if (members.length === 0) break;
    parts = [...new Set(members)];
  }
  const hasRule = (part: Schema): boolean =>
    rule === 'required'
      ? Boolean(part.required?.includes(keys.at(-1)!))
      : (rule === 'unknown' ? 'properties' : rule) in part;
  return parts.find(hasRule) ?? parts.find(({ $ref }) => !$ref) ?? schema;
}

/** The part of the spec that `problem` contradicts. A rule of a named schema is one cause in every operation. */
export function findCause(
  { violation, message }: ExampleProblem,
  { api, operation }: OperationContext,
): Cause | undefined {
  const operationLocation = { file: operation.file, line: operation.line };
  if (!violation) return { key: `${operation.key} ${message}`, spec: operationLocation };
  if (violation.kind === 'syntax') return undefined;
  if (violation.kind === 'parameter') {
    const { parameter, rule } = violation;
    const spec = locateModelPart(api, parameter) ?? operationLocation;
    return { key: JSON.stringify([spec, parameter.in, parameter.name, rule]), spec };
  }
  const schema = findViolatedSchema(api, violation);
  const spec = locateModelPart(api, schema) ?? operationLocation;
  // A minified spec has one line, so the location does not identify the schema.
  const owner = indexSchemaPaths(api.schemasByName).get(schema) ?? operation.key;
  const field = violation.keys.findLast((key) => !/^\d+$/.test(key));
  return { key: JSON.stringify([spec, owner, field, violation.rule, violation.value]), spec };
}
