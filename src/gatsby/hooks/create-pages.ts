import { join } from 'node:path';
import type { CreatePagesArgs } from 'gatsby';
import { IS_COMPILED, PACKAGE_SOURCE } from '../../support/package-source';
import { getSiteRoot, getStagingDirectory, type ThemeOptions } from '../workspace/environment';

export type PageRoute = Queries.PageRouteFragment;

/** The page that shows a Route node. Its template is compiled in `dist`, and TypeScript anywhere else. */
export function toGatsbyPage(
  { id, path, locale, template, source, module, frontMatter }: PageRoute,
  root: string,
  templateDirectory = join(PACKAGE_SOURCE, 'templates'),
): { path: string; component: string; context: Record<string, unknown> } {
  const extension = IS_COMPILED && templateDirectory.startsWith(PACKAGE_SOURCE) ? 'js' : 'tsx';
  const component = join(templateDirectory, `${template}.${extension}`);
  const context = { id: source, route: id, locale };
  if (!module) return { path, component, context };
  const content = join(getStagingDirectory(root), module).replaceAll('\\', '/');
  return {
    path,
    component: `${component}?__contentFilePath=${content}`,
    context: { ...context, module, frontmatter: frontMatter },
  };
}

export async function createSitePages(
  { graphql, actions, getNodesByType }: CreatePagesArgs,
  options: ThemeOptions,
): Promise<void> {
  const { data, errors } = await graphql<Queries.SitePagesQuery>(`
    query SitePages {
      sidebars: allSidebar { nodes { routes { ...PageRoute } } }
      changelog: allRelease { nodes { routes { ...PageRoute } } }
      operations: allApiOperation { nodes { routes { ...PageRoute } } }
      others: allRoute(filter: { isListed: { eq: false } }) { nodes { ...PageRoute } }
    }
    fragment PageRoute on Route { id path locale template source module frontMatter }
  `);
  if (!data || errors) throw errors;
  const listed = [data.sidebars, data.changelog, data.operations].flatMap(({ nodes }) =>
    nodes.flatMap(({ routes }) => routes),
  );
  // Gatsby makes the pages that have no template of ours.
  const routes = [...listed, ...data.others.nodes].filter(({ template }) => template);
  const compiled = new Set(
    routes.some(({ module }) => module)
      ? getNodesByType('File')
          .filter(({ children }) => children.length)
          .map(({ base }) => base)
      : [],
  );

  for (const route of routes) {
    // In `gatsby develop`, a new module gets its node a moment after its page. This runs again when it does.
    const module = compiled.has(route.module) ? route.module : null;
    actions.createPage(toGatsbyPage({ ...route, module }, getSiteRoot(options)));
  }
}
