import type { SiteContent } from '../content/model';
import { joinPath, toPagePath } from '../content/paths';
import { toCards } from '../content/sidebars/walk';
import type { MarkdownPage, Route } from '../content/types';
import type { LinkTargets } from '../markdown/types';
import { isExternalUrl, splitUrl } from '../support/shared/url';
import { matchWildcard } from '../support/wildcard-redirects';
import { isGenerated } from './urls';
import { createSampleGenerator } from './request-samples';
import { createRunnableGuide } from './runnable-guide';
import { indexSidebarEntries } from './sidebar-entries';
import { allowUnreadApiLinks } from './unread-apis';

/** `content/docs/a.md` and its translation are one page, under either file name. */
const listFileAliases = ({ file, roots, original }: MarkdownPage): string[] => {
  const name = file.slice(roots.find((root) => file.startsWith(`${root}/`))?.length);
  return [...(original ? [original.file] : []), ...roots.map((root) => root + name)];
};

/** From a page to the site as that page sees it. */
export type GetLinkTargets = (
  route: Pick<Route, 'locale' | 'version' | 'section' | 'path' | 'sidebar' | 'page'>,
) => LinkTargets;

export function createLinkTargets(site: SiteContent): GetLinkTargets {
  const redirects = new Map(site.redirects.map(({ from, to }) => [from, to]));
  const sidebars = new Map(site.sidebars.map((sidebar) => [sidebar.key, sidebar]));
  const pathOfFile = new Map<string, string>();
  for (const { page, canonical, isRepeat } of site.routes.values()) {
    if (page && !canonical && !isRepeat)
      listFileAliases(page).forEach((file) => pathOfFile.set(`${page.locale} ${file}`, page.path));
  }

  const operationDocPaths = new Map(
    [...site.routes.values()]
      .filter(({ docKey, unlisted, canonical }) => docKey && !unlisted && !canonical)
      .toReversed()
      .map(({ locale, version, source, path }) => [`${locale} ${version} ${source}`, path]),
  );

  function findExactPage(path: string): ReturnType<LinkTargets['page']> {
    const route = site.routes.get(path);
    // `listReferenceAnchors` has the other anchors of a page of the reference.
    if (route) return { path, anchors: route.page?.parsed.anchors ?? (route.section ? [] : undefined) };
    const wildcard = matchWildcard(site.wildcardRedirects, path);
    // A wildcard with one fixed target, or with another site's, would hide every broken link below it.
    const isVerifiable =
      wildcard?.rule.keepsRest && !isExternalUrl(wildcard.to) && !site.files.has(`static${path}`);
    const to = redirects.get(path) ?? (isVerifiable ? wildcard.to : undefined);
    if (to === undefined) return undefined;
    return isExternalUrl(to) ? { path: to } : findExactPage(splitUrl(to).path);
  }

  return (route) => {
    const prefix = site.locales.find(({ name }) => name === route.locale)?.prefix ?? '';
    const findLocalizedPage = (path: string): ReturnType<LinkTargets['page']> =>
      findExactPage(joinPath(prefix, path)) ?? findExactPage(path);
    const { baseUrl } = site.settings;
    const { operation, embed, models } = site.reference.in(route);
    return allowUnreadApiLinks(site, {
      pageOfFile: (file) => pathOfFile.get(`${route.locale} ${file}`),
      page: (path) =>
        findLocalizedPage(toPagePath(path)) ??
        (path.startsWith(baseUrl) ? findLocalizedPage(toPagePath(path.slice(baseUrl.length))) : undefined),
      isGenerated: (path) => isGenerated(path, site),
      paths: () => [...site.routes.keys()],
      operation(name) {
        const found = operation(name);
        if (!found || found instanceof Error) return found;
        return {
          ...found,
          path: operationDocPaths.get(`${route.locale} ${route.version} ${found.key}`) ?? found.path,
        };
      },
      embed,
      samples: createSampleGenerator(models),
      guide: (blocks) => createRunnableGuide(site, route, blocks),
      cards() {
        const sidebar = sidebars.get(route.sidebar ?? '');
        const ancestors = sidebar ? (indexSidebarEntries(sidebar).get(route.path)?.ancestors ?? []) : [];
        const items = ancestors.at(-1)?.items ?? ancestors.at(-2)?.items ?? sidebar?.items ?? [];
        return toCards(items).filter(({ href }) => href !== route.path);
      },
    });
  };
}
