import { parseExactJson } from '../../json-schema/exact-numbers';
import { LIMITS, SpecError, TOO_DEEP_MESSAGE } from './limits';
import type { ParsedFile, LineMap } from './parsed-file';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]\n]|[\w.+-]+/g;

interface OpenContainer {
  children: Record<string, LineMap>;
  /** The next index, in an array. */
  index?: number;
  key?: string;
  keyLine: number;
}

/** Reads JSON natively, which is many times faster than as YAML, and then finds the lines in one pass. */
export function parseJson(text: string): ParsedFile {
  const value = parseExactJson(text);
  const repeatedKeys: ParsedFile['repeatedKeys'] = [];
  const top: OpenContainer = { children: {}, index: 0, keyLine: 1 };
  const stack: OpenContainer[] = [];
  let open = top;
  let line = 1;
  for (const token of text.match(TOKEN) ?? []) {
    if (token === '\n') line++;
    else if (token === '}' || token === ']') open = stack.pop() ?? top;
    else if (open.index === undefined && open.key === undefined) {
      open.key = token.includes('\\') ? (JSON.parse(token) as string) : token.slice(1, -1);
      open.keyLine = line;
      if (open.children[open.key]) repeatedKeys.push({ key: open.key, line });
    } else {
      const lines: LineMap = { line: open.index === undefined ? open.keyLine : line };
      open.children[open.index === undefined ? (open.key as string) : open.index++] = lines;
      open.key = undefined;
      if (/^\d+\.\d*0$/.test(token)) lines.rawText = token;
      if (token !== '{' && token !== '[') continue;
      if (stack.push(open) > LIMITS.nesting) throw new SpecError(TOO_DEEP_MESSAGE, line);
      lines.children = Object.create(null) as Record<string, LineMap>;
      open = { children: lines.children, index: token === '[' ? 0 : undefined, keyLine: line };
    }
  }
  return { value, lines: top.children[0] ?? { line: 1 }, repeatedKeys };
}
