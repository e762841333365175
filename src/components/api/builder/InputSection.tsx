import type { ReactElement, ReactNode } from 'react';
import * as styles from './RequestBuilder.module.css';

interface InputSectionProps {
  title: string;
  /** Beside the title. */
  toolbar?: ReactNode;
  children: ReactNode;
}

export function InputSection({ title, toolbar, children }: InputSectionProps): ReactElement {
  return (
    <fieldset className={styles.section}>
      <legend>{title}</legend>
      {toolbar && <div className={styles.toolbar}>{toolbar}</div>}
      <div>{children}</div>
    </fieldset>
  );
}
