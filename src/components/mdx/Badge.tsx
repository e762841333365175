import type { PropsWithChildren, ReactElement } from 'react';
import * as styles from './Badge.module.css';

export function Badge({ color, children }: PropsWithChildren<{ color?: string }>): ReactElement {
  return (
    <span className={styles.badge} data-color={color}>
      {children}
    </span>
  );
}
