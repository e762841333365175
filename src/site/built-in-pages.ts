import noop from 'lodash/noop';
import type { SiteContent } from '../content/model';
import { SETTINGS_FILE, type Settings } from '../config/settings';
import { PAGE_KINDS, type KindOfPage } from '../content/page-kinds';
import { createCategoryRoute } from '../content/plan-docs';
import { translate } from '../content/locales';
import { joinPath } from '../content/paths';
import { toCards } from '../content/sidebars/walk';
import type { Category, Locale, Route } from '../content/types';
import { getIconSvg } from '../markdown/icons';
import type { Card } from '../markdown/types';
import { isListed, listVisibleAreas } from '../content/visibility';

const SETTINGS_LOCATION = { file: SETTINGS_FILE, line: 1 };
const MAX_HOME_CARDS = 24;

/** The pages that a kind makes by itself, such as the search page. */
export const createBuiltInRoutes = (locale: Locale, settings: Settings): Route[] =>
  Object.values<KindOfPage>(PAGE_KINDS).flatMap(({ single, ...kind }) => {
    const page = single?.(settings);
    if (!page) return [];
    const names = { source: kind.template, identity: kind.template, locale: locale.name };
    const path = joinPath(locale.prefix, page.path);
    return { ...SETTINGS_LOCATION, ...kind, ...names, path, title: translate(locale, page.title) };
  });

const addDefaultIcon = (name: string, cards: Card[]): Card[] =>
  cards.map((card) => ({ ...card, iconSvg: card.iconSvg ?? getIconSvg(name, noop) }));

/** The home page of a site that has no content/pages/index: a card for each main section. */
export function createDefaultHome(
  locale: Locale,
  {
    sidebars,
    versions,
    reference,
    blogs,
    docs,
  }: Pick<SiteContent, 'docs' | 'sidebars' | 'versions' | 'reference' | 'blogs'>,
  settings: Settings,
): { category: Category; route: Route } {
  const latest = versions.find(({ isLatest }) => isLatest)?.name;
  const guides = toCards(
    sidebars
      .filter((sidebar) => sidebar.locale === locale.name && sidebar.version === latest)
      .flatMap(({ items }) => items),
  );
  const { sections } = reference.in({ locale: locale.name });
  const topics = sections.flatMap(({ title, path, cards }) => [{ title, href: path }, ...cards]);
  const hasPosts = blogs.some((blog) => blog.locale === locale.name && blog.posts.some(isListed));
  const blog = hasPosts
    ? [{ title: translate(locale, settings.blog.title), href: joinPath(locale.prefix, settings.blog.path) }]
    : [];
  const areas = listVisibleAreas(settings.docs.areas, docs, locale.name).map(({ label, path }) => ({
    title: translate(locale, label),
    href: joinPath(locale.prefix, path),
  }));
  const category: Category = {
    ...SETTINGS_LOCATION,
    key: `home:${locale.name}:any:`,
    path: locale.prefix || '/',
    title: settings.title ?? '',
    description: settings.tagline && translate(locale, settings.tagline),
    locale: locale.name,
    cards: [
      ...addDefaultIcon(
        guides.length ? 'book-open' : 'braces',
        (guides.length ? guides : topics).slice(0, MAX_HOME_CARDS),
      ),
      ...addDefaultIcon('library', areas),
      ...addDefaultIcon('newspaper', blog),
    ],
  };
  return { category, route: createCategoryRoute(category, PAGE_KINDS.home) };
}
