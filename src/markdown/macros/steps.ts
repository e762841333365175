import {
  createElement,
  getIntermediateText,
  isBlank,
  type IntermediateElement,
  type IntermediateNode,
  type IntermediateTree,
} from '../intermediate-tree';
import type { Json } from '../shared/tree';

/** The expanded `<Step>` elements that `node` is, or that it inlines at its top level. */
function listSteps(node: IntermediateNode): IntermediateElement[] {
  if (typeof node === 'string') return [];
  if (node.step) return [node];
  return node.tag.startsWith('#') ? node.children.flatMap(listSteps) : [];
}

function applyTitleSize(item: IntermediateElement, defaultTitleSize: Json | undefined): void {
  const { id, titleSize = defaultTitleSize, hasAnchor } = item.step ?? {};
  const [first] = item.children;
  const title = typeof first === 'object' && first.props['data-mdx'] === 'title' ? first : undefined;
  if (title && /^h[2-4]$/.test(String(titleSize))) {
    title.tag = String(titleSize);
    title.props.id = id ?? (hasAnchor ? '' : undefined);
  } else {
    item.props.id = id;
    if (title && hasAnchor) item.slugSource = getIntermediateText(title.children).trim();
  }
}

/**
 * Wraps each run of `<Step>` siblings in an ordered list, at any depth. The numbering continues after other content.
 * It runs on the whole page, since a partial may supply some of the steps.
 */
export function groupSteps(nodes: IntermediateTree, parent?: IntermediateElement): IntermediateTree {
  for (const node of nodes) if (typeof node === 'object') node.children = groupSteps(node.children, node);
  if (parent?.tag.startsWith('#') || !nodes.some((node) => listSteps(node).length > 0)) return nodes;
  const grouped: IntermediateTree = [];
  let list: IntermediateElement | undefined;
  let stepCount = 0;
  for (const node of nodes) {
    const steps = listSteps(node);
    const [first] = steps;
    if (!first) {
      if (list && isBlank(node)) continue;
      list = undefined;
      grouped.push(node);
      continue;
    }
    if (!list) {
      list = createElement('ol', first.line, { start: stepCount > 0 ? stepCount + 1 : undefined });
      grouped.push(parent?.tag === 'Steps' ? list : createElement('Steps', first.line, {}, [list]));
    }
    list.children.push(node);
    stepCount += steps.length;
    for (const step of steps) applyTitleSize(step, parent?.props.titleSize);
  }
  return grouped;
}
