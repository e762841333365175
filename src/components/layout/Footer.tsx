import type { ReactElement } from 'react';
import { useFrame } from '../../browser/layout-data';
import { NavLinkList } from './NavLink';
import * as styles from './Footer.module.css';
import { Link } from './Link';
import { LogoImage } from './LogoImage';

export function Footer(): ReactElement | null {
  const { footer, head } = useFrame().layout;
  if (!footer) return null;
  const { logo, columns, row, copyright } = footer;
  // A dark footer is dark in both modes, so it always takes the dark logo.
  const image = logo && footer.style === 'dark' ? { ...logo, src: logo.srcDark ?? logo.src } : logo;
  return (
    <footer className={styles.footer} data-scheme={footer.style}>
      <div className={styles.content}>
        {image && (
          <Link
            lazy
            className={styles.logo}
            href={image.link.href ?? '/'}
            file={image.link.file}
            aria-label={image.alt ? undefined : head.siteTitle}
          >
            <LogoImage logo={image} />
          </Link>
        )}
        {columns.map(({ title, items }, index) => (
          <div key={index} className={styles.column}>
            {title && <p className={styles.title}>{title}</p>}
            <NavLinkList links={items} />
          </div>
        ))}
        {row.length > 0 && <NavLinkList className={styles.row} links={row} />}
        {copyright && <p className={styles.copyright}>{copyright}</p>}
      </div>
    </footer>
  );
}
