import type { ReactElement } from 'react';
import { useQueryAndHash } from '../../browser/navigation';
import { STORAGE_KEYS, writeStoredValue } from '../../browser/storage';
import type { NavLink as NavLinkData } from '../../site/layout/types';
import { Icon } from './Icon';
import { Link } from './Link';

export function NavLabel({ label, html }: NavLinkData): ReactElement {
  return html ? <span dangerouslySetInnerHTML={{ __html: html }} /> : <>{label}</>;
}

export function NavLink({ link }: { link: NavLinkData }): ReactElement {
  const { href, label, html, version, className } = link;
  const queryAndHash = useQueryAndHash();
  if (href === undefined)
    return <div className={className} dangerouslySetInnerHTML={{ __html: html ?? '' }} />;
  const isExternal = /^(https?:)?\/\//.test(href);
  return (
    <Link
      href={link.keepsQueryAndHash ? href + queryAndHash : href}
      file={link.file}
      className={className}
      lang={link.lang}
      aria-label={link.ariaLabel}
      aria-current={link.current}
      onClick={() => version && writeStoredValue(STORAGE_KEYS.version, version)}
      {...(isExternal && { target: '_blank', rel: 'noopener noreferrer' })}
    >
      <NavLabel label={label} html={html} />
      {isExternal && label && <Icon name="external" />}
    </Link>
  );
}

export function NavLinkList({
  links,
  className,
}: {
  links: NavLinkData[];
  className?: string;
}): ReactElement {
  return (
    <ul className={className}>
      {links.map((link, index) => (
        <li key={index}>
          <NavLink link={link} />
        </li>
      ))}
    </ul>
  );
}
