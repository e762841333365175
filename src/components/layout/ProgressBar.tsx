import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { useIsNavigating } from '../../browser/navigation';
import * as styles from './ProgressBar.module.css';
import { Spinner } from './Spinner';

const DELAY_MS = 200;
const MIN_PROGRESS = 0.08;
const SPEED_MS = 200;
const TRICKLE_MS = 800;

/** Returns a value from 0 (hidden) to 1. The duration is unknown, so it approaches 0.95 until loading ends. */
function useProgress(isLoading: boolean): number {
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    setProgress((current) => (current && !isLoading ? 1 : 0));
    let timer = setTimeout(
      function advanceProgress(next = isLoading ? MIN_PROGRESS : 0) {
        setProgress(next);
        if (next) timer = setTimeout(() => advanceProgress(next + (0.95 - next) / 6), TRICKLE_MS);
      },
      isLoading ? DELAY_MS : SPEED_MS,
    );
    return () => clearTimeout(timer);
  }, [isLoading]);
  return progress;
}

export function ProgressBar(): ReactElement | null {
  const t = useText();
  const percent = Math.round(useProgress(useIsNavigating()) * 100);
  if (!percent) return null;
  return (
    <div className={styles.progress}>
      <div
        className={styles.bar}
        role="progressbar"
        aria-label={t('Loading the page')}
        aria-valuenow={percent}
        style={{ width: `${percent}%`, transitionDuration: `${SPEED_MS}ms` }}
      />
      {percent < 100 && <Spinner />}
    </div>
  );
}
