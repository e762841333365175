import type { Route } from '../../content/types';
import { getChildren, isElement, type Tree } from '../../markdown/shared/tree';
import { splitUrl } from '../../support/shared/url';
import type { SiteIndex } from './site-index';
import type { LayoutConfig } from './types';

const listHrefs = (tree: Tree): unknown[] =>
  tree.filter(isElement).flatMap((element) => [element[1]?.href, ...listHrefs(getChildren(element))]);

/**
 * Where the links of a page such as the home page lead in each older version that has their target. A post is
 * about the version of its day, and a link that names a version keeps it.
 */
export function getLinksByVersion(index: SiteIndex, route: Route): LayoutConfig['linksByVersion'] {
  const { site, latest } = index;
  if (route.kind !== 'page' || route.version !== undefined || site.versions.length < 2) return undefined;
  const cards = site.categories.find(({ key }) => key === route.source)?.cards ?? [];
  const links = [...listHrefs(route.page?.body.tree ?? []), ...cards.map(({ href }) => href)];
  const moved: Record<string, Record<string, string>> = {};
  for (const href of links.filter((link) => typeof link === 'string')) {
    const { path, suffix } = splitUrl(href);
    const target = site.routes.get(path);
    if (!target || target.version !== latest?.name) continue;
    for (const { name, isLatest } of site.versions) {
      const other = !isLatest && index.counterpart(target, target.locale, name);
      if (other) (moved[name] ??= {})[href] = other.path + suffix;
    }
  }
  return Object.keys(moved).length > 0 ? moved : undefined;
}
