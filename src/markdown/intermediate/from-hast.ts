import type { Element, Root, RootContent } from 'hast';
import type { Plugin } from 'unified';
import { expandProduct } from '../../config/product';
import { ADMONITIONS } from '../built-ins/table';
import { getHeadingLevel } from '../html-tags';
import { toReactProps } from '../react-props';
import { Scope } from '../script/scope';
import { tokenizeHtml } from '../syntax/html-tokens';
import { getNodeLine, type ColonFence, type Script, type Tag } from '../syntax/nodes';
import { getFileContext, reportProblem } from '../file-context';
import { convertComment, readExpression, formatUndefinedName } from '../script/expressions';
import { normalizeChildren, inlineRawText } from './finalize';
import { isMarker, pairTags, createParagraphs, type NodeOrMarker } from './pair-tags';
import { readTag, type ConversionContext } from './tags';
import { expandProseText } from './text';
import {
  getIntermediateText,
  createElement,
  createCodeBlock,
  toTree,
  type IntermediateTree,
  type IntermediateElement,
  type Marker,
} from '../intermediate-tree';

/** HTML as Markdown gives it, with the nodes that only this pipeline understands left in. */
type MixedNode = RootContent | Script | Tag | ColonFence;

function convertColonFence(node: ColonFence, conversion: ConversionContext): Marker {
  const line = getNodeLine(node);
  const title = normalizeChildren(
    'span',
    pairTags(
      convertNodes(node.children as MixedNode[], line, conversion),
      conversion,
      'root',
    ) as IntermediateTree,
  );
  const tag = ADMONITIONS.includes(node.kind) ? 'Admonition' : node.kind === 'code-group' ? 'CodeGroup' : '';
  const converted = createElement(tag, line, { type: node.kind });
  if (title.some((part) => typeof part !== 'string'))
    Object.assign(converted, {
      props: { ...converted.props, titled: true },
      children: [createElement('span', line, {}, title)],
    });
  else if (title.length) converted.props.title = getIntermediateText(title);
  return { role: node.kind ? 'open' : 'close', name: node.colons, source: node.source, element: converted };
}

function labelCheckbox({ children }: IntermediateElement): void {
  const [first, ...rest] = children;
  if (typeof first !== 'object') return;
  if (first.tag === 'input')
    first.props['aria-label'] = getIntermediateText(
      rest.filter((node) => typeof node === 'string' || !/^[uo]l$/.test(node.tag)),
    ).trim();
  else if (first.tag === 'p') labelCheckbox(first);
}

/** Content in which no emoji code or variable is filled in. */
const convertLiteral = (nodes: RootContent[], line: number): IntermediateTree =>
  nodes.map((node) =>
    node.type === 'element'
      ? createElement(node.tagName, line, toReactProps(node.properties), convertLiteral(node.children, line))
      : node.type === 'text'
        ? node.value
        : '',
  );

function convertElement(node: Element, line: number, conversion: ConversionContext): NodeOrMarker[] {
  const { tagName: tag } = node;
  const props = toReactProps(node.properties);
  for (const name of ['alt', 'title'])
    if (props[name]) props[name] = expandProduct(String(props[name]), conversion.product);
  const [code] = node.children;
  if (tag === 'pre' && code?.type === 'element') {
    const classes = [code.properties.className ?? []].flat().join(' ');
    const language = /\blanguage-(\S*)/.exec(classes)?.[1] ?? String(code.properties.dataLanguage ?? '');
    const content = convertLiteral(code.children, line);
    const block = createCodeBlock(
      {
        language,
        meta: String(code.data?.meta ?? ''),
        code: getIntermediateText(content).replace(/\n$/, ''),
      },
      line,
    );
    // A plugin has coloured it.
    return [content.some((part) => typeof part !== 'string') ? { ...block, tree: toTree(content) } : block];
  }
  const { 'data-mathml': mathml, ...rest } = props;
  if (mathml) return [createElement(tag, line, { ...rest, dangerouslySetInnerHTML: { __html: mathml } })];
  if (/^(style|script)$/.test(tag))
    return [inlineRawText(createElement(tag, line, props, convertLiteral(node.children, line)))];
  if (tag === 'code') return [createElement(tag, line, props, convertLiteral(node.children, line))];
  const items = convertNodes(node.children, line, conversion);
  if (tag === 'p') return createParagraphs(items, line, conversion);
  const nested = pairTags(items, conversion, 'other');
  const converted = createElement(
    tag,
    line,
    props,
    normalizeChildren(tag, nested.filter((item) => !isMarker(item)) as IntermediateTree),
  );
  // An empty id asks for a slug, which is given when the page's partials are known.
  if (getHeadingLevel(tag)) converted.props.id ??= '';
  if (tag === 'li') labelCheckbox(converted);
  // An end tag that was indented into a list closes what holds the list.
  return [converted, ...nested.filter(isMarker)];
}

/** toHast puts a line end between any two blocks, even between the parts of `<b>{name}</b>`. */
function isInsideLine(nodes: MixedNode[], index: number): boolean {
  const end = nodes[index - 1]?.position?.end;
  const start = nodes[index + 1]?.position?.start;
  return !nodes[index]?.position && !!end && end.offset === start?.offset;
}

function convertNodes(nodes: MixedNode[], parentLine: number, conversion: ConversionContext): NodeOrMarker[] {
  return nodes.flatMap((node, index): NodeOrMarker | NodeOrMarker[] => {
    const line = getNodeLine(node, parentLine);
    switch (node.type) {
      case 'text': {
        if (node.value === '\n' && isInsideLine(nodes, index)) return [];
        const { start, end } = node.position ?? {};
        return expandProseText(
          node.value,
          conversion.source.slice(start?.offset ?? 0, end?.offset ?? 0),
          conversion.product,
        );
      }
      case 'element':
        return convertElement(node, line, conversion);
      case 'tag':
        return readTag(node, conversion);
      case 'raw':
        return tokenizeHtml(node.value, line).map((token) =>
          typeof token === 'string'
            ? token
            : token.type === 'tag'
              ? readTag(token, conversion)
              : convertComment(token.value, line),
        );
      case 'colonFence':
        return convertColonFence(node, conversion);
      case 'mdxFlowExpression':
      case 'mdxTextExpression':
        return readExpression(node.value, line, conversion.scope);
      default:
        return [];
    }
  });
}

/** Pairs the tags of HTML's tree, and extracts the file's JavaScript. */
export const toIntermediateTree: Plugin<[], Root> = () => (root, file) => {
  const context = getFileContext(file);
  const nodes = root.children as MixedNode[];
  const scope = new Scope(context.file, context.product, context.literalProps);
  for (const node of nodes) if (node.type === 'mdxjsEsm') scope.add(node.value, getNodeLine(node));
  const conversion = { ...context, scope };
  for (const node of normalizeChildren(
    '#group',
    pairTags(convertNodes(nodes, 1, conversion), conversion, 'root') as IntermediateTree,
  ))
    context.nodes.push(node);
  context.imports.push(...scope.imports);
  Object.assign(context.exports, scope.exports);
  for (const { node, source, line, prefix } of scope.declarations) {
    const unknown = scope.findUndefinedName(node);
    if (unknown) reportProblem(context, line, formatUndefinedName(unknown));
    context.declarations.push(scope.createSnippet(node, source, line, [prefix, '']));
  }
};
