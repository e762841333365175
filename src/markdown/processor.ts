import type { Root } from 'mdast';
import { toHast, type Options } from 'mdast-util-to-hast';
import { unified, type PluggableList, type Plugin, type Processor } from 'unified';
import type { Node } from 'unist';
import type { VFile } from 'vfile';
import { findComments, stripComments } from './syntax/comments';
import { parseMarkdown } from './syntax/parse-markdown';

function parseWithoutComments(source: string): Root {
  const root = parseMarkdown(source);
  // Nothing can be reported from here, so a comment that never ends is left for the reader to see.
  const comments = findComments(source, root, false).filter(({ end, isLoose }) => end && isLoose);
  return comments.length ? parseWithoutComments(stripComments(source, comments)) : root;
}

const parse: Plugin = function () {
  this.parser = (source) => parseWithoutComments(source.replace(/\r\n?/g, '\n'));
};

type HtmlOptions = (file: VFile) => Options;

/** Links may use any scheme, such as `api:`. Text that is not the site's own is sanitized by a later plugin. */
const toHtmlTree: Plugin<[HtmlOptions?], Root, Node> = (options) => (root, file) =>
  toHast(root, { allowDangerousHtml: true, allowDangerousProtocol: true, ...options?.(file) }) as Node;

/** The one processor: text, Markdown's tree, `remark` plugins, HTML's tree, `rehype` plugins. */
export const createProcessor = (
  remark: PluggableList,
  rehype: PluggableList,
  options?: HtmlOptions,
): Processor => unified().use([parse, ...remark, [toHtmlTree, options], ...rehype] as PluggableList);
