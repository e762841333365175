import type { NavbarItemSettings, ProductSettings, TabSettings } from '../../config/navbar';
import { translate } from '../../content/locales';
import type { Locale } from '../../content/types';
import { createError } from '../../support/problem';
import { markCurrent, getProximity } from './current-item';
import { locateSetting } from './links';
import { prepareItem, resolveItem, type NavbarItemResolver } from './navbar-items';
import type { SettingPath, SiteIndex } from './site-index';
import type { PageContext } from './switchers';
import type { NavbarItem } from './types';

function prepareTab(index: SiteIndex, tab: TabSettings, locale: Locale, at: SettingPath): NavbarItemResolver {
  const targetCount = [tab.sidebarId, tab.to, tab.href].filter((target) => target !== undefined).length;
  if (targetCount !== 1) {
    const message = `"${tab.label}" in navbar.${at[1]} needs exactly one of "sidebarId", "to" and "href".`;
    index.problems.push(createError(locateSetting(index, at), message));
    return () => undefined;
  }
  const item: NavbarItemSettings = {
    ...tab,
    position: 'left',
    type: tab.sidebarId ? 'docSidebar' : 'default',
  };
  return prepareItem(index, item, locale, at);
}

/** A product with no link of its own opens its first tab. */
function getProductLink({ tabs, ...link }: ProductSettings): TabSettings {
  const hasTarget = (link.sidebarId ?? link.to ?? link.href) !== undefined;
  return hasTarget ? link : { ...tabs[0], label: link.label, icon: link.icon };
}

/** The row under the navbar: the product switcher, then the tabs of the page's product, then those of all products. */
export function prepareTabs(index: SiteIndex, locale: Locale): (pageContext: PageContext) => NavbarItem[] {
  const { site } = index;
  const prepareAll = (tabs: TabSettings[], at: SettingPath): NavbarItemResolver[] =>
    tabs.map((tab, n) => prepareTab(index, tab, locale, [...at, 'tabs', n]));
  const sharedTabs = prepareAll(site.settings.navbar.tabs, ['navbar']);
  const products = site.settings.navbar.products.map((product, n) => ({
    label: translate(locale, product.label),
    link: prepareTab(index, getProductLink(product), locale, ['navbar', 'products', n]),
    tabs: prepareAll(product.tabs, ['navbar', 'products', n]),
  }));

  return (pageContext) => {
    const { route } = pageContext;
    const resolveAll = (items: NavbarItemResolver[]): NavbarItem[] =>
      items.flatMap((item) => resolveItem(index, item, pageContext) ?? []);
    const scores = products.map(({ link, tabs }) =>
      Math.max(0, ...resolveAll([link, ...tabs]).map((item) => getProximity(site, item, route))),
    );
    // A page of no product has the first product's tabs.
    const bestScore = Math.max(0, ...scores);
    const current = products[scores.indexOf(bestScore)];
    const tabs = markCurrent(site, resolveAll([...(current?.tabs ?? []), ...sharedTabs]), route);
    if (!current) return tabs;
    const switcher: NavbarItem = {
      label: current.label,
      html: current.link(pageContext)?.html,
      className: 'refbook-product-switcher',
      items: products.flatMap((product) =>
        resolveAll([product.link]).map((link) =>
          product === current && bestScore > 0 ? { ...link, current: 'true' as const } : link,
        ),
      ),
    };
    return [switcher, ...tabs];
  };
}
