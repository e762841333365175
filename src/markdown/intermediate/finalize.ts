import { formatSuggestion } from '../../support/suggest';
import { validateProps } from '../built-ins/props';
import { BUILT_INS } from '../built-ins/table';
import { BLOCK_TAGS, PHRASE_TAGS, STRUCTURE_TAGS, VOID_TAGS } from '../html-tags';
import { getIconProps } from '../icons';
import { joinText } from '../join-text';
import { expandMacro, MACROS } from '../macros/table';
import { BUILT_IN_NAMES } from '../script/built-ins';
import { reportProblem, type FileContext } from '../file-context';
import {
  getIntermediateText,
  createElement,
  listElements,
  isBlank,
  type IntermediateTree,
  type IntermediateElement,
  type IntermediateNode,
  type Marker,
} from '../intermediate-tree';

const hasTag = (
  node: IntermediateNode | undefined,
  test: (tag: string) => boolean,
): node is IntermediateElement => typeof node === 'object' && test(node.tag);
export const isBlock = (node: IntermediateNode | undefined): boolean =>
  hasTag(node, (tag) => BLOCK_TAGS.has(tag) || /^#(partial|truncate)/.test(tag));

/** Without the line ends that only lay out the source. React rejects them in a table. */
export function normalizeChildren(tag: string, children: IntermediateTree): IntermediateTree {
  const nodes = children.filter((node) => node !== '');
  const first = nodes.findIndex((node) => !isBlank(node));
  const last = nodes.findLastIndex((node) => !isBlank(node));
  const isEdge = (index: number): boolean => (index < first || index > last) && nodes[index] === '\n';
  const joined = joinText(nodes.filter((_, index) => !isEdge(index)));
  // As in HTML, the line end that follows `<pre>` is not content.
  if (tag === 'pre' && typeof joined[0] === 'string') joined[0] = joined[0].replace(/^\n/, '');
  return joined.filter(
    (node, index) =>
      !isBlank(node) ||
      !(STRUCTURE_TAGS.has(tag) || isBlock(joined[index - 1]) || isBlock(joined[index + 1])),
  );
}

/** A browser would repair these, and React would then find a page that it did not make. */
function repairNesting(parent: IntermediateElement): void {
  const { tag, children, line } = parent;
  if (PHRASE_TAGS.has(tag) || (tag === 'a' && children.length === 1)) {
    parent.children = joinText(
      children.flatMap((node, index) =>
        hasTag(node, (name) => name === 'p') ? [index ? ' ' : '', ...node.children] : [node],
      ),
    );
  }
  if (tag === 'p' && listElements(parent.children).some(isBlock)) parent.tag = 'div';
  if (VOID_TAGS.has(tag)) parent.children = [];
  if (tag === 'table' && children.some((node) => hasTag(node, (name) => name === 'tr'))) {
    const isRow = (node: IntermediateNode): boolean => hasTag(node, (name) => name === 'tr');
    parent.children = [
      ...children.filter((node) => !isRow(node)),
      createElement('tbody', line, {}, children.filter(isRow)),
    ];
  }
}

function finalizeComponent(
  source: IntermediateElement,
  typedName: string,
  context: FileContext,
): IntermediateElement {
  const entry = BUILT_INS.get(source.tag);
  if (!entry) return expandMacro(source, context) ?? source;
  const { requiredProps = {}, transform, replacedBy, iconProps = [] } = entry;
  const warn = (message: string): void => reportProblem(context, source.line, message, true);
  if (!typedName.startsWith(':::')) validateProps(source, entry).forEach(warn);
  const icon = iconProps.map((name) => source.props[name]).find(Boolean);
  const node = icon
    ? { ...source, props: { ...source.props, ...getIconProps(String(icon), source.props, warn) } }
    : source;
  const reportError = (message: string): void => reportProblem(context, node.line, message);
  // Code may give any prop, so its component does the work.
  if (node.code && !replacedBy) return node;
  for (const [name, example] of Object.entries(requiredProps)) {
    const value = node.props[name];
    if (value === undefined || (typeof value === 'object') !== example.startsWith('{'))
      reportError(`<${node.tag}> needs "${name}", as in ${name}=${example}.`);
  }
  return transform?.(node, reportError) ?? node;
}

/** As children of `<style>` or `<script>`, React would escape the quotes in a text. */
export function inlineRawText(made: IntermediateElement): IntermediateElement {
  if (!made.children.length || made.children.some((node) => typeof node !== 'string')) return made;
  const dangerouslySetInnerHTML = { __html: getIntermediateText(made.children) };
  return { ...made, props: { ...made.props, dangerouslySetInnerHTML }, children: [] };
}

/** The element that a pair of tags makes. */
export function finalizeElement(
  { name, element: start }: Marker,
  children: IntermediateTree,
  context: FileContext,
): IntermediateElement {
  const node = { ...start, children: [...start.children, ...normalizeChildren(start.tag, children)] };
  if (!node.tag) {
    const message = `Nothing defines the component <${name}>. Import it, or write \\< for a bracket that is only text.`;
    reportProblem(
      context,
      node.line,
      message + formatSuggestion(name, [...BUILT_IN_NAMES, ...MACROS.keys(), ...context.components]),
      context.isLenient,
    );
    return createElement('#group', node.line, {}, node.children);
  }
  repairNesting(node);
  if (/^(style|script)$/.test(node.tag)) return inlineRawText(node);
  return node.isCustom || context.components.includes(node.tag)
    ? node
    : finalizeComponent(node, name, context);
}
