import type { LineProblem, SourceText } from '../source-text';
import { createInsertion, type Defect, type Edit, type Range } from './syntax';

const MAX_FIX_LENGTH = 600;

/** Encloses `range` in quotes, or if its text has some already, escapes each of `specialCharacters`. */
export function quoteRange(source: string, { start, end }: Range, specialCharacters: number[] = []): Edit[] {
  const text = source.slice(start, end);
  const quote = !/["'\\`]/.test(text) ? '"' : !/['$\\`]/.test(text) && /^[{[]/.test(text) ? "'" : undefined;
  if (quote) return [createInsertion(start, quote), createInsertion(end, quote)];
  return specialCharacters.map((offset) => createInsertion(offset, '\\'));
}

function applyEdits(source: string, range: Range, edits: Edit[]): string {
  let result = '';
  let offset = range.start;
  for (const edit of edits) {
    if (edit.start < offset || edit.end > range.end) continue;
    result += source.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + source.slice(offset, range.end);
}

const joinContinuationLines = (text: string): string =>
  text.replace(/(?<![ \t])[ \t]*\\\n[ \t]*/g, (match) => (match === '\\\n' ? '' : ' ')).trim();

function expandToLines(source: string, { start, end }: Range): Range {
  const lineEnd = source.indexOf('\n', end);
  return { start: source.slice(0, start).lastIndexOf('\n') + 1, end: lineEnd < 0 ? source.length : lineEnd };
}

/** The corrected command on one line. Of a long or multi-line command, only the line that changes first. */
function formatFix(source: string, command: Range, unsorted: Edit[]): string {
  const edits = unsorted.toSorted((a, b) => a.start - b.start || a.end - b.end).slice(0, MAX_FIX_LENGTH);
  const isInside = edits.every(({ start }) => start <= command.end + 1);
  const lastEdit = edits.at(-1)!;
  const range = {
    start: command.start,
    end: lastEdit.end > command.end ? expandToLines(source, lastEdit).end : command.end,
  };
  const corrected = joinContinuationLines(applyEdits(source, range, edits));
  if (isInside && !corrected.includes('\n') && corrected.length <= MAX_FIX_LENGTH)
    return `Write: ${corrected}`;
  const lines = new Map(edits.map((edit) => expandToLines(source, edit)).map((line) => [line.start, line]));
  const fix = [...lines.values()]
    .slice(0, 5)
    .map((line) => joinContinuationLines(applyEdits(source, line, edits)).replace(/\n\s*/g, ' '))
    .join(' … ');
  const noun = lines.size === 1 ? 'line' : 'lines';
  return `Write the ${noun} as: ${fix.length > MAX_FIX_LENGTH ? `${fix.slice(0, MAX_FIX_LENGTH)}…` : fix}`;
}

/** One problem for all `defects` of `command`: their causes, and then the corrected command. */
export function toDefectProblem({ text }: SourceText, command: Range, defects: Defect[]): LineProblem {
  const sentences = new Set(defects.flatMap(({ reason, advice }) => (advice ? [reason, advice] : [reason])));
  const edits = defects.flatMap((defect) => defect.edits);
  if (edits.length > 0) sentences.add(formatFix(text, command, edits));
  return { line: defects[0]!.line, message: [...sentences].join(' ') };
}
