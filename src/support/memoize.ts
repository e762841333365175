/** Memoizes `compute` for as long as its argument is alive. A reloaded site, for example, is a new object. */
export function memoizeWeak<K extends object, T>(compute: (key: K) => T): (key: K) => T {
  const results = new WeakMap<K, T>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as T;
  };
}
