import type { ReactElement } from 'react';
import { useFallback, useText } from '../../browser/layout-data';
import type { Heading } from '../../markdown/types';
import { Icon } from '../layout/Icon';
import * as styles from './TableOfContents.module.css';
import { useActiveHeading } from './use-active-heading';

function HeadingLinks({ headings, active }: { headings: Heading[]; active?: string }): ReactElement {
  const topLevel = Math.min(...headings.map(({ level }) => level));
  return (
    <ul className={styles.list} {...useFallback('prose')}>
      {headings.map(({ id, text, level }) => (
        <li key={id}>
          <a
            href={`#${id}`}
            aria-current={id === active ? 'location' : undefined}
            style={level > topLevel ? { paddingInlineStart: `${level - topLevel + 1}em` } : undefined}
          >
            {text}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** A sticky table of contents that highlights the current section. */
export function TableOfContents({ headings }: { headings: Heading[] }): ReactElement | null {
  const t = useText();
  const active = useActiveHeading(headings);
  if (headings.length === 0) return null;
  return (
    <nav className={styles.beside} aria-label={t('On this page')}>
      <p>{t('On this page')}</p>
      <HeadingLinks headings={headings} active={active} />
    </nav>
  );
}

/** For a viewport that is too narrow for `TableOfContents`. */
export function CollapsibleTableOfContents({ headings }: { headings: Heading[] }): ReactElement | null {
  const t = useText();
  if (headings.length === 0) return null;
  return (
    <details className={styles.collapsible}>
      <summary>
        {t('On this page')}
        <Icon name="chevron" />
      </summary>
      <HeadingLinks headings={headings} />
    </details>
  );
}
