import type { ElementType, ReactElement } from 'react';
import { useFallback } from '../../browser/layout-data';
import type { Tree } from '../../markdown/shared/tree';
import { Link, type LinkProps } from '../layout/Link';
import { CodeBlock } from './CodeBlock';
import * as styles from './Prose.module.css';
import { renderTree, type Components } from './render-tree';
import { Table } from './Table';

export const Anchor = ({ to, href = to, ...rest }: Partial<LinkProps> & { to?: string }): ReactElement =>
  href === undefined ? <a {...rest} /> : <Link href={href} {...rest} />;

export const proseComponents: Components = { a: Anchor, table: Table, CodeBlock };

interface ProseProps {
  tree: Tree;
  /** The component that renders links. */
  anchor: ElementType;
}

/** Renders HTML, links, tables and code, without bundling the components that only pages use. */
export function Prose({ tree, anchor }: ProseProps): ReactElement {
  return (
    <div className={styles.prose} {...useFallback('text')}>
      {renderTree(tree, { ...proseComponents, a: anchor })}
    </div>
  );
}
