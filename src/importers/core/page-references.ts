import type { Node, Parent } from 'unist';
import { visit } from 'unist-util-visit';
import { findFrontMatter } from '../../markdown/front-matter-block';
import { parseMdx } from '../../markdown/syntax/parse-mdx';
import { applyEdits, type Edit } from './script-imports';

/** Rewrites each part of a page that can refer to another file. */
export interface PageRewriter {
  /** `code` is always a complete script. */
  rewriteScript(code: string): string;
  rewriteUrl(url: string): string;
}

const DESTINATION = /^(\][(:]\s*)(?:<([^>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))/;
const CSS_LINK = /(url\(\s*['"]?|@import\s+['"]|\bfrom\s+['"])([^'")\n]+)/g;

function rewriteLink(raw: string, offset: number, { rewriteUrl }: PageRewriter): string {
  const changed = raw
    .slice(offset)
    .replace(DESTINATION, (_, start: string, bracketed?: string, bare?: string) =>
      bracketed ? `${start}<${rewriteUrl(bracketed)}>` : start + rewriteUrl(bare ?? ''),
    );
  return raw.slice(0, offset) + changed;
}

/** Wraps a tag or an expression so that it parses as a script, rewrites it, and unwraps it. */
function rewriteAsScript(
  raw: string,
  before: string,
  after: string,
  { rewriteScript }: PageRewriter,
): string {
  return rewriteScript(before + raw + after).slice(before.length, -after.length || undefined);
}

function rewriteNode(node: Node, raw: string, rewriter: PageRewriter): string {
  const { type, lang, name, close, selfClosing } = node as Node & Record<string, unknown>;
  if (type === 'mdxjsEsm') return rewriter.rewriteScript(raw);
  if (/^mdx\w+Expression$/.test(type)) return rewriteAsScript(raw, '<>', '</>', rewriter);
  if (type === 'tag' && !close)
    return rewriteAsScript(raw, '', selfClosing ? '' : `</${name ?? ''}>`, rewriter);
  if (type !== 'code' || lang !== 'mdx-code-block') return raw;
  return raw.replace(
    /^(.*\n)([^]*)(\n.*)$/,
    (_, open, inner: string, end) => open + mapBody(inner, rewriter) + end,
  );
}

function mapBody(source: string, rewriter: PageRewriter): string {
  const parseOptions = { source, isLenient: true, hasProduct: false, falseStarts: new Set<number>() };
  const parseSource = (): Node =>
    parseMdx({ ...parseOptions, onScript() {}, getPlainTextReason: () => undefined }).root;
  let root = parseSource();
  if (parseOptions.falseStarts.size > 0) root = parseSource();
  const edits: Edit[] = [];
  visit(root, (node) => {
    const end = node.position?.end.offset;
    // A link's text may contain an image, so only the part after the text is rewritten.
    const from =
      (node.type === 'link' && (node as Parent).children.at(-1)?.position?.end) || node.position?.start;
    if (from?.offset === undefined || end === undefined) return;
    const raw = source.slice(from.offset, end);
    const offset =
      node.type === 'definition'
        ? raw.indexOf(']:')
        : /^(link|image)$/.test(node.type)
          ? raw.lastIndexOf('](')
          : -1;
    const text = offset < 0 ? rewriteNode(node, raw, rewriter) : rewriteLink(raw, offset, rewriter);
    if (text !== raw) edits.push({ start: from.offset, end, text });
  });
  return applyEdits(source, edits);
}

/** The length of a page's front matter. */
export function getFrontMatterLength(page: string): number {
  const { body } = findFrontMatter(page);
  const lines = body === page ? 0 : body.search(/[^\n]|$/);
  return page.split('\n', lines).reduce((length, line) => length + line.length + 1, 0);
}

/** Rewrites a page's references by its syntax tree, so that text and code are preserved byte for byte. */
export function mapPage(page: string, rewriter: PageRewriter): string {
  const length = Math.min(getFrontMatterLength(page), page.length);
  return page.slice(0, length) + mapBody(page.slice(length), rewriter);
}

export const mapCssLinks = (css: string, change: (url: string) => string): string =>
  css.replace(CSS_LINK, (_, start: string, url: string) => start + change(url));
