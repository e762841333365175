import type { SidebarItem } from '../../content/types';

export interface SidebarEntry extends SidebarItem {
  /**
   * The same in a page's truncated list and in the full one, so React keeps its state and the category stays open.
   */
  key: string;
  items?: SidebarEntry[];
}

export function addKeys(items: SidebarItem[], parent: string): SidebarEntry[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const name = `${parent}\n${item.label} ${item.href ?? ''}`;
    const repeat = seen.get(name) ?? 0;
    seen.set(name, repeat + 1);
    const key = `${name} ${repeat}`;
    return { ...item, key, items: item.items && addKeys(item.items, key) };
  });
}

/** Whether any category, at any depth, lacks some of its items. */
export const isTruncated = (items: SidebarItem[]): boolean =>
  items.some((item) => item.partial || isTruncated(item.items ?? []));

/** Returns the keys from the top of the sidebar down to the first entry that links to `path`. */
export function findAncestorKeys(entries: SidebarEntry[], path: string): string[] {
  for (const { key, href, items = [], isReference } of entries) {
    const descendantKeys = findAncestorKeys(items, path);
    if (descendantKeys.length > 0 || (href === path && !isReference)) return [key, ...descendantKeys];
  }
  return [];
}

/** The links that have every word of `query` in their label, method, path, slug or categories, up to `limit`. */
export function filterEntries(entries: SidebarEntry[], query: string, limit: number): SidebarEntry[] {
  const words = query.toLowerCase().split(/\s+/);
  let remainingCount = limit;
  const filterList = (list: SidebarEntry[], ancestorLabels: string): SidebarEntry[] =>
    list.flatMap((entry) => {
      if (entry.items) {
        const items = filterList(entry.items, `${ancestorLabels} ${entry.label}`);
        return items.length > 0 ? { ...entry, items, collapsible: false } : [];
      }
      const slug = entry.href?.split('/').pop() ?? '';
      const text =
        `${ancestorLabels} ${entry.method ?? ''} ${entry.endpoint ?? ''} ${entry.label} ${slug} ${slug.replace(/-/g, '')}`.toLowerCase();
      return words.every((word) => text.includes(word)) && remainingCount-- > 0 ? entry : [];
    });
  return filterList(entries, '');
}
