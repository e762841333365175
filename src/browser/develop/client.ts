// The live-reload client of `refbook develop`. It is a script of its own, so it also runs when the site's code does not compile.
import {
  ERRORS_PATH,
  UPDATES_PATH,
  type BrowserError,
  type PageData,
  type PageUpdate,
} from '../../site/shared/site-updates';
import type { Problem } from '../../support/problem';
import { showProblems } from './problem-overlay';
import { subscribeToUpdates } from './update-stream';

declare global {
  interface Window {
    /** Renders the open page with `data`. Defined by gatsby/patches/develop-runtime. */
    ___setPageData?(data: PageData): void;
  }
}

/** Empty in the document of a page that could not be rendered. */
const documentVersion = document.currentScript?.dataset.version ?? '';

const NAVIGATION_GRACE_MS = 5000;

let navigationStartTime = -NAVIGATION_GRACE_MS;
let serverProblems: Problem[] = [];
let browserProblem: Problem | undefined;
let hasThrown = false;
/** The page data of the last update, as JSON. */
let lastDataJson: string | undefined;

const updateOverlay = (): void =>
  showProblems([...(browserProblem ? [browserProblem] : []), ...serverProblems]);

/** A reload would cancel a navigation that has started. One that ends in a download leaves the page open. */
function reloadPage(): void {
  setTimeout(() => location.reload(), navigationStartTime + NAVIGATION_GRACE_MS - performance.now());
}

function applyUpdate({ problems, movedTo, page }: PageUpdate): void {
  if (movedTo) return location.replace(encodeURI(movedTo) + location.search + location.hash);
  serverProblems = problems;
  updateOverlay();
  if (!page) return;
  const dataJson = JSON.stringify(page.data);
  const hasNewData = lastDataJson !== undefined && dataJson !== lastDataJson;
  lastDataJson = dataJson;
  // An error boundary keeps its fallback, so new data alone would not replace it.
  if (page.version !== documentVersion || (hasThrown && hasNewData)) reloadPage();
  else window.___setPageData?.(page.data);
}

/** Only the first error is shown, since later ones are usually its consequences. */
async function reportError(error: unknown): Promise<void> {
  if (hasThrown || !(error instanceof Error)) return;
  hasThrown = true;
  const body: BrowserError = {
    message: String(error),
    stack: error.stack ?? '',
    pathname: location.pathname,
  };
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(ERRORS_PATH, { method: 'POST', headers, body: JSON.stringify(body) });
  browserProblem = (await response.json()) as Problem;
  updateOverlay();
}

addEventListener('beforeunload', () => void (navigationStartTime = performance.now()));
addEventListener('error', ({ error }) => void reportError(error));
addEventListener('unhandledrejection', ({ reason }) => void reportError(reason));
addEventListener('refbook:error', (event) => void reportError((event as CustomEvent).detail));

addEventListener('DOMContentLoaded', () => {
  let { pathname } = location;
  const { reconnect } = subscribeToUpdates(
    () => `${UPDATES_PATH}?${new URLSearchParams({ pathname, version: documentVersion })}`,
    // During a navigation, the stream still belongs to the previous page.
    (update: PageUpdate) => pathname === location.pathname && applyUpdate(update),
  );
  addEventListener('refbook:route', () => {
    if (pathname !== location.pathname) {
      ({ pathname } = location);
      browserProblem = lastDataJson = undefined;
      hasThrown = false;
    }
    reconnect();
  });
});
