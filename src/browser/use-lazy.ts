import { useEffect, useState } from 'react';

interface LazyResult<Value> {
  value?: Value;
  error?: Error;
  retry: () => void;
}

/** Calls `load`, which must be the same function in each render, when `isNeeded` first becomes true. */
export function useLazy<Value>(load: () => Promise<Value>, isNeeded: boolean): LazyResult<Value> {
  const [result, setResult] = useState<{ value?: Value; error?: Error }>();
  useEffect(() => {
    if (!isNeeded || result) return;
    load().then(
      (value) => setResult({ value }),
      (error: Error) => setResult({ error }),
    );
  }, [load, isNeeded, result]);
  return { ...result, retry: () => setResult(undefined) };
}
