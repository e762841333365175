import type { SiteContent } from '../content/model';
import type { Route } from '../content/types';

/**
 * The element ids that `route` has besides those of its Markdown: the sections, fields and description headings of a
 * page of the reference. They need the page's view, so they are listed only for a page that a link with a hash leads to.
 */
export async function listReferenceAnchors(
  { reference, cache }: SiteContent,
  route: Route | undefined,
): Promise<string[]> {
  if (!route?.section) return [];
  const view = reference.in(route);
  const anchors = await cache.getOrCompute(['anchors', view.digest, route.source], () =>
    view.anchors(route.source),
  );
  // Which operations have guides is not known until every page is rendered.
  return view.page(route.source)?.operation ? [...anchors, 'guides'] : anchors;
}
