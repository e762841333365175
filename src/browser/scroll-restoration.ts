// Gatsby scrolls to the URL's hash even on history traversal, and does not restore open <details> elements.
import { safeDecodeUriComponent } from '../support/shared/url';
import { STORAGE_KEYS } from './storage';

/** The stored state of one history entry. */
interface ScrollPosition {
  top: number;
  /** A 1 for each open section, and a 0 for each closed one. */
  open: string;
}

let current: { key: string; top: number } | undefined;
/** The fallback when `sessionStorage` is unavailable. */
const positions = new Map<string, ScrollPosition>();
let resizeObserver: ResizeObserver | undefined;

const listSections = (): HTMLDetailsElement[] => [
  ...document.querySelectorAll<HTMLDetailsElement>('main details'),
];

const getEntryKey = (): string | undefined => (history.state as { key?: string } | null)?.key;

function readScrollPosition(key: string): ScrollPosition | undefined {
  try {
    return positions.get(key) ?? JSON.parse(sessionStorage.getItem(STORAGE_KEYS.scrollPosition(key)) ?? '');
  } catch {
    return undefined;
  }
}

/** Must be called before the current page unmounts. */
export function saveScrollPosition(): void {
  resizeObserver?.disconnect();
  if (!current) return;
  if (getEntryKey() === current.key) current.top = scrollY;
  const position = {
    top: current.top,
    open: listSections()
      .map(({ open }) => Number(open))
      .join(''),
  };
  positions.set(current.key, position);
  try {
    sessionStorage.setItem(STORAGE_KEYS.scrollPosition(current.key), JSON.stringify(position));
  } catch {
    // `positions` still has it until a reload.
  }
}

function applyScrollPosition({ top, open }: ScrollPosition): void {
  listSections().forEach((section, index) => (section.open = open[index] === '1'));
  scrollTo(0, top);
  if (scrollY > top - 1) return;
  // Some content, such as search results, loads later.
  resizeObserver = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY > top - 1) resizeObserver?.disconnect();
  });
  resizeObserver.observe(document.body);
}

/** Opens the sections and tabs that contain `target`. Returns whether it was hidden. */
function revealElement(target: Element): boolean {
  let wasHidden = false;
  for (let ancestor = target.parentElement; ancestor; ancestor = ancestor.parentElement) {
    if (ancestor.matches('details:not([open])')) ancestor.setAttribute('open', '');
    else if (ancestor.matches('[role=tabpanel][hidden]'))
      document.getElementById(ancestor.getAttribute('aria-labelledby') ?? '')?.click();
    else continue;
    wasHidden = true;
  }
  return wasHidden;
}

function scrollToHash(isFirstPage: boolean): void {
  const id = location.hash.slice(1);
  const target = document.getElementById(id) ?? document.getElementById(safeDecodeUriComponent(id));
  const scrollToTarget = (): void => (target ? target.scrollIntoView() : scrollTo(0, 0));
  // A selected tab is rendered by the next animation frame.
  if (target && revealElement(target)) requestAnimationFrame(scrollToTarget);
  // The browser has scrolled the first page, and the reader may have scrolled since.
  if (!isFirstPage) scrollToTarget();
}

function trackScrolling(): void {
  // When Gatsby emits the route update, the browser may already have scrolled for the next page.
  addEventListener('scroll', () => current && getEntryKey() === current.key && (current.top = scrollY));
  addEventListener('pagehide', saveScrollPosition);
  for (const name of ['wheel', 'keydown', 'pointerdown'])
    addEventListener(name, () => resizeObserver?.disconnect(), { passive: true });
}

/** Restores the stored position of the current history entry, or else scrolls to the URL's hash. */
export function restoreScrollPosition(): void {
  const isFirstPage = !current;
  if (isFirstPage) trackScrolling();
  // Gatsby sets a key only on the entries that it creates.
  const key = getEntryKey() ?? `${Math.random()}`;
  if (!getEntryKey()) history.replaceState({ ...history.state, key }, '');
  const position = readScrollPosition(key);
  if (position) applyScrollPosition(position);
  else scrollToHash(isFirstPage);
  current = { key, top: scrollY };
}
