import type { ReactElement } from 'react';
import { Helmet } from 'react-helmet';
import { useFrame } from '../../browser/layout-data';

/** Algolia's crawler copies `docsearch:` tags into each record of the page, where they serve as facets. */
export function SearchHead(): ReactElement {
  const { locale, version, layout } = useFrame();
  const { algolia, pageTags } = layout.search;
  return (
    <Helmet>
      <meta name="docsearch:language" content={locale.name} />
      {version && <meta name="docsearch:version" content={version} />}
      <meta name="docsearch:docusaurus_tag" content={pageTags?.join()} />
      {algolia && (
        <link rel="preconnect" href={`https://${algolia.appId}-dsn.algolia.net`} crossOrigin="anonymous" />
      )}
    </Helmet>
  );
}
