import type { Tree } from './shared/tree';

type ResolveLink = (url: string) => string | undefined;

const CODE_OR_LINK = /(`[^`\s\0](?:[^`\r\n\t\0]*[^`\s\0])?`(?!`)|(?<!!)\[[\p{L}\p{N} ]+\]\([\w:/.#-]+\))/u;
const MARKUP = /[^\p{L}\p{N}_ \n,.;:'"()/?!%=-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:\/\/|www\./iu;

/** A line that starts with anything else may be a list, a rule or code, and spaces at its end are a break. */
const NON_PROSE_LINE = /^(?![\p{L}`[])| $/mu;

/** One paragraph of words, code and links, as the parser would give it. Any other syntax gives `undefined`. */
export function parseSimpleParagraph(paragraph: string, resolveLink?: ResolveLink): Tree | undefined {
  if (NON_PROSE_LINE.test(paragraph)) return undefined;
  const nodes: Tree = [];
  for (const [index, piece] of paragraph.split(CODE_OR_LINK).entries()) {
    if (index % 2 === 0) {
      if (MARKUP.test(piece)) return undefined;
      if (piece) nodes.push(piece);
    } else if (piece.startsWith('`')) nodes.push(['code', null, piece.slice(1, -1)]);
    else {
      const [text = '', url = ''] = piece.slice(1, -1).split('](');
      const href = resolveLink?.(url) ?? url;
      // Any other URL must go through the sanitizer.
      if (!/^(\/|#|https:)/.test(href)) return undefined;
      nodes.push(['a', { href }, text]);
    }
  }
  return nodes;
}

export const splitParagraphs = (markdown: string): string[] => markdown.replace(/\n$/, '').split('\n\n');

/** Most descriptions are a few such paragraphs. A spec has thousands, and the parser takes far longer over each. */
export function parseSimpleParagraphs(markdown: string, resolveLink?: ResolveLink): Tree | undefined {
  const tree: Tree = [];
  for (const paragraph of splitParagraphs(markdown)) {
    const nodes = parseSimpleParagraph(paragraph, resolveLink);
    if (!nodes) return undefined;
    tree.push(['p', null, ...nodes]);
  }
  return tree;
}
