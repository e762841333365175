import { readProse } from '../content/api-prose';
import { createApiRoutes } from '../content/api-routes';
import { isPrimaryDocsSet } from '../content/docs/operation-paths';
import type { SiteContent } from '../content/model';
import type { DocsPlan } from '../content/plan-docs';
import type { ContentContext } from '../content/sources';
import type { Locale, Route } from '../content/types';
import { createWarning } from '../support/problem';
import { indexSidebarEntries } from './sidebar-entries';

/** The routes of the reference in `locale`, except those that a doc defines. One that a docs sidebar lists shows it. */
export async function planApiRoutes(
  locale: Locale,
  docsPlans: DocsPlan[],
  outline: Pick<SiteContent, 'reference' | 'versions'>,
  context: ContentContext,
): Promise<Route[]> {
  const { allSections } = outline.reference.in({ locale: locale.name });
  const prose = await readProse(allSections, locale, context);
  const docRoutes = docsPlans
    .flatMap(({ routes }) => routes)
    .filter(({ docKey, listsItself }) => docKey && listsItself);
  const docRouteBySource = new Map(docRoutes.map((route) => [route.source, route]));
  for (const { source, file } of docRoutes) {
    const replaced = prose.get(source);
    const message = `This prose is not shown on its operation's page, which is ${file}. Move the text there.`;
    if (replaced) context.report(createWarning({ file: replaced.source.file, line: 1 }, message));
  }
  return allSections.flatMap((section) => {
    const sidebars = docsPlans
      .flatMap((plan) => plan.sidebars)
      .filter((sidebar) => isPrimaryDocsSet(sidebar, section.key, outline));
    return createApiRoutes(section, locale, prose)
      .filter(({ source }) => !docRouteBySource.has(source))
      .map((route) => {
        const sidebar = sidebars.find((candidate) => indexSidebarEntries(candidate).has(route.path));
        return sidebar ? { ...route, sidebar: sidebar.key } : route;
      });
  });
}
