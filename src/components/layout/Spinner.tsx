import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import * as styles from './Spinner.module.css';

export function Spinner(): ReactElement {
  const t = useText();
  return <span className={styles.spinner} role="status" aria-label={t('Loading')} />;
}
