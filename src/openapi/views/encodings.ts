import type { Direction } from '../../json-schema/properties';
import type { Encoding, Encodings } from '../model/types';
import { createOptionalConstraint } from './constraints';
import type { PageContext } from './page';
import { createHeaderFields, listStyleConstraints } from './parameters';
import type { Field } from './types';

function addEncoding(page: PageContext, field: Field, encoding: Encoding, direction: Direction): void {
  const { contentType, style, explode, allowReserved, headers = [] } = encoding;
  const isStyled = (style ?? explode) !== undefined;
  const constraints = [
    ...(field.facts ?? []),
    ...createOptionalConstraint('Media type', contentType),
    ...listStyleConstraints({
      allowReserved,
      ...(isStyled && { style: style ?? 'form', explode: explode ?? (style ?? 'form') === 'form' }),
    }),
  ];
  if (constraints.length) field.facts = constraints;
  if (headers.length) field.headers = createHeaderFields(page, headers, field.id, direction);
  addEncodings(page, field, encoding, direction);
}

/** Adds each part's encoding to the rows of a form or multipart body. A part without a row gets one. */
export function addEncodings(
  page: PageContext,
  root: Field,
  encodings: Encodings,
  direction: Direction,
): void {
  const { encoding = {}, prefixEncoding = [], itemEncoding } = encodings;
  const parts = [
    ...Object.entries(encoding),
    ...prefixEncoding.map((partEncoding, index) => [`[${index}]`, partEncoding] as const),
    ...(itemEncoding ? [['[…]', itemEncoding] as const] : []),
  ];
  for (const [name, part] of parts) {
    const isUnion = root.inside && root.inside.kind !== 'fields';
    const lists = isUnion ? root.inside!.fields.map(({ inside }) => inside) : [root.inside];
    const rows = lists.flatMap((list) => list?.fields.filter((row) => row.name === name) ?? []);
    if (rows.length === 0) {
      rows.push({ id: page.claimId(`${root.id}.${name}`), name });
      (root.inside ??= { kind: 'fields', fields: [] }).fields.push(...rows);
    }
    for (const row of rows) addEncoding(page, row, part, direction);
  }
}
