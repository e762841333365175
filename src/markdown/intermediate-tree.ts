import type { Location, Problem } from '../support/problem';
import { joinText } from './join-text';
import type { Json, Tree, TreeProps } from './shared/tree';

/** A page before its links are resolved. It becomes a tree, and also a module if it holds code. */
export type IntermediateTree = IntermediateNode[];
export type IntermediateNode = string | IntermediateElement;

export interface IntermediateElement {
  /**
   * An HTML tag, a built-in component or a custom one. Or else `#group` (only its children), `#code`
   * (an expression), `#truncate`, or `#partial`, whose first child is the `#file` that it inlines.
   */
  tag: string;
  props: TreeProps;
  children: IntermediateTree;
  line: number;
  /** Attributes that must be evaluated, or the expression of a `#code`. */
  code?: Snippet[];
  /** Finished content that follows `children`: highlighted code or an embed. */
  tree?: Tree;
  /** Of a `CodeBlock`, until its options are read. */
  fence?: Fence;
  /** Of a `CodeBlock`: its code and location, for the example checks. */
  source?: CodeSource;
  /** Of a `CodeBlock` that is rendered in each language. */
  request?: Fence;
  /** If it has no id, it gets the slug of this text, once the page's headings have theirs. */
  slugSource?: string;
  /** Of the `li` that a `<Step>` expands to. */
  step?: { id?: Json; titleSize?: Json; hasAnchor: boolean };
  /** Of a `#group`: it is the value of an expression that reads a partial's props. */
  isPropValue?: boolean;
  /** Set on custom components. */
  isCustom?: boolean;
  /** Of a `#partial`: the local name of its import, and then the file that was found. */
  partial?: { local: string; file?: string };
}

/** A tag or a `:::` line that waits to be paired. */
export interface Marker {
  role: 'open' | 'close' | 'whole';
  /** The tag's name as in the source, or the colons. */
  name: string;
  source: string;
  element: IntermediateElement;
}

/** JavaScript for a page's module. */
export interface Snippet {
  parts: (string | { request: string })[];
  /** The variables that it mentions, by their names in the module. */
  names: string[];
  line: number;
}

/** One name that an `import` brings in. An import for side effects has none. */
export interface Import {
  request: string;
  line: number;
  name?: string;
  /** The name in the module. */
  local?: string;
  /** `default`, `*` or the name of an export. */
  imported?: string;
}

export interface Fence {
  language: string;
  meta: string;
  code: string;
}

/** A fenced block as in the source. `line` is that of the opening fence. */
export interface CodeSource extends Fence, Location {
  /** It is in a partial that the page imports and does not display. */
  isHidden?: boolean;
}

/** The result of parsing one file. It is cached, so it depends on no other file. */
export interface ParsedFile {
  file: string;
  nodes: IntermediateTree;
  imports: Import[];
  declarations: Snippet[];
  /** The local name of each export. `default` is the layout. */
  exports: Record<string, string>;
  /** The files that its fences take their code from. */
  includes: string[];
  problems: Problem[];
}

/** A file, with the partials that it imports put where it uses them. */
export interface ExpandedFile extends ParsedFile {
  /** A partial's front matter, as YAML. */
  frontMatter: string;
  /** Set if the partial was parsed with these props as constants. */
  literalProps?: TreeProps;
  /** The file that each request for a partial names. */
  partials: Record<string, string>;
}

export const createElement = (
  tag: string,
  line: number,
  props: TreeProps = {},
  children: IntermediateTree = [],
): IntermediateElement => ({ tag, props, children, line });

export function createCodeBlock(fence: Fence, line: number): IntermediateElement {
  // The meta may touch the language, or replace it: `js{1,3}`, `title="a"`.
  const [, language = '', touching = ''] = /^([^{=]*(?=\{|$))?(.*)$/.exec(fence.language) ?? [];
  return {
    ...createElement('CodeBlock', line),
    fence: { ...fence, language, meta: `${touching} ${fence.meta}`.trim() },
  };
}

export const isBlank = (node: IntermediateNode | undefined): boolean =>
  typeof node === 'string' && !/[^ \t\n]/.test(node);

export const getIntermediateText = (nodes: IntermediateTree): string =>
  nodes
    .map((node) =>
      typeof node === 'string'
        ? node
        : node.tag === 'br'
          ? ' '
          : node.props.role === 'tooltip'
            ? ''
            : String(node.props['data-tex'] ?? getIntermediateText(node.children)),
    )
    .join('');

/** Every element at any depth, parents first. */
export function listElements(
  nodes: IntermediateTree,
  found: IntermediateElement[] = [],
): IntermediateElement[] {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    found.push(node);
    listElements(node.children, found);
  }
  return found;
}

/** `null` where there are none, which is shorter in page data. */
export function getDefinedProps(props: TreeProps): TreeProps | null {
  const entries = Object.entries(props).filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : null;
}

/** The parts of `nodes` that are data. Custom components are replaced by their children. */
export function toTree(nodes: IntermediateTree): Tree {
  return joinText(
    nodes.flatMap((node): Tree => {
      if (typeof node === 'string') return [node];
      const children = [...toTree(node.children), ...(node.tree ?? [])];
      return node.isCustom || node.tag.startsWith('#')
        ? children
        : [[node.tag, getDefinedProps(node.props), ...children]];
    }),
  );
}
