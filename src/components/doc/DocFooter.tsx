import type { ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import type { PageLink } from '../../content/types';
import { FormattedDate } from '../layout/FormattedDate';
import { Icon } from '../layout/Icon';
import { Link } from '../layout/Link';
import { MethodBadge } from '../layout/MethodBadge';
import * as styles from './DocFooter.module.css';
import { TagList } from './TagList';

export interface DocFooterProps {
  tags: readonly PageLink[];
  /** The API operations that the doc links, embeds or calls. */
  operations: readonly { title: string; method: string; pagePath: string }[];
  editUrl?: string | null;
  lastUpdate?: { date?: string | null; author?: string | null } | null;
}

export function DocFooter({ tags, operations, editUrl, lastUpdate }: DocFooterProps): ReactElement {
  const { locale } = useFrame();
  const t = useText();
  const { date, author } = lastUpdate ?? {};
  return (
    <div className={styles.footer}>
      {operations.length > 0 && (
        <nav className={styles.operations} aria-label={t('API operations in this guide')}>
          <p>{t('API operations in this guide')}</p>
          <ul>
            {operations.map(({ title, method, pagePath }) => (
              <li key={pagePath}>
                <Link lazy href={locale.prefix + pagePath}>
                  <MethodBadge method={method} /> {title}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
      )}
      <TagList tags={tags} />
      {(editUrl || date || author) && (
        <div className={styles.source}>
          {editUrl && (
            <a href={editUrl} target="_blank" rel="noopener noreferrer">
              <Icon name="edit" /> {t('Edit this page')}
            </a>
          )}
          {(date || author) && (
            <span>
              {t('Last updated')} {date && <FormattedDate date={date} />}{' '}
              {author && t('by {author}', { author })}
            </span>
          )}
        </div>
      )}
    </div>
  );
}
