import type { ReactElement } from 'react';
import * as styles from './Icon.module.css';

const PATHS = {
  check: 'm5 13 4 4L19 7',
  chevron: 'm9 6 6 6-6 6',
  close: 'M6 6l12 12M18 6 6 18',
  dark: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
  external: 'M7 17 17 7M9 7h8v8',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  home: 'M4 20V10l8-6 8 6v10h-5v-6H9v6z',
  light: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1',
  menu: 'M4 6h16M4 12h16M4 18h16',
  panel: 'M3 5h18v14H3zM9 5v14',
  system: 'M3 5h18v11H3zM8 20h8m-4-4v4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className={styles.icon} data-icon={name} viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A named icon, whose SVG markup the build has inlined. */
export function InlineSvgIcon({ iconSvg }: { iconSvg?: string }): ReactElement | null {
  if (!iconSvg) return null;
  return (
    <svg
      className={styles.icon}
      viewBox="0 0 24 24"
      aria-hidden
      dangerouslySetInnerHTML={{ __html: iconSvg }}
    />
  );
}
