import { useState, type ReactElement } from 'react';
import type { NavbarItem } from '../../site/layout/types';
import { Icon } from '../layout/Icon';
import * as styles from './Dropdown.module.css';
import { MenuList } from './MenuList';
import { NavLabel, NavLink } from '../layout/NavLink';

const isMouse = (event: { pointerType: string }): boolean => event.pointerType === 'mouse';

export function Dropdown({ item }: { item: NavbarItem }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div
      className={styles.dropdown}
      onPointerEnter={(event) => isMouse(event) && setOpen(true)}
      onPointerLeave={(event) => isMouse(event) && setOpen(false)}
      onBlur={({ currentTarget, relatedTarget }) =>
        // Safari does not focus a clicked link, and the list must stay open for that click.
        (relatedTarget ? currentTarget.contains(relatedTarget) : currentTarget.matches(':hover')) ||
        setOpen(false)
      }
      onKeyDown={({ key, currentTarget }) => {
        if (key !== 'Escape') return;
        currentTarget.querySelector('button')?.focus();
        setOpen(false);
      }}
      onClick={({ target }) => (target as Element).closest('a') && setOpen(false)}
    >
      {item.href && <NavLink link={item} />}
      <button
        type="button"
        className={item.href ? undefined : item.className}
        aria-expanded={isOpen}
        aria-current={item.current}
        aria-label={item.ariaLabel ?? (item.href && item.label)}
        // A mouse has already opened it by hovering, so its click must not close it.
        onClick={({ nativeEvent }) => setOpen(isMouse(nativeEvent as PointerEvent) || !isOpen)}
      >
        {item.isLocales && <Icon name="globe" />}
        {!item.href && <NavLabel {...item} />}
        <Icon name="chevron" />
      </button>
      <MenuList className={styles.list} items={item.items ?? []} />
    </div>
  );
}
