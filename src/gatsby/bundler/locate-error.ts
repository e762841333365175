// From a position in bundled or staged code to the file and line that the site's author wrote.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { isAbsolute, sep } from 'node:path';
import type { Location } from '../../support/problem';
import { toSiteFileName } from '../../support/site-files';
import { isThemeFile } from './css-scope';
import type { SourcePosition } from './types';

/** A piece of a staged module that was copied from a page or a partial. `start` and `end` are offsets in the module. */
export interface SourceRange extends Location {
  start: number;
  end: number;
}

/** The file that lists the source ranges of the staged module `name`. The last range is the whole module. */
export const getSourceRangesFile = (name: string): string => `${name}.ranges`;

export function applySourceMap(
  map: SourceMap,
  { line, column = 1 }: SourcePosition,
): SourcePosition | undefined {
  const entry = map.findEntry(line - 1, column - 1);
  if (!('originalSource' in entry) || !entry.originalSource) return undefined;
  return { path: entry.originalSource, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}

/** `position` as a location in the site at `root`. For a staged module, that is in the page or the partial. */
export function toSiteLocation({ path, line, column = 1 }: SourcePosition, root: string): Location {
  if (!existsSync(getSourceRangesFile(path))) return { file: toSiteFileName(root, path), line };
  const ranges = JSON.parse(readFileSync(getSourceRangesFile(path), 'utf8')) as SourceRange[];
  const text = readFileSync(path, 'utf8');
  const offset = text.split('\n', line - 1).reduce((total, { length }) => total + length + 1, column - 1);
  const range = ranges.slice(0, -1).find(({ start, end }) => start <= offset && offset < end);
  if (!range) return { file: ranges.at(-1)!.file, line: 1 };
  return { file: range.file, line: range.line + text.slice(range.start, offset).split('\n').length - 1 };
}

const STACK_FRAME = /(?:^\s*at (?:.*? \()?(?:async )?|@(?=\w+:))(.+?):(\d+):(\d+)\)?$/gm;

/**
 * The innermost frame of `stack` that is in the site's own code. `readSourceMap` is given the path or the URL of a
 * script, and returns the text of its source map if it is one of the bundle's.
 */
export function locateError(
  stack: string,
  readSourceMap: (script: string) => string | undefined,
  root: string,
): Location | undefined {
  for (const [, script = '', line, column] of stack.matchAll(STACK_FRAME)) {
    const text = readSourceMap(script);
    if (!text) continue;
    const map = new SourceMap(JSON.parse(text) as SourceMapPayload);
    const position = applySourceMap(map, { path: script, line: Number(line), column: Number(column) });
    if (!position || !isAbsolute(position.path) || !existsSync(position.path)) continue;
    if (!isThemeFile(position.path) && !position.path.includes(`${sep}node_modules${sep}`))
      return toSiteLocation(position, realpathSync(root));
  }
  return undefined;
}
