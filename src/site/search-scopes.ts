import type { SiteContent } from '../content/model';
import type { Section } from '../reference/types';
import type { Route } from '../content/types';
import type { SearchScope } from './layout/types';
import { memoizeWeak } from '../support/memoize';
import { listVisibleAreas } from '../content/visibility';

/** Tags are the facet that Docusaurus's crawler and indices are scoped by. This one is in the scope of every version. */
const DEFAULT_TAG = 'default';
const getDocsTag = (version: string): string => `docs-default-${version}`;
const getAreaTag = (id: string): string => `docs-${id}-current`;
const getApiTag = (id: string, version: string): string => `api-${id}-${version}`;

const groupOperationDocRoutes = memoizeWeak((routes: SiteContent['routes']) =>
  Map.groupBy(
    [...routes.values()].filter(({ docKey, listsItself, unlisted }) => docKey && !listsItself && !unlisted),
    ({ locale, source }) => `${locale} ${source}`,
  ),
);

/** Where docs versions have their own pages for an operation, a search in each version finds exactly one. */
function getSharedOperationTags(
  { routes, versions, reference }: SiteContent,
  route: Route,
): string[] | undefined {
  const { locale, source, section, version, listsItself } = route;
  const copies = groupOperationDocRoutes(routes)
    .get(`${locale} ${source}`)
    ?.filter((copy) => copy.version);
  if (!copies?.length) return undefined;
  if (!listsItself) return version === undefined ? undefined : [getDocsTag(version)];
  return versions
    .filter(({ name }) => name === version || !copies.some((copy) => copy.version === name))
    .filter(({ name }) => reference.in({ locale, version: name }).sections.some(({ key }) => key === section))
    .map(({ name }) => getDocsTag(name));
}

/** A search finds the page if its scope has one of these. */
export function getSearchTags(site: SiteContent, route: Route): string[] {
  const { settings } = site;
  const { area, apiVersion } = route;
  const sharedTags = getSharedOperationTags(site, route);
  if (sharedTags) return sharedTags;
  // An operation that only one docs version has a page for is in the scope of all.
  const version = route.section ? undefined : route.version;
  if (apiVersion) return [getApiTag(apiVersion.api, apiVersion.name)];
  if (!area) return [version === undefined ? DEFAULT_TAG : getDocsTag(version)];
  const isSeparate = settings.docs.areas.some(({ id, search }) => id === area && search === 'separate');
  return isSeparate ? [getAreaTag(area)] : [getAreaTag(area), DEFAULT_TAG];
}

const listScopeTags = (version: string, sections: Section[]): string[] => [
  DEFAULT_TAG,
  getDocsTag(version),
  ...sections.flatMap((section) => (section.version ? getApiTag(section.id, section.version.name) : [])),
];

/**
 * Each docs version with the API versions that it goes with, the latest first. Then each API version that none of
 * them has, with the latest guides. Then each docs area.
 */
export function listSearchScopes({
  versions,
  reference,
  locales,
  settings,
  docs,
}: SiteContent): SearchScope[] {
  const locale = locales[0]?.name ?? '';
  const ofDocs = versions
    .toSorted((a, b) => Number(b.isLatest) - Number(a.isLatest))
    .map(({ name, label }) => ({
      name,
      // With one version, that choice is simply the whole site.
      label: versions.length > 1 ? label : (settings.title ?? label),
      tags: listScopeTags(name, reference.in({ locale, version: name }).sections),
    }));
  const latest = ofDocs[0]?.name ?? '';
  const ofApis = reference.allSections.flatMap(({ id, key, title, version }) => {
    const name = getApiTag(id, version?.name ?? '');
    if (!version || ofDocs.some(({ tags }) => tags.includes(name))) return [];
    const { sections } = reference.in({ locale, version: latest, section: key });
    return { name, label: `${title} ${version.label}`, tags: listScopeTags(latest, sections) };
  });
  const areas = listVisibleAreas(settings.docs.areas, docs).map(({ id, label, search }) => ({
    name: `@${id}`,
    label,
    search,
    tags: [getAreaTag(id)],
  }));
  return [...ofDocs, ...ofApis, ...areas];
}
