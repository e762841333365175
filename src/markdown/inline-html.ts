import type { Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { visit } from 'unist-util-visit';
import { BLOCK_TAGS } from './html-tags';
import { createProcessor } from './processor';

const processor = createProcessor([], []);

/** One line of the site's own Markdown as markup, for a layout that has none of the components of pages. */
export function renderInlineHtml(markdown: string, resolveUrl: (url: string) => string): string {
  const root = processor.runSync(processor.parse(markdown)) as Root;
  visit(root, 'element', ({ tagName, properties, children }, index, parent) => {
    if (tagName === 'a') properties.href = resolveUrl(String(properties.href));
    // A URL that is the text of `<a>` was made a link of its own.
    const before = parent?.children[Number(index) - 1];
    if (
      !BLOCK_TAGS.has(tagName) &&
      !(tagName === 'a' && before?.type === 'raw' && /^<a\s/i.test(before.value))
    )
      return;
    parent?.children.splice(Number(index), 1, ...children);
    return ['skip', index];
  });
  return toHtml(root, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } }).trim();
}
