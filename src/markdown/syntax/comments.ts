import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

export interface Comment {
  start: number;
  /** None, if it never ends. */
  end?: number;
  /** The parser has not taken it whole, and would show some of it. */
  isLoose: boolean;
  /** What ends it seems to belong to something else. */
  overruns?: boolean;
}

const START = /(?<!\\)(?:<!--|\{[ \t]*\/\*(?=\s|[^\s}]*\s))/g;
const ENDS = { '<': /-->/g, '{': /\*\/\s*\}/g };
const SCRIPT = /<(script|style|textarea)/iy;
/** The nodes that hold a comment whole, or in which its signs are content. */
const SPAN = /^(html|code|inlineCode|math|inlineMath|tag|definition|image|imageReference|mdx.*)$/;
/** `<!-- TODO ->` is ended by any later comment, or by an arrow in a diagram. */
const OVERRUN = /^<.*(?:[^-\n]->|-- >|--!>|[–—]>)[ \t]*\n|^<.*\n[^]*<!--|^\{.*\n[^]*\{\/\*/;

const MARGIN = /^(?:[ \t>]|(?:[-*+]|\d+[.)])(?= ))*/;

const execFrom = (pattern: RegExp, source: string, from: number): RegExpExecArray | null =>
  Object.assign(pattern, { lastIndex: from }).exec(source);

/** The comments of `source`, which was parsed into `root`. One that starts in mid-line and spans a blank line is loose. */
export function findComments(source: string, root: Root, isMdx: boolean): Comment[] {
  if (!execFrom(START, source, 0)) return [];
  const spans: { from: number; to: number; type: string }[] = [];
  visit(root, ({ type, position }) => {
    if (SPAN.test(type))
      spans.push({ from: position?.start.offset ?? 0, to: position?.end.offset ?? 0, type });
  });
  const comments: Comment[] = [];
  for (let found, offset = 0, next = 0; (found = execFrom(START, source, offset));) {
    const start = found.index;
    const kind = source[start] as keyof typeof ENDS;
    offset = start + 2;
    while ((spans[next]?.to ?? Infinity) <= start) next++;
    const around = spans.slice(next, next + 1).find(({ from }) => from <= start);
    const isInHtml = around?.type === 'html' && !execFrom(SCRIPT, source, around.from);
    const isComment = kind === '<' ? !around || isInHtml : isMdx && (!around || around.from === start);
    if (!isComment) continue;
    const closing = execFrom(ENDS[kind], source, offset);
    if (!closing) return around && kind === '{' ? comments : [...comments, { start, isLoose: true }];
    const end = closing.index + closing[0].length;
    // An expression may only start with a comment.
    if (around && kind === '{' && end !== around.to) continue;
    const text = source.slice(start, end);
    const isLoose = !around || end > around.to;
    comments.push({ start, end, isLoose, overruns: OVERRUN.test(text) });
    offset = end;
    // A fence inside it has misled the parser about all that follows.
    if (isLoose && /```|~~~/.test(text)) break;
  }
  return comments;
}

/** `source` with those comments emptied, and every line where it was. One that never ends takes the rest. */
export function stripComments(source: string, comments: Comment[]): string {
  let kept = '';
  let offset = 0;
  for (const { start, end = source.length } of comments) {
    const [, ...lines] = source.slice(start, end).split('\n');
    // What follows it stays in the quote or the list item where it began.
    const [lead = ''] = MARGIN.exec(source.slice(source.lastIndexOf('\n', start) + 1, start)) ?? [];
    const margins = lines.map(() => lead.replace(/[^>\t]/g, ' '));
    kept += source.slice(offset, start) + ['<!---->', ...margins].join('\n');
    offset = end;
  }
  return kept + source.slice(offset);
}
