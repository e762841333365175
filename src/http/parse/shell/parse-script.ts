import { getLine, joinText, replaceText, sliceText, type SourceText } from '../source-text';
import { PROMPT, ShellParser } from './parser';
import { listQuoteCorrections } from './quotes';
import { createInsertion, type Command, type Script } from './syntax';

const MAX_CORRECTIONS = 8;

const isBalanced = ({ quotedSpans }: ShellParser): boolean =>
  quotedSpans.every(({ end }) => end !== undefined);

/** Parses a shell block. If a quote is never closed, it parses what the writer most likely meant, with a defect. */
export function parseScript(block: SourceText): Script {
  const isTranscript = new RegExp(`^${PROMPT.source}`, 'm').test(block.text);
  const source = replaceText(block, isTranscript ? /\r(?=\n)|^> /gm : /\r(?=\n)/g, () => '');
  const parser = new ShellParser(source, isTranscript);
  const { commands } = parser.parseCommands();
  if (isBalanced(parser)) return { source, commands };

  const corrections = listQuoteCorrections(source.text, parser.quotedSpans);
  const likeliest = [...corrections.slice(0, -2).slice(0, MAX_CORRECTIONS), ...corrections.slice(-2)];
  for (const { reason, edit } of likeliest) {
    const corrected = joinText([sliceText(source, 0, edit.start), edit.text, sliceText(source, edit.end)]);
    const defect = {
      line: getLine(source, edit.start - 1),
      reason,
      edits: [createInsertion(edit.start, '')],
    };
    const retry = new ShellParser(corrected, isTranscript, defect);
    const script = { source: corrected, commands: retry.parseCommands().commands };
    if (isBalanced(retry)) return script;
  }
  const last: Command | undefined = commands.at(-1);
  last?.defects.push({ line: last.line, reason: corrections.at(-1)!.reason, edits: [], advice: 'Close it.' });
  return { source, commands };
}
