import type { ReactElement } from 'react';
import { toSiteUrl } from '../../browser/url';
import type { Logo } from '../../site/layout/types';
import * as styles from './LogoImage.module.css';

/** Both images are in the HTML and CSS selects one, so the correct one shows before hydration. */
export function LogoImage({ logo: { src, srcDark, alt, width, height } }: { logo: Logo }): ReactElement {
  const renderImage = (source: string, mode?: string): ReactElement => (
    <img
      className={styles.image}
      data-mode={mode}
      src={toSiteUrl(source)}
      alt={alt}
      width={width}
      height={height ?? (width ? undefined : 32)}
      loading={mode ? 'lazy' : undefined}
    />
  );
  return (
    <>
      {renderImage(src, srcDark && 'light')}
      {srcDark && renderImage(srcDark, 'dark')}
    </>
  );
}
