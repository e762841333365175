import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { FormattedDate } from '../layout/FormattedDate';
import { Icon } from '../layout/Icon';
import * as styles from './LastPassed.module.css';

export function LastPassed({ date }: { date: string }): ReactElement {
  const t = useText();
  return (
    <p className={styles.passed}>
      <Icon name="check" /> {t('Requests last passed against a live API:')} <FormattedDate date={date} />
    </p>
  );
}
