import {
  createContext,
  useContext,
  type AnchorHTMLAttributes,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { toSiteUrl, isSitePath } from '../../browser/url';
import { getGatsbyRuntime } from '../../browser/page-loader';
import { prefetchPage, prefetchWhenVisible } from '../../browser/prefetch';

export interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  /** A site path (no base URL, not percent-encoded, perhaps with a query or a hash), a hash, or a full URL. */
  href: string;
  /** The path is a file, not a page, so the browser loads it. */
  file?: boolean;
  /** Prefetches on hover or focus only, not when visible. For links in a long list. */
  lazy?: boolean;
}

/** Maps a link's `href` to its equivalent in the reader's chosen version. */
export const VersionLinksContext = createContext<Record<string, string> | undefined>(undefined);

function navigateOnClick(event: MouseEvent<HTMLAnchorElement>): void {
  const link = event.currentTarget;
  const isModified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (isModified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  event.preventDefault();
  getGatsbyRuntime().___navigate(link.pathname + link.search + link.hash, {
    replace: link.href === location.href,
  });
}

/** Lighter than Gatsby's Link, which has one observer for each link and always prefetches. */
export function Link({ href: rawHref, file, lazy, ...rest }: LinkProps): ReactElement {
  const versionLinks = useContext(VersionLinksContext);
  const href = (isSitePath(rawHref) && versionLinks?.[rawHref]) || rawHref;
  if (file || !isSitePath(href)) return <a href={toSiteUrl(href)} {...rest} />;
  return (
    <a
      href={toSiteUrl(href)}
      {...rest}
      ref={lazy ? undefined : prefetchWhenVisible}
      onMouseEnter={(event) => {
        rest.onMouseEnter?.(event);
        prefetchPage(event.currentTarget);
      }}
      onFocus={(event) => {
        rest.onFocus?.(event);
        prefetchPage(event.currentTarget);
      }}
      onClick={(event) => {
        rest.onClick?.(event);
        navigateOnClick(event);
      }}
    />
  );
}
