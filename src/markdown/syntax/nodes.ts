import type { Literal, Parent, PhrasingContent } from 'mdast';
import type { MdxJsxAttribute, MdxJsxExpressionAttribute } from 'mdast-util-mdx';
import type { Node } from 'unist';

export type Attribute = MdxJsxAttribute | MdxJsxExpressionAttribute;

/** One tag, not an element: tags are paired later, where a missing one need not stop the page. */
export interface Tag extends Node {
  type: 'tag';
  name: string;
  attributes: Attribute[];
  close: boolean;
  selfClosing: boolean;
  /** As in the source. */
  source: string;
}

/** A line that starts with `:::`. One with no `kind` closes. Its children are the title. */
export interface ColonFence extends Parent {
  type: 'colonFence';
  colons: string;
  kind: string;
  source: string;
  children: PhrasingContent[];
}

export interface Script extends Literal {
  type: 'mdxFlowExpression' | 'mdxTextExpression' | 'mdxjsEsm';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    tag: Tag;
  }
  interface BlockContentMap {
    colonFence: ColonFence;
  }
  interface RootContentMap {
    tag: Tag;
    colonFence: ColonFence;
  }
}

export const getNodeLine = (node: Node, fallback = 1): number => node.position?.start.line ?? fallback;
