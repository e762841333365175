import type { ReactElement } from 'react';
import { isSitePath } from '../../browser/url';
import { useFrame } from '../../browser/layout-data';
import { Link, type LinkProps } from '../layout/Link';

/** `/spec.json`, but not the version in `/api/2024.0` or `/api/v1.beta/add`. */
const FILE = /^[^?#]*\/[^/?#]*(?<!\/v?\d+)\.[a-z]\w*($|[?#])/i;

/** One view serves every locale, so its links to pages get the locale's prefix here. */
export function PageLink({ href, ...rest }: Partial<LinkProps>): ReactElement {
  const { prefix } = useFrame().locale;
  if (href === undefined) return <a {...rest} />;
  const isPage = isSitePath(href) && !FILE.test(href) && !rest.file && !href.startsWith(`${prefix}/`);
  return <Link lazy href={isPage ? prefix + href : href} {...rest} />;
}
