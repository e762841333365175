import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { useOnReconnect } from '../../browser/use-online';
import { listErrorMessages, type FailureProps } from './ErrorBoundary';
import * as styles from './Notice.module.css';

/**
 * Retries automatically when the browser is back online. A failed `fetch` is a TypeError whose message varies by
 * browser.
 */
export function LoadError({ error, onRetry }: FailureProps): ReactElement {
  const t = useText();
  useOnReconnect(onRetry);
  const isUnreachable = !error || error instanceof TypeError || !navigator.onLine;
  return (
    <div className={styles.loadError} role="alert">
      <span>
        {isUnreachable
          ? t('Unable to load this. Check your network connection.')
          : listErrorMessages(error)[0]}
      </span>
      <button type="button" className={styles.action} onClick={onRetry}>
        {t('Retry')}
      </button>
    </div>
  );
}
