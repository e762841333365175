import Slugger from 'github-slugger';
import { BUILT_INS } from './built-ins/table';
import {
  getIntermediateText,
  createElement,
  listElements,
  type IntermediateTree,
  type IntermediateElement,
} from './intermediate-tree';
import { getHeadingLevel } from './html-tags';
import { getText } from './shared/tree';
import type { ParsedPage } from './types';

type Outline = Pick<
  ParsedPage,
  'title' | 'leadingHeading' | 'summary' | 'headings' | 'anchors' | 'wordCount'
>;

/** A badge beside a heading is no part of its name. */
const getLineText = ({ children }: IntermediateElement): string =>
  getIntermediateText(children.filter((node) => typeof node === 'string' || node.tag !== 'Badge'))
    .replace(/\s+/g, ' ')
    .trim();
/** A heading of a partial has the same id whatever the props are, as it has when code computes them. */
const getSlugText = (heading: IntermediateElement): string =>
  getLineText({
    ...heading,
    children: heading.children.filter((node) => typeof node === 'string' || !node.isPropValue),
  });
const isWrapper = ({ tag }: IntermediateElement): boolean => /^#(partial|file|group)$/.test(tag);

/** The elements that a reader sees at the top level, whichever file they came from. */
const listTopLevelElements = (nodes: IntermediateTree): IntermediateElement[] =>
  nodes.flatMap((node) =>
    typeof node === 'string' || /^(Head|style|script)$/.test(node.tag)
      ? []
      : isWrapper(node)
        ? listTopLevelElements(node.children)
        : [node],
  );

/** Chinese and Japanese have no spaces, so each character counts as a word. */
function countWords(elements: IntermediateElement[]): number {
  const text = elements.flatMap(({ children, tree = [] }) => [
    getText(tree),
    ...children.filter((child) => typeof child === 'string'),
  ]);
  return (
    text.join(' ').match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][^\s\p{sc=Han}]*/gu)
      ?.length ?? 0
  );
}

/** Whether the page's code computes a part of `heading`. `# {frontMatter.title}` is only the page's title. */
function isComputed(heading: IntermediateElement): boolean {
  const computed = listElements(heading.children).filter(({ code, isCustom }) => code || isCustom);
  const source = computed
    .map(({ tag, code }) => code?.flatMap(({ parts }) => parts).join('') ?? tag)
    .join('');
  return computed.length > 0 && (source !== '{(frontMatter.title)}' || getLineText(heading) !== '');
}

/** What the text of a heading omits: its badges, and its elements with no text, such as images and anchors. */
const listDecorations = (nodes: IntermediateTree): IntermediateElement[] =>
  nodes.flatMap((node) => {
    if (typeof node === 'string' || node.code || node.tag === 'br') return [];
    const hasText = getIntermediateText([node]).trim() !== '';
    return node.tag === 'Badge' || (!hasText && !node.tag.startsWith('#'))
      ? [node]
      : listDecorations(node.children);
  });

/** The page's header displays the text of a leading heading. The rest of it becomes the first paragraph. */
function replaceLeadingHeading(heading: IntermediateElement): void {
  const children = listDecorations(heading.children)
    .flatMap((node) => [' ', node])
    .slice(1);
  Object.assign(heading, createElement(children.length > 0 ? 'p' : '#group', heading.line, {}, children));
}

/** Takes a leading h1 out of `nodes` unless it is computed, gives headings their ids, and demotes any other h1. */
export function extractOutline(nodes: IntermediateTree): Outline {
  const all = listElements(nodes);
  const top = listTopLevelElements(nodes);
  const slugger = new Slugger();
  const anchors = all
    .flatMap(({ tag, props }) => [props.id, tag === 'a' && props.name])
    .filter(Boolean)
    .map(String);
  for (const id of anchors) slugger.occurrences[id] = 0;
  const leading = top[0]?.tag === 'h1' ? top[0] : undefined;
  const [named, tagline] = all.flatMap(
    ({ tag, props }) => BUILT_INS.get(tag)?.titleProps?.map((name) => props[name]) ?? [],
  );
  const title = leading ? getLineText(leading) : named?.toString();
  const staysInBody = leading !== undefined && isComputed(leading);
  const headings: Outline['headings'] = [];
  for (const heading of all.filter(({ tag }) => getHeadingLevel(tag))) {
    const text = getLineText(heading);
    if (heading.props.id === '')
      anchors.push((heading.props.id = slugger.slug(getSlugText(heading)) || slugger.slug('section')));
    if (heading === leading && staysInBody) continue;
    if (heading.tag === 'h1') heading.tag = 'h2';
    if (heading === leading) replaceLeadingHeading(heading);
    else if (heading.props.id)
      headings.push({ id: String(heading.props.id), text, level: getHeadingLevel(heading.tag) });
  }
  for (const { slugSource, props } of all) {
    const id = slugSource && !props.id && slugger.slug(slugSource);
    if (id) anchors.push((props.id = id));
  }
  const paragraphs = [...top, ...all].filter(({ tag, props }) => tag === 'p' && !props['data-mdx']);
  const first = paragraphs.find(getLineText);
  const summary = tagline?.toString() ?? (first ? getLineText(first) : '');
  return {
    title: title || undefined,
    leadingHeading: (leading && !staysInBody && title) || undefined,
    summary,
    headings,
    anchors,
    wordCount: countWords([createElement('', 1, {}, nodes), ...listElements(nodes)]),
  };
}
