import type { LineProblem } from '../../http/parse/source-text';
import type { Cause } from '../../support/problem';
import type { Parameter, Schema } from '../model/types';

/** The rule that an example violates. */
export type Violation =
  | { kind: 'syntax' }
  | { kind: 'parameter'; parameter: Parameter; rule: 'required' | 'deprecated' }
  /** `keys` lead from the root of `schema` to the invalid value, or to the missing or unknown field. */
  | { kind: 'schema'; schema: Schema; keys: string[]; rule: string; value?: string };

export interface ExampleProblem extends LineProblem {
  /** Unset for a rule of the operation itself, such as its media types. */
  violation?: Violation;
  cause?: Cause;
}
