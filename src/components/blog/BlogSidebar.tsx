import { graphql } from 'gatsby';
import { Fragment, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { Link } from '../layout/Link';
import * as styles from './BlogSidebar.module.css';

export const fragment = graphql`
  fragment BlogSidebar on Blog {
    path
    feedPath
    recent {
      label
      links {
        label
        path
      }
    }
    indexes {
      title
      path
    }
  }
`;

interface BlogSidebarProps {
  blog: Queries.BlogSidebarFragment;
  className?: string;
}

export function BlogSidebar({ blog, className }: BlogSidebarProps): ReactElement {
  const t = useText();
  const currentPath = useFrame().path;
  const renderItem = (label: string, path: string, file?: boolean): ReactElement => (
    <li key={path}>
      <Link href={path} file={file} aria-current={path === currentPath ? 'page' : undefined}>
        {label}
      </Link>
    </li>
  );
  return (
    <nav className={`${styles.nav} ${className}`} aria-label={t('Recent posts')}>
      {blog.recent.map(({ label, links }) => (
        <Fragment key={label}>
          <h2>{label}</h2>
          <ul>{links.map((link) => renderItem(link.label, link.path ?? ''))}</ul>
        </Fragment>
      ))}
      <ul className={styles.more}>
        {renderItem(t('All posts'), blog.path)}
        {blog.indexes.map(({ title, path }) => renderItem(title, path))}
        {blog.feedPath && renderItem(t('RSS feed'), blog.feedPath, true)}
      </ul>
    </nav>
  );
}
