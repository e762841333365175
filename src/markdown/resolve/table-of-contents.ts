import { createElement, type IntermediateElement } from '../intermediate-tree';
import type { Heading } from '../types';

/** Nested lists of links. A heading is under the last one before it that has a higher rank. */
export function createTableOfContents(headings: Heading[], line: number): IntermediateElement {
  const top = createElement('ul', line);
  const open: { level: number; item: IntermediateElement }[] = [];
  for (const { id, text, level } of headings) {
    const item = createElement('li', line, {}, [createElement('a', line, { href: `#${id}` }, [text])]);
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
    const parent = open.at(-1)?.item;
    const list = parent ? ((parent.children[1] ??= createElement('ul', line)) as IntermediateElement) : top;
    list.children.push(item);
    open.push({ level, item });
  }
  return headings.length > 0 ? top : createElement('#group', line);
}
