import { getOwnProperty } from '../../support/shared/own-property';
import { BLOCK_TAGS, isHtmlTag, VOID_TAGS } from '../html-tags';
import { joinText } from '../join-text';
import { reportProblem, reportMdxProblem, type FileContext } from '../file-context';
import { finalizeElement, isBlock } from './finalize';
import {
  createElement,
  isBlank,
  type IntermediateTree,
  type IntermediateNode,
  type Marker,
} from '../intermediate-tree';

export type NodeOrMarker = IntermediateNode | Marker;

/** The open elements that a start tag ends, as in HTML. */
const IMPLIED_END_TAGS: Record<string, string[]> = {
  li: ['li', 'p'],
  dt: ['dt', 'dd', 'p'],
  dd: ['dt', 'dd', 'p'],
  td: ['td', 'th', 'p'],
  th: ['td', 'th', 'p'],
  tr: ['tr', 'td', 'th', 'p'],
  tbody: ['thead', 'tbody', 'tr', 'td', 'th'],
  option: ['option'],
  p: ['p'],
};
/** Left open, these are still markup. Any other, such as `<path>` or `<title>`, is a placeholder. */
const OFTEN_LEFT_OPEN = /^(p|li|d[ltd]|t[dhr]|thead|tbody|option|div|center|details|[uo]l|b|i|em|strong)$/;

export const isMarker = (item: NodeOrMarker): item is Marker => typeof item !== 'string' && 'role' in item;
const isFence = ({ name }: Marker): boolean => name.startsWith(':::');

/** Whether its partner may be outside the paragraph that contains it. */
const spansBlocks = ({ name, element: { tag } }: Marker): boolean =>
  name.startsWith(':::') || BLOCK_TAGS.has(tag) || (tag !== '' && /^[A-Z]/.test(name) && !isHtmlTag(tag));

const toSourceText = (marker: Marker): IntermediateNode =>
  isFence(marker) ? createElement('p', marker.element.line, {}, [marker.source]) : marker.source;

function convertUnmatchedEndTag(marker: Marker, context: FileContext): IntermediateNode {
  const {
    name,
    element: { tag, line },
  } = marker;
  if (!isFence(marker))
    reportMdxProblem(
      context,
      line,
      `</${name}> closes nothing. Add the start tag, or write \\< for a bracket that is only text.`,
    );
  return isHtmlTag(tag) ? '' : toSourceText(marker);
}

/** Makes elements of the markers in one parent. Those whose partner may be elsewhere are left in the list. */
export function pairTags(
  items: NodeOrMarker[],
  context: FileContext,
  parent: 'root' | 'paragraph' | 'other',
): NodeOrMarker[] {
  const result: NodeOrMarker[] = [];
  const open: { marker: Marker; index: number }[] = [];

  function closeElement(closer?: Marker): void {
    const { marker, index } = open.pop() as (typeof open)[number];
    const children = result
      .splice(index)
      .slice(1)
      .map((item) => (isMarker(item) ? convertUnmatchedEndTag(item, context) : item));
    if (isFence(marker) && !marker.element.tag)
      result.push(toSourceText(marker), ...children, closer ? toSourceText(closer) : '');
    else result.push(finalizeElement(marker, children, context));
  }

  function handleUnclosedTag(): void {
    const { marker, index } = open.at(-1) as (typeof open)[number];
    const { tag, props, line } = marker.element;
    if (isFence(marker)) return closeElement();
    const fix = VOID_TAGS.has(tag) ? `Write <${marker.name} />` : `Add </${marker.name}>`;
    const message = `<${marker.name}> is never closed. ${fix}, or write \\< for a bracket that is only text.`;
    if (!context.isLenient || /^[A-Z]/.test(tag)) reportProblem(context, line, message, context.isLenient);
    if (
      isHtmlTag(tag) &&
      !VOID_TAGS.has(tag) &&
      (OFTEN_LEFT_OPEN.test(tag) || (/=/.test(marker.source) && Object.keys(props).length))
    )
      return closeElement();
    open.pop();
    result[index] = marker.source;
  }

  for (const item of items) {
    if (!isMarker(item)) result.push(item);
    else if (item.role === 'whole') result.push(finalizeElement(item, [], context));
    else if (item.role === 'open') {
      const ended = context.isLenient ? getOwnProperty(IMPLIED_END_TAGS, item.element.tag) : [];
      while (ended?.includes(open.at(-1)?.marker.element.tag ?? '')) closeElement();
      open.push({ marker: item, index: result.push(item) - 1 });
    } else {
      let depth = open.findLastIndex(({ marker }) => marker.name === item.name);
      if (depth < 0 && isFence(item))
        depth = open.findLastIndex(({ marker }) => isFence(marker) && marker.name.length < item.name.length);
      if (depth < 0)
        result.push(parent !== 'root' && spansBlocks(item) ? item : convertUnmatchedEndTag(item, context));
      while (depth >= 0 && open.length > depth + 1) handleUnclosedTag();
      if (depth >= 0) closeElement(item);
    }
  }
  for (let last; (last = open.at(-1));) {
    // After words it is more likely a placeholder, as in "the <table> to read".
    const startsLine = result.slice(0, last.index).every((item) => typeof item !== 'string' || isBlank(item));
    if (parent === 'paragraph' && spansBlocks(last.marker) && startsLine) open.pop();
    else handleUnclosedTag();
  }
  return result;
}

function trimNodes(run: IntermediateTree): IntermediateTree {
  const nodes = joinText(run);
  const first = nodes[0];
  const last = nodes.length - 1;
  if (typeof first === 'string') nodes[0] = first.replace(/^[ \n]+/, '');
  if (typeof nodes[last] === 'string') nodes[last] = nodes[last].replace(/[ \n]+$/, '');
  return nodes.filter((node) => node !== '');
}

/** A paragraph, broken around the blocks that cannot be inside one. One that is only tags is no paragraph. */
export function createParagraphs(items: NodeOrMarker[], line: number, context: FileContext): NodeOrMarker[] {
  const fromMarkdown = new Set<NodeOrMarker>(
    items.filter((item) => typeof item !== 'string' && !isMarker(item) && item.tag !== '#code'),
  );
  const nested = pairTags(items, context, 'paragraph');
  const runs: NodeOrMarker[][] = [[]];
  for (const item of nested) {
    if (isMarker(item) || isBlock(item)) runs.push([item], []);
    else runs.at(-1)?.push(item);
  }
  return runs.flatMap((run, index) => {
    const isProse = run.some((item) => (typeof item === 'string' ? !isBlank(item) : fromMarkdown.has(item)));
    return index % 2 || !isProse ? run : [createElement('p', line, {}, trimNodes(run as IntermediateTree))];
  });
}
