import type { Root } from 'mdast';
import type { Plugin } from 'unified';
import { visit } from 'unist-util-visit';
import { getFileContext, reportProblem } from './file-context';
import { getNodeLine } from './syntax/nodes';

/** Renders each formula as MathML, or as its source if maths is off. */
export const renderFormulas: Plugin<[], Root> = () => async (root, file) => {
  const context = getFileContext(file);
  if (!/\$|[`~]math/.test(context.source) || context.hasMathPlugin) return;
  const temml = context.hasMath ? (await import('temml')).default : undefined;
  // What one formula defines with \gdef holds for the rest of its file.
  const macros = {};
  visit(root, (node, index, parent) => {
    const isFence = temml && node.type === 'code' && node.lang === 'math';
    if (node.type !== 'math' && node.type !== 'inlineMath' && !isFence) return;
    const { position, value } = node;
    const start = context.source.slice(position?.start.offset, position?.end.offset);
    const isBlock = node.type !== 'inlineMath';
    const displayMode = isBlock || start.startsWith('$$');
    const formulaSource = isBlock ? `$$\n${value}\n$$` : displayMode ? `$$${value}$$` : `$${value}$`;
    let html: string | undefined;
    try {
      html = temml?.renderToString(value, { displayMode, macros, throwOnError: true, maxExpand: 1000 });
    } catch (error) {
      const reason = (error as Error).message
        .replace(/^\s*(Temml )?ParseError:\s*/i, '')
        .split(/ at (position|end)|\n/)[0];
      reportProblem(
        context,
        getNodeLine(node),
        `This formula is not valid TeX: ${reason}. Fix it, or write \\$ for a dollar sign that is only text.`,
      );
    }
    const hProperties = html && {
      className: displayMode ? ['math-block'] : undefined,
      dataTex: formulaSource,
      dataMathml: html,
    };
    const data = hProperties
      ? { hName: isBlock ? 'div' : 'span', hProperties, hChildren: [] }
      : { hName: isBlock ? 'p' : 'span', hChildren: [{ type: 'text' as const, value: formulaSource }] };
    parent!.children[index!] = { type: isBlock ? 'paragraph' : 'emphasis', children: [], position, data };
  });
};
