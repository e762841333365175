import { memoizeWeak } from '../../support/memoize';
import type { SidebarItem } from '../types';
import { findFirstHref } from './walk';

/** The lists that lead to the page share this many rows, which fill a tall screen. Any other has as many to itself. */
const MAX_WINDOW_ROWS = 60;
/** A list is never cut shorter than this. */
const MIN_WINDOW_ROWS = 20;
/** Categories that start open are filled only until the page carries this many items. */
const MAX_ITEMS = 120;

/** An item as a browser gets it, without what only the build needs. */
export function toBrowserItem(item: SidebarItem): SidebarItem {
  const { description: _description, at: _at, items, ...visible } = item;
  return items ? { ...visible, items: items.map(toBrowserItem) } : visible;
}

/** An item with nothing inside it. Made once, because every page of a sidebar shows many of the same items. */
const toClosedItem = memoizeWeak((item: SidebarItem): SidebarItem => ({
  ...toBrowserItem({ ...item, items: undefined, endpoint: undefined }),
  ...(item.items && { items: [], partial: true, firstHref: item.href ? undefined : findFirstHref(item) }),
}));

/** How many rows each of these lists shows. The last, which holds the page, is served first. */
function getWindowSizes(lists: SidebarItem[][]): Map<SidebarItem[], number> {
  let left = MAX_WINDOW_ROWS;
  return new Map(
    lists.toReversed().map((items) => {
      const rows = Math.min(items.length, Math.max(left, MIN_WINDOW_ROWS));
      left -= rows;
      return [items, rows];
    }),
  );
}

/** The part of a sidebar that a page shows at first. `ancestors` leads from the top down to the page's item. */
export function getOpenBranch(
  all: SidebarItem[],
  ancestors: SidebarItem[],
): { items: SidebarItem[]; partial: boolean } {
  const windows = getWindowSizes([all, ...ancestors.slice(0, -1).map(({ items = [] }) => items)]);
  let count = 0;
  function sliceItems(items: SidebarItem[], depth: number): { items: SidebarItem[]; partial: boolean } {
    const active = ancestors[depth];
    const rows = windows.get(items) ?? MAX_WINDOW_ROWS;
    const middle = items.length > rows && active ? items.indexOf(active) : 0;
    const start = Math.max(0, Math.min(middle - Math.floor(rows / 2), items.length - rows));
    const visible = items.slice(start, start + rows);
    count += visible.length;
    return {
      partial: visible.length < items.length,
      items: visible.map((item) => {
        if (!item.items || (item !== active && (item.collapsed || count > MAX_ITEMS)))
          return toClosedItem(item);
        const inner = sliceItems(item.items, depth + 1);
        return {
          ...toClosedItem(item),
          items: inner.items,
          partial: inner.partial || undefined,
          firstHref: undefined,
        };
      }),
    };
  }
  return sliceItems(all, 0);
}
