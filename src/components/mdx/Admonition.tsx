import { Children, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../browser/layout-data';
import * as styles from './Admonition.module.css';

interface AdmonitionProps {
  type?: string;
  title?: ReactNode;
  /** The first child is the title. A tree cannot hold formatted content in a prop. */
  titled?: boolean;
  children?: ReactNode;
}

export function Admonition({ type = 'note', title, titled, children }: AdmonitionProps): ReactElement {
  const t = useText();
  const content = Children.toArray(children);
  const names: Record<string, string> = {
    tip: t('Tip'),
    info: t('Info'),
    warning: t('Warning'),
    danger: t('Danger'),
    caution: t('Caution'),
    important: t('Important'),
    success: t('Success'),
  };
  return (
    <div className={styles.admonition} role="note" data-type={type}>
      <p className={styles.title}>{titled ? content.shift() : (title ?? names[type] ?? t('Note'))}</p>
      {content}
    </div>
  );
}
