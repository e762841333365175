import type { Card } from '../../markdown/types';
import type { SidebarItem } from '../types';

/** Every item that leads to a page, in reading order: a category's own page comes before its items. */
export const listLinkItems = (items: SidebarItem[]): SidebarItem[] =>
  items.flatMap((item) => [...(item.href ? [item] : []), ...listLinkItems(item.items ?? [])]);

/** A copy of `items` in which `update` has replaced each item that has an `href`, at any depth. */
export const mapLinkItems = (
  items: SidebarItem[],
  update: (item: SidebarItem) => SidebarItem,
): SidebarItem[] =>
  items.map((item) => {
    const updated = item.href ? update(item) : item;
    return item.items ? { ...updated, items: mapLinkItems(item.items, update) } : updated;
  });

export function findFirstHref({ href, items = [] }: SidebarItem): string | undefined {
  if (href) return href;
  for (const item of items) {
    const found = findFirstHref(item);
    if (found) return found;
  }
  return undefined;
}

export function toCards(items: SidebarItem[]): Card[] {
  return items.flatMap((item) => {
    const href = findFirstHref(item);
    const description =
      item.description ??
      item.items
        ?.slice(0, 4)
        .map(({ label }) => label)
        .filter(Boolean)
        .join(', ');
    return href
      ? [
          {
            title: item.label,
            href,
            description: description || undefined,
            method: item.method,
            iconSvg: item.iconSvg,
          },
        ]
      : [];
  });
}
