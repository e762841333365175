import type { SiteContent } from '../content/model';
import { mapLinkItems } from '../content/sidebars/walk';
import type { Fallback, PageLink, Route, SidebarItem } from '../content/types';
import type { Frame } from './types';

/** Which parts of a page are in the default language, because its own locale lacks them. */
export function getFallbackLanguage({ locales, reference }: SiteContent, route: Route): Frame['fallback'] {
  const [first] = locales;
  if (!first || route.locale === first.name) return undefined;
  const language = { lang: first.htmlLang, dir: first.direction };
  const isOriginalProse = route.page !== undefined && !route.page.file.startsWith('content/i18n/');
  const generated = reference.in(route).page(route.source);
  const isOriginalText = generated ? !generated.isTranslated : isOriginalProse;
  if (!isOriginalText && !isOriginalProse) return undefined;
  return { text: isOriginalText ? language : undefined, prose: isOriginalProse ? language : undefined };
}

/** Only a label that the page gives is in the page's language. One that the sidebar gives may be translated. */
export function getLabelFallbackLanguage(site: SiteContent, { label, path }: PageLink): Fallback | undefined {
  const route = site.routes.get(path);
  const { sidebar_label, pagination_label } = route?.page?.frontMatter ?? {};
  const isPageLabel = route && [route.title, sidebar_label, pagination_label].includes(label);
  return isPageLabel ? getFallbackLanguage(site, route)?.text : undefined;
}

export function markUntranslatedLabels(content: SiteContent): SiteContent {
  const markItem = (item: SidebarItem): SidebarItem => {
    const fallback = getLabelFallbackLanguage(content, { label: item.label, path: item.href ?? '' });
    return fallback ? { ...item, fallback } : item;
  };
  const sidebars = content.sidebars.map((sidebar) => ({
    ...sidebar,
    items: mapLinkItems(sidebar.items, markItem),
  }));
  return { ...content, sidebars };
}
