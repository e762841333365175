import { useEffect, type ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { readStoredValue, STORAGE_KEYS, writeStoredValue } from '../../browser/storage';
import { useStoredValue } from '../../browser/use-stored-value';
import type { Announcement } from '../../site/layout/types';
import * as styles from './AnnouncementBar.module.css';
import { IconButton } from './IconButton';

const { announcementDismissed, announcementId } = STORAGE_KEYS;

export function AnnouncementBar(bar: Announcement): ReactElement | null {
  const t = useText();
  const isDismissed = useStoredValue(announcementDismissed) === 'true';
  useEffect(() => {
    if (readStoredValue(announcementId) === bar.id) return;
    writeStoredValue(announcementId, bar.id);
    writeStoredValue(announcementDismissed, 'false');
  }, [bar.id]);
  if (bar.isCloseable && isDismissed) return null;
  return (
    <section
      className={styles.bar}
      aria-label={t('Announcement')}
      style={{ backgroundColor: bar.backgroundColor, color: bar.textColor }}
    >
      <div dangerouslySetInnerHTML={{ __html: bar.html }} />
      {bar.isCloseable && (
        <IconButton
          icon="close"
          label={t('Close')}
          onClick={() => writeStoredValue(announcementDismissed, 'true')}
        />
      )}
    </section>
  );
}
