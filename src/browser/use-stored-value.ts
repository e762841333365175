import { useSyncExternalStore } from 'react';
import { subscribeToStorage, readStoredValue } from './storage';

/** Subscribes to the stored value of `key`. It is `null` on the server and during hydration. */
export function useStoredValue(key: string | undefined): string | null {
  return useSyncExternalStore(
    subscribeToStorage,
    () => (key === undefined ? null : readStoredValue(key)),
    () => null,
  );
}
