import { useMemo, useState, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { isSlowConnection } from '../../browser/prefetch';
import type { Frame } from '../../site/types';
import { LoadError } from '../layout/LoadError';
import * as styles from './Sidebar.module.css';
import { filterEntries, isTruncated, findAncestorKeys, addKeys } from './sidebar-tree';
import { SidebarList } from './SidebarList';
import { useOpenCategories } from './use-open-categories';
import { useScrollAnchor } from './use-scroll-anchor';
import { useFullSidebar } from './use-full-sidebar';

const MAX_MATCHES = 200;

function Menu({ name, url, items, partial, activePath, isApi }: NonNullable<Frame['sidebar']>): ReactElement {
  const { layout, version = '', locale } = useFrame();
  const t = useText();
  const [query, setQuery] = useState('');
  const fullSidebar = useFullSidebar(url);
  const root = `${name} ${version} ${locale.name}`;
  const branch = useMemo(() => addKeys(items, root), [items, root]);
  const ancestorKeys = useMemo(() => findAncestorKeys(branch, activePath), [branch, activePath]);
  const entries =
    useMemo(() => fullSidebar.items && addKeys(fullSidebar.items, root), [fullSidebar.items, root]) ?? branch;
  const visibleEntries = useMemo(
    () => (query.trim() ? filterEntries(entries, query, MAX_MATCHES) : entries),
    [entries, query],
  );
  const categories = useOpenCategories(ancestorKeys, layout.sidebar.autoCollapseCategories);
  const scroller = useScrollAnchor(activePath, fullSidebar.items !== undefined);
  const loadRest = (): unknown => (partial || isTruncated(items)) && fullSidebar.load();
  return (
    <div
      className={styles.sidebar}
      onPointerEnter={() => isSlowConnection() || loadRest()}
      onPointerDown={loadRest}
      onWheel={loadRest}
      onFocus={loadRest}
    >
      {isApi && (
        <input
          type="search"
          className={styles.filter}
          aria-label={t('Filter the API reference')}
          placeholder={t('Filter')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {fullSidebar.error !== undefined && <LoadError error={fullSidebar.error} onRetry={fullSidebar.retry} />}
      <nav ref={scroller} className={styles.scroller} aria-label={t('Docs sidebar')}>
        <SidebarList
          entries={visibleEntries}
          state={{
            ...categories,
            activePath,
            load: fullSidebar.load,
            hasFailed: fullSidebar.error !== undefined,
          }}
        />
        {isApi && (
          <p className={styles.status} role="status">
            {visibleEntries.length === 0 &&
              (fullSidebar.done && !fullSidebar.items ? t('Loading') : t('Nothing matches.'))}
          </p>
        )}
      </nav>
    </div>
  );
}

export function Sidebar(): ReactElement | null {
  const { sidebar } = useFrame();
  return sidebar ? <Menu key={sidebar.url} {...sidebar} /> : null;
}
