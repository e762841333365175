import Slugger from 'github-slugger';
import type { Element, Root, RootContent } from 'hast';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';
import type { Root as Markdown } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Plugin } from 'unified';
import { visit } from 'unist-util-visit';
import { highlightCode } from './highlight';
import { getHeadingLevel, STRUCTURE_TAGS } from './html-tags';
import { createProcessor } from './processor';
import { toReactProps } from './react-props';
import { splitParagraphs, parseSimpleParagraph, parseSimpleParagraphs } from './simple-paragraphs';
import { getText, isElement, type Tree, type TreeNode } from './shared/tree';

export interface DescriptionOptions {
  /** Where a link leads instead, if anywhere. */
  resolveLink?: (url: string) => string | undefined;
  /** The level that the highest heading gets. */
  topHeading?: number;
}

const { tagNames, attributes } = defaultSchema;
const FORMATTING_TAGS = 'abbr bdo caption cite dfn figcaption figure small time u wbr'.split(' ');

/** GitHub's rules, with more of HTML's formatting. */
const SCHEMA: Schema = {
  ...defaultSchema,
  tagNames: [...(tagNames ?? []), ...FORMATTING_TAGS],
  attributes: {
    ...attributes,
    '*': [...(attributes?.['*'] ?? []), 'ariaHidden', 'ariaLabel'],
    a: [...(attributes?.a ?? []), 'rel', 'target'],
    ol: [...(attributes?.ol ?? []), 'type'],
    code: ['className'],
  },
};

/** A tag that is not formatting, such as `<your-name>` or `<script>`, is rendered as text. */
const escapeTags = (html: string): string =>
  html.replace(/<(?!!--)\/?([^\s/<>]*)/g, (start, name: string) =>
    SCHEMA.tagNames?.includes(name.toLowerCase()) ? start : `&lt;${start.slice(1)}`,
  );

const parseRawHtml: Plugin<[], Root> = () => async (root) => {
  const found: { value: string }[] = [];
  visit(root, 'raw', (node) => void found.push(node));
  for (const node of found) node.value = escapeTags(node.value);
  return found.length ? ((await import('hast-util-raw')).raw(root) as Root) : root;
};

const adjustHeadingsAndLinks: Plugin<[], Root> = () => (root, file) => {
  const { resolveLink, topHeading = 2 } = file.data as DescriptionOptions;
  const headings: Element[] = [];
  visit(root, 'element', (element) => {
    const { tagName, properties } = element;
    if (getHeadingLevel(tagName)) headings.push(element);
    if (typeof properties.href === 'string')
      properties.href = resolveLink?.(properties.href) ?? properties.href;
    // Footnotes bring the prefix that the sanitiser is about to add.
    if (typeof properties.id === 'string') properties.id = properties.id.replace(/^user-content-/, '');
  });
  const shift = topHeading - Math.min(...headings.map(({ tagName }) => getHeadingLevel(tagName)));
  for (const heading of headings)
    heading.tagName = `h${Math.min(6, getHeadingLevel(heading.tagName) + shift)}`;
};

const processor = createProcessor(
  [],
  [parseRawHtml, adjustHeadingsAndLinks, () => (root: Root) => sanitize(root, SCHEMA)],
);

async function toTree(nodes: RootContent[], parent: string, slugger: Slugger): Promise<Tree> {
  const tree: Tree = [];
  for (const node of nodes) {
    const isLayout = node.type === 'text' && !node.value.trim() && STRUCTURE_TAGS.has(parent);
    if (node.type === 'text' && !isLayout && (parent || node.value !== '\n')) tree.push(node.value);
    if (node.type !== 'element') continue;
    const children = await toTree(node.children, node.tagName, slugger);
    const props = toReactProps({ ...node.properties, className: undefined });
    if (node.tagName === 'pre') {
      const classes = node.children.find((child) => child.type === 'element')?.properties?.className;
      const language = /language-([^,]+)/.exec(String(classes))?.[1] ?? 'text';
      tree.push([
        'CodeBlock',
        { language },
        ...(await highlightCode(getText(children).replace(/\n$/, ''), language)),
      ]);
      continue;
    }
    if (getHeadingLevel(node.tagName)) props.id = slugger.slug(getText(children));
    if (node.tagName === 'img') Object.assign(props, { alt: props.alt ?? '', loading: 'lazy' });
    tree.push([node.tagName, Object.keys(props).length ? props : null, ...children]);
  }
  return tree;
}

/** Text from a spec or a setting: CommonMark and GFM, never MDX, with nothing left in it that could run. */
export async function renderDescription(markdown: string, options: DescriptionOptions = {}): Promise<Tree> {
  const sentences = parseSimpleParagraphs(markdown, options.resolveLink);
  if (sentences) return sentences;
  const { children } = (await processor.run(processor.parse(markdown), { data: { ...options } })) as Root;
  return toTree(children, '', new Slugger());
}

const collapseWhitespace = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Each paragraph on one line, without formatting. `codeDelimiter` is written around inline code. */
function listPlainParagraphs(markdown: string, codeDelimiter: string): string[] {
  const root = processor.parse(markdown) as Markdown;
  visit(root, (node) => {
    if (node.type === 'inlineCode') node.value = codeDelimiter + node.value + codeDelimiter;
    if (node.type === 'break') Object.assign(node, { type: 'text', value: ' ' });
    if (node.type !== 'html') return;
    const kept = escapeTags(node.value)
      .replace(/<!--.*?-->/gs, '')
      .replace(/<br\b[^>]*>/gi, ' ');
    node.value = kept.replace(/<[^>]*>/g, '').replaceAll('&lt;', '<');
  });
  const texts: string[] = [];
  visit(root, ['paragraph', 'html'], (node) => {
    texts.push(collapseWhitespace(toString(node, { includeImageAlt: false })));
    return 'skip';
  });
  return texts.filter(Boolean);
}

/** The first paragraph, on one line and without formatting. */
export function toPlainText(markdown: string): string {
  const first = parseSimpleParagraph(splitParagraphs(markdown)[0] ?? '', () => '#');
  return (first && collapseWhitespace(getText(first))) || (listPlainParagraphs(markdown, '')[0] ?? '');
}

/** A line for each paragraph, with no formatting except backticks around code. */
export function toTextWithCode(markdown: string): string {
  const paragraphs = splitParagraphs(markdown).map((paragraph) => parseSimpleParagraph(paragraph, () => '#'));
  if (!paragraphs.every((nodes) => nodes !== undefined)) return listPlainParagraphs(markdown, '`').join('\n');
  const toText = (node: TreeNode): string =>
    isElement(node) && node[0] === 'code' ? `\`${getText([node])}\`` : getText([node]);
  return paragraphs.map((nodes) => collapseWhitespace(nodes.map(toText).join(''))).join('\n');
}
