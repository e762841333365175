import { memo, useEffect, useState, type ReactElement } from 'react';
import { isSitePath } from '../../browser/url';
import { useText } from '../../browser/layout-data';
import { Collapsible } from '../layout/Collapsible';
import { InlineSvgIcon, Icon } from '../layout/Icon';
import { Link } from '../layout/Link';
import { MethodBadge } from '../layout/MethodBadge';
import { PageLabel } from '../layout/PageLabel';
import { Spinner } from '../layout/Spinner';
import { Badge } from '../mdx/Badge';
import type { SidebarEntry } from './sidebar-tree';
import * as styles from './SidebarList.module.css';
import type { OpenCategories } from './use-open-categories';

export interface ListState extends OpenCategories {
  activePath: string;
  /** Fetches the entries that the page's data omits. */
  load(): void;
  hasFailed: boolean;
}

interface RowProps {
  entry: SidebarEntry;
  isActive: boolean;
  onClick?(): void;
}

function Label({ entry }: { entry: SidebarEntry }): ReactElement {
  const { iconSvg, badge, deprecated } = entry;
  const label = <PageLabel label={entry.label} fallback={entry.fallback} />;
  return (
    <>
      {iconSvg && <InlineSvgIcon iconSvg={iconSvg} />}
      {deprecated ? <s>{label}</s> : <span>{label}</span>}
      {badge && <Badge>{badge}</Badge>}
    </>
  );
}

// Memoized, because an API can have thousands of rows and a navigation changes two.
const Row = memo(function Row({ entry, isActive, onClick }: RowProps) {
  const { href, html, method } = entry;
  if (html) return <div className={styles.html} dangerouslySetInnerHTML={{ __html: html }} />;
  if (!href)
    return (
      <span className={styles.row}>
        <Label entry={entry} />
      </span>
    );
  return (
    <Link
      lazy
      className={styles.row}
      href={href}
      aria-current={isActive ? 'page' : undefined}
      onClick={onClick}
    >
      <Label entry={entry} />
      {method && <MethodBadge method={method} />}
      {!isSitePath(href) && <Icon name="external" />}
    </Link>
  );
});

function Category({ entry, state }: { entry: SidebarEntry; state: ListState }): ReactElement {
  const { key, label, href, items = [], collapsible, partial, firstHref } = entry;
  const t = useText();
  // The next page's data may omit this category's items. The previous ones stay until the full list loads.
  const [lastItems, setLastItems] = useState(items);
  if (items.length > 0 && items !== lastItems) setLastItems(items);
  const isOpen = state.isOpen(entry);
  const isWaiting = isOpen && partial && lastItems.length === 0;
  const { load } = state;
  useEffect(() => {
    if (isWaiting) load();
  }, [isWaiting, load]);

  const isActive = href === state.activePath;
  const name = isOpen
    ? t("Collapse sidebar category '{label}'", { label })
    : t("Expand sidebar category '{label}'", { label });
  return (
    <>
      <div className={styles.category}>
        {(href || collapsible === false) && (
          <Row entry={entry} isActive={isActive} onClick={() => state.setOpen(key, !isActive || !isOpen)} />
        )}
        {firstHref && collapsible !== false && (
          <noscript>
            <Link className={styles.row} href={firstHref}>
              {label}
            </Link>
          </noscript>
        )}
        {collapsible !== false && (
          <button
            type="button"
            className={href ? styles.caret : styles.row}
            aria-expanded={isOpen}
            aria-label={href && name}
            onClick={() => state.setOpen(key, !isOpen)}
          >
            {!href && <Label entry={entry} />}
            {isWaiting && !state.hasFailed && <Spinner />}
          </button>
        )}
      </div>
      <Collapsible open={isOpen && lastItems.length > 0}>
        <SidebarList entries={lastItems} state={state} />
      </Collapsible>
    </>
  );
}

export function SidebarList({ entries, state }: { entries: SidebarEntry[]; state: ListState }): ReactElement {
  return (
    <ul className={styles.list}>
      {entries.map((entry) => (
        <li key={entry.key} className={entry.className}>
          {entry.items ? (
            <Category entry={entry} state={state} />
          ) : (
            <Row entry={entry} isActive={entry.href === state.activePath} />
          )}
        </li>
      ))}
    </ul>
  );
}
