import type { Location } from '../../support/problem';
import type { ApiOperation } from '../model/types';

/** A part of a model, or one key of it. */
export interface Trace {
  part: object;
  key?: string;
}

/** A change to the set of values that a schema allows. */
export interface ConstraintChange {
  keyword: string;
  description: string;
  narrows?: boolean;
  widens?: boolean;
}

export interface Difference {
  kind: 'added' | 'removed' | 'changed';
  /** Whether a client that was correct for the old spec may now fail. */
  breaking: boolean;
  /** A sentence, with names from the spec in backticks. */
  message: string;
  /** If the edit is in a named schema: the change in terms of that schema, the same for every operation. */
  schemaMessage?: string;
  /** Where to look for its line: the innermost part first, then its ancestors. */
  traces?: Trace[];
}

export interface Change extends Difference, Partial<Location> {
  /** The operation in the new spec, or in the old one if it was removed. */
  operation: ApiOperation;
  /** The operation itself was added or removed, and not a part of it. */
  isWhole: boolean;
}

/** The direction of a value for the client, which breaks if it may send less than before, or may receive more. */
export type DataFlow = 'sent' | 'received';
