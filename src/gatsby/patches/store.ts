import type { Store } from 'gatsby';

/** Turns off the Node hooks of Gatsby's internal plugins `names`, for which it has no setting. */
export function disableInternalPlugins(store: Store, names: string[]): void {
  const { flattenedPlugins } = store.getState() as {
    flattenedPlugins: { name: string; nodeAPIs: string[] }[];
  };
  for (const plugin of flattenedPlugins) if (names.includes(plugin.name)) plugin.nodeAPIs = [];
}

/** Gatsby's cache and its output must agree, and after a killed build they may not. No hook can empty the cache. */
export function invalidateCache(store: Store): void {
  (store.getState() as { status: { PLUGINS_HASH: string } }).status.PLUGINS_HASH = '';
}
