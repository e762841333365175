import type { ReactElement } from 'react';
import { Helmet } from 'react-helmet';
import { useFrame } from '../../browser/layout-data';
import { toScriptJson } from '../../browser/inline-scripts';
import type { Frame } from '../../site/types';

/** schema.org requires a URL for each item, so categories with no page are omitted. */
function createBreadcrumbJsonLd({ breadcrumbs, path, layout }: Frame): string | undefined {
  const { siteUrl } = layout.head;
  const itemListElement = breadcrumbs
    .map((crumb, index) => (index === breadcrumbs.length - 1 ? { path, ...crumb } : crumb))
    .flatMap(({ label, path }) => (path ? { name: label, item: siteUrl + encodeURI(path) } : []))
    .map((item, index) => ({ '@type': 'ListItem', position: index + 1, ...item }));
  if (!siteUrl || itemListElement.length === 0) return undefined;
  return toScriptJson({ '@context': 'https://schema.org', '@type': 'BreadcrumbList', itemListElement });
}

export function Head(): ReactElement {
  const layoutData = useFrame();
  const { locale } = layoutData;
  const { head } = layoutData.layout;
  const breadcrumbs = createBreadcrumbJsonLd(layoutData);
  const meta = Object.entries({
    description: head.description,
    keywords: head.keywords,
    robots: head.noindex && 'noindex, nofollow',
    'twitter:card': head.image ? 'summary_large_image' : 'summary',
    'og:title': head.title,
    'og:description': head.description,
    'og:type': head.type,
    'og:site_name': head.siteTitle,
    'og:locale': locale.htmlLang.replace('-', '_'),
    'og:url': head.canonical,
    'og:image': head.image,
  }).flatMap(([key, content]) =>
    content ? (key.startsWith('og:') ? { property: key, content } : { name: key, content }) : [],
  );
  return (
    <Helmet
      defer={false}
      htmlAttributes={{ lang: locale.htmlLang, dir: locale.direction }}
      title={head.title}
      meta={meta}
    >
      {/* An empty icon stops the browser from requesting /favicon.ico. */}
      <link rel="icon" href={head.favicon ?? 'data:,'} />
      {head.canonical && <link rel="canonical" href={head.canonical} />}
      {[...head.alternates, ...head.feeds].map((alternate, index) => (
        <link key={index} rel="alternate" {...alternate} />
      ))}
      {breadcrumbs && <script type="application/ld+json">{breadcrumbs}</script>}
      {head.css && <style>{head.css}</style>}
    </Helmet>
  );
}
