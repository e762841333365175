import { checkExamples } from '../checks/examples';
import { checkLinks } from '../checks/links';
import { listReferenceAnchors } from '../checks/reference-anchors';
import { checkReleaseExamples, filterReleaseCalls, findReleaseSpecs } from '../checks/release-examples';
import type { Settings } from '../config/settings';
import { updatePages, type SiteContent, type StageResult } from '../content/model';
import type { Doc, MarkdownPage, Route } from '../content/types';
import { renderPage } from '../markdown/render';
import type { LinkTargets, MarkdownContext, RenderedPage, UnresolvedLink } from '../markdown/types';
import type { Problem } from '../support/problem';
import { createLinkTargets } from './link-targets';
import { resolvePageImage } from './page-image';
import type { LoadOptions } from './plan-site';
import { getSharedPageKey, retargetAnchors } from './shared-pages';

/** A frozen version was written for the API of its day, so its examples are validated only if it names that version. */
function getRouteSettings({ version = 'current' }: Route, settings: Settings): Settings {
  if (version === 'current' || settings.docs.versions.some(({ name, api }) => name === version && api))
    return settings;
  return { ...settings, checks: { ...settings.checks, examples: 'ignore' } };
}

/** Gives each link from `route` to a page of the reference that page's other anchors. */
export async function addReferenceAnchors(
  links: UnresolvedLink[],
  route: Route,
  site: SiteContent,
): Promise<UnresolvedLink[]> {
  const completed = links.map(async (link) => {
    if (link.kind !== 'anchor' || link.anchors.includes(link.id)) return link;
    const target = link.page === 'this page' ? route : site.routes.get(link.page);
    // A spec that is not read whole may lack the field.
    if (target?.section && site.unreadApis.length > 0) return [];
    return { ...link, anchors: [...link.anchors, ...(await listReferenceAnchors(site, target))] };
  });
  return (await Promise.all(completed)).flat();
}

async function renderRoute(
  route: Route,
  page: MarkdownPage & Pick<Doc, 'release' | 'releaseChanges'>,
  targets: LinkTargets,
  context: SiteContent & MarkdownContext,
): Promise<Pick<MarkdownPage, 'body' | 'image'> & { problems: Problem[] }> {
  const settings = getRouteSettings(route, context.settings);
  const body = await renderPage(page.parsed, page, targets, context, page.releaseChanges);
  const image = resolvePageImage(page, targets, context);
  const { codeBlocks } = page.parsed;
  const { digest, models } = context.reference.in(route);
  const level = context.unreadApis.length > 0 ? 'ignore' : settings.checks.examples;
  const release =
    page.release && findReleaseSpecs(page.release.version, models, context.reference.everyModel);
  const cacheKey = [
    'examples',
    digest,
    models.map((api) => api.key),
    page.release?.version,
    level,
    codeBlocks,
  ];
  const examples = await context.cache.getOrCompute(cacheKey, () =>
    release
      ? { problems: checkReleaseExamples(codeBlocks, release, level), operations: [] }
      : checkExamples(codeBlocks, models, level),
  );
  const unresolvedLinks = release ? filterReleaseCalls(body.unresolvedLinks, release) : body.unresolvedLinks;
  const links = await addReferenceAnchors(unresolvedLinks, route, context);
  return {
    image: image.url,
    body: {
      ...body,
      assets: [...body.assets, ...image.assets],
      operations: [...new Set([...body.operations, ...examples.operations])],
    },
    problems: route.isRepeat
      ? []
      : [
          ...checkLinks(links, { files: context.files, settings, targets, roots: page.roots }),
          ...body.problems,
          ...image.problems,
          ...examples.problems,
        ],
  };
}

/** Gives every Markdown page its `body`: resolves its links and images, and validates its examples. */
export async function renderPages(
  content: SiteContent,
  { checkOnly = false, skipsRepeats = false }: LoadOptions,
): Promise<StageResult> {
  const context = { ...content, checkOnly };
  const getLinkTargets = createLinkTargets(content);
  const changesByPage = new Map<MarkdownPage, Partial<MarkdownPage>>();
  const defaultLocaleBodies = new Map<string, RenderedPage>();
  const problems: Problem[] = [];
  for (const route of content.routes.values()) {
    const { page } = route;
    if (!page || route.canonical || (skipsRepeats && route.isRepeat)) continue;
    const targets = getLinkTargets(route);
    const sharedBody = skipsRepeats ? defaultLocaleBodies.get(getSharedPageKey(route)) : undefined;
    if (sharedBody) {
      changesByPage.set(page, { body: sharedBody });
      const links = await addReferenceAnchors(
        retargetAnchors(sharedBody.unresolvedLinks, targets, content),
        route,
        content,
      );
      problems.push(...checkLinks(links, { ...context, targets, roots: page.roots }));
      continue;
    }
    const { body, image, problems: pageProblems } = await renderRoute(route, page, targets, context);
    changesByPage.set(page, { body, image });
    problems.push(...pageProblems);
    if (route.locale === content.locales[0]?.name && !route.isRepeat)
      defaultLocaleBodies.set(getSharedPageKey(route), body);
  }
  return { content: updatePages(content, changesByPage), problems };
}
