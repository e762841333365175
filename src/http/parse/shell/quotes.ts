import { createInsertion, type Edit } from './syntax';

/** The offsets of a string's opening quote and, unless it is never closed, of its closing quote. */
export interface QuotedSpan {
  start: number;
  end?: number;
}

export interface QuoteCorrection {
  reason: string;
  edit: Edit;
}

const MAX_APOSTROPHES = 100;
const UNCLOSED = 'A quote is never closed, which is a syntax error.';
/** Inside a string that lacks its closing quote: the start of the next option or command. */
const SWALLOWED_SYNTAX =
  /(?<![ \t])[ \t]*\\\n\s*--?[A-Za-z]| --?[A-Za-z][\w-]* |(?<!\n)\n+(?:curl |export |\w+=)/;

/**
 * The offsets of the apostrophes inside JSON strings, in the single-quoted text that starts at `start`. The shell ends
 * the text at each, and with an even number of them reports no error. A splice such as `'"$ID"'` is not one.
 */
export function findLiteralApostrophes(source: string, start: number): number[] {
  const apostrophes: number[] = [];
  if (!/^\s*[{[]/.test(source.slice(start, start + 100))) return apostrophes;
  let isInString = false;
  for (let offset = start; offset < source.length && apostrophes.length < MAX_APOSTROPHES; offset++) {
    const character = source[offset];
    if (character === '\\' && source[offset + 1] !== "'") offset++;
    else if (character === '"') isInString = !isInString;
    else if (character === '\n' && isInString) return [];
    else if (character === "'") {
      const following = source.slice(offset + 1, offset + 3);
      const isSplice =
        /^([$\\`'<]|"[$'`])/.test(following) ||
        (apostrophes.length === 0 && (source[offset - 1] === '"' || /^"\w/.test(following)));
      if (!isInString || isSplice) return apostrophes;
      apostrophes.push(offset);
    }
  }
  return [];
}

/** The edits that may balance the quotes of `source`, most likely first. */
export function listQuoteCorrections(source: string, spans: QuotedSpan[]): QuoteCorrection[] {
  const close = ({ start }: QuotedSpan, offset: number): QuoteCorrection => ({
    reason: UNCLOSED,
    edit: createInsertion(offset, source[start]!),
  });
  const escape = (offset: number, text: string): QuoteCorrection => ({
    reason: 'An apostrophe is taken for a quote that is never closed, which is a syntax error.',
    edit: createInsertion(offset, text),
  });
  const isApostrophe = (offset = 0): boolean => /^\p{L}'\p{L}$/u.test(source.slice(offset - 1, offset + 2));
  const inSpans = spans.flatMap((span, index) => {
    const swallowed = SWALLOWED_SYNTAX.exec(source.slice(span.start, span.end));
    const isDoubled =
      spans[index - 1]?.end === span.start - 1 &&
      /^(['"])\1(\s|$)/.test(source.slice(span.start - 1, span.start + 2));
    return [
      ...(isDoubled
        ? [{ reason: UNCLOSED, edit: { start: span.start, end: span.start + 1, text: '' } }]
        : []),
      ...(isApostrophe(span.start) ? [escape(span.start, '\\')] : []),
      ...(isApostrophe(span.end) ? [escape(span.end!, "'\\'")] : []),
      ...(swallowed ? [close(span, span.start + swallowed.index)] : []),
    ];
  });
  const unclosed = spans.findLast(({ end }) => end === undefined)!;
  const text = source.slice(unclosed.start);
  const content = /^.\s*[{[][^]*[}\]]/.exec(text) ?? /^.*?(?= \||$)/m.exec(text)!;
  return [...inSpans, close(unclosed, unclosed.start + content[0].length), close(unclosed, source.length)];
}
