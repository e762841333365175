import type { SchemasByName } from '../../json-schema/flatten';
import { serializeHeader, serializePairs, serializePath } from '../../http/serialize';
import type { Api, Exchange, Parameter, Schema } from '../model/types';
import { getNonNullTypes } from './constraints';
import {
  createAddition,
  addTraces,
  createModification,
  formatCode,
  compareDeprecated,
  createRemoval,
  compareRequired,
} from './differences';
import { toValueSet } from './alternatives';
import { pairByKey } from '../../support/pair-by-key';
import type { SchemaComparer, SchemaUsage } from './schemas';
import type { Difference } from './types';

/** The two specs that are compared. */
export interface DiffContext {
  apis: [Api, Api];
  compare: SchemaComparer;
  compareSecurity: (before: Exchange, after: Exchange) => Difference[];
}

export type MessageRole = Pick<SchemaUsage, 'flow' | 'omittedFlag'>;

/** A value of each type that a schema accepts. A style matters only if it changes how one of these is serialized. */
export function createProbeValues(schema: Schema, schemas: SchemasByName): unknown[] {
  const types = toValueSet(schema, schemas).alternatives.flatMap(({ flat }) => getNonNullTypes(flat));
  const probes = types.map((type) =>
    type === 'array' ? ['a', 'b'] : type === 'object' ? { a: 'b', c: 'd' } : 'a',
  );
  return probes.length > 0 ? probes : ['a'];
}

function compareSerialization(
  previous: Parameter,
  current: Parameter,
  subject: string,
  { apis }: DiffContext,
): Difference[] {
  const serialize =
    current.in === 'path' ? serializePath : current.in === 'header' ? serializeHeader : serializePairs;
  const probes = createProbeValues(previous.schema, apis[0].schemasByName);
  const serializeProbes = (parameter: Parameter): string =>
    JSON.stringify(probes.map((value) => serialize({ ...parameter, name: 'n' }, value)));
  const style = current.mediaType
    ? `as ${formatCode(current.mediaType)}`
    : `in the style ${formatCode(current.style)}, ${current.explode ? '' : 'not '}exploded`;
  const key = previous.explode === current.explode || previous.style !== current.style ? 'style' : 'explode';
  return [
    ...(serializeProbes(previous) === serializeProbes(current)
      ? []
      : addTraces([{ part: current, key }], createModification(subject, `is now written ${style}`, true))),
    ...(previous.allowEmptyValue && !current.allowEmptyValue
      ? [createModification(subject, 'can no longer be empty', true)]
      : []),
    ...(previous.allowReserved && !current.allowReserved
      ? [createModification(subject, 'must now have its reserved characters encoded', true)]
      : []),
  ];
}

export function compareParameter(
  [previous, current]: [Parameter | undefined, Parameter | undefined],
  name: string,
  role: MessageRole,
  context: DiffContext,
): Difference[] {
  const subject = `the ${name}`;
  if (!current) return addTraces([{ part: previous! }], createRemoval(subject));
  const traces = [{ part: current }];
  if (!previous)
    return addTraces(
      traces,
      createAddition(
        current.required ? `the required ${name}` : subject,
        current.required && role.flow === 'sent',
      ),
    );
  return addTraces(
    traces,
    ...addTraces(
      [{ part: current, key: 'required' }],
      ...compareRequired(subject, previous.required, current.required, role.flow),
    ),
    ...compareDeprecated(subject, previous.deprecated, current.deprecated),
    ...compareSerialization(previous, current, subject, context),
    ...context.compare(previous.schema, current.schema, {
      ...role,
      subject,
      needsDefault: !previous.required && !current.required,
    }),
  );
}

export function compareParameters(
  before: Exchange,
  after: Exchange,
  role: MessageRole,
  context: DiffContext,
): Difference[] {
  // A path parameter's name is not sent, so it is identified by its position.
  const listKeyedParameters = ({ parameters, path }: Exchange): { key: string; parameter: Parameter }[] =>
    parameters.map((parameter) => {
      const { name, in: location } = parameter;
      const position = path.slice(0, path.indexOf(`{${name}}`)).split('{').length;
      return {
        parameter,
        key: `${location} ${{ path: position, header: name.toLowerCase() }[location as string] ?? name}`,
      };
    });
  return pairByKey(listKeyedParameters(before), listKeyedParameters(after), ({ key }) => key).flatMap(
    ([previous, current]) => {
      const { name, in: location } = (current ?? previous)!.parameter;
      return compareParameter(
        [previous?.parameter, current?.parameter],
        `${location} parameter ${formatCode(name)}`,
        role,
        context,
      );
    },
  );
}
