import type { LineMap } from '../types';

/** Text from a code block, with the source line of each character. */
export interface SourceText {
  text: string;
  lines: LineMap;
}

/** A problem at a line of the file that is being checked. */
export interface LineProblem {
  line: number;
  message: string;
}

/** Attributes all of `text` to `line`. */
export const createSourceText = (text: string, line = 0): SourceText => ({ text, lines: [[0, line]] });

/** The text of a block whose first line is `firstLine`. */
export function numberLines(text: string, firstLine: number): SourceText {
  const starts = [0, ...Array.from(text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)];
  return { text, lines: starts.map((offset, index) => [offset, firstLine + index]) };
}

function findRunIndex(lines: LineMap, offset: number): number {
  let low = 0;
  let high = lines.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (lines[middle]![0] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The line of the character at `offset`, or 0 for text that has no source. */
export const getLine = ({ lines }: Pick<SourceText, 'lines'>, offset = 0): number =>
  lines[findRunIndex(lines, offset)]?.[1] ?? 0;

export function sliceText({ text, lines }: SourceText, start: number, end = text.length): SourceText {
  const runs = lines.slice(findRunIndex(lines, start), findRunIndex(lines, Math.max(start, end - 1)) + 1);
  return {
    text: text.slice(start, end),
    lines: runs.map(([offset, line]) => [Math.max(0, offset - start), line]),
  };
}

/** A plain string among `parts` continues the line of the part before it. */
export function joinText(parts: (SourceText | string)[]): SourceText {
  const joined: SourceText = { text: '', lines: [] };
  for (const part of parts) {
    for (const [offset, line] of typeof part === 'string' ? [] : part.lines)
      if (line !== joined.lines.at(-1)?.[1]) joined.lines.push([joined.text.length + offset, line]);
    joined.text += typeof part === 'string' ? part : part.text;
  }
  return joined;
}

export function splitText(source: SourceText, separator: string): SourceText[] {
  let start = 0;
  return source.text.split(separator).map(({ length }) => {
    const part = sliceText(source, start, start + length);
    start += length + separator.length;
    return part;
  });
}

/** `String.replace` for a global `pattern`, which keeps each character's line. */
export function replaceText(
  source: SourceText,
  pattern: RegExp,
  getReplacement: (match: string) => string,
): SourceText {
  const parts: SourceText[] = [];
  let start = 0;
  for (const { 0: match, index } of source.text.matchAll(pattern)) {
    parts.push(
      sliceText(source, start, index),
      createSourceText(getReplacement(match), getLine(source, index)),
    );
    start = index + match.length;
  }
  return parts.length === 0 ? source : joinText([...parts, sliceText(source, start)]);
}
