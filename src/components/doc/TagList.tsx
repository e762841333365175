import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import type { PageLink } from '../../content/types';
import { Link } from '../layout/Link';
import * as styles from './TagList.module.css';

export function TagList({ tags }: { tags: readonly PageLink[] }): ReactElement | null {
  const t = useText();
  if (tags.length === 0) return null;
  return (
    <ul className={styles.tags} aria-label={t('Tags')}>
      {tags.map(({ label, path }) => (
        <li key={path}>
          <Link lazy href={path}>
            {label}
          </Link>
        </li>
      ))}
    </ul>
  );
}
