import type { Schema } from './types';
import { matchesPattern } from './patterns';

export type Direction = 'request' | 'response';

/** Whether a property is read-only in a request, or write-only in a response. */
export const isOmittedInDirection = (flat: Schema, direction?: Direction): boolean =>
  Boolean(direction && (direction === 'request' ? flat.readOnly : flat.writeOnly));

/** The schemas that apply to the property `name`; `false` if it is not allowed. */
export function getPropertySchemas(flat: Schema, name: string): Schema[] | false {
  const declared = [
    ...(Object.hasOwn(flat.properties ?? {}, name) ? [flat.properties![name]!] : []),
    ...Object.entries(flat.patternProperties ?? {}).flatMap(([key, schema]) =>
      matchesPattern(name, key) ? [schema] : [],
    ),
  ];
  const rest = flat.additionalProperties ?? true;
  return declared.length || rest === true ? declared : rest && [rest];
}
