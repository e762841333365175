import type { ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import * as banner from '../doc/VersionBanner.module.css';
import { Link } from '../layout/Link';
import { Dropdown } from '../navbar/Dropdown';
import { useApiRoute } from './ApiRoute';
import * as styles from './Versions.module.css';

/** With more, the list starts closed, so that the operation itself stays in sight. */
const MAX_EXPANDED_CHANGES = 5;

export function VersionSwitcher(): ReactElement | null {
  const t = useText();
  const { kind } = useFrame();
  const versions = useApiRoute()?.apiVersions ?? [];
  const current = versions.find(({ isCurrent }) => isCurrent);
  if (!current || versions.length < 2) return null;
  const getMissingPageLabel = (version: string): string =>
    kind === 'operation'
      ? t('{version} (lacks this operation)', { version })
      : t('{version} (lacks this page)', { version });
  const items = versions.map(({ label, path, hasPage, isCurrent }) => ({
    label: hasPage ? label : getMissingPageLabel(label),
    href: path,
    keepsQueryAndHash: hasPage,
    current: isCurrent ? ('true' as const) : undefined,
    className: hasPage ? undefined : styles.lacking,
  }));
  return (
    <div className={styles.switcher}>
      <Dropdown item={{ label: t('API version {version}', { version: current.label }), items }} />
    </div>
  );
}

export function VersionNotice(): ReactElement | null {
  const t = useText();
  const versions = useApiRoute()?.apiVersions ?? [];
  const current = versions.find(({ isCurrent }) => isCurrent);
  const defaultVersion = versions.find(({ standing }) => standing === 'default');
  if (!current || !defaultVersion || current === defaultVersion) return null;
  const values = { version: current.label, latest: defaultVersion.label };
  return (
    <p className={banner.banner} role="note">
      {current.standing === 'older'
        ? t('This is version {version} of the API, an older one.', values)
        : t('This is version {version} of the API, which is not yet released.', values)}{' '}
      {!defaultVersion.hasPage && `${t('Version {latest} does not have this page.', values)} `}
      <Link href={defaultVersion.path}>{t('See the latest version ({latest})', values)}</Link>
    </p>
  );
}

export function VersionChanges(): ReactElement {
  const t = useText();
  return (
    <>
      {useApiRoute()?.apiChanges.map(({ from, to, changes, more }) => (
        <details key={to} className={styles.changes} open={changes.length <= MAX_EXPANDED_CHANGES}>
          <summary>{t('What changed from {from} to {to}', { from, to })}</summary>
          <ul>
            {changes.map(({ breaking, message }, index) => (
              <li key={index}>
                {breaking && <b>{t('Breaking')} </b>}
                <span lang="en" dir="ltr">
                  {message
                    .split('`')
                    .map((text, position) => (position % 2 ? <code key={position}>{text}</code> : text))}
                </span>
              </li>
            ))}
            {more > 0 && <li>{t('and {count} more', { count: more })}</li>}
          </ul>
        </details>
      ))}
    </>
  );
}
