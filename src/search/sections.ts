import { renderDescription } from '../markdown/description';
import { getChildren, getText, type Tree } from '../markdown/shared/tree';
import type { Cache } from '../support/cache';

export interface Section {
  heading?: string;
  anchor?: string;
  /** Prose and code, one block on each line. */
  text: string;
  details: string;
}

const INLINE = new Set(
  'a abbr b code del em i InterfaceText ins kbd Link mark s small span strong sub sup u var'.split(' '),
);
const CODE = new Set(['CodeBlock', 'pre']);
const CELLS = new Set(['td', 'th']);
const UNSEARCHED = new Set(['script', 'style', 'svg', 'Head', 'Mermaid', 'DocCardList', 'CardList']);
const CELL_END = ' · ';

const normalizeWhitespace = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').replace(/ · ?$/, '').trim())
    .filter(Boolean)
    .join('\n');

/** Splits `tree` at each heading with an id. The first section is the content before any heading. */
export function splitSections(tree: Tree): [Section, ...Section[]] {
  let section: Section = { text: '', details: '' };
  const sections: [Section, ...Section[]] = [section];

  function visitNodes(nodes: Tree): void {
    for (const node of nodes) {
      if (typeof node === 'string') {
        section.text += node.replaceAll('\n', ' ');
        continue;
      }
      const [tag, props] = node;
      const children = getChildren(node);
      if (UNSEARCHED.has(tag)) continue;
      if (/^h[1-6]$/.test(tag) && typeof props?.id === 'string') {
        section = {
          heading: normalizeWhitespace(getText(children)),
          anchor: props.id,
          text: '',
          details: '',
        };
        sections.push(section);
      } else if (CODE.has(tag)) section.details += `${getText(children)}\n`;
      else if (INLINE.has(tag) && props?.role !== 'tooltip') visitNodes(children);
      else if (CELLS.has(tag)) {
        visitNodes(children);
        section.text += CELL_END;
      } else {
        section.text += `\n${typeof props?.title === 'string' ? props.title : ''}\n`;
        visitNodes(children);
        section.text += '\n';
      }
    }
  }

  visitNodes(tree);
  for (const item of sections)
    Object.assign(item, { text: normalizeWhitespace(item.text), details: normalizeWhitespace(item.details) });
  return sections;
}

export const splitDescriptionSections = (markdown: string, cache: Cache): Promise<Section[]> =>
  cache.getOrCompute(['search sections', markdown], async () =>
    // Only a link's text is searched.
    splitSections(await renderDescription(markdown, { resolveLink: () => '#' })),
  );
