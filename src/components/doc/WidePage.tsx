import type { ReactElement, ReactNode } from 'react';
import { WithSlots } from '../layout/Slot';
import * as styles from './WidePage.module.css';

/** A page with no sidebar. Cards and the hero take the full width, while text keeps a readable line length. */
export function WidePage({ children }: { children: ReactNode }): ReactElement {
  return (
    <article className={styles.page}>
      <WithSlots>{children}</WithSlots>
    </article>
  );
}
