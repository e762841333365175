export type Pair<T> = [before: T | undefined, after: T | undefined];

/** The items of two lists, paired by key: the old ones in their order, then those that are only new. */
export function pairByKey<T>(before: T[], after: T[], getKey: (item: T) => string | undefined): Pair<T>[] {
  const unpaired = Map.groupBy(after, getKey);
  const pairs = before.map((item): Pair<T> => {
    const key = getKey(item);
    return [item, key === undefined ? undefined : unpaired.get(key)?.shift()];
  });
  return [...pairs, ...[...unpaired.values()].flat().map((item): Pair<T> => [undefined, item])];
}

/** Pairs by each item's first key, then pairs the remaining items by each later one. An undefined key pairs nothing. */
export function pairByKeys<T>(
  before: T[],
  after: T[],
  listKeys: (item: T) => (string | undefined)[],
): Pair<T>[] {
  const keys = new Map([...before, ...after].map((item) => [item, listKeys(item)]));
  const keyCount = keys.values().reduce((count, { length }) => Math.max(count, length), 0);
  function pairFrom(index: number, removed: T[], added: T[]): Pair<T>[] {
    const pairs = pairByKey(removed, added, (item) => keys.get(item)![index]);
    if (index + 1 >= keyCount) return pairs;
    return [
      ...pairs.filter(([previous, current]) => previous && current),
      ...pairFrom(
        index + 1,
        pairs.flatMap(([previous, current]) => (current ? [] : [previous!])),
        pairs.flatMap(([previous, current]) => (previous ? [] : [current!])),
      ),
    ];
  }
  return pairFrom(0, before, after);
}
