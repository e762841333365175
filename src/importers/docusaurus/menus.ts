import { posix } from 'node:path';
import { NAVBAR_ITEM_TYPES } from '../../config/navbar';
import { isExternalUrl } from '../../support/shared/url';
import { markAsRead } from '../core/track-reads';
import type { Options } from '../core/types';
import { getIntroPath } from './api-paths';
import { findApiByDocId } from './generated-pages';
import type { AreaSection, SourceApi, SourceSite } from './types';

/** Keys that can be dropped with no visible effect. */
const IGNORED_KEYS = [
  'target',
  'rel',
  'activeBasePath',
  'activeBaseRegex',
  'prependBaseUrlToHref',
  'docsPluginId',
  'dropdownActiveClassDisabled',
];

/** Docusaurus resolves `to: 'docs/intro'` from the site's root. */
function convertLink(item: Options): Options {
  const link = Object.fromEntries(Object.entries(item).filter(([key]) => !IGNORED_KEYS.includes(key)));
  if (typeof link.to !== 'string') return link;
  const { to, ...rest } = link;
  return isExternalUrl(to) ? { ...rest, href: to } : { ...link, to: to.replace(/^\/?/, '/') };
}

export function convertNavbar(site: SourceSite, apiSidebars: Map<string, SourceApi>): Options {
  const findArea = (id?: string): AreaSection | undefined =>
    site.otherDocs.find(({ options, label }) => options.id === id && !label);

  /** Returns the path that an item now links to, if its doc or sidebar was generated from an API. */
  function getApiTarget({ type, docId, sidebarId, docsPluginId }: Options): string | undefined {
    const docs = findArea(docsPluginId) ?? site.docs;
    const api = type === 'docSidebar' && apiSidebars.get(sidebarId);
    if (api) return getIntroPath(api);
    if (type !== 'doc' || !docs) return undefined;
    const apis = site.apis.filter((sourceApi) => sourceApi.docs === docs);
    return findApiByDocId(docId, docs.directory, apis) && posix.join(docs.path, docId);
  }

  function convertItem(item: Options): Options[] {
    const area = findArea(item.docsPluginId)?.id;
    if (!NAVBAR_ITEM_TYPES.includes(item.type ?? 'default') || (area && /^docsVersion/.test(item.type))) {
      markAsRead(item, ...Object.keys(item));
      site.notes.push(
        `The navbar item of type ${item.type}. Add a link in its place, or export NavbarEnd from content/slots.tsx.`,
      );
      return [];
    }
    const to = getApiTarget(item);
    const { type: _type, docId, sidebarId, ...rest } = item;
    if (to) return [convertLink({ label: docId ?? sidebarId, ...rest, to })];
    return [{ ...convertLink(item), area, items: item.items?.filter(Boolean).flatMap(convertItem) }];
  }

  const { navbar = {} } = site.config.themeConfig ?? {};
  return { ...navbar, items: navbar.items?.filter(Boolean).flatMap(convertItem) };
}

export function convertFooter({ config }: SourceSite): Options {
  const { footer = {} } = config.themeConfig ?? {};
  const links = footer.links?.map((link: Options) => ({
    ...convertLink(link),
    items: link.items?.map(convertLink),
  }));
  return { ...footer, links };
}
