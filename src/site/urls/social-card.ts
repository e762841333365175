import type { SiteContent } from '../../content/model';
import { translate } from '../../content/locales';
import { joinPath } from '../../content/paths';
import type { Locale, Route } from '../../content/types';
import { computeDigest } from '../../support/digest';
import { memoizeWeak } from '../../support/memoize';
import { indexSidebarEntries } from '../sidebar-entries';

/** Increment it with each change to the design, so that no older image is cached. */
const DESIGN_VERSION = 1;

export const SOCIAL_CARD_FILE_NAME = 'social-card.jpg';

/** All that a card shows. */
export interface SocialCard {
  siteTitle: string;
  /** The operation's method and path, or the page's section. */
  label: string;
  title: string;
  description: string;
  isRightToLeft: boolean;
  color: string;
  /** A file of the site. */
  logo?: string;
}

/** The SVG renderer knows no `oklch`. */
export const isRenderableColor = (color: string): boolean => !/^oklch/i.test(color);

const getCardStyle = memoizeWeak(
  ({ settings: { socialCards, theme, navbar }, files, sidebars }: SiteContent) => {
    const typed = joinPath(socialCards.logo ?? navbar.logo?.src ?? '');
    const logo = [`static${typed}`, typed.slice(1)].find(
      (file) => /^static\/./.test(file) && files.has(file),
    );
    const color =
      [socialCards.color, theme.primaryColor].find(
        (candidate) => candidate && isRenderableColor(candidate),
      ) ?? '#2b50d6';
    const byKey = new Map(sidebars.map((sidebar) => [sidebar.key, sidebar]));
    return { color, logo, logoDigest: logo && computeDigest(files.bytes(logo)), sidebars: byKey };
  },
);

/** A page's card, and its path, which changes with anything on it. */
export function getSocialCard(
  site: SiteContent,
  route: Route,
): { path: string; card: SocialCard } | undefined {
  const { settings } = site;
  if (!settings.socialCards.enabled || !route.title || route.page?.image) return undefined;
  const locale = site.locales.find(({ name }) => name === route.locale) as Locale;
  if (route.unlisted ? !route.page : settings.image && route.path === (locale.prefix || '/'))
    return undefined;
  const { color, logo, logoDigest, sidebars } = getCardStyle(site);
  const sidebar = sidebars.get(route.sidebar ?? '');
  const ancestors =
    (sidebar && indexSidebarEntries(sidebar).get(route.canonical ?? route.path)?.ancestors) ?? [];
  const operation = site.reference.in(route).page(route.source)?.operation;
  const label = operation ? `${operation.method} ${operation.path}` : (ancestors.at(-2)?.label ?? '');
  const card = {
    siteTitle: translate(locale, settings.title ?? ''),
    label,
    title: route.title,
    description: route.description === label ? '' : (route.description ?? ''),
    isRightToLeft: locale.direction === 'rtl',
    color,
    logo,
  };
  return {
    path: `/_refbook/assets/${computeDigest([DESIGN_VERSION, card, logoDigest])}/${SOCIAL_CARD_FILE_NAME}`,
    card,
  };
}
