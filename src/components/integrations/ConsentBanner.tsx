import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { subscribeToStorage, readStoredValue, STORAGE_KEYS, writeStoredValue } from '../../browser/storage';
import type { Additions } from '../../site/layout/types';
import { Link } from '../layout/Link';
import * as styles from './Integrations.module.css';

const KEY = STORAGE_KEYS.analyticsConsent;

/** Shown until the reader chooses. A link to `#analytics-consent` reopens it. */
export function ConsentBanner({ policies }: NonNullable<Additions['banner']>): ReactElement | null {
  const policy = policies[useFrame().locale.name];
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLElement | null>(null);
  useEffect(() => {
    function applyStoredConsent(): void {
      setOpen(readStoredValue(KEY) === null);
      window.setAnalyticsConsent?.(readStoredValue(KEY) === 'true');
    }
    function reopenBanner(event: MouseEvent): void {
      const link = (event.target as Element).closest<HTMLElement>('a[href$="#analytics-consent"]');
      if (!link) return;
      event.preventDefault();
      opener.current = link;
      writeStoredValue(KEY, null);
    }
    applyStoredConsent();
    addEventListener('click', reopenBanner, true);
    const unsubscribe = subscribeToStorage(applyStoredConsent);
    return () => {
      unsubscribe();
      removeEventListener('click', reopenBanner, true);
    };
  }, []);
  if (!isOpen) return null;

  function saveConsent(isGiven: boolean): void {
    writeStoredValue(KEY, String(isGiven));
    opener.current?.focus();
  }

  return (
    <section className={styles.banner} aria-label={t('Analytics consent')}>
      <p>
        {t('May we use Google Analytics to see which pages are read? It sets cookies.')}{' '}
        {policy?.href && (
          <Link lazy href={policy.href} file={policy.file}>
            {t('Privacy policy')}
          </Link>
        )}
      </p>
      <button type="button" autoFocus={opener.current !== null} onClick={() => saveConsent(false)}>
        {t('Decline')}
      </button>
      <button type="button" onClick={() => saveConsent(true)}>
        {t('Accept')}
      </button>
    </section>
  );
}
