import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { listErrorMessages, type FailureProps } from './ErrorBoundary';
import * as styles from './Notice.module.css';

export function Crash({ error, onRetry }: FailureProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.page} role="alert">
      <h1>{t('This page crashed.')}</h1>
      <button type="button" className={styles.action} onClick={onRetry}>
        {t('Try again')}
      </button>
      <p className={styles.messages}>{listErrorMessages(error).join(`\n\n${t('Cause:')} `)}</p>
    </div>
  );
}
