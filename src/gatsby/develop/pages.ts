// Resolves a URL path to the page that Gatsby's `createPages` and `src/pages` would create for it.
import { existsSync, realpathSync } from 'node:fs';
import { isNotFound, NOT_FOUND_PATH } from '../../content/page-kinds';
import { toPagePath } from '../../content/paths';
import type { Route } from '../../content/types';
import type { Site } from '../../site/types';
import { toGatsbyPage, type PageRoute } from '../hooks/create-pages';
import { getCustomPageContext } from '../hooks/on-create-page';
import type { GatsbyEngine } from '../patches/graphql-engine';
import { getRouteKey } from '../schema/navigation';
import type { NodeStore } from './query-executor';

export interface Page {
  path: string;
  matchPath?: string;
  /** The absolute path of its component. A page with code has a `?__contentFilePath=` query. */
  component: string;
  context: Record<string, unknown>;
  /** The source file that an error without a location is reported in. */
  file: string;
  isNotFound: boolean;
}

export interface PageSources {
  site: Site;
  nodes: NodeStore;
  templateDirectory: string;
  getEngine(): Promise<GatsbyEngine>;
}

/** A client-only route, such as `[id].tsx`, or a collection route, such as `{Doc.docId}.tsx`. */
const DYNAMIC_PAGE = /[[{]/;
const CUSTOM_NOT_FOUND_PAGE = /^src\/pages\/404\.[jt]sx?$/;

export const findRoute = ({ routes }: Site, path: string): Route | undefined =>
  routes.get(path) ?? routes.get(toPagePath(path));

function createReactPage(site: Site, path: string, file: string): Page {
  const component = site.files.absolute(file);
  const context = getCustomPageContext(site, { path, component });
  return { path, component, context, file, isNotFound: path === NOT_FOUND_PATH };
}

function createRoutePage(route: Route, { site, nodes, templateDirectory }: PageSources): Page {
  if (!route.template) return createReactPage(site, route.path, route.file);
  const routeNode = nodes.getNodeById({ id: getRouteKey(route) }) as PageRoute;
  const page = toGatsbyPage(routeNode, site.files.absolute(''), templateDirectory);
  return { ...page, file: route.page?.file ?? route.file, isNotFound: isNotFound(route) };
}

async function findDynamicPage(path: string, { site, getEngine }: PageSources): Promise<Page | undefined> {
  if (!site.files.list('src/pages').some((file) => DYNAMIC_PAGE.test(file))) return undefined;
  const page = await (await getEngine()).findPage(path);
  if (!page || !DYNAMIC_PAGE.test(page.component) || !existsSync(page.component)) return undefined;
  const component = realpathSync(page.component);
  return {
    path: page.path,
    matchPath: page.matchPath,
    component,
    context: { ...page.context, ...getCustomPageContext(site, page) },
    file: component.slice(component.lastIndexOf('src/pages')),
    isNotFound: false,
  };
}

/** The not-found page of the locale that `path` is in. */
function createNotFoundPage(path: string, sources: PageSources): Page {
  const { site } = sources;
  const { prefix = '' } = site.locales.findLast(({ prefix }) => `${path}/`.startsWith(`${prefix}/`)) ?? {};
  const customFile = site.files.list('src/pages').find((file) => CUSTOM_NOT_FOUND_PAGE.test(file));
  if (customFile && !prefix) return createReactPage(site, NOT_FOUND_PATH, customFile);
  return createRoutePage(site.routes.get(prefix + NOT_FOUND_PATH) as Route, sources);
}

export async function resolvePage(path: string, sources: PageSources): Promise<Page> {
  const route = findRoute(sources.site, path);
  if (route && !isNotFound(route)) return createRoutePage(route, sources);
  return (await findDynamicPage(path, sources)) ?? createNotFoundPage(path, sources);
}
