import { getChildren, type Tree, type TreeElement, type TreeProps } from '../shared/tree';

/** What a component says, in plain HTML. */
export type HtmlFallback = (props: TreeProps, children: Tree) => Tree;

export const createLabel = (...nodes: Tree): TreeElement => ['p', null, ['strong', null, ...nodes]];

/** A list of one `item`. `expandComponents` merges adjacent ones. */
export const createListItemGroup = (item: TreeElement): TreeElement => ['ul', { 'data-mdx': 'items' }, item];

const createCardItem = ({ title, href }: TreeProps, text: Tree): TreeElement => [
  'li',
  null,
  href ? ['a', { href }, String(title)] : String(title),
  ...(text.length ? [': ', ...text] : []),
];

export const cardToHtml: HtmlFallback = (props, children) =>
  props.title === undefined
    ? [['div', null, ...children]]
    : [createListItemGroup(createCardItem(props, children))];

export const cardListToHtml: HtmlFallback = ({ cards: listed }) => [
  [
    'ul',
    null,
    ...(listed as TreeProps[]).map((item) =>
      createCardItem(item, item.description ? [String(item.description)] : []),
    ),
  ],
];

export const admonitionToHtml: HtmlFallback = ({ type = 'note', title, titled }, children) => {
  const kind = String(type).replace(/^./, (first) => first.toUpperCase());
  const heading = titled ? getChildren(children[0] as TreeElement) : title ? [String(title)] : [];
  const start = heading.length ? createLabel(`${kind}: `, ...heading) : createLabel(kind);
  return [['blockquote', null, start, ...children.slice(titled ? 1 : 0)]];
};
