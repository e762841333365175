import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import * as styles from './CopyButton.module.css';

export interface CopyButtonProps {
  text: () => string | Promise<string>;
  /** Shown beside the icon. With none, the button is an icon named "Copy". */
  label?: string;
  /** A fuller name than `label`, for screen readers. */
  name?: string;
  /** Replaces the message "Copied". */
  done?: string;
  className?: string;
}

const RESULT_DURATION_MS = 2000;

export function CopyButton({
  text,
  label,
  name = label,
  done,
  className = '',
}: CopyButtonProps): ReactElement {
  const t = useText();
  const [result, setResult] = useState<'copied' | 'failed'>();
  useEffect(() => {
    const timer = result && setTimeout(() => setResult(undefined), RESULT_DURATION_MS);
    return () => clearTimeout(timer);
  }, [result]);

  async function copyText(): Promise<void> {
    try {
      await navigator.clipboard.writeText(await text());
      setResult('copied');
    } catch {
      setResult('failed');
    }
  }

  return (
    <span className={`${styles.copy} ${className}`} data-result={result}>
      <button type="button" aria-label={name ?? t('Copy')} onClick={copyText}>
        {label}
      </button>
      <span role="status">
        {result && (result === 'copied' ? (done ?? t('Copied')) : t('Could not copy'))}
      </span>
    </span>
  );
}
