import { useEffect } from 'react';

/** Calls `onReconnect` on each `online` event. A falsy value adds no listener. */
export function useOnReconnect(onReconnect: (() => void) | false | undefined): void {
  useEffect(() => {
    if (!onReconnect) return;
    addEventListener('online', onReconnect);
    return () => removeEventListener('online', onReconnect);
  }, [onReconnect]);
}
