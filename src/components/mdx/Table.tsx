import type { ComponentProps, ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import * as styles from './Table.module.css';

/** The wrapper is focusable so that a keyboard can scroll it. */
export function Table(props: ComponentProps<'table'>): ReactElement {
  const t = useText();
  return (
    <div className={styles.wrapper} role="group" aria-label={t('Table')} tabIndex={0}>
      <table {...props} />
    </div>
  );
}
