import { useSyncExternalStore } from 'react';

interface Signal {
  notify(): void;
  /** `initial` is the value on the server and during hydration. */
  useValue<Value>(read: () => Value, initial: Value): Value;
}

/** A subscription to state outside React. Call `notify` after a change, and `useValue` reads the state again. */
export function createSignal(): Signal {
  const listeners = new Set<() => void>();
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    notify: () => listeners.forEach((listener) => listener()),
    useValue: (read, initial) => useSyncExternalStore(subscribe, read, () => initial),
  };
}
