// Each stage creates new objects. This maps each one to the object that it was derived from.
const sources = new WeakMap<object, object>();

export function recordSource<Derived>(source: unknown, derived: Derived): Derived {
  const areObjects = typeof source === 'object' && source && typeof derived === 'object' && derived;
  if (areObjects && source !== derived) sources.set(derived, source);
  return derived;
}

/** `part`, then what it was derived from, back to the spec as it was read. */
export const listSources = (part: object | undefined): object[] =>
  part ? [part, ...listSources(sources.get(part))] : [];
