import { getRouteFields } from './markdown-page';
import { PAGE_KINDS, type KindOfPage } from './page-kinds';
import { planSidebars } from './sidebars';
import { listLinkItems } from './sidebars/walk';
import type { Category, Doc, DraftDoc, Route, Sidebar } from './types';
import { isListed } from './visibility';
import type { LastUpdates } from './docs/last-update';
import { toOperationRoute } from './docs/operation-docs';
import { readDocs } from './docs/read-docs';
import { getScopedPath, getDocsSet, type DocsScope } from './docs/scope';
import { createTagPages } from './docs/tags';

export interface DocsPlan {
  docs: Doc[];
  draftDocs: DraftDoc[];
  hiddenLabels: string[];
  categories: Category[];
  sidebars: Sidebar[];
  routes: Route[];
  /** The docs root, and the path of the page that it shows when no page has the root as its own. */
  root: { path: string; target?: string };
}

/** A key without its locale and version: `doc:en:1.0:intro` is `doc:intro`. */
const toIdentity = (key: string): string => key.replace(/:[^:]*:[^:]*/, '');

export function createCategoryRoute(category: Category, kind: KindOfPage): Route {
  const { key, cards: _cards, ...fields } = category;
  return { ...fields, ...kind, source: key, identity: toIdentity(key) };
}

export async function planDocs(scope: DocsScope, updates: LastUpdates): Promise<DocsPlan> {
  const { docs: byId, draftDocs } = await readDocs(scope, updates);
  const docs = [...byId.values()];
  const { sidebars, categories, sidebarByPageKey, hiddenLabels } = planSidebars(byId, {
    ...scope,
    draftDocs,
  });
  const taken = new Set(docs.map(({ path }) => path));
  const tags = createTagPages(docs, scope).filter(({ path }) => !taken.has(path));
  const docRoutes = docs.map((doc) => {
    const route: Route = {
      ...getRouteFields(doc),
      ...(doc.release ? PAGE_KINDS.release : PAGE_KINDS.doc),
      ...getDocsSet(scope),
      identity: toIdentity(doc.key),
      sidebar: sidebarByPageKey.get(doc.key)?.key,
    };
    return toOperationRoute(route, doc, scope);
  });
  const categoryRoutes = [
    ...categories.map((category) => createCategoryRoute(category, PAGE_KINDS.category)),
    // A tag that only unlisted docs have is as hidden as they are.
    ...tags.map((page) => ({
      ...createCategoryRoute(page, PAGE_KINDS.docTag),
      unlisted: page.cards.length === 0 || undefined,
    })),
  ].map((route) => ({ ...route, sidebar: sidebarByPageKey.get(route.source)?.key }));

  const first = sidebars
    .flatMap(({ items }) => listLinkItems(items))
    .find(({ href = '', isReference }) => !isReference && taken.has(href));
  const api = scope.area ? undefined : scope.reference.sections[0];
  const listedDocs = docs.filter(isListed);
  const overview = listedDocs.find(({ id }) => id === 'overview');
  const target = overview?.path ?? first?.href ?? listedDocs[0]?.path ?? api?.path;
  return {
    docs,
    draftDocs,
    hiddenLabels,
    categories: [...categories, ...tags],
    sidebars,
    routes: [...docRoutes, ...categoryRoutes],
    root: { path: getScopedPath(scope, ''), target },
  };
}
