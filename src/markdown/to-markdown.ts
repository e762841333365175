import type { BlockContent, ListItem, PhrasingContent, TableRow } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { getOwnProperty } from '../support/shared/own-property';
import { isSitePath } from '../support/shared/url';
import { BLOCK_TAGS, getHeadingLevel } from './html-tags';
import { getChildren, isElement, getText, type Tree, type TreeElement, type TreeNode } from './shared/tree';
import { expandComponents } from './expand-components';

type ToAbsoluteUrl = (path: string) => string;

const INLINE_TYPES: Record<string, 'strong' | 'emphasis' | 'delete'> = {
  strong: 'strong',
  b: 'strong',
  em: 'emphasis',
  i: 'emphasis',
  del: 'delete',
  s: 'delete',
};

const isBlock = (node: TreeNode): boolean =>
  isElement(node) && (BLOCK_TAGS.has(node[0]) || getChildren(node).some(isBlock));

function toPhrasing(tree: Tree, absolute: ToAbsoluteUrl): PhrasingContent[] {
  const url = (value: unknown): string =>
    isSitePath(String(value)) ? absolute(String(value)) : String(value);
  return tree.flatMap((node): PhrasingContent[] => {
    if (!isElement(node)) return [{ type: 'text', value: node.replace(/\s*\n\s*/g, ' ') }];
    const tag = node[0];
    const props = node[1] ?? {};
    if (props['data-tex']) return [{ type: 'html', value: getText([node]) }];
    if (tag === 'code' || tag === 'CodeBlock') return [{ type: 'inlineCode', value: getText([node]) }];
    if (tag === 'br') return [{ type: 'break' }];
    if (tag === 'img')
      return props['data-mode'] === 'dark'
        ? []
        : [{ type: 'image', url: url(props.src), alt: String(props.alt ?? '') }];
    if ('data-footnote-backref' in props) return [];
    if ('data-footnote-ref' in props) return [{ type: 'text', value: ` (note ${getText([node])})` }];
    const children = toPhrasing(getChildren(node), absolute);
    const inlineType = getOwnProperty(INLINE_TYPES, tag);
    if (tag === 'a' && props.href)
      return [{ type: 'link', url: url(props.href), children } as PhrasingContent];
    if (inlineType) return [{ type: inlineType, children }];
    return BLOCK_TAGS.has(tag) ? [...children, { type: 'text', value: ' ' }] : children;
  });
}

function trimPhrasing(nodes: PhrasingContent[]): PhrasingContent[] {
  const isBlank = (node?: PhrasingContent): boolean => node?.type === 'text' && !node.value.trim();
  const kept = nodes.slice(
    nodes.findIndex((node) => !isBlank(node)),
    nodes.findLastIndex((node) => !isBlank(node)) + 1,
  );
  const first = kept[0];
  const last = kept.at(-1);
  if (first?.type === 'text') first.value = first.value.trimStart();
  if (last?.type === 'text') last.value = last.value.trimEnd();
  return kept;
}

function toTableRows(tree: Tree, absolute: ToAbsoluteUrl): TableRow[] {
  return tree.filter(isElement).flatMap((element): TableRow[] => {
    if (element[0] !== 'tr') return toTableRows(getChildren(element), absolute);
    const cells = getChildren(element).filter(isElement);
    return [
      {
        type: 'tableRow',
        children: cells.map((cell) => ({
          type: 'tableCell',
          children: trimPhrasing(toPhrasing(getChildren(cell), absolute)),
        })),
      },
    ];
  });
}

function getCheckedState(tree: Tree): boolean | undefined {
  const first = tree.find(isElement);
  if (first?.[0] === 'input') return Boolean(first[1]?.checked);
  return first && ['p', 'label'].includes(first[0]) ? getCheckedState(getChildren(first)) : undefined;
}

function toBlock(element: TreeElement, absolute: ToAbsoluteUrl): BlockContent[] {
  const tag = element[0];
  const props = element[1] ?? {};
  const children = getChildren(element);
  const depth = getHeadingLevel(tag) as 1 | 2 | 3 | 4 | 5 | 6;
  if (depth) return [{ type: 'heading', depth, children: trimPhrasing(toPhrasing(children, absolute)) }];
  if (tag === 'hr') return [{ type: 'thematicBreak' }];
  if (tag === 'blockquote') return [{ type: 'blockquote', children: toBlocks(children, absolute) }];
  if (tag === 'table')
    return [{ type: 'table' as const, children: toTableRows(children, absolute) }].filter(
      (table) => table.children.length,
    );
  if (tag === 'CodeBlock' || tag === 'pre') {
    const meta = props.title ? `title=${JSON.stringify(props.title)}` : null;
    return [{ type: 'code', lang: String(props.language ?? 'text'), meta, value: getText(children) }];
  }
  if (tag !== 'ul' && tag !== 'ol') return toBlocks(children, absolute);
  const items = children
    .filter(isElement)
    .map(getChildren)
    .map((item): ListItem => {
      const content = toBlocks(item, absolute);
      return {
        type: 'listItem',
        checked: getCheckedState(item),
        spread: content.filter(({ type }) => type !== 'list').length > 1,
        children: content,
      };
    });
  const spread = items.some((item) => item.spread);
  return [{ type: 'list', ordered: tag === 'ol', start: Number(props.start ?? 1), spread, children: items }];
}

function toBlocks(tree: Tree, absolute: ToAbsoluteUrl): BlockContent[] {
  const runs: Tree[] = [[]];
  for (const node of tree) {
    if (isBlock(node)) runs.push([node], []);
    else runs.at(-1)?.push(node);
  }
  return runs.flatMap((run, index): BlockContent[] => {
    if (index % 2) return toBlock(run[0] as TreeElement, absolute);
    const children = trimPhrasing(toPhrasing(run, absolute));
    return children.length ? [{ type: 'paragraph', children }] : [];
  });
}

/** Plain GFM with no components in it. `absoluteUrl` gets each site path, with its query and hash. */
export function treeToMarkdown(tree: Tree, absoluteUrl: ToAbsoluteUrl): string {
  const children = toBlocks(expandComponents(tree), absoluteUrl);
  return toMarkdown(
    { type: 'root', children },
    {
      bullet: '-',
      rule: '-',
      fences: true,
      listItemIndent: 'one',
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
    },
  );
}
