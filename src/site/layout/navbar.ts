import type { SiteContent } from '../../content/model';
import type { NavbarItemSettings } from '../../config/navbar';
import { translate } from '../../content/locales';
import type { Locale } from '../../content/types';
import { markCurrent } from './current-item';
import { resolveLink, resolveLogo } from './links';
import { prepareItem, resolveItem } from './navbar-items';
import { prepareTabs } from './navbar-tabs';
import type { SiteIndex } from './site-index';
import type { PageContext } from './switchers';
import type { Navbar, NavbarItem } from './types';
import { isListed, listVisibleAreas } from '../../content/visibility';

/** Tabs replace the links to the docs and the APIs. */
function createDefaultItems(
  site: SiteContent,
  { name: locale }: Locale,
  hasTabs: boolean,
): NavbarItemSettings[] {
  const { reference, blogs, settings } = site;
  const docs = site.docs.filter((doc) => !doc.area && doc.locale === locale && isListed(doc));
  const guides = docs.find(({ sidebar }) => sidebar === 'tutorialSidebar') ?? docs.find((doc) => doc.sidebar);
  const sectionItems: (Partial<NavbarItemSettings> | false)[] = [
    docs.length > 0 && {
      label: 'Docs',
      ...(guides ? { type: 'docSidebar', sidebarId: guides.sidebar } : { to: settings.docs.path }),
    },
    ...listVisibleAreas(settings.docs.areas, site.docs, locale).map(({ label, path }) => ({
      label,
      to: path,
    })),
    ...reference.sections.map(({ label, path }) => ({ label, to: path })),
  ];
  const items: typeof sectionItems = [
    ...(hasTabs ? [] : sectionItems),
    blogs.some((blog) => blog.locale === locale && blog.posts.some(isListed)) && {
      label: settings.blog.title,
      to: settings.blog.path,
    },
    site.versions.length > 1 && { type: 'docsVersionDropdown', position: 'right' },
    site.locales.length > 1 && { type: 'localeDropdown', position: 'right' },
  ];
  return items.flatMap((item) => (item ? { position: 'left', ...item } : []));
}

export function prepareNavbar(index: SiteIndex, locale: Locale): (pageContext: PageContext) => Navbar {
  const { site } = index;
  const { navbar, title = '' } = site.settings;
  const hasTabs = navbar.tabs.length + navbar.products.length > 0;
  const getTabs = prepareTabs(index, locale);
  const given = navbar.items ?? createDefaultItems(site, locale, hasTabs);
  const hasSearch = given.some(({ type }) => type === 'search');
  const settings = hasSearch ? given : [...given, { type: 'search', position: 'right' } as const];
  const items = settings.map((item, n) => prepareItem(index, item, locale, ['navbar', 'items', n]));
  const fixed = {
    title: translate(locale, navbar.title ?? title),
    home: resolveLink(index, navbar.logo?.href ?? '/', locale, ['navbar', 'logo', 'href']),
    logo: navbar.logo && resolveLogo(index, navbar.logo, locale, ['navbar', 'logo']),
    hideOnScroll: navbar.hideOnScroll,
  };
  return (pageContext) => {
    const resolved = items.flatMap((item, n) => {
      const visibleItem = resolveItem(index, item, pageContext);
      return visibleItem ? { ...visibleItem, position: settings[n]?.position } : [];
    });
    const marked = markCurrent(site, resolved, pageContext.route);
    const group = (side: string): NavbarItem[] =>
      marked.flatMap(({ position, ...item }) => (position === side ? item : []));
    return {
      ...fixed,
      left: group('left'),
      right: group('right'),
      ...(hasTabs && { tabs: getTabs(pageContext) }),
    };
  };
}
