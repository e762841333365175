import { createElement, Fragment, type ElementType, type ReactElement, type ReactNode } from 'react';
import type { Tree, TreeNode } from '../../markdown/shared/tree';

export type Components = Record<string, ElementType>;

/** Each tag becomes the component of that name, or else the HTML element. */
export function renderTree(tree: Tree, components: Components): ReactElement {
  const renderNode = (node: TreeNode): ReactNode => {
    if (typeof node === 'string') return node;
    const [tag, props, ...children] = node;
    return createElement(
      Object.hasOwn(components, tag) ? (components[tag] as ElementType) : tag,
      props,
      ...children.map(renderNode),
    );
  };
  return createElement(Fragment, null, ...tree.map(renderNode));
}
