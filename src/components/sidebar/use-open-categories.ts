import { useLayoutEffect, useReducer, useState } from 'react';
import type { SidebarEntry } from './sidebar-tree';

/** Whether each category is open, by key. At module level, since the sidebar unmounts on some pages. */
const openByKey = new Map<string, boolean>();
/** For each list, by its parent's key: the one entry that `autoCollapse` leaves open. */
const lastOpened = new Map<string, string>();

const getParentKey = (key: string): string => key.slice(0, key.lastIndexOf('\n'));

function storeOpenState(key: string, open: boolean, autoCollapse: boolean): void {
  if (open && autoCollapse) lastOpened.set(getParentKey(key), key);
  openByKey.set(key, open);
}

export interface OpenCategories {
  isOpen(entry: SidebarEntry): boolean;
  setOpen(key: string, open: boolean): void;
}

/**
 * Opens the categories in `ancestorKeys` on navigation. With `autoCollapse`, opening a category closes its
 * siblings.
 */
export function useOpenCategories(ancestorKeys: string[], autoCollapse: boolean): OpenCategories {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [visited, setVisited] = useState<string[]>();

  useLayoutEffect(() => {
    ancestorKeys.forEach((key) => storeOpenState(key, true, autoCollapse));
    setVisited(ancestorKeys);
  }, [ancestorKeys, autoCollapse]);
  return {
    isOpen: ({ key, collapsed, collapsible }) =>
      collapsible === false ||
      (visited !== ancestorKeys && ancestorKeys.includes(key)) ||
      ((lastOpened.get(getParentKey(key)) ?? key) === key && (openByKey.get(key) ?? collapsed === false)),
    setOpen(key, open) {
      storeOpenState(key, open, autoCollapse);
      refresh();
    },
  };
}
