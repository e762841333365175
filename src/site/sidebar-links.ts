import type { SiteContent, StageResult } from '../content/model';
import { joinPath } from '../content/paths';
import { mapLinkItems } from '../content/sidebars/walk';
import type { SidebarItem } from '../content/types';
import type { LinkTargets } from '../markdown/types';
import { createProblemsAtLevel, type Problem } from '../support/problem';
import { isExternalUrl, splitUrl } from '../support/shared/url';
import { formatSuggestion } from '../support/suggest';
import { createLinkTargets } from './link-targets';

function resolveHref(href: string, targets: LinkTargets, { files }: SiteContent): string | Error {
  const { path, suffix } = splitUrl(href);
  if (href.startsWith('api:')) {
    const operation = targets.operation(path.slice('api:'.length));
    if (!operation) return new Error(`The sidebar link ${href} names no operation of the API.`);
    return operation instanceof Error ? operation : operation.path + suffix;
  }
  if (href.startsWith('pathname://')) return href.slice('pathname://'.length);
  if (isExternalUrl(href) || href.startsWith('#')) return href;
  const page = targets.page(path);
  if (page) return page.path + suffix;
  const isStatic = path.startsWith('/') && files.has(`static${joinPath(path, 'index.html')}`);
  if (isStatic || targets.isGenerated(path)) return href;
  const fix = formatSuggestion(path, targets.paths()) || ' Give a path that starts with /, or a full URL.';
  return new Error(`The sidebar link ${href} leads to no page.${fix}`);
}

/** Resolves the `link` items of each sidebar in that sidebar's locale, and the cards that were made from them. */
export function resolveSidebarLinks(content: SiteContent): StageResult {
  const getLinkTargets = createLinkTargets(content);
  const problems: Problem[] = [];
  const resolvedHrefs = new Map<string, string>();

  function resolveItem(item: SidebarItem, locale: string): SidebarItem {
    const { at, href = '' } = item;
    if (!at) return item;
    const resolved = resolveHref(href, getLinkTargets({ locale, path: '/' }), content);
    if (resolved instanceof Error) {
      problems.push(...createProblemsAtLevel(content.settings.checks.brokenLinks, at, resolved.message));
      return item;
    }
    resolvedHrefs.set(`${locale} ${href}`, resolved);
    return { ...item, href: resolved };
  }

  const sidebars = content.sidebars.map((sidebar) => ({
    ...sidebar,
    items: mapLinkItems(sidebar.items, (item) => resolveItem(item, sidebar.locale)),
  }));
  const categories = content.categories.map((category) => ({
    ...category,
    cards: category.cards.map((card) => ({
      ...card,
      href: resolvedHrefs.get(`${category.locale} ${card.href}`) ?? card.href,
    })),
  }));
  return { content: { ...content, sidebars, categories }, problems };
}
