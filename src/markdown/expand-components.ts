import { createLabel, createListItemGroup } from './built-ins/html-fallbacks';
import { BUILT_INS } from './built-ins/table';
import { getChildren, isElement, type Tree, type TreeElement, type TreeNode } from './shared/tree';

const OMITTED_TAGS = new Set(['script', 'style', 'svg']);

const isListItemGroup = (node: TreeNode | undefined): node is TreeElement =>
  typeof node === 'object' && node[1]?.['data-mdx'] === 'items';

/** Drops the space that followed an omitted icon. */
const trimStart = (tree: Tree): Tree =>
  typeof tree[0] === 'string' ? tree.with(0, tree[0].trimStart()) : tree;

/** Adjacent cards or fields become one list. */
function mergeListItemGroups(tree: Tree): Tree {
  const merged: Tree = [];
  for (const node of tree) {
    const previous = merged.at(-1);
    if (isListItemGroup(node) && isListItemGroup(previous)) previous.push(...getChildren(node));
    else merged.push(node);
  }
  return merged;
}

/** The same content in HTML elements and code blocks alone. */
export function expandComponents(tree: Tree): Tree {
  const expanded = tree.flatMap((node): Tree => {
    if (!isElement(node)) return [node];
    const [tag, props] = node;
    const tex = props?.['data-tex'];
    if (tex) return [[tag === 'div' ? 'p' : 'span', null, ['code', { 'data-tex': tex }, String(tex)]]];
    const toHtml = BUILT_INS.get(tag)?.toHtml;
    if (toHtml) return expandComponents(toHtml(props ?? {}, getChildren(node)));
    if (props?.role === 'tooltip') return [' (', ...expandComponents(getChildren(node)), ')'];
    if (props?.['data-mdx'] === 'field')
      return [createListItemGroup(['li', null, ...expandComponents(getChildren(node))])];
    if (tag === 'summary' || (props?.['data-mdx'] === 'title' && /^(p|div)$/.test(tag)))
      return [createLabel(...trimStart(expandComponents(getChildren(node))))];
    return OMITTED_TAGS.has(tag) ? [] : [[tag, props, ...expandComponents(getChildren(node))]];
  });
  return mergeListItemGroups(expanded);
}
