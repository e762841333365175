import escape from 'lodash/escape';
import isEqual from 'lodash/isEqual';
import { NAVBAR_ITEM_TYPES, type NavbarItemSettings } from '../../config/navbar';
import { describeDraft } from '../../content/visibility';
import { translate } from '../../content/locales';
import { listLinkItems } from '../../content/sidebars/walk';
import type { DocsSet, Locale } from '../../content/types';
import { getIconSvg } from '../../markdown/icons';
import { createError, createWarning } from '../../support/problem';
import { formatSuggestion } from '../../support/suggest';
import { toNavLink, locateSetting } from './links';
import type { SettingPath, SiteIndex } from './site-index';
import {
  createLocaleDropdown,
  createVersionDropdown,
  getVersionRootLink,
  type PageContext,
} from './switchers';
import type { NavbarItem } from './types';
import { stripHtmlComments } from '../../markdown/strip-comments';

/** An item whose settings are checked and whose fixed parts are resolved. It only has to be placed on a page. */
export type NavbarItemResolver = (pageContext: PageContext) => NavbarItem | undefined;

interface Input {
  index: SiteIndex;
  item: NavbarItemSettings;
  locale: Locale;
  at: SettingPath;
}

const createItemError = (reason: string): Error =>
  new Error(`A navbar item failed: ${reason} Please check its configuration in navbar.items.`);

const formatNames = (names: string[]): string => [...new Set(names)].join(', ') || 'none';

/** For a doc or a sidebar that exists, but not where the item looks. */
const getAreaHint = (found?: DocsSet): string =>
  !found
    ? ''
    : found.area
      ? ` For that of an area, add "area: ${found.area}".`
      : ' For that of the main docs, remove "area".';

/** What `find` gives in the reader's version, or else in the latest one that has it. Nothing if none has. */
function findAcrossVersions(
  { site, latest }: SiteIndex,
  find: (version: string | undefined) => NavbarItem | undefined,
): NavbarItemResolver | undefined {
  const names = [latest?.name, ...site.versions.map(({ name }) => name)];
  const found = new Map(names.map((name) => [name, find(name)]));
  const fallback = [...found.values()].find(Boolean);
  return fallback && (({ version }) => found.get(version?.name) ?? fallback);
}

/** Each gives the item, or an error that says what is wrong with it. */
const KINDS: Record<(typeof NAVBAR_ITEM_TYPES)[number], (input: Input) => NavbarItemResolver | Error> = {
  default({ item }) {
    if (item.to === undefined && item.href === undefined)
      return createItemError('a link needs "to" or "href".');
    if (item.label ?? item.html ?? item['aria-label']) return () => ({});
    return createItemError('a link needs "label", "html" or "aria-label".');
  },

  button(input) {
    const link = KINDS.default(input);
    return link instanceof Error ? link : () => ({ className: 'refbook-button' });
  },

  dropdown({ index, item, locale, at }) {
    if (!item.items?.length) return createItemError('a dropdown needs "items".');
    if (!item.label && !item.html) return createItemError('a dropdown needs "label" or "html".');
    const entries = item.items.map((entry, n) => prepareItem(index, entry, locale, [...at, 'items', n]));
    return (pageContext) => ({ items: entries.flatMap((entry) => entry(pageContext) ?? []) });
  },

  localeDropdown:
    ({ index }) =>
    (pageContext) =>
      createLocaleDropdown(index, pageContext),

  search: () => () => ({ isSearch: true }),

  html({ item, locale }) {
    const html = item.value ?? item.html;
    if (!html) return createItemError('an html item needs "value".');
    const resolved = { html: stripHtmlComments(translate(locale, html)) };
    return () => resolved;
  },

  doc({ index, item: { docId, area }, locale }) {
    if (docId === undefined) return createItemError('a doc item needs "docId".');
    const link = findAcrossVersions(index, (version) => {
      const doc = index.doc(docId, { locale: locale.name, version, area });
      return doc && { label: doc.frontMatter.sidebar_label ?? doc.title, href: doc.path };
    });
    const draft = index.site.draftDocs.find((candidate) => candidate.id === docId && candidate.area === area);
    if (!link && draft) return createItemError(`docId is "${docId}", but ${describeDraft(draft)}`);
    if (link) return link;
    const { docs } = index.site;
    const ids = docs.flatMap((doc) => (doc.area === area ? doc.id : []));
    const hint = getAreaHint(docs.find(({ id }) => id === docId)) || formatSuggestion(docId, ids);
    return createItemError(`no doc has the id "${docId}".${hint}`);
  },

  docSidebar({ index, item: { sidebarId, area }, locale }) {
    if (sidebarId === undefined) return createItemError('a docSidebar item needs "sidebarId".');
    const { sidebars } = index.site;
    const names = sidebars.flatMap((bar) => (bar.area === area ? bar.name : []));
    if (!names.includes(sidebarId))
      return createItemError(
        `no sidebar is named "${sidebarId}". The sidebars are: ${formatNames(names)}.${getAreaHint(sidebars.find(({ name }) => name === sidebarId))}`,
      );
    const link = findAcrossVersions(index, (version) => {
      const [first] = listLinkItems(
        index.sidebarItems(sidebarId, { locale: locale.name, version, area }) ?? [],
      );
      return first && { label: first.label, href: first.href };
    });
    return (
      link ??
      new Error(`The sidebar "${sidebarId}" has nothing to link to. Add a doc to it, or remove this item.`)
    );
  },

  docsVersion({ index, item, locale }) {
    const { versions } = index.site;
    if (item.version === undefined) return ({ version }) => version && getVersionRootLink(locale, version);
    const named = versions.find(({ name }) => name === item.version);
    if (named) return () => getVersionRootLink(locale, named);
    const names = formatNames(versions.map(({ name }) => name));
    return new Error(
      `No docs version exist for name "${item.version}". Available version names are: ${names}.`,
    );
  },

  docsVersionDropdown:
    ({ index }) =>
    (pageContext) =>
      createVersionDropdown(index, pageContext),
};

