import type { Code, Construct, Point, State } from 'micromark-util-types';

export interface RecoveryOptions {
  /** Whether the construct is tried at this offset of the source. */
  allows(offset: number): boolean;
  onMatch?(start: Point, end: Point): void;
  onError?(error: Error, start: Point, end: Point): void;
}

/** MDX's constructs throw at a syntax error. The returned one fails to match instead, so that CommonMark's are tried next. */
export function addErrorRecovery(
  construct: Construct,
  { allows, onMatch, onError }: RecoveryOptions,
): Construct {
  return {
    ...construct,
    // Constructs are switched off by name, and a copy must outlive its original.
    name: undefined,
    tokenize(effects, ok, nok) {
      const start = this.now();
      if (!allows(start.offset)) return nok;
      let hasLeft = false;
      const leave = (state: State) => (code: Code) => {
        hasLeft = true;
        if (state === ok) onMatch?.(start, this.now());
        return state(code);
      };
      const watch =
        (state: State): State =>
        (code) => {
          try {
            const next = state(code);
            return hasLeft || !next ? next : watch(next);
          } catch (error) {
            if (hasLeft) throw error;
            onError?.(error as Error, start, this.now());
            return nok(code);
          }
        };
      return watch(construct.tokenize.call(this, effects, leave(ok), leave(nok)));
    },
  };
}
