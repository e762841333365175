import { translate } from '../../content/locales';
import type { Locale } from '../../content/types';
import { createError } from '../../support/problem';
import { toNavLink, locateSetting, resolveLink, resolveLogo, type LinkSettings } from './links';
import type { SettingPath, SiteIndex } from './site-index';
import type { Footer, NavLink } from './types';

export function resolveFooter(index: SiteIndex, locale: Locale): Footer | undefined {
  const { style, links, logo, copyright } = index.site.settings.footer;
  if (links.length === 0 && !logo && !copyright) return undefined;

  const resolve = (link: LinkSettings, at: SettingPath): NavLink[] => {
    if (link.html || (link.label && (link.to ?? link.href))) return [toNavLink(index, link, locale, at)];
    const message =
      'A footer link needs "label" with "to" or "href", or else "html". A column needs "items".';
    index.problems.push(createError(locateSetting(index, at), message));
    return [];
  };

  return {
    style,
    columns: links.flatMap(({ title, items }, column) =>
      items
        ? {
            title: title && translate(locale, title),
            items: items.flatMap((link, n) => resolve(link, ['footer', 'links', column, 'items', n])),
          }
        : [],
    ),
    row: links.flatMap((link, n) => (link.items ? [] : resolve(link, ['footer', 'links', n]))),
    logo: logo && {
      ...resolveLogo(index, logo, locale, ['footer', 'logo']),
      link: resolveLink(index, logo.href ?? '/', locale, ['footer', 'logo', 'href']),
    },
    copyright: copyright && translate(locale, copyright),
  };
}
