import type { Root } from 'mdast';
import type { Plugin } from 'unified';
import { visit } from 'unist-util-visit';

const ID_PATTERNS: Record<string, RegExp> = {
  text: /\s*\{#([^\s{}]+)\}$/,
  mdxTextExpression: /^\s*\/\*\s*#(\S+?)\s*\*\/\s*$/,
  html: /^<!--\s*#(\S+?)\s*-->$/,
};

/** The id that ends a heading, in braces or in a comment of either kind. It is read before a plugin can change it. */
export const extractHeadingIds: Plugin<[], Root> = () => (root) =>
  visit(root, 'heading', (heading) => {
    const last = heading.children.at(-1);
    const [whole, id] = (last && 'value' in last && ID_PATTERNS[last.type]?.exec(last.value)) || [];
    if (!whole || !last || !('value' in last)) return;
    heading.data = { ...heading.data, hProperties: { id } };
    if (last.type !== 'text' || last.value === whole) heading.children.pop();
    else last.value = last.value.slice(0, -whole.length);
    const before = heading.children.at(-1);
    if (before?.type === 'text') before.value = before.value.trimEnd();
  });