const TOP_LEVEL_ONLY = ['dropdown', 'localeDropdown', 'docsVersionDropdown', 'search'];

function prepareKind(input: Input): NavbarItemResolver | Error {
  const type = input.item.type ?? (input.item.items ? 'dropdown' : 'default');
  const kind = NAVBAR_ITEM_TYPES.find((known) => known === type);
  if (!kind) {
    const fix = formatSuggestion(type, NAVBAR_ITEM_TYPES) || ` Use one of: ${NAVBAR_ITEM_TYPES.join(', ')}.`;
    return new Error(`No NavbarItem component found for type "${type}".${fix}`);
  }
  const { area } = input.item;
  const areas = input.index.site.settings.docs.areas.map(({ id }) => id);
  if (area !== undefined && !areas.includes(area))
    return createItemError(`no docs area has the id "${area}". The areas are: ${formatNames(areas)}.`);
  const isInDropdown = input.at.indexOf('items') !== input.at.lastIndexOf('items');
  if (isInDropdown && TOP_LEVEL_ONLY.includes(kind))
    return createItemError(`a dropdown cannot hold a ${kind} item.`);
  return KINDS[kind](input);
}

/** The icon goes into the label's markup, so that a page needs no code for it. */
function addIcon(item: NavbarItem, iconSvg: string): NavbarItem {
  const icon = `<svg class="refbook-nav-icon" viewBox="0 0 24 24" aria-hidden="true">${iconSvg}</svg>`;
  return { ...item, html: icon + (item.html ?? escape(item.label)) };
}

/** An invalid item is reported and omitted. What its settings spell out wins over what its kind gives. */
export function prepareItem(
  index: SiteIndex,
  item: NavbarItemSettings,
  locale: Locale,
  at: SettingPath,
): NavbarItemResolver {
  const resolveKind = prepareKind({ index, item, locale, at });
  if (resolveKind instanceof Error) {
    index.problems.push(
      createError(
        locateSetting(index, at),
        resolveKind.message.replace('in navbar.items.', `in navbar.${at[1]}.`),
      ),
    );
    return () => undefined;
  }
  const ariaLabel = item['aria-label'] && translate(locale, item['aria-label']);
  const fields = { ...toNavLink(index, item, locale, at), className: item.className, ariaLabel };
  const customFields = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  const warn = (message: string): void =>
    void index.problems.push(createWarning(locateSetting(index, [...at, 'icon']), message));
  const iconSvg = item.icon && getIconSvg(item.icon, warn);
  return (pageContext) => {
    const resolved = resolveKind(pageContext);
    if (!resolved) return undefined;
    const merged = { ...resolved, ...customFields };
    if (resolved.className && item.className) merged.className = `${resolved.className} ${item.className}`;
    return iconSvg ? addIcon(merged, iconSvg) : merged;
  };
}

/** A page of no version cannot know at build time which one the reader last chose, so it carries each. */
export function resolveItem(
  { site }: SiteIndex,
  item: NavbarItemResolver,
  pageContext: PageContext,
): NavbarItem | undefined {
  const resolved = item(pageContext);
  if (!resolved || pageContext.route.version !== undefined) return resolved;
  const others = site.versions
    .map((version) => [version.name, item({ ...pageContext, version }) ?? resolved] as const)
    .filter(([, other]) => !isEqual(other, resolved));
  return others.length > 0 ? { ...resolved, byVersion: Object.fromEntries(others) } : resolved;
}
