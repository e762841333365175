import { getChildren, getText, type Tree, type TreeNode, type TreeProps } from '../../markdown/shared/tree';
import { expandComponents } from '../../markdown/expand-components';
import { escapeMarkup } from '../markup';

const VOID_TAGS = new Set(['area', 'br', 'col', 'hr', 'img', 'input', 'source', 'track', 'wbr']);
const URL_PROPS = ['href', 'src'];
const PLAIN_PROPS = ['alt', 'title', 'start', 'colSpan', 'rowSpan', 'width', 'height'];

/** Plain HTML, since a feed reader has none of our styles or scripts. */
export function treeToHtml(tree: Tree, toAbsoluteUrl: (href: string) => string): string {
  function renderAttributes(props: TreeProps): string {
    return [...URL_PROPS, ...PLAIN_PROPS]
      .filter((name) => ['string', 'number'].includes(typeof props[name]))
      .map((name) => {
        const value = String(props[name]);
        return ` ${name.toLowerCase()}="${escapeMarkup(URL_PROPS.includes(name) ? toAbsoluteUrl(value) : value)}"`;
      })
      .join('');
  }

  function renderNode(node: TreeNode): string {
    if (typeof node === 'string') return escapeMarkup(node);
    const tag = node[0];
    const props = node[1] ?? {};
    if (tag === 'CodeBlock') return `<pre><code>${escapeMarkup(getText([node]))}</code></pre>`;
    if (props['data-mode'] === 'dark') return '';
    if (VOID_TAGS.has(tag)) return `<${tag}${renderAttributes(props)}>`;
    const content = getChildren(node).map(renderNode).join('');
    return /^[a-z]/.test(tag) ? `<${tag}${renderAttributes(props)}>${content}</${tag}>` : content;
  }

  return expandComponents(tree).map(renderNode).join('');
}
