import type { ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { Icon } from '../layout/Icon';
import { Link } from '../layout/Link';
import { PageLabel } from '../layout/PageLabel';
import * as styles from './Breadcrumbs.module.css';

export function Breadcrumbs(): ReactElement | null {
  const { breadcrumbs, locale } = useFrame();
  const t = useText();
  if (breadcrumbs.length === 0) return null;
  return (
    <nav className={styles.breadcrumbs} aria-label={t('Breadcrumbs')}>
      <ol>
        <li>
          <Link lazy href={locale.prefix || '/'} aria-label={t('Home page')}>
            <Icon name="home" />
          </Link>
        </li>
        {breadcrumbs.map(({ label, path, fallback }, index) => {
          const isPage = index === breadcrumbs.length - 1;
          const text = <PageLabel label={label} fallback={fallback} />;
          return (
            <li key={index} aria-current={isPage ? 'page' : undefined}>
              <Icon name="chevron" />
              {path && !isPage ? <Link href={path}>{text}</Link> : text}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
