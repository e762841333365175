import { isDeepStrictEqual } from 'node:util';
import { checkLinks } from '../checks/links';
import { splitFrontMatter } from '../content/front-matter';
import type { MarkdownPage } from '../content/types';
import { parsePage } from '../markdown/parse';
import { renderPage } from '../markdown/render';
import { hasErrors } from '../support/problem';
import { createLinkTargets } from './link-targets';
import { addReferenceAnchors } from './render-pages';
import type { Site } from './types';

/**
 * The pages that `file` makes now that it has changed, worked out against the site as it was last read, which is far
 * quicker than reading it again. There are none if the edit needs more: front matter, code, a new image, an error.
 */
export async function previewEdit(site: Site, file: string): Promise<MarkdownPage[]> {
  const routes = [...site.routes.values()].filter(
    ({ page, canonical, kind }) => page?.file === file && !canonical && kind !== 'changelog',
  );
  if (routes.length === 0) return [];
  const context = { ...site, checkOnly: false };
  const { frontMatter, body: text } = splitFrontMatter(file, site.files.text(file), site.settings.product);
  const parsed = await parsePage(file, text, context);
  const getLinkTargets = createLinkTargets(site);
  const pages: MarkdownPage[] = [];
  for (const route of routes) {
    const page = route.page as MarkdownPage;
    if (parsed.title !== page.parsed.title || !isDeepStrictEqual(frontMatter, page.frontMatter)) continue;
    const targets = getLinkTargets(route);
    const body = await renderPage(parsed, page, targets, context);
    const broken = checkLinks(await addReferenceAnchors(body.unresolvedLinks, route, site), {
      ...context,
      targets,
      roots: page.roots,
    });
    const hasNewAsset = body.assets.some(({ path }) => !page.body.assets.some((old) => old.path === path));
    const needsMore = hasNewAsset || body.module !== undefined || page.body.module !== undefined;
    if (!needsMore && !hasErrors([...parsed.problems, ...body.problems, ...broken]))
      pages.push({ ...page, parsed, body: { ...body, assets: page.body.assets } });
  }
  return pages;
}
