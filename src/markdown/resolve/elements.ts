import escape from 'lodash/escape';
import { getErrorCause, createWarning, type Location } from '../../support/problem';
import { isSitePath } from '../../support/shared/url';
import { BUILT_INS } from '../built-ins/table';
import { createTabs } from '../intermediate/tabs';
import { createElement, type IntermediateTree, type IntermediateElement } from '../intermediate-tree';
import { SAMPLES_GROUP } from '../shared/samples';
import type { Json } from '../shared/tree';
import { createTableOfContents } from './table-of-contents';
import type { RenderContext } from './context';
import { resolveImage, resolveLink } from './links';
import { getImageProps } from './images';

type Resolver = (
  node: IntermediateElement,
  at: Location,
  renderContext: RenderContext,
  isInLink: boolean,
) => IntermediateElement | void;

const CALL = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE) +\/\S*$/;
const ONE_MODE = /#gh-(dark|light)-mode-only$/;

const resolveLinkElement: Resolver = (node, at, renderContext, isInLink) => {
  const { href } = node.props;
  // A URL that is the text of `<a>` was made a link of its own.
  if (isInLink && node.tag === 'a') return { ...node, tag: '#group' };
  if (typeof href === 'string') Object.assign(node.props, resolveLink(href, at, renderContext));
  if (node.props.download && node.props.href) node.props.file = true;
  return node;
};

/** Adds the base URL, for an element that has no component. */
const prependBaseUrl = (url: string, { settings }: RenderContext): string =>
  isSitePath(url) ? settings.baseUrl + url.slice(1) : url;

const resolveSourceSet = (set: Json, resolve: (url: string) => string): string =>
  String(set).replace(
    /(^\s*|,\s+)(\S+?)(?=,?\s|$)/g,
    (_, separator: string, url: string) => separator + resolve(url).replaceAll(' ', '%20'),
  );

const resolveMediaElement: Resolver = ({ props }, at, renderContext) => {
  for (const name of ['src', 'poster', 'data', 'href']) {
    if (typeof props[name] === 'string')
      props[name] = prependBaseUrl(resolveLink(props[name], at, renderContext).href, renderContext);
  }
  if (props.srcSet)
    props.srcSet = resolveSourceSet(props.srcSet, (url) =>
      prependBaseUrl(resolveImage(url, at, renderContext).src, renderContext),
    );
};

const resolveImageElement: Resolver = ({ props }, at, renderContext, isInLink) => {
  if (typeof props.src !== 'string') return;
  props['data-mode'] ??= ONE_MODE.exec(props.src)?.[1];
  const { src, file } = resolveImage(props.src.replace(ONE_MODE, ''), at, renderContext);
  props.src = src;
  if (props.srcSet)
    props.srcSet = resolveSourceSet(props.srcSet, (url) => resolveImage(url, at, renderContext).src);
  if (!file || renderContext.checkOnly) return;
  renderContext.pending.push(
    getImageProps(file, props, renderContext).then(
      (found) => void Object.assign(props, found, isInLink && { zoom: undefined }),
    ),
  );
};

function resolveIconImage({ props }: IntermediateElement, at: Location, renderContext: RenderContext): void {
  const url = prependBaseUrl(resolveImage(String(props.iconSrc), at, renderContext).src, renderContext);
  props.iconSvg = `<image href="${escape(url)}" width="24" height="24"/>`;
  delete props.iconSrc;
}

const resolveInlineCode: Resolver = (node, at, renderContext, isInLink) => {
  const [text] = node.children;
  if (typeof text !== 'string' || !CALL.test(text)) return node;
  const found = renderContext.targets.operation(text);
  if (!found) return node;
  if (found instanceof Error)
    return void renderContext.unresolvedLinks.push({
      ...at,
      kind: 'call',
      call: text,
      reason: found.message,
      cause: getErrorCause(found),
    });
  renderContext.operations.add(found.key);
  return isInLink ? node : createElement('a', node.line, { href: found.path, title: found.title }, [node]);
};

const resolveEmbed: Resolver = ({ tag, props, line }, at, renderContext) => {
  const group = createElement('#group', line);
  const loadEmbed = async (): Promise<void> => {
    const found = await renderContext.targets.embed(tag, props);
    if (found instanceof Error)
      return void renderContext.unresolvedLinks.push({ ...at, kind: 'operation', reason: found.message });
    group.tree = found.tree;
    for (const key of found.operations) renderContext.operations.add(key);
  };
  renderContext.pending.push(loadEmbed());
  return group;
};

const resolveCardList: Resolver = ({ line }, _at, { targets }) =>
  createElement('CardList', line, { cards: targets.cards() as unknown as Json });

const resolveTableOfContents: Resolver = (
  { props: { minHeadingLevel = 2, maxHeadingLevel = 3 }, line },
  _at,
  { headings },
) =>
  createTableOfContents(
    headings.filter(({ level }) => level >= Number(minHeadingLevel) && level <= Number(maxHeadingLevel)),
    line,
  );

const resolveSamples: Resolver = (block, at, { targets, problems }) => {
  const found = block.request && targets.samples(block.request);
  if (found instanceof Error)
    problems.push(createWarning(at, `"samples" cannot show this in other languages. ${found.message}`));
  if (!Array.isArray(found)) return block;
  const toCodeBlock = ({ language, tree }: (typeof found)[number]): IntermediateElement =>
    tree
      ? { ...createElement('CodeBlock', block.line, { language, title: block.props.title }), tree }
      : block;
  return createTabs(
    SAMPLES_GROUP,
    found.map((sample) => [sample.label, toCodeBlock(sample)]),
  );
};

const RESOLVERS = new Map<string, Resolver>(
  Object.entries({
    a: resolveLinkElement,
    img: resolveImageElement,
    code: resolveInlineCode,
    CodeBlock: resolveSamples,
  }),
);
for (const tag of 'audio embed iframe object script source track video'.split(' '))
  RESOLVERS.set(tag, resolveMediaElement);
for (const [tag, { props, replacedBy }] of BUILT_INS) {
  if (props.includes('href')) RESOLVERS.set(tag, resolveLinkElement);
  if (replacedBy && replacedBy !== 'html')
    RESOLVERS.set(
      tag,
      { embed: resolveEmbed, cards: resolveCardList, contents: resolveTableOfContents }[replacedBy],
    );
}

/** A copy of `nodes` with its links, images and embeds resolved. `file` is the one that it was written in. */
export function resolveTree(
  nodes: IntermediateTree,
  file: string,
  renderContext: RenderContext,
  isInLink = false,
): IntermediateTree {
  return nodes.map((node) => {
    if (typeof node === 'string') return node;
    const { tag, props, line } = node;
    const isClickable = isInLink || /^(a|Link|Button|button)$/.test(tag);
    const children = resolveTree(
      node.children,
      tag === '#file' ? String(props.file) : file,
      renderContext,
      isClickable,
    );
    const copy = { ...node, props: { ...props }, children };
    if (props.iconSrc && BUILT_INS.has(tag)) resolveIconImage(copy, { file, line }, renderContext);
    return RESOLVERS.get(tag)?.(copy, { file, line }, renderContext, isInLink) ?? copy;
  });
}
