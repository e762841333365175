import { NOT_FOUND_PATH } from '../content/page-kinds';
import type { ContentContext } from '../content/sources';
import type { Route } from '../content/types';
import { createError, createWarning, type Problem } from '../support/problem';
import { isCaseInsensitiveSystem } from '../content/paths';

const describeRoute = ({ file, title, page }: Route): string =>
  page || !title ? file : `the page "${title}" (${file})`;

/** Why `route` cannot have its path, which `existing` may already have. */
function validateRoute(
  route: Route,
  existing: Route | undefined,
  notFoundPaths: string[],
): Problem | undefined {
  const { path } = route;
  if (/[#?%\\]/.test(path)) {
    return createError(
      route,
      `The URL ${path} holds "#", "?", "%" or a backslash, which hosts cannot serve. Rename it, or set a slug.`,
    );
  }
  // Gatsby copies a page at /404 to /404.html, so one of the two would be lost.
  if (notFoundPaths.includes(`${path}.html`)) {
    return createError(
      route,
      `${describeRoute(route)} has the URL ${path}, which belongs to the not-found page. Rename it, or give it another slug.`,
    );
  }
  if (!existing) return undefined;
  if (route.template === 'search') {
    return createError(
      existing,
      `${describeRoute(existing)} has the URL ${path}, as the search page does. Give it another slug, or move the search page with the setting search.searchPagePath.`,
    );
  }
  return createError(
    route.page ? route : existing,
    `${describeRoute(route)} and ${describeRoute(existing)} both have the URL ${path}. Rename one, or give it another slug.`,
  );
}

/** A function that adds a route to `routes`, or reports why it cannot. */
export function createRouteAdder(
  routes: Map<string, Route>,
  { report }: ContentContext,
): (route: Route) => void {
  const ignoringCase = new Map<string, Route>();
  return (route) => {
    const problem = validateRoute(route, routes.get(route.path), [
      NOT_FOUND_PATH,
      `/${route.locale}${NOT_FOUND_PATH}`,
    ]);
    if (problem) return report(problem);
    const near = ignoringCase.get(route.path.toLowerCase());
    if (near) {
      report(
        (isCaseInsensitiveSystem() ? createError : createWarning)(
          route,
          `The URLs ${route.path} and ${near.path} differ only in letter case, so on macOS and Windows one replaces the other. Rename one.`,
        ),
      );
    }
    ignoringCase.set(route.path.toLowerCase(), route);
    routes.set(route.path, route);
  };
}
