import type { SiteContent } from '../../content/model';
import type { Doc, DocsSet, Route, SidebarItem, Version } from '../../content/types';
import type { Problem } from '../../support/problem';

/** Where in the settings something is: `['navbar', 'items', 2]`. */
export type SettingPath = (string | number)[];

/** The lookups that every page's layout config needs, built once. */
export interface SiteIndex {
  site: SiteContent;
  problems: Problem[];
  latest: Version | undefined;
  /** The same page in another locale or version. An unlisted page is the counterpart only of unlisted pages. */
  counterpart(route: Route, locale: string, version: string | undefined): Route | undefined;
  doc(id: string, set: DocsSet): Doc | undefined;
  sidebarItems(name: string, set: DocsSet): SidebarItem[] | undefined;
}

const joinKey = (...parts: (string | undefined)[]): string => parts.join('\n');

const getScopedKey = (name: string, { locale, version, area }: DocsSet): string =>
  joinKey(name, locale, area ? `@${area}` : version);

export function indexSite(site: SiteContent): SiteIndex {
  const counterparts = new Map<string, Route>();
  for (const route of site.routes.values()) {
    const key = joinKey(route.identity, route.locale, route.version);
    if (!route.canonical || !counterparts.has(key)) counterparts.set(key, route);
  }
  const docs = new Map(site.docs.map((doc) => [getScopedKey(doc.id, doc), doc]));
  const sidebars = new Map(site.sidebars.map((bar) => [getScopedKey(bar.name, bar), bar.items]));
  return {
    site,
    problems: [],
    latest: site.versions.find(({ isLatest }) => isLatest),
    counterpart(route, locale, version) {
      const counterpart = counterparts.get(joinKey(route.identity, locale, version));
      return counterpart?.unlisted && !route.unlisted ? undefined : counterpart;
    },
    doc: (id, set) => docs.get(getScopedKey(id, set)),
    sidebarItems: (name, set) =>
      sidebars.get(getScopedKey(name, set)) ??
      sidebars.get(getScopedKey(name, { ...set, version: undefined })),
  };
}
