import type { MarkdownPage } from '../content/types';
import type { RenderContext } from '../markdown/resolve/context';
import { resolveImage } from '../markdown/resolve/links';
import type { LinkTargets, MarkdownContext } from '../markdown/types';
import type { OutputFile } from '../support/output-file';
import { createWarning, type Problem } from '../support/problem';

/** Resolves a page's front matter `image` as an image in its text is: a URL, a file beside it, or one in static/. */
export function resolvePageImage(
  page: MarkdownPage,
  targets: LinkTargets,
  context: MarkdownContext,
): { url?: string; assets: OutputFile[]; problems: Problem[] } {
  const { image } = page.frontMatter;
  if (!image) return { assets: [], problems: [] };
  const renderContext: RenderContext = {
    ...context,
    location: page,
    targets,
    anchors: [],
    headings: [],
    problems: [],
    unresolvedLinks: [],
    operations: new Set(),
    assets: new Map(),
    pending: [],
  };
  const at = { file: page.file, line: page.getLine('image') };
  const { src } = resolveImage(image, at, renderContext);
  const { problems, unresolvedLinks, assets } = renderContext;
  if (unresolvedLinks.length === 0)
    return {
      url: problems.length > 0 && assets.size === 0 ? undefined : src,
      assets: [...assets.values()],
      problems,
    };
  const message = `The image "${image}" in the front matter does not exist. Put it beside the page, or in static/ for a path that starts with /.`;
  const isIgnored = context.settings.checks.brokenImages === 'ignore';
  return { assets: [], problems: isIgnored ? [] : [createWarning(at, message)] };
}
