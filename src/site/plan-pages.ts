import { createApiSidebar } from '../content/api-routes';
import { planBlog } from '../content/blog';
import { readLastUpdates, type LastUpdates } from '../content/docs/last-update';
import type { SiteContent } from '../content/model';
import { readPages } from '../content/pages';
import { planDocs, type DocsPlan } from '../content/plan-docs';
import { readReactPages } from '../content/react-pages';
import type { ContentContext } from '../content/sources';
import type { Locale, Route } from '../content/types';
import { listVisibleAreas } from '../content/visibility';
import { createError, createWarning } from '../support/problem';
import { createRouteAdder } from './add-route';
import { planApiRoutes } from './plan-api-routes';
import { createBuiltInRoutes, createDefaultHome } from './built-in-pages';

type Outline = Pick<SiteContent, 'locales' | 'versions' | 'reference' | 'unreadApis'>;
type PageLists = Pick<
  SiteContent,
  'docs' | 'draftDocs' | 'hiddenLabels' | 'categories' | 'sidebars' | 'blogs' | 'pages'
>;

interface LocalePlan extends PageLists {
  /** The routes that files and specs define, before conflicts between their paths are checked. */
  routes: Route[];
  docsRoots: DocsPlan['root'][];
}

async function planLocale(
  locale: Locale,
  { versions, reference, unreadApis }: Outline,
  updates: LastUpdates,
  context: ContentContext,
): Promise<LocalePlan> {
  const { areas } = context.settings.docs;
  const docsSets = [
    ...versions.map((root) => ({ root, version: root.name })),
    ...areas.map((area) => ({ area, root: { directory: area.id, path: area.path } })),
  ];
  const docsPlans = await Array.fromAsync(docsSets, (docsSet) => {
    const scopedReference = reference.in({ locale: locale.name, ...docsSet });
    const hasUnreadApi = unreadApis.length > 0;
    return planDocs({ ...context, ...docsSet, locale, reference: scopedReference, hasUnreadApi }, updates);
  });
  const { allSections } = reference.in({ locale: locale.name });
  const apiRoutes = await planApiRoutes(locale, docsPlans, { reference, versions }, context);
  const blog = await planBlog(locale, context);
  const { pages, routes: pageRoutes } = await readPages(locale, context);
  const docs = docsPlans.flatMap((plan) => plan.docs);
  const visibleAreas = listVisibleAreas(areas, docs);
  return {
    docs,
    pages,
    blogs: [blog],
    draftDocs: docsPlans.flatMap((plan) => plan.draftDocs),
    categories: docsPlans.flatMap((plan) => plan.categories),
    docsRoots: docsPlans.map((plan) => plan.root),
    hiddenLabels: [
      ...docsPlans.flatMap((plan) => plan.hiddenLabels),
      ...areas.filter((area) => !visibleAreas.includes(area)).map(({ label }) => label),
    ],
    sidebars: [
      ...docsPlans.flatMap((plan) => plan.sidebars),
      ...allSections.map((section) => createApiSidebar(section, locale)),
    ],
    routes: [
      ...docsPlans.flatMap((plan) => plan.routes),
      ...apiRoutes,
      ...blog.routes,
      ...pageRoutes,
      ...createBuiltInRoutes(locale, context.settings),
    ],
  };
}

/** Gives every page its path, before any link is resolved. */
export async function planPages(
  outline: Outline,
  context: ContentContext,
): Promise<PageLists & Pick<SiteContent, 'routes'>> {
  const { settings, files, report } = context;
  const updates: LastUpdates = context.checkOnly ? new Map() : readLastUpdates(context);
  const reactRoutes = readReactPages(outline.locales, context);
  const routes = new Map<string, Route>();
  const addRoute = createRouteAdder(routes, context);

  function addReactRoute(route: Route): void {
    const replaced = routes.get(route.path);
    if (!replaced) return addRoute(route);
    const message = `This page is published in place of ${replaced.file} at ${route.path}. Rename or remove one.`;
    report(createWarning(route, message));
  }

  function addDocsRoot({ path, target = '' }: DocsPlan['root']): void {
    const route = routes.get(target);
    if (route && !routes.has(path))
      addRoute({ ...route, path, canonical: route.path, identity: `docs-root:${route.area ?? ''}` });
  }

  const plans = await Array.fromAsync(outline.locales, async (locale): Promise<PageLists> => {
    const plan = await planLocale(locale, outline, updates, context);
    plan.routes.forEach(addRoute);
    reactRoutes.filter((route) => route.locale === locale.name).forEach(addReactRoute);
    plan.docsRoots.forEach(addDocsRoot);
    if (routes.has(locale.prefix || '/')) return plan;
    const home = createDefaultHome(locale, { ...plan, ...outline }, settings);
    addRoute(home.route);
    return { ...plan, categories: [...plan.categories, home.category] };
  });

  const docs = plans.flatMap((plan) => plan.docs);
  const pages = plans.flatMap((plan) => plan.pages);
  const blogs = plans.flatMap((plan) => plan.blogs);
  const hasMarkdown = docs.length > 0 || pages.length > 0 || Boolean(blogs[0]?.posts.length);
  const hasSpec =
    outline.reference.sections.length > 0 || files.list('openapi').length > 0 || settings.openapi;
  if (!hasMarkdown && !hasSpec) {
    const message =
      'This directory has nothing to publish. Add a guide such as content/docs/overview.md, or a spec such as openapi/api.yaml.';
    report(createError({ file: 'content/docs', line: 1 }, message));
  }
  return {
    docs,
    pages,
    blogs,
    routes,
    draftDocs: plans.flatMap((plan) => plan.draftDocs),
    hiddenLabels: plans.flatMap((plan) => plan.hiddenLabels),
    categories: plans.flatMap((plan) => plan.categories),
    sidebars: plans.flatMap((plan) => plan.sidebars),
  };
}
