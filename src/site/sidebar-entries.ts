import type { Sidebar, SidebarItem } from '../content/types';
import { memoizeWeak } from '../support/memoize';

/** Where a page is in a sidebar. A page that is listed twice has only its first entry. */
export interface SidebarEntry {
  /** From the top down to the page's own item. */
  ancestors: SidebarItem[];
  previous?: SidebarItem;
  next?: SidebarItem;
}

/** The entry of each page, by its path. */
export const indexSidebarEntries = memoizeWeak((sidebar: Sidebar) => {
  const entries = new Map<string, SidebarEntry>();
  let last: SidebarEntry | undefined;
  const visit = (items: SidebarItem[], above: SidebarItem[]): void => {
    for (const item of items) {
      const ancestors = [...above, item];
      if (item.href && !item.isReference && !entries.has(item.href)) {
        const entry: SidebarEntry = { ancestors, previous: last?.ancestors.at(-1) };
        if (last) last.next = item;
        entries.set(item.href, entry);
        last = entry;
      }
      if (item.items) visit(item.items, ancestors);
    }
  };
  visit(sidebar.items, []);
  return entries;
});
