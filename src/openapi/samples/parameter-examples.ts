import truncate from 'lodash/truncate';
import { flattenSchema, isJsonEqual } from '../../json-schema/flatten';
import type { ParameterPreset } from '../../http/request-form';
import { stringifyValue } from '../../http/serialize';
import type { Api, Example, Exchange, Parameter } from '../model/types';
import { findPathExpression } from '../../http/path-template';
import { createPlaceholder, isPaginationName } from '../../json-schema/examples/field-names';
import { generateExample } from '../../json-schema/examples/generate';
import { hasExampleValue } from '../../json-schema/examples/optional-fields';
import { listDeclaredExamples } from './schema-examples';

/** The maximum number of optional parameters in the first sample. */
const MAX_OPTIONAL_PARAMETERS = 3;

// These are matched against the result of `normalizeName`.
const CONDITIONAL_HEADER = /^(if(none)?match|if(un)?modifiedsince|ifrange|range|x?idempotencykey)$/;
const CREDENTIAL_NAME =
  /^x?((access|auth|oauth|bearer|api|session|private)?token|(api|access|auth|secret)key|(client|api)secret|authorization)$/;

const normalizeName = ({ name }: Parameter): string => name.toLowerCase().replace(/[^a-z]/g, '');

/**
 * OpenAPI 3 ignores three header parameters. Swagger 2.0 has no bearer scheme, so its specs declare one as a
 * header.
 */
function isIgnoredParameter(parameter: Parameter, api: Api, { security }: Exchange): boolean {
  if (parameter.in !== 'header') return false;
  if (/^authorization$/i.test(parameter.name)) return security.length > 0 || !('swagger' in api.bundled);
  return /^(accept|content-type)$/i.test(parameter.name);
}

/** The parameters that a page lists and a sample may send. */
export const listEffectiveParameters = (api: Api, exchange: Exchange): Parameter[] =>
  exchange.parameters.filter((parameter) => !isIgnoredParameter(parameter, api, exchange));

/** Whether a value of the parameter, such as a cursor or an ETag, is valid only for the author's data. */
const isConditional = (parameter: Parameter): boolean =>
  parameter.in === 'header'
    ? CONDITIONAL_HEADER.test(normalizeName(parameter))
    : isPaginationName(parameter.name);

const isCredential = (parameter: Parameter, api: Api, { security }: Exchange): boolean =>
  security.length > 0 &&
  (CREDENTIAL_NAME.test(normalizeName(parameter)) ||
    api.securitySchemes.some(({ name }) => name?.toLowerCase() === parameter.name.toLowerCase()));

/** A value with only what the parameter needs. An empty object would send nothing. */
function generateParameterValue({ name, in: location, schema }: Parameter, api: Api, path = ''): unknown {
  const pattern = location === 'path' ? findPathExpression(path, name)?.pattern : undefined;
  // In a resource name, each identifier follows the name of its collection.
  if (pattern)
    return pattern.replace(/(?<=^|([^/]*)\/)\*+/g, (_, collection?: string) =>
      createPlaceholder(collection ? `${collection.replace(/ies$/, 'y').replace(/s$/, '')}_id` : name),
    );
  const value = generateExample(schema, api.schemasByName, 'request', name, 'minimal');
  return isJsonEqual(value, {})
    ? generateExample({ allOf: [schema], minProperties: 1 }, api.schemasByName, 'request', name, 'minimal')
    : value;
}

/** The parameter's examples, then its schema's, or else one from the examples of its fields. An example with only a `serializedValue` uses that as its value. */
function listExamples(parameter: Parameter, api: Api): Example[] {
  const flat = flattenSchema(parameter.schema, api.schemasByName);
  const all = [...parameter.examples, ...listDeclaredExamples(flat)]
    .map((example) => ({ ...example, value: example.value ?? example.serializedValue }))
    .filter(({ value }) => value !== undefined);
  if (
    all.length === 0 &&
    flat.properties &&
    hasExampleValue(flat, { schemas: api.schemasByName, direction: 'request' })
  )
    return [{ name: 'default', value: generateParameterValue(parameter, api) }];
  return all.filter(
    ({ value }, index) => all.findIndex((other) => isJsonEqual(other.value, value)) === index,
  );
}

/** Whether a sample that is run unchanged still succeeds with this example of the parameter. */
function isSafeToInclude(parameter: Parameter, { value }: Example, api: Api): boolean {
  const hasPlaceholder = typeof value === 'string' && /=[[<][\w -]+[\]>]|^<[\w -]+>$/.test(value);
  const isDefault = isJsonEqual(value, flattenSchema(parameter.schema, api.schemasByName).default);
  return !(parameter.deprecated || hasPlaceholder || isDefault || isConditional(parameter));
}

/**
 * The first sample's value for each parameter, and a preset for each other example. Presets are keyed by name,
 * because examples with the same name belong together, also with that of a body. `authoredValues` are those of the
 * author's curl sample, which then decides which optional parameters are sent.
 */
export function createParameterExamples(
  parameters: Parameter[],
  api: Api,
  exchange: Exchange,
  authoredValues?: Map<Parameter, unknown>,
): { values: unknown[]; presets: Map<string, ParameterPreset> } {
  const examples = parameters.map((parameter) =>
    !parameter.required && isCredential(parameter, api, exchange) ? [] : listExamples(parameter, api),
  );
  const optional = parameters
    .filter(
      (parameter, index) =>
        !parameter.required && examples[index]![0] && isSafeToInclude(parameter, examples[index]![0], api),
    )
    .sort((a, b) => Number(b.in.startsWith('query')) - Number(a.in.startsWith('query')))
    .slice(0, MAX_OPTIONAL_PARAMETERS);
  const values = parameters.map((parameter, index) => {
    const isIncluded = authoredValues
      ? authoredValues.has(parameter) && !isConditional(parameter) && !isCredential(parameter, api, exchange)
      : optional.includes(parameter);
    if (!parameter.required && !isIncluded) return undefined;
    return (
      authoredValues?.get(parameter) ??
      examples[index]![0]?.value ??
      generateParameterValue(parameter, api, exchange.path)
    );
  });

  const presets = new Map<string, ParameterPreset>();
  for (const [index, parameter] of parameters.entries()) {
    for (const [exampleIndex, { name, summary, value }] of examples[index]!.entries()) {
      const isNamed = name !== 'default' && parameter.examples.some((example) => example.name === name);
      const key = isNamed ? name : `${index} ${exampleIndex}`;
      const existing = presets.get(key);
      const label =
        summary ?? (isNamed ? name : truncate(stringifyValue(value), { length: 24, omission: '…' }));
      presets.set(key, {
        label: existing ? label : `${parameter.name}: ${label}`,
        values: { ...existing?.values, [index]: value },
      });
    }
  }
  for (const [key, preset] of presets)
    if (Object.entries(preset.values).every(([index, value]) => isJsonEqual(value, values[Number(index)])))
      presets.delete(key);
  return { values, presets };
}
