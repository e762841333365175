import type { SchemasByName } from '../flatten';
import type { Direction } from '../properties';
import type { Schema } from '../types';

/** The number of values after which an example gets no more optional properties, and no more required ones. */
export const EXAMPLE_LIMITS = { optional: 200, required: 1000 };

export const FALSE_SCHEMA: Schema = { not: {} };

/**
 * Which optional fields an example has. `typical` is the schema's own example, or else every field. `all` ignores the
 * example of the root object. `minimal` has the required fields, or the few with examples if none is required.
 */
export type FieldSelection = 'typical' | 'all' | 'minimal';

/** The state of generating one example. */
export interface GeneratorContext {
  /** Returns `undefined` if `schema` can only be satisfied by recursing into an ancestor. */
  generateValue: (schema: Schema, position: ValuePosition, context: GeneratorContext) => unknown;
  schemas: SchemasByName;
  direction?: Direction;
  fields: FieldSelection;
  valueCount: number;
  maxDepth: number;
  /** The schema of the last generated value, if no candidate matched it. */
  unsatisfiedSchema?: Schema;
}

/** The position of a value in the example. */
export interface ValuePosition {
  name: string;
  depth: number;
  optionalDepth: number;
  /** The enclosing schemas, by name if they have one. */
  ancestors: (string | Schema)[];
  /** Selects a different value for each of several that must be unique. */
  variation: number;
}
