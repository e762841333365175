import omit from 'lodash/omit';
import { getChildren, type Tree, type TreeProps } from '../../markdown/shared/tree';
import type { BlogPost } from './types';

/** In a list, a post's title is an h2 and other posts share the page, so headings, ids and `#` links must change. */
function adaptForList(tree: Tree, postPath: string): Tree {
  return tree.map((node) => {
    if (typeof node === 'string') return node;
    const props: TreeProps = omit(node[1], 'id', 'aria-describedby');
    if (typeof props.href === 'string' && props.href.startsWith('#')) props.href = postPath + props.href;
    const tag = node[0].replace(/^h([1-5])$/, (_, level: string) => `h${Math.max(3, Number(level) + 1)}`);
    return [tag, Object.keys(props).length > 0 ? props : null, ...adaptForList(getChildren(node), postPath)];
  });
}

/** A post with code of its own is whole only on its own page. */
export function getExcerpt({ body, path }: BlogPost): { excerpt: Tree; truncated: boolean } {
  return {
    excerpt: adaptForList(body.excerpt ?? body.tree, path),
    truncated: body.excerpt !== undefined || body.module !== undefined,
  };
}
