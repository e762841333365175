import { useRef, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../browser/layout-data';
import type { NavbarItem as Item } from '../../site/layout/types';
import { Dropdown } from './Dropdown';
import * as styles from './Navbar.module.css';
import { NavbarItem } from './NavbarItem';
import { useFoldCount } from './use-fold-count';

interface Props {
  className?: string;
  left: Item[];
  right?: Item[];
  /** Before the items. `children` come after them. */
  start?: ReactNode;
  children?: ReactNode;
}

/** Items that do not fit fold into a menu: those of the left group first, from its end. Search never folds. */
export function NavbarRow({ className, left, right = [], start, children }: Props): ReactElement {
  const t = useText();
  const row = useRef<HTMLDivElement>(null);
  const foldable = [...right, ...left].filter((item) => !item.isSearch).reverse();
  const foldCount = useFoldCount(row, foldable.length);
  const folded = [...left, ...right].filter((item) => foldable.slice(0, foldCount).includes(item));
  const menu: Item = {
    label: t('More'),
    items: folded,
    current: folded.some((item) => item.current) ? 'true' : undefined,
  };
  const renderGroup = (items: Item[], side: string): ReactElement => (
    <div className={styles.group} data-side={side}>
      {items.map(
        (item, index) =>
          !folded.includes(item) && (
            <div
              key={index}
              className={item.isSearch ? styles.search : styles.item}
              data-folded={item === menu || undefined}
            >
              <NavbarItem item={item} dropdown={Dropdown} />
            </div>
          ),
      )}
    </div>
  );
  return (
    <div ref={row} className={className}>
      {start}
      {renderGroup(foldCount ? [...left, menu] : left, 'left')}
      {renderGroup(right, 'right')}
      {children}
    </div>
  );
}
