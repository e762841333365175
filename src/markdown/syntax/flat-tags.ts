import type { Extension, Handle } from 'mdast-util-from-markdown';
import type { Tag } from './nodes';

/** Replaces the steps of MDX's tree builder that pair tags, and that throw where they cannot. */
export function createFlatTagBuilder(source: string): Extension {
  const skip: Handle = () => undefined;
  const addTag: Handle = function (token) {
    const read = this.data.mdxJsxTag as Partial<Tag>;
    const { name = '', attributes = [], close = false, selfClosing = false } = read;
    const tagSource = source.slice(token.start.offset, token.end.offset);
    this.resume();
    this.enter({ type: 'tag', name, attributes, close, selfClosing, source: tagSource }, token);
    this.exit(token);
  };
  return {
    enter: { mdxJsxFlowTagClosingMarker: skip, mdxJsxTextTagClosingMarker: skip },
    exit: { mdxJsxFlowTag: addTag, mdxJsxTextTag: addTag },
  };
}
