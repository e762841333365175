import type { ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { NavLink } from '../layout/NavLink';
import * as styles from './VersionBanner.module.css';

export function VersionBanner(): ReactElement | null {
  const { versionBanner, head } = useFrame().layout;
  const t = useText();
  if (!versionBanner) return null;
  const { kind, label, latest } = versionBanner;
  const values = { site: head.siteTitle, version: label, latest: latest.label ?? '' };
  return (
    <p className={styles.banner} role="note">
      {kind === 'unreleased'
        ? t('This is unreleased documentation for {site} {version}.', values)
        : t(
            'This is documentation for {site} {version}, which is no longer actively maintained.',
            values,
          )}{' '}
      <NavLink link={{ ...latest, label: t('See the latest version ({latest})', values) }} />
    </p>
  );
}
