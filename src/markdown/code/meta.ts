export interface CodeOptions {
  /** Without its highlight comments. */
  code: string;
  title?: string;
  firstLine?: number;
  /** The indexes of the highlighted lines. */
  highlightedLines: number[];
}

const TITLE = /(?:^|\s)title=(?:"(.*?)"|'(.*?)'|(\S+))/;
const MAGIC_COMMENT =
  /^\s*(?:\/\/|#|--|%+|;+|'|!|rem\b|\{?\s*\/\*|<!--|\(\*)\s*highlight-(next-line|start|end)\s*(?:\*\/\s*\}?|-->|\*\))?\s*$/i;

/** What a fence's meta and the comments in its code ask for. */
export function parseCodeOptions(source: string, meta: string): CodeOptions {
  const title = TITLE.exec(meta)?.slice(1).find(Boolean);
  const rest = meta.replace(TITLE, ' ');
  const numbers = /(?:^|\s)showLineNumbers(?:=(\d+))?(?!\S)/.exec(rest);
  const ranges = (/\{([\d\s,-]+)\}/.exec(rest)?.[1]?.split(',') ?? []).map((range) =>
    range.split('-').map(Number),
  );
  const lines: string[] = [];
  const highlightedLines: number[] = [];
  let isInRange = false;
  let isNext = false;
  for (const line of source.split('\n')) {
    const magic = MAGIC_COMMENT.exec(line)?.[1];
    if (magic === 'next-line') isNext = true;
    else if (magic) isInRange = magic === 'start';
    else {
      const number = lines.push(line);
      if (isInRange || isNext || ranges.some(([from = 0, to = from]) => number >= from && number <= to))
        highlightedLines.push(number - 1);
      isNext = false;
    }
  }
  return {
    code: lines.join('\n'),
    title,
    firstLine: numbers ? Number(numbers[1] ?? 1) : undefined,
    highlightedLines,
  };
}
