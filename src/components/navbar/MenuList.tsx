import { useState, type ReactElement } from 'react';
import type { NavbarItem as Item } from '../../site/layout/types';
import { Collapsible } from '../layout/Collapsible';
import { Icon } from '../layout/Icon';
import { NavLabel } from '../layout/NavLink';
import { NavbarItem } from './NavbarItem';

function Section({ item }: { item: Item }): ReactElement {
  const { items = [], mobileLabel, ...link } = item;
  const [isOpen, setOpen] = useState(Boolean(item.current));
  return (
    <>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {mobileLabel ?? <NavLabel {...item} />}
        <Icon name="chevron" />
      </button>
      <Collapsible open={isOpen}>
        <MenuList items={link.href ? [link, ...items] : items} />
      </Collapsible>
    </>
  );
}

/** Navbar items in a column, for a dropdown and the mobile menu. A dropdown among them expands in place. */
export function MenuList({ items, className }: { items: Item[]; className?: string }): ReactElement {
  return (
    <ul className={className}>
      {items.map((item, index) => (
        <li key={index}>
          <NavbarItem item={item} dropdown={Section} />
        </li>
      ))}
    </ul>
  );
}
