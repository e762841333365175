import type { ReactElement } from 'react';
import { useOfflineTargetUrl } from '../../browser/navigation';
import { LoadError } from './LoadError';
import * as styles from './Notice.module.css';

/** Reports a failed navigation. Gatsby caches the failure, so a retry is a full page load. */
export function NavigationError(): ReactElement | null {
  const url = useOfflineTargetUrl();
  if (!url) return null;
  return (
    <div className={styles.toast}>
      <LoadError error={undefined} onRetry={() => navigator.onLine && location.assign(url)} />
    </div>
  );
}
