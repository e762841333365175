import {
  createElement,
  listElements,
  toTree,
  type IntermediateTree,
  type ExpandedFile,
} from './intermediate-tree';
import { toModule } from './module';
import type { RenderContext } from './resolve/context';
import { resolveTree } from './resolve/elements';
import { MATH_STYLESHEET } from './shared/math';
import type { Tree } from './shared/tree';
import type { LinkTargets, MarkdownContext, PageLocation, ParsedPage, RenderedPage } from './types';

/** Gives each block that a reader can run the location of its step, and publishes the steps. */
async function markRunnableBlocks(
  nodes: IntermediateTree,
  { targets, assets }: RenderContext,
): Promise<void> {
  const blocks = listElements(nodes).filter(({ source }) => source);
  const guide = await targets.guide(blocks.map(({ source }) => source!));
  if (!guide) return;
  for (const file of guide.files) assets.set(file.path, file);
  for (const [blockIndex, stepIndex] of Object.entries(guide.stepIndexes))
    blocks[Number(blockIndex)]!.props.step = [guide.path, stepIndex];
}

/** Resolves a parsed page against the site, and appends `appendix`. Its problems are those that `parsePage` could not see. */
export async function renderPage(
  { expandedFiles, anchors, headings }: ParsedPage,
  location: PageLocation,
  targets: LinkTargets,
  context: MarkdownContext,
  appendix: Tree = [],
): Promise<RenderedPage> {
  const found = { problems: [], unresolvedLinks: [], operations: new Set<string>(), assets: new Map() };
  const renderContext: RenderContext = {
    ...context,
    ...found,
    location,
    targets,
    anchors,
    headings,
    pending: [],
  };
  const page = expandedFiles[0] as ExpandedFile;
  const nodes: IntermediateTree = resolveTree(page.nodes, page.file, renderContext);
  if (!context.checkOnly) await markRunnableBlocks(nodes, renderContext);
  // Only a page with a formula loads the stylesheet and the font.
  if (context.settings.markdown.math && listElements(nodes).some(({ props }) => props['data-tex'])) {
    const href = context.settings.baseUrl + MATH_STYLESHEET.slice(1);
    nodes.unshift(createElement('Head', 1, {}, [createElement('link', 1, { rel: 'stylesheet', href })]));
  }
  nodes.push({ tag: '#group', props: {}, children: [], line: 1, tree: appendix });
  await Promise.all(renderContext.pending);
  const module = await toModule(expandedFiles, nodes, renderContext);
  const end = nodes.findIndex((node) => typeof node !== 'string' && node.tag === '#truncate');
  return {
    ...found,
    tree: toTree(nodes),
    excerpt: end < 0 ? undefined : toTree(nodes.slice(0, end)),
    module,
    operations: [...found.operations].sort(),
    assets: [...found.assets.values()],
  };
}
