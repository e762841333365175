import memoize from 'lodash/memoize';
import type { SiteContent } from '../content/model';
import { describeDraft } from '../content/visibility';
import { omitPrivateText, omitReferenceText } from '../content/interface-text';
import { toBrowserItem, getOpenBranch } from '../content/sidebars/open-branch';
import type { Doc, DraftDoc, Locale, PageLink, Route, Sidebar, SidebarItem } from '../content/types';
import { getSidebarFilePath } from './urls';
import { getMarkdownExportPath } from './urls/markdown-path';
import { computeDigest } from '../support/digest';
import { createError, type Problem } from '../support/problem';
import { formatSuggestion } from '../support/suggest';
import { getFallbackLanguage, getLabelFallbackLanguage } from './fallback-language';
import type { LayoutConfig } from './layout/types';
import { indexSidebarEntries } from './sidebar-entries';
import type { Frame } from './types';
import type { LoadOptions } from './plan-site';

type Neighbours = Pick<Frame, 'previous' | 'next'>;

const SIDES = { previous: 'pagination_prev', next: 'pagination_next' } as const;

/** A link to the previous or next page, whose `pagination_label` wins over the label that is given. */
function createNeighbourLink(site: SiteContent, path: string, label: string): PageLink {
  const link = { label: site.routes.get(path)?.page?.frontMatter.pagination_label ?? label, path };
  return { ...link, fallback: getLabelFallbackLanguage(site, link) };
}

/** What `pagination_prev` and `pagination_next` choose, by the doc's key. A key with no value hides the link. */
function resolveCustomNeighbours(site: SiteContent): {
  chosen: Map<string, Neighbours>;
  problems: Problem[];
} {
  const problems: Problem[] = [];
  const { docs, draftDocs } = site;
  const chosen = new Map<string, Neighbours>();
  const scopes = new Map<string, Map<string, Doc>>();
  const getScopeKey = ({ locale, version, area }: DraftDoc): string => `${locale} ${version} ${area}`;
  for (const doc of docs)
    scopes.set(getScopeKey(doc), (scopes.get(getScopeKey(doc)) ?? new Map()).set(doc.id, doc));
  for (const doc of docs) {
    for (const [side, key] of Object.entries(SIDES)) {
      const id = doc.frontMatter[key];
      if (id === undefined) continue;
      const siblings = scopes.get(getScopeKey(doc)) as Map<string, Doc>;
      const other = id === null ? undefined : siblings.get(id);
      if (id !== null && !other) {
        const advice = formatSuggestion(id, siblings.keys()) || " Give a doc's id, or null to hide the link.";
        const draft = draftDocs.find(
          (candidate) => candidate.id === id && getScopeKey(candidate) === getScopeKey(doc),
        );
        const reason = draft ? describeDraft(draft) : `no doc has that id.${advice}`;
        problems.push(
          createError({ file: doc.file, line: doc.getLine(key) }, `${key} is "${id}", but ${reason}`),
        );
      }
      const link =
        other && createNeighbourLink(site, other.path, other.frontMatter.sidebar_label ?? other.title);
      chosen.set(doc.key, { ...chosen.get(doc.key), [side]: link });
    }
  }
  return { chosen, problems };
}

export function createLayoutDataGetter(
  site: SiteContent,
  getLayoutConfig: (route: Route) => LayoutConfig,
  { drafts: isDevelopment }: LoadOptions,
): { getLayoutData(route: Route): Frame; problems: Problem[] } {
  const { chosen, problems } = resolveCustomNeighbours(site);
  const locales = site.locales.map((locale) => omitPrivateText(locale, site.hiddenLabels));
  const sidebars = new Map(site.sidebars.map((sidebar) => [sidebar.key, sidebar]));
  // A browser fetches the file once, and in `develop` it can change while the page is open.
  const getSidebarUrl = memoize(
    (sidebar: Sidebar) =>
      getSidebarFilePath(sidebar) +
      (isDevelopment ? `?${computeDigest(sidebar.items.map(toBrowserItem))}` : ''),
  );
  const toPageLink = ({ href: path, label }: SidebarItem = { label: '' }): PageLink | undefined =>
    path ? createNeighbourLink(site, path, label) : undefined;

  const getLayoutData = (route: Route): Frame => {
    const locale = locales.find(({ name }) => name === route.locale) as Locale;
    const activePath = route.canonical ?? route.path;
    const sidebar = sidebars.get(route.sidebar ?? '');
    const {
      ancestors = [],
      previous,
      next,
    } = (sidebar && indexSidebarEntries(sidebar).get(activePath)) ?? {};
    return {
      path: route.path,
      kind: route.kind,
      ...(route.docKey && { title: route.title }),
      locale: route.section ? locale : omitReferenceText(locale),
      fallback: getFallbackLanguage(site, route),
      version: route.version,
      area: route.area,
      sidebar: sidebar && {
        ...getOpenBranch(sidebar.items, ancestors),
        name: sidebar.name,
        url: getSidebarUrl(sidebar),
        activePath,
        isApi: !sidebar.version && !sidebar.area,
      },
      // A group of tags is often named after its first tag.
      breadcrumbs: ancestors
        .filter(({ label, href }, n) => href || label !== ancestors[n + 1]?.label)
        .map(({ label, href, fallback }) => ({ label, path: href, fallback })),
      previous: toPageLink(previous),
      next: toPageLink(next),
      ...chosen.get(route.docKey ?? route.source),
      markdownPath: getMarkdownExportPath(route),
      layout: getLayoutConfig(route),
    };
  };
  return { getLayoutData, problems };
}
