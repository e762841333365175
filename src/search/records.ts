import { setImmediate } from 'node:timers/promises';
import partition from 'lodash/partition';
import type { ReferencePage } from '../reference/types';
import type { MarkdownPage, Route } from '../content/types';
import { getSearchTags } from '../site/search-scopes';
import { indexSidebarEntries } from '../site/sidebar-entries';
import type { Site } from '../site/types';
import { splitDescriptionSections, splitSections, type Section } from './sections';
import type { Passage, SearchKind } from './shared/types';

export interface SearchRecord extends Passage {
  /** A second name, searched like the title: an operation's id, or a page's file name. */
  alias?: string;
  /** Terms that are searched but not shown. */
  keywords?: string;
  /** The section only lists names, as a release's API changes do, so it ranks lower. */
  isList?: boolean;
}

/** The first record is the top of the page, before any heading. */
export interface SearchPage {
  kind: SearchKind;
  locale: string;
  version?: string;
  /** The tags of the search scopes that include the page. */
  tags: string[];
  /** From 0 to 1: pages that only list or define things rank below those that explain them. */
  weight: number;
  records: SearchRecord[];
}

interface Content extends Pick<SearchRecord, 'alias' | 'keywords' | 'method' | 'endpoint' | 'fields'> {
  sections: [Section, ...Section[]];
}

/** A release's title is often only its number. */
const RELEASE_WORDS = 'release notes version changelog';

function getPageContent(
  { body, frontMatter, parsed, path, title }: MarkdownPage,
  kind: Route['kind'],
): Content {
  const sections = splitSections(body.tree);
  const { keywords = [], description = '', sidebar_label: label = '' } = frontMatter;
  sections[0].text ||= description;
  const keywordLines = [label, ...keywords, description, kind === 'changelog' ? RELEASE_WORDS : ''];
  if (parsed.leadingHeading && parsed.leadingHeading !== title) keywordLines.push(parsed.leadingHeading);
  return { sections, alias: path.split('/').at(-1), keywords: keywordLines.join('\n') };
}

async function getReferenceContent(site: Site, page: ReferencePage, prose?: MarkdownPage): Promise<Content> {
  const parts = [
    await splitDescriptionSections(page.description ?? '', site.cache),
    splitSections(prose?.body.tree ?? []),
  ];
  const [introSections, headingSections] = partition(parts.flat(), ({ anchor }) => anchor === undefined);
  const joinLines = (values: (string | undefined)[]): string => values.filter(Boolean).join('\n');
  const fields = page.fields?.();
  const text = joinLines(introSections.map((section) => section.text));
  const details = joinLines([...(fields?.lines ?? []), ...introSections.map((section) => section.details)]);
  const { operationId: alias = '', method, path } = page.operation ?? {};
  const keywords =
    joinLines([path?.replace(/\{.*?\}/g, ''), ...(prose?.frontMatter.keywords ?? [])]) || undefined;
  return {
    sections: [{ text, details }, ...headingSections],
    keywords,
    fields: fields?.ids.length ? fields.ids : undefined,
    ...(path && { alias, method, endpoint: path }),
  };
}

async function getRouteContent(site: Site, route: Route): Promise<Content> {
  const generated = site.reference.in(route).page(route.source);
  if (generated) return getReferenceContent(site, generated, route.page);
  if (route.page) return getPageContent(route.page, route.kind);
  return { sections: [{ text: route.description ?? '', details: '' }] };
}

/** Lists the labels of a page's ancestors, in the first sidebar that contains it. */
function listAncestorLabels({ sidebars }: Site, { path }: Route): string[] {
  const entry = sidebars.map((sidebar) => indexSidebarEntries(sidebar).get(path)).find(Boolean);
  return entry?.ancestors.slice(0, -1).map(({ label }) => label) ?? [];
}

function toSearchPage(site: Site, route: Route, { sections, ...top }: Content): SearchPage {
  const area = site.settings.docs.areas.find(({ id }) => id === route.area);
  const ancestors = [...(area ? [area.label] : []), ...listAncestorLabels(site, route)];
  const tags = getSearchTags(site, route);
  const [kind, weight] = route.search ?? ['guide', 1];
  const records = sections.map(({ anchor, ...section }) => ({
    url: anchor === undefined ? route.path : `${route.path}#${anchor}`,
    kind,
    trail: ancestors,
    title: route.title,
    ...section,
    ...(anchor === undefined && top),
    ...(kind === 'changelog' && anchor?.startsWith('api-') && { isList: true }),
  }));
  return { kind, weight, locale: route.locale, version: route.version, tags, records };
}

/** Lists what both engines search: every listed page that is not a duplicate. */
export async function listSearchPages(site: Site): Promise<SearchPage[]> {
  const pages: SearchPage[] = [];
  for (const route of site.routes.values()) {
    if (!route.search || route.unlisted || route.canonical) continue;
    await setImmediate();
    pages.push(toSearchPage(site, route, await getRouteContent(site, route)));
  }
  return pages;
}
