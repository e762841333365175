import type { Data, Parent, Root, RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import type { Plugin } from 'unified';
import type { Node } from 'unist';
import { getFileContext, reportProblem, type FileContext } from '../file-context';
import { getNodeLine, type ColonFence, type Tag } from '../syntax/nodes';

type ForeignNode = Node & { data?: Data & { directiveLabel?: boolean } } & Partial<
    Pick<MdxJsxFlowElement, 'name' | 'attributes'>
  > & { children?: ForeignNode[]; value?: string };

/** What our own steps, and the step to HTML, know. */
const KNOWN = new Set(
  `blockquote break code definition delete emphasis footnoteDefinition footnoteReference heading html image
  imageReference inlineCode link linkReference list listItem paragraph strong table tableCell tableRow text
  thematicBreak yaml toml tag colonFence mdxFlowExpression mdxTextExpression mdxjsEsm element raw comment`.split(
    /\s+/,
  ),
);

const isOnlyTree = (value: unknown): boolean => {
  const { value: source, data } = Object(value) as { value?: string; data?: { estree?: unknown } };
  return source === '' && Boolean(data?.estree);
};

function convertForeignNode(node: ForeignNode, context: FileContext): Node[] {
  const { type, name, attributes = [], children = [], position } = node;
  if ([node, ...(Array.isArray(attributes) ? attributes.map(({ value }) => value) : [])].some(isOnlyTree)) {
    const message =
      'A plugin added code as a syntax tree alone. Have it set the "value" of the node to that code.';
    reportProblem(context, getNodeLine(node), message);
    return [];
  }
  if (type === 'mdxJsxFlowElement' || type === 'mdxJsxTextElement') {
    const tag = (close: boolean, selfClosing = false): Tag => ({
      type: 'tag',
      name: name ?? '',
      source: `<${name}>`,
      close,
      selfClosing,
      position,
      attributes: close ? [] : attributes,
    });
    return children.length > 0 ? [tag(false), ...children, tag(true)] : [tag(false, true)];
  }
  if (KNOWN.has(type) || node.data?.hName || node.data?.hChildren || !position) return [node];
  const sourceText = context.source.slice(position.start.offset, position.end.offset);
  // A directive that no plugin took is an admonition, or else text such as 10:30.
  if (type !== 'containerDirective') return [{ type: 'text', value: sourceText, position } as Node];
  const label = children[0]?.data?.directiveLabel ? (children[0] as Parent) : undefined;
  const colons = /^:+/.exec(sourceText)?.[0] ?? ':::';
  const createFence = (kind: string, source: string, title: RootContent[] = []): ColonFence =>
    ({ type: 'colonFence', colons, kind, source, children: title, position }) as ColonFence;
  return [
    createFence(name ?? '', sourceText.split('\n')[0]!, label?.children),
    ...children.slice(label ? 1 : 0),
    createFence('', colons),
  ];
}

/** Turns what plugins have made into nodes of ours: whole JSX elements, and syntax that nothing has handled. */
export const convertForeignNodes = (): Plugin<[], Root> => () => (root, file) => {
  const visit = (parent: ForeignNode): ForeignNode =>
    Object.assign(
      parent,
      parent.children && {
        children: parent.children.flatMap((child) => convertForeignNode(visit(child), getFileContext(file))),
      },
    );
  visit(root);
};
