import type { ReactElement } from 'react';
import { useFrame } from '../../browser/layout-data';
import { Link } from '../layout/Link';
import { LogoImage } from '../layout/LogoImage';
import * as styles from './Logo.module.css';

export function Logo(): ReactElement {
  const { navbar, head } = useFrame().layout;
  const { home, logo, title } = navbar;
  return (
    <Link
      className={styles.logo}
      href={home.href ?? '/'}
      file={home.file}
      aria-label={title || logo?.alt ? undefined : head.siteTitle}
    >
      {logo && <LogoImage logo={logo} />}
      {title && <span>{title}</span>}
    </Link>
  );
}
