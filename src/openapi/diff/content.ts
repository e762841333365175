import { getOwnProperty } from '../../support/shared/own-property';
import { flattenSchema } from '../../json-schema/flatten';
import { serializeField } from '../../http/serialize';
import type { MediaType } from '../model/types';
import { createAddition, addTraces, createModification, formatCode, createRemoval } from './differences';
import { createProbeValues, type DiffContext } from './parameters';
import type { SchemaUsage } from './schemas';
import type { Difference } from './types';

/** The type and the subtype, then each parameter that is part of the contract. */
function splitMediaType({ type }: MediaType): string[] {
  const [essence = '', ...parameters] = type.toLowerCase().replace(/[\s"]/g, '').split(';');
  const [main = '', sub = '*'] = essence.split('/');
  return [
    main,
    sub,
    ...parameters.filter((parameter) => parameter && !/^(charset|boundary|q)=/.test(parameter)),
  ];
}

function includesMediaType(wide: MediaType, narrow: MediaType): boolean {
  const wideParts = splitMediaType(wide);
  const narrowParts = splitMediaType(narrow);
  const matchesPart = (name: string, index: number): boolean =>
    index > 1
      ? narrowParts.includes(name)
      : name === narrowParts[index] || (name.startsWith('*') && narrowParts[index]!.endsWith(name.slice(1)));
  return wideParts.every(matchesPart);
}

function compareEncodings(
  previous: MediaType,
  current: MediaType,
  subject: string,
  { apis }: DiffContext,
): Difference[] {
  const schemas = apis[1].schemasByName;
  const { properties } = flattenSchema(current.schema ?? {}, schemas);
  const previousProperties = flattenSchema(previous.schema ?? {}, apis[0].schemasByName).properties;
  return Object.keys({ ...previous.encoding, ...current.encoding }).flatMap((name) => {
    const field = getOwnProperty(previousProperties, name) && getOwnProperty(properties, name);
    const serialize = (media: MediaType): string =>
      `${createProbeValues(field ?? {}, schemas).map((value) => serializeField(name, value, getOwnProperty(media.encoding, name)).join('&'))}`;
    if (!field || serialize(previous) === serialize(current)) return [];
    return addTraces(
      [{ part: current, key: 'encoding' }],
      createModification(
        `the field ${formatCode(name)} of ${subject}`,
        'is now written in another way',
        true,
      ),
    );
  });
}

/** Each media type is compared with the narrowest one that now includes it. */
export function compareContent(
  before: MediaType[],
  after: MediaType[],
  usage: SchemaUsage,
  context: DiffContext,
): Difference[] {
  const { subject, flow } = usage;
  const findSuccessor = (previous: MediaType): MediaType | undefined =>
    after.find((current) => current.type === previous.type) ??
    after
      .filter((current) => includesMediaType(current, previous))
      .sort((a, b) => Number(includesMediaType(a, b)) - Number(includesMediaType(b, a)))[0] ??
    (flow === 'received' ? after.find((current) => includesMediaType(previous, current)) : undefined);
  const kept = before.flatMap((previous) => {
    const current = findSuccessor(previous);
    if (!current)
      return addTraces(
        [{ part: previous }],
        createRemoval(`the media type ${formatCode(previous.type)} from ${subject}`),
      );
    const schemaDifferences = context.compare(previous.schema ?? {}, current.schema ?? {}, usage);
    return addTraces(
      [{ part: current }],
      ...compareEncodings(previous, current, subject, context),
      ...schemaDifferences,
    );
  });
  const addedMedia = after.filter(
    (current) =>
      !before.some(
        (previous) => includesMediaType(previous, current) && includesMediaType(current, previous),
      ),
  );
  return [
    ...kept,
    ...addedMedia.flatMap((current) =>
      addTraces(
        [{ part: current }],
        createAddition(`the media type ${formatCode(current.type)} to ${subject}`),
      ),
    ),
  ];
}
