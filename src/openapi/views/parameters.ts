import type { Direction } from '../../json-schema/properties';
import type { Parameter } from '../model/types';
import { createOptionalConstraint, formatDisplayValue } from './constraints';
import { toLinkUrl, type PageContext } from './page';
import { createSchemaTree } from './schema-tree';
import type { Constraint, Field } from './types';

export const listStyleConstraints = ({ style, explode, allowReserved }: Partial<Parameter>): Constraint[] => [
  ...(style ? [['Style', style, ...(explode ? ['explode'] : [])] satisfies Constraint] : []),
  ...(allowReserved ? [['Reserved characters are not encoded'] satisfies Constraint] : []),
];

export function createParameterField(
  page: PageContext,
  parameter: Parameter,
  id: string,
  direction: Direction,
): Field {
  const { name, schema, required, deprecated, description, style, mediaType, allowEmptyValue } = parameter;
  const isNamed = parameter.examples.some((example) => example.name !== 'default' || example.summary);
  const examples = isNamed
    ? null
    : parameter.examples.flatMap(({ value }) => (value === undefined ? [] : [value]));
  const field = createSchemaTree(
    page,
    { name, schema, required, deprecated, description, examples },
    `${id}.${name}`,
    direction,
  );
  // The common styles all serialize a scalar in the same way.
  const hasStyle =
    !mediaType && (/array|object/.test(field.type!) || ['label', 'matrix', 'cookie'].includes(style));
  const constraints: Constraint[] = [
    ...(field.facts ?? []),
    ...createOptionalConstraint('Media type', mediaType),
    ...listStyleConstraints({ ...parameter, style: hasStyle ? style : undefined }),
    ...(allowEmptyValue ? [['May be empty'] satisfies Constraint] : []),
  ];
  if (constraints.length) field.facts = constraints;
  const items = parameter.examples.map((example) => ({
    name: example.summary ?? example.name,
    values: [
      ...new Set(
        [example.value, example.serializedValue].flatMap((value) =>
          value === undefined ? [] : formatDisplayValue(value),
        ),
      ),
    ],
    description: page.describe(example.description),
    url: toLinkUrl(example.externalValue),
  }));
  if (isNamed) field.notes = [...(field.notes ?? []), { label: 'Examples', items }];
  return field;
}

export const createHeaderFields = (
  page: PageContext,
  headers: Parameter[],
  id: string,
  direction: Direction,
): Field[] =>
  headers
    .map((header) => createParameterField(page, header, `${id}.header`, direction))
    .map((field) => ({ ...field, flags: ['header', ...(field.flags ?? [])] }));
