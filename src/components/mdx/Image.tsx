import { withPrefix } from 'gatsby';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { isSitePath } from '../../browser/url';
import { useText } from '../../browser/layout-data';
import * as styles from './Image.module.css';

type ImageProps = ComponentProps<'img'> & { zoom?: boolean; 'data-mode'?: 'light' | 'dark' };

// An image that a page's code imports already has the base URL, from the bundler.
const addBaseUrl = (url: string): string =>
  isSitePath(url) && !url.startsWith(withPrefix('/static/')) ? withPrefix(url) : url;

export function Image({ src = '', srcSet, alt = '', zoom, ...rest }: ImageProps): ReactElement {
  const t = useText();
  const image = (
    <img
      loading="lazy"
      {...rest}
      alt={alt}
      srcSet={srcSet?.split(', ').map(addBaseUrl).join(', ')}
      src={addBaseUrl(src)}
    />
  );
  if (!zoom) return image;

  function openZoom(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    import('./zoom').then(
      ({ showZoomedImage }) => showZoomedImage(addBaseUrl(src), alt, t('Close')),
      () => location.assign(addBaseUrl(src)),
    );
  }

  return (
    <a
      className={styles.zoomable}
      href={addBaseUrl(src)}
      title={t('Enlarge image')}
      data-mode={rest['data-mode']}
      onClick={openZoom}
    >
      {image}
    </a>
  );
}

/** For sources that a page's code computes. Literal ones become two images at build time. */
export function ThemedImage({
  sources,
  ...rest
}: ImageProps & { sources: Record<'light' | 'dark', string> }): ReactElement {
  return (
    <>
      <Image {...rest} src={sources.light} data-mode="light" />
      <Image {...rest} src={sources.dark} data-mode="dark" />
    </>
  );
}
