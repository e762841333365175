export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };
export type TreeProps = Record<string, Json | undefined>;

/** `[tag, React props, ...children]`. A tag that starts with a capital is a built-in component. */
export type TreeElement = [tag: string, props: TreeProps | null, ...children: TreeNode[]];
export type TreeNode = string | TreeElement;

/** Rendered Markdown as data: what page data carries, and what search and the Markdown exports are made from. */
export type Tree = TreeNode[];

export const isElement = (node: TreeNode): node is TreeElement => typeof node !== 'string';

export const getChildren = (element: TreeElement): Tree => element.slice(2) as Tree;

export const getText = (tree: Tree): string =>
  tree.map((node) => (typeof node === 'string' ? node : getText(getChildren(node)))).join('');
