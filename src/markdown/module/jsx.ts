import { getChildren, type Tree, type TreeProps } from '../shared/tree';

/** Text goes in as a string literal, so that nothing in it can be read as syntax. */
export const textToJsx = (text: string): string => `{${JSON.stringify(text)}}`;

export function elementToJsx(
  tag: string,
  props: TreeProps | null,
  children: string,
  code: string[] = [],
): string {
  const start = [tag, ...(props ? [`{...${JSON.stringify(props)}}`] : []), ...code].join(' ');
  return children ? `<${start}>${children}</${tag}>` : `<${start} />`;
}

export const treeToJsx = (tree: Tree): string =>
  tree
    .map((node) =>
      typeof node === 'string'
        ? textToJsx(node)
        : elementToJsx(node[0], node[1], treeToJsx(getChildren(node))),
    )
    .join('');
