import type { ComponentType, ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { STORAGE_KEYS } from '../../browser/storage';
import { useStoredValue } from '../../browser/use-stored-value';
import type { NavbarItem as Item } from '../../site/layout/types';
import { ErrorBoundary, listErrorMessages, type FailureProps } from '../layout/ErrorBoundary';
import { NavLink } from '../layout/NavLink';
import { SearchButton } from '../search/SearchButton';
import * as styles from './Navbar.module.css';

interface Props {
  item: Item;
  /** The navbar and the mobile menu render dropdowns differently. */
  dropdown: ComponentType<{ item: Item }>;
}

function ItemFailure({ error }: FailureProps): ReactElement {
  const t = useText();
  return (
    <span className={styles.failure} role="alert" title={listErrorMessages(error).join('\n')}>
      {t('A navbar item failed to render. Please check its configuration in navbar.items.')}
    </span>
  );
}

function Content({ item: baseItem, dropdown: Dropdown }: Props): ReactElement {
  const version = useStoredValue(baseItem.byVersion && STORAGE_KEYS.version);
  const item = version ? { ...baseItem, ...baseItem.byVersion?.[version] } : baseItem;
  if (item.isSearch) return <SearchButton />;
  return item.items ? <Dropdown item={item} /> : <NavLink link={item} />;
}

/** Has an error boundary, so an item that throws does not break the navbar or the page. */
export function NavbarItem(props: Props): ReactElement {
  return (
    <ErrorBoundary fallback={ItemFailure}>
      <Content {...props} />
    </ErrorBoundary>
  );
}
