import type { CreatePageArgs } from 'gatsby';
import { NOT_FOUND_PATH } from '../../content/page-kinds';
import { joinPath } from '../../content/paths';
import { createReactRoute } from '../../content/react-pages';
import type { Frame, Site } from '../../site/types';
import { getSiteRoot, type ThemeOptions } from '../workspace/environment';
import { getSession } from '../session';

export function getCustomPageContext(
  site: Site,
  page: { path: string; component: string },
): { refbookFrame: Frame } {
  const route = createReactRoute(joinPath(page.path), page.component, site.locales);
  const isMissing = /^\/404(\.html)?$/.test(route.path);
  const refbookFrame = site.getLayoutData(
    isMissing ? { ...route, path: NOT_FOUND_PATH, unlisted: true } : route,
  );
  return { refbookFrame };
}

/** Gives a page from `src/pages` or from another plugin what our `Layout` needs. */
export async function addLayoutData({ page, actions }: CreatePageArgs, options: ThemeOptions): Promise<void> {
  const hasLayoutData = page.context?.refbookFrame || String(page.context?.route).startsWith('route:');
  if (hasLayoutData || page.path.startsWith('/dev-404-page')) return;
  const site = await getSession(getSiteRoot(options)).site();
  actions.createPage({ ...page, context: { ...page.context, ...getCustomPageContext(site, page) } });
}
