import type { PhrasingContent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { getOwnProperty } from '../../support/shared/own-property';
import { getComputedPropName } from '../built-ins/props';
import { createElement, type IntermediateElement, type IntermediateTree } from '../intermediate-tree';
import type { TreeProps } from '../shared/tree';
import { parseMarkdown, type Dialect } from '../syntax/parse-markdown';

const DISABLED_CONSTRUCTS =
  'blockQuote codeFenced codeIndented definition headingAtx htmlFlow htmlText list setextUnderline thematicBreak';
const INLINE_ONLY: Dialect = { syntax: [{ disable: { null: DISABLED_CONSTRUCTS.split(' ') } }] };
const INLINE_TAGS: Record<string, string> = { strong: 'strong', emphasis: 'em', delete: 'del' };

function convertPhrasing(
  nodes: (RootContent | PhrasingContent)[],
  line: number,
  allowsLinks: boolean,
): IntermediateTree {
  return nodes.flatMap((node): IntermediateTree => {
    if (node.type === 'inlineCode') return [createElement('code', line, {}, [node.value])];
    if (!('children' in node)) return [toString(node)];
    const children = convertPhrasing(node.children, line, allowsLinks);
    if (node.type === 'link' && allowsLinks) return [createElement('a', line, { href: node.url }, children)];
    const tag = getOwnProperty(INLINE_TAGS, node.type);
    return tag ? [createElement(tag, line, {}, children)] : children;
  });
}

/** The prop `name` as plain text, or as an expression if code computes it. Empty if the prop is absent. */
export function getPropText({ props, code, line }: IntermediateElement, name: string): IntermediateTree {
  const snippet = code?.find((candidate) => getComputedPropName(candidate) === name);
  if (snippet)
    return [{ ...createElement('#code', line), code: [{ ...snippet, parts: snippet.parts.with(0, '{(') }] }];
  const value = props[name];
  if (value === undefined || value === '') return [];
  return [typeof value === 'string' ? value : JSON.stringify(value)];
}

/** The prop `name`, parsed as inline Markdown. */
export function getPropMarkdown(
  node: IntermediateElement,
  name: string,
  allowsLinks = true,
): IntermediateTree {
  return getPropText(node, name).flatMap((part) =>
    typeof part === 'string' && /[*_`[~]/.test(part)
      ? convertPhrasing(
          parseMarkdown(part.replace(/\s+/g, ' '), INLINE_ONLY).children,
          node.line,
          allowsLinks,
        )
      : [part],
  );
}

/** An HTML element that `macros.css` styles as `part`. It is omitted if `children` is empty. */
export const createPart = (
  tag: string,
  part: string,
  line: number,
  children: IntermediateTree,
  props: TreeProps = {},
): IntermediateTree =>
  children.length > 0 ? [createElement(tag, line, { 'data-mdx': part, ...props }, children)] : [];

/** The non-empty `groups`, separated by spaces, so that exports and search see separate words. */
export const joinWithSpaces = (groups: IntermediateTree[]): IntermediateTree =>
  groups.filter((group) => group.length > 0).flatMap((group, index) => (index ? [' ', ...group] : group));
