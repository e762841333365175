import { getBundledText } from '../../content/interface-text';
import { translate } from '../../content/locales';
import { joinPath } from '../../content/paths';
import type { Locale, Route, Version } from '../../content/types';
import type { SiteIndex } from './site-index';
import type { NavbarItem, NavLink, VersionBanner } from './types';

/** The page being read, and the version that its links to docs lead into. */
export interface PageContext {
  route: Route;
  locale: Locale;
  version: Version | undefined;
}

/** The interface's own "Next" is that of pages, which other languages do not use for a version. */
const getVersionLabel = (locale: Locale, { label }: Version): string =>
  locale.text[label] === getBundledText(locale.name)[label] ? label : translate(locale, label);

export const getVersionRootLink = (locale: Locale, version: Version): NavLink => ({
  label: getVersionLabel(locale, version),
  href: joinPath(locale.prefix, version.path),
});

/** The same doc in `version`, or that version's first page when it has no such doc. */
function getVersionLink(index: SiteIndex, { route, locale }: PageContext, version: Version): NavLink {
  const counterpart =
    route.version === undefined ? undefined : index.counterpart(route, locale.name, version.name);
  return {
    ...getVersionRootLink(locale, version),
    ...(counterpart && { href: counterpart.path, keepsQueryAndHash: true }),
    version: version.name,
  };
}

export function createVersionDropdown(index: SiteIndex, pageContext: PageContext): NavbarItem | undefined {
  const { locale, version } = pageContext;
  if (!version) return undefined;
  const { versions } = index.site;
  if (versions.length === 1) return getVersionRootLink(locale, version);
  const hasPages = (other: Version): boolean =>
    other.name === pageContext.route.version || index.site.routes.has(joinPath(locale.prefix, other.path));
  return {
    label: getVersionLabel(locale, version),
    mobileLabel: translate(locale, 'Versions'),
    items: versions.filter(hasPages).map((other) => ({
      ...getVersionLink(index, pageContext, other),
      current: other === version ? 'true' : undefined,
    })),
  };
}

export function createLocaleDropdown(index: SiteIndex, { route, locale }: PageContext): NavbarItem {
  return {
    label: locale.label,
    mobileLabel: translate(locale, 'Languages'),
    isLocales: true,
    items: index.site.locales.map((other) => {
      const counterpart =
        route.template === 'not-found' ? undefined : index.counterpart(route, other.name, route.version);
      return {
        label: other.label,
        lang: other.htmlLang,
        href: counterpart?.path ?? joinPath(other.prefix, '/'),
        keepsQueryAndHash: counterpart && true,
        current: other === locale ? 'true' : undefined,
      };
    }),
  };
}

export function createVersionBanner(index: SiteIndex, pageContext: PageContext): VersionBanner | undefined {
  const { route, locale, version } = pageContext;
  if (route.version === undefined || !version?.banner || !index.latest) return undefined;
  return {
    kind: version.banner,
    label: getVersionLabel(locale, version),
    latest: getVersionLink(index, pageContext, index.latest),
  };
}
