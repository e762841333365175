import type { ReactElement, ReactNode } from 'react';
import { useFallback } from '../../browser/layout-data';
import type { Tree } from '../../markdown/shared/tree';
import { PageActions } from './PageActions';
import * as styles from './PageHeader.module.css';

const hasTitle = (tree: Tree): boolean =>
  tree.some(
    (node) => Array.isArray(node) && (/^(h1|Hero)$/.test(node[0]) || hasTitle(node.slice(2) as Tree)),
  );

/** `children` is a line below the title. */
export function PageHeader({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <div className={styles.header}>
      <h1 {...useFallback('text')}>{title}</h1>
      <PageActions />
      {children && <p>{children}</p>}
    </div>
  );
}

interface PageTitleProps {
  page: { title: string; heading?: string | null; hideTitle?: boolean | null; body: Tree };
  children?: ReactNode;
}

/** Renders the leading heading, or else the title, unless the body has an h1. `hide_title` hides only the title. */
export function PageTitle({
  page: { title, heading, hideTitle, body },
  children,
}: PageTitleProps): ReactElement | null {
  if (hasTitle(body)) return null;
  return hideTitle && !heading ? (
    <h1 className="visually-hidden">{title}</h1>
  ) : (
    <PageHeader title={heading ?? title}>{children}</PageHeader>
  );
}
