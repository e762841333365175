// A Gatsby plugin that only `refbook develop` bundles. Gatsby's production runtime assumes that page data never changes.
import type { GatsbyBrowser } from 'gatsby';
// @ts-expect-error Gatsby publishes no types for its runtime.
import EnsureResources from 'gatsby/cache-dir/ensure-resources';
// @ts-expect-error As above.
import { findPath } from 'gatsby/cache-dir/find-path';
// @ts-expect-error As above.
import { ProdLoader, publicLoader } from 'gatsby/cache-dir/loader';
// @ts-expect-error As above.
import { RouteUpdates } from 'gatsby/cache-dir/navigation';
import type { PageData } from '../../../site/shared/site-updates';

interface Loader {
  pageDb: Map<string, unknown>;
  pageDataDb: Map<string, unknown>;
  inFlightDb: Map<string, unknown>;
  loadComponent(name: string, exportType?: string): Promise<unknown>;
}

interface PageHost {
  state: { pageResources?: { json?: PageData['result'] } };
  loadResources(url: string): void;
}

let loader: Loader | undefined;
let pageHost: PageHost | undefined;

// Neither instance is exported, so each is captured in a method that Gatsby calls on it.
const { setApiRunner } = ProdLoader.prototype;
ProdLoader.prototype.setApiRunner = function (this: Loader, apiRunner: unknown) {
  // eslint-disable-next-line @typescript-eslint/no-this-alias
  loader = this;
  const { loadComponent } = this;
  // A page with code has its own bundle. As a value, the error makes the router load that page's document.
  this.loadComponent = async (...args) => {
    try {
      return await loadComponent(...args);
    } catch (error) {
      return error;
    }
  };
  setApiRunner.call(this, apiRunner);
};
EnsureResources.prototype.componentDidMount = function (this: PageHost) {
  // eslint-disable-next-line @typescript-eslint/no-this-alias
  pageHost = this;
};

// It blocks every update of the page but a navigation.
const { shouldComponentUpdate } = RouteUpdates.prototype;
RouteUpdates.prototype.shouldComponentUpdate = function (this: unknown, props: unknown) {
  shouldComponentUpdate.call(this, props);
  return true;
};

// Prefetching would run the queries of pages that nobody opens.
publicLoader.hovering = () => undefined;
export const disableCorePrefetching = (): boolean => true;

window.___setPageData = (data) => {
  if (!loader || !pageHost) return;
  const { pathname, search } = location;
  const path = findPath(pathname) as string;
  const isUnchanged = JSON.stringify(pageHost.state.pageResources?.json) === JSON.stringify(data.result);
  // Any other page may have changed too, and is fetched again when it is next opened.
  for (const cache of [loader.pageDb, loader.pageDataDb, loader.inFlightDb])
    for (const key of cache.keys()) if (key !== path || !isUnchanged) cache.delete(key);
  if (isUnchanged) return;
  loader.pageDataDb.set(path, { pagePath: path, status: 'success', payload: data });
  pageHost.loadResources(pathname + search);
};

export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = () => {
  dispatchEvent(new Event('refbook:route'));
};

export function onCaughtError({ error }: { error: unknown }): void {
  console.error(error);
  dispatchEvent(new CustomEvent('refbook:error', { detail: error }));
}

export function onUncaughtError({ error }: { error: unknown }): void {
  dispatchEvent(new CustomEvent('refbook:error', { detail: error }));
}
