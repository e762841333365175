import { withPrefix } from 'gatsby';
import { useEffect, useState, type ReactElement } from 'react';
import { fetchFile } from '../../browser/url';
import { useFrame, useText } from '../../browser/layout-data';
import { findNearestPages } from '../../site/shared/nearest-pages';
import { getPageListPath, type ListedPage } from '../../site/shared/page-list';
import { safeDecodeUriComponent } from '../../support/shared/url';
import { Link } from './Link';
import * as styles from './Notice.module.css';

/** Suggests the pages whose paths are most similar to the current URL, on the not-found page. */
export function NearestPages(): ReactElement | null {
  const t = useText();
  const locale = useFrame().locale.name;
  const [pages, setPages] = useState<ListedPage[]>([]);
  useEffect(() => {
    const requestedPath = safeDecodeUriComponent(location.pathname.slice(withPrefix('/').length - 1));
    fetchFile(getPageListPath(locale))
      .then(async (response) =>
        setPages(findNearestPages(requestedPath, (await response.json()) as ListedPage[])),
      )
      // The suggestions are optional.
      .catch(() => undefined);
  }, [locale]);
  if (pages.length === 0) return null;
  return (
    <nav className={styles.nearest} aria-labelledby="nearest-pages">
      <h2 id="nearest-pages">{t('Were you looking for one of these?')}</h2>
      {pages.map(({ path, title }) => (
        <Link key={path} href={path}>
          {title} <small dir="ltr">{path}</small>
        </Link>
      ))}
    </nav>
  );
}
