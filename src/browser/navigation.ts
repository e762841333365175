import { getGatsbyRuntime, loadPage } from './page-loader';
import { saveScrollPosition } from './scroll-restoration';
import { createSignal } from './signal';

let pendingUrl: URL | undefined;
/** The target of a navigation that failed because the browser is offline. */
let offlineTargetUrl: URL | undefined;
const { notify, useValue } = createSignal();

function setPendingUrl(url: URL | undefined, offlineUrl?: URL): void {
  pendingUrl = url;
  offlineTargetUrl = offlineUrl;
  notify();
}

/** Whether a client-side navigation is pending. */
export const useIsNavigating = (): boolean => useValue(() => pendingUrl !== undefined, false);

export const useOfflineTargetUrl = (): URL | undefined => useValue(() => offlineTargetUrl, undefined);

/** A document load recovers from a chunk that a deployment replaced. Offline, it would only discard the open page. */
const loadDocument = (url: URL): void =>
  navigator.onLine ? location.assign(url) : setPendingUrl(undefined, url);

async function waitForPage(url: URL, onLoaded?: (error: Error | undefined) => void): Promise<void> {
  setPendingUrl(url);
  const error = await loadPage(url);
  // A slow navigation must not replace a later one.
  if (pendingUrl !== url) return;
  setPendingUrl(undefined);
  onLoaded?.(error);
}

const isOverlayEntry = (): boolean => Boolean((history.state as { isOverlay?: boolean } | null)?.isOverlay);

/** Pushes a history entry for a modal overlay, which the next navigation replaces. Returns a function that pops it. */
export function pushOverlayEntry(): () => void {
  history.pushState({ ...history.state, isOverlay: true }, '');
  return () => isOverlayEntry() && !pendingUrl && history.back();
}

/** Changes only the URL: nothing loads, scrolls or counts as a page view. */
export function replaceUrl(url: string): void {
  history.replaceState(history.state, '', url);
  setPendingUrl(pendingUrl);
}

/**
 * Gatsby emits no navigation event until the page has loaded or a second has passed, and it drops the query string
 * and the hash when it falls back to a document load. So the page is loaded here first.
 */
export function interceptNavigation(): void {
  const runtime = getGatsbyRuntime();
  const navigate = runtime.___navigate;
  runtime.___navigate = (to, options) => {
    if (typeof to === 'number') return navigate(to);
    const url = new URL(to, location.href);
    if (url.origin !== location.origin) return location.assign(url);
    // A busy browser may not have dispatched the last scroll event yet.
    saveScrollPosition();
    void waitForPage(url, (error) =>
      error ? loadDocument(url) : navigate(to, isOverlayEntry() ? { ...options, replace: true } : options),
    );
  };
  addEventListener('popstate', () => void waitForPage(new URL(location.href)));
}

/** The query string and the hash of the URL. Server-rendered pages have neither, so it is empty during hydration. */
export const useQueryAndHash = (): string => useValue(() => location.search + location.hash, '');
