import type { ReactElement, ReactNode } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import type { PageLink } from '../../content/types';
import { Link } from '../layout/Link';
import { PageLabel } from '../layout/PageLabel';
import * as styles from './Pagination.module.css';

interface PaginationProps {
  previous?: PageLink | null;
  next?: PageLink | null;
  /** Replaces the default labels, for pages that are not docs. */
  labels?: { title: string; previous?: string; next?: string };
}

export function Pagination({ labels, ...props }: PaginationProps): ReactElement | null {
  const { previous, next } = { ...useFrame(), ...props };
  const t = useText();
  if (!previous && !next) return null;
  const renderLink = (link: PageLink | null | undefined, rel: string, direction: string): ReactNode =>
    link && (
      <Link href={link.path} rel={rel}>
        <small>{direction}</small> <PageLabel {...link} />
      </Link>
    );
  return (
    <nav className={styles.pagination} aria-label={labels?.title ?? t('Docs pages')}>
      {renderLink(previous, 'prev', labels?.previous ?? t('Previous'))}
      {renderLink(next, 'next', labels?.next ?? t('Next'))}
    </nav>
  );
}
