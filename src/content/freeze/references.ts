import { visit } from 'unist-util-visit';
import { parseMarkdown } from '../../markdown/syntax/parse-markdown';

export interface Reference {
  /** As it is written, with any query or hash. */
  url: string;
  /** A link may name a page, a string only a file, and an import may omit the file's extension. */
  kind: 'link' | 'string' | 'import';
  line: number;
}

// Each pattern's match ends with the reference, which is its only group.
const PATTERNS: [Reference['kind'], RegExp][] = [
  ['import', /(?:\b(?:from|import|require)|@use)\s*\(?\s*["'](?:[^"'\n]*!)?(\.\.?(?:\/[^"'\n]*)?)(?=["'])/g],
  ['import', /\sfile=["']?([^\s"'@/<][^\s"']*)/g],
  ['link', /\](?:\(|:)\s*<([^<>\n]+)(?=>)/g],
  ['link', /\]\(\s*((?:[^\s()<]|\([^\s()]*\))+)/g],
  ['link', /^[ \t>]*\[(?!\^)[^\]\n]+\]:\s*([^\s<]\S*)/gm],
  ['link', /\b(?:href|to)=\{?["']([^"'\n]+)(?=["'])/g],
  ['string', /["'](\.\.?\/[^"'\n]+)(?=["'])/g],
  ['string', /(?:\burl\(\s*|^image:[ \t]*)(\.\.?\/[^\s)]+)/gm],
];

const replaceWithSpaces = (text: string): string => text.replace(/[^\n]/g, ' ');

const FILE_OPTION = /(?<=^.*\s)file=["']?[^\s"'@/<][^\s"']*/;

function keepFileOption(fence: string): string {
  const { 0: option = '', index = 0 } = FILE_OPTION.exec(fence) ?? {};
  return (
    replaceWithSpaces(fence.slice(0, index)) + option + replaceWithSpaces(fence.slice(index + option.length))
  );
}

/** Markdown with its code blanked. Indented text and HTML are not code, as in MDX. */
function maskCode(markdown: string): string {
  const tree = parseMarkdown(markdown, { syntax: [{ disable: { null: ['codeIndented', 'htmlFlow'] } }] });
  let result = '';
  visit(tree, (node) => {
    if (node.type !== 'code' && node.type !== 'inlineCode') return;
    const start = node.position?.start.offset;
    const end = node.position?.end.offset;
    const code = markdown.slice(start, end);
    const isMdx = node.type === 'code' && node.lang === 'mdx-code-block';
    result +=
      markdown.slice(result.length, start) +
      (isMdx
        ? maskCode(code.replace(/^.*|\n.*$/g, replaceWithSpaces))
        : node.type === 'code'
          ? keepFileOption(code)
          : replaceWithSpaces(code));
  });
  return result + markdown.slice(result.length);
}

/** Replaces what `rewrite` gives a new form for, and leaves every other character as it is. */
export function rewriteReferences(
  text: string,
  isMarkdown: boolean,
  rewrite: (reference: Reference) => string | undefined,
): string {
  const searched = isMarkdown ? maskCode(text) : text;
  const found = new Map<number, Omit<Reference, 'line'>>();
  for (const [kind, pattern] of PATTERNS) {
    for (const { 0: match, 1: url = '', index } of searched.matchAll(pattern)) {
      const start = index + match.length - url.length;
      if (!found.has(start)) found.set(start, { kind, url });
    }
  }
  let result = '';
  let copiedLength = 0;
  let line = 1;
  for (const [start, reference] of [...found].sort(([a], [b]) => a - b)) {
    if (start < copiedLength) continue;
    const before = text.slice(copiedLength, start);
    line += before.split('\n').length - 1;
    copiedLength = start + reference.url.length;
    result += before + (rewrite({ ...reference, line }) ?? text.slice(start, copiedLength));
  }
  return result + text.slice(copiedLength);
}
