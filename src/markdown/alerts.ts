import { listElements, isBlank } from './intermediate-tree';
import { createIntermediateStep } from './file-context';

const ALERT = /^\[!(note|tip|important|warning|caution)\][ \t]*(.*)\n?/i;

/** GitHub's alerts are admonitions. Text after the marker is its title, as in Obsidian. */
export const convertAlerts = createIntermediateStep(({ nodes }) => {
  for (const quote of listElements(nodes).filter(({ tag }) => tag === 'blockquote')) {
    const [first] = quote.children;
    if (typeof first !== 'object' || first.tag !== 'p' || typeof first.children[0] !== 'string') continue;
    const [text, ...rest] = first.children;
    const [marker, type, titleText = ''] = ALERT.exec(text) ?? [];
    if (!marker || !type) continue;
    const title = marker.endsWith('\n') ? titleText.trim() : '';
    const after = (title ? '' : titleText) + text.slice(marker.length);
    const isBreak = !after && typeof rest[0] === 'object' && rest[0].tag === 'br';
    first.children = [after, ...rest.slice(isBreak ? 1 : 0)].filter((node) => node !== '');
    if (first.children.every(isBlank)) quote.children.shift();
    Object.assign(quote, {
      tag: 'Admonition',
      props: { type: type.toLowerCase(), title: title || undefined },
    });
  }
});
