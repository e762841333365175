import type { Section as ApiSection } from '../../reference/types';
import { listLinkItems } from '../../content/sidebars/walk';
import type { Route, SidebarItem } from '../../content/types';
import type { Site } from '../../site/types';

export interface Section {
  title: string;
  routes: Route[];
  /** A version of an API that is not its default. */
  isSecondary?: boolean;
}

/** `Files API 2024.0 (older version)`. */
export function formatApiTitle({ title, version }: ApiSection): string {
  const suffix =
    version?.standing && { older: '(older version)', newer: '(unreleased version)' }[version.standing];
  return [title, version?.label, suffix].filter(Boolean).join(' ');
}

const listHrefs = (item: SidebarItem): string[] =>
  listLinkItems([item]).flatMap(({ href = '', isReference }) => (isReference ? [] : href));

/**
 * Lists the pages of llms.txt, each once: the default locale's latest docs in sidebar order, under their top
 * category, then each further area, then each version of each API. Other docs versions would contradict them.
 */
export function listSections(site: Site): Section[] {
  const locale = site.locales[0]?.name;
  const latest = site.versions.find((version) => version.isLatest)?.name;
  const remainingRoutes = new Map(
    [...site.routes].filter(
      ([path, route]) =>
        route.hasMarkdownExport &&
        !['blog', 'page'].includes(route.kind) &&
        route.locale === locale &&
        (route.version ?? latest) === latest &&
        (route.canonical ?? path) === path &&
        !route.unlisted,
    ),
  );
  const takeRoutes = (paths: string[]): Route[] =>
    paths.flatMap((path) => {
      const route = remainingRoutes.get(path);
      remainingRoutes.delete(path);
      return route ?? [];
    });

  const apis = site.reference.allSections.map((api) => ({
    title: formatApiTitle(api),
    routes: takeRoutes(api.menu.flatMap(listHrefs)),
    isSecondary: api.version?.standing !== undefined,
  }));
  const areas = site.settings.docs.areas.map(({ id, label }) => {
    const areaSidebars = site.sidebars.filter((sidebar) => sidebar.locale === locale && sidebar.area === id);
    const areaPaths = [...remainingRoutes.values()].flatMap(({ area, path }) => (area === id ? path : []));
    return {
      title: label,
      routes: takeRoutes([...areaSidebars.flatMap(({ items }) => items.flatMap(listHrefs)), ...areaPaths]),
    };
  });
  const items = site.sidebars
    .filter((sidebar) => sidebar.locale === locale && sidebar.version === latest)
    .flatMap((sidebar) => sidebar.items);
  const topLevelRoutes = takeRoutes(items.filter((item) => !item.items).flatMap(listHrefs));
  const categories = items.map((item) => ({ title: item.label, routes: takeRoutes(listHrefs(item)) }));
  return [
    { title: 'Guides', routes: [...topLevelRoutes, ...remainingRoutes.values()] },
    ...categories,
    ...areas,
    ...apis,
  ].filter(({ routes }) => routes.length > 0);
}
