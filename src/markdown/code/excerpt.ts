import { InputError } from '../../support/problem';
import { formatSuggestion } from '../../support/suggest';
import { findRegionMarkers } from './region-markers';

/** A part of a file. */
export interface Excerpt {
  code: string;
  /** `code` with a blank line for each omitted one, so that line numbers hold. */
  paddedCode: string;
  /** The number, in the file, of the first line. */
  line: number;
}

export interface ExcerptRequest {
  file: string;
  /** The fence's language, for a file whose name does not give one. */
  language: string;
  /** Such as `3-9,12`. */
  lines?: string;
  region?: string;
}

function selectRegion(lines: string[], region: string, request: ExcerptRequest): number[] {
  const markers = findRegionMarkers(lines, region, request);
  const openNames: (string | undefined)[] = [];
  const indexes: number[] = [];
  for (const index of lines.keys()) {
    const marker = markers.get(index);
    if (marker?.isStart) openNames.push(marker.name);
    // An end marker with no name, or an unknown one, ends the innermost region.
    else if (marker) openNames.splice(marker.name ? openNames.lastIndexOf(marker.name) : -1, 1);
    else if (openNames.includes(region)) indexes.push(index);
  }
  if (openNames.includes(region))
    throw new InputError(
      `${request.file} never ends the region "${region}". Add a comment "#endregion" after it.`,
    );
  const names = [...markers.values()].flatMap(({ isStart, name }) => (isStart && name ? [name] : []));
  if (names.includes(region)) return indexes;
  const fix = ` Put "#region ${region}" and "#endregion" around it, each alone in a comment of the file's language.`;
  throw new InputError(`${request.file} has no region "${region}".${formatSuggestion(region, names) || fix}`);
}

function selectRanges(lineCount: number, { file, lines = '1-' }: ExcerptRequest): number[] {
  const ranges = lines.split(',').map((range) => {
    const [, first, hyphen, last] = /^L?(\d+)(?:(-)L?(\d*))?$/.exec(range.trim()) ?? [];
    return { first: Number(first), last: Number(hyphen ? last || lineCount : first) };
  });
  if (!ranges.every(({ first, last }) => first >= 1 && first <= last && last <= lineCount))
    throw new InputError(
      `${file} has no lines ${lines}. Choose from 1 to ${lineCount}, as in lines=1-${lineCount}.`,
    );
  return Array.from({ length: lineCount }, (_, index) => index).filter((index) =>
    ranges.some(({ first, last }) => index + 1 >= first && index < last),
  );
}

/** The requested lines or region of `text`, without their common indentation. Throws an `InputError` if it has none. */
export function extractExcerpt(text: string, request: ExcerptRequest): Excerpt {
  const { file, region } = request;
  const lines = text.replace(/\n+$/, '').split('\n');
  if (request.lines !== undefined && region !== undefined)
    throw new InputError(
      `${file} is included with both lines=${request.lines} and region=${region}. Keep one.`,
    );
  const selected = new Set(
    region === undefined ? selectRanges(lines.length, request) : selectRegion(lines, region, request),
  );
  const nonBlank = [...selected].filter((index) => lines[index]!.trim());
  const firstIndex = nonBlank[0] ?? 0;
  const indent = nonBlank.reduce((minimum, index) => Math.min(minimum, lines[index]!.search(/\S/)), Infinity);
  const span = lines
    .slice(firstIndex, (nonBlank.at(-1) ?? -1) + 1)
    .map((line, offset) => (selected.has(firstIndex + offset) ? line.slice(indent) : undefined));
  return {
    code: span.filter((line) => line !== undefined).join('\n'),
    paddedCode: span.join('\n'),
    line: firstIndex + 1,
  };
}
