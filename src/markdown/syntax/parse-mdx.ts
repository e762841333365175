import type { Root } from 'mdast';
import { mdxFromMarkdown } from 'mdast-util-mdx';
import { htmlFlow } from 'micromark-core-commonmark';
import { mdxjs } from 'micromark-extension-mdxjs';
import type { Code, Construct, Extension, Point, State } from 'micromark-util-types';
import { ACORN_OPTIONS, parseLeadingExpression } from '../script/acorn';
import { createColonFenceConstruct, createColonFenceBuilder } from './colon-fence';
import { createFlatTagBuilder } from './flat-tags';
import { parseMarkdown, type Dialect } from './parse-markdown';
import { addErrorRecovery } from './error-recovery';

export interface MdxParseOptions {
  source: string;
  /** A `.md` file. */
  isLenient: boolean;
  hasProduct: boolean;
  /** The offsets at which a block failed only after it had hidden some lines from lists and quotes. */
  falseStarts: Set<number>;
  /** Called for each block of imports and exports. Blocks are all read before any paragraph is. */
  onScript(wrapBlock: string, line: number): void;
  /** Why an expression that parses is still only text in braces. */
  getPlainTextReason(expression: string): string | undefined;
}

const COLON = 58;
const LESS_THAN = 60;
const BRACE = 123;
const LOWERCASE_E = 101;
const LOWERCASE_I = 105;
const HEADING_ID = /\{#[^\s{}]+\}[ \t#]*$/my;
const PRODUCT = /\{product(\.name|\.slug)?\}/y;
const COMMENT = /<!--/y;
/** Alternative text cannot hold JSX, and would lose the words in it. */
const IN_IMAGE = /(?<=(?<![\\`])!\[[^\]]{0,999})/y;
/** `</br/>` or `</a b>`, at which MDX's tree builder would throw. */
const FILLED_END_TAG = /<\s*\/(?!\s*[\p{L}\p{N}$_.:-]*\s*>)/uy;
/** What these hold is not Markdown, unless it is the template literal that MDX needs there. */
const RAW_ELEMENT = /<(script|style|pre|textarea)(\s[^>{]*)?(?<!\/)>(?!\s*(<code[^>]*>\s*)?\{\s*[`'"])/iy;

const MDX = mdxjs({ acornOptions: ACORN_OPTIONS, addResult: false });
const getMdxConstruct = (level: 'flow' | 'text', code: number): Construct =>
  [MDX[level]?.[code]].flat()[0] as Construct;

/** Tags and expressions may share a line of their own, as they may in MDX 3 and so in Docusaurus. */
const createJsxLineConstruct = (allows: (offset: number) => boolean): Construct => ({
  concrete: true,
  tokenize(effects, ok, nok) {
    // Two expressions in a row are words of a paragraph.
    const after =
      (previous: Code): State =>
      (code) =>
        (code === LESS_THAN || (code === BRACE && previous !== BRACE)) && allows(this.now().offset)
          ? getMdxConstruct('flow', code).tokenize.call(this, effects, ok, after(code))(code)
          : nok(code);
    return after(null);
  },
});

function formatSyntaxError(start: string, reason: string): string {
  const summary = reason.replace(/ \(note: .*|, expected .*| \(\d+:\d+\)/g, '');
  if (!'{<'.includes(start))
    return `This import or export is not valid JavaScript: ${summary}. Fix it, and leave a blank line after it.`;
  return `This "${start}" does not start valid MDX: ${summary}. Write \\${start} if it is only text, or put it in backticks.`;
}

function createMdxSyntax(options: MdxParseOptions, syntaxErrors: Map<number, string>): Extension {
  const { source, isLenient, hasProduct, falseStarts } = options;
  const matchesAt = (pattern: RegExp, offset: number): boolean =>
    Object.assign(pattern, { lastIndex: offset }).test(source);

  function isJsx(offset: number): boolean {
    if (matchesAt(IN_IMAGE, offset)) return false;
    if (source[offset] === '<') return !matchesAt(COMMENT, offset) && !matchesAt(FILLED_END_TAG, offset);
    if (matchesAt(HEADING_ID, offset) || (hasProduct && matchesAt(PRODUCT, offset))) return false;
    // Asked first, because MDX would search the rest of the file for a brace that makes it valid.
    const found = parseLeadingExpression(source.slice(offset + 1));
    const reason =
      'source' in found ? options.getPlainTextReason(found.source) : formatSyntaxError('{', found.error);
    if (reason) syntaxErrors.set(offset, reason);
    return !reason;
  }

  // For invalid JavaScript, acorn's error is the `cause`.
  const recordError = (error: Error, { offset }: Point): void => {
    const { message } = (error.cause ?? error) as Error;
    syntaxErrors.set(offset, formatSyntaxError(source[offset] ?? '', message));
  };
  const wrapBlock = (construct: Construct, isEsm: boolean): Construct =>
    addErrorRecovery(construct, {
      allows: (offset) => !falseStarts.has(offset),
      onMatch: (start, end) => isEsm && options.onScript(source.slice(start.offset, end.offset), start.line),
      onError(error, start, end) {
        if (isEsm) recordError(error, start);
        if (end.line > start.line && (isLenient || !isEsm)) falseStarts.add(start.offset);
      },
    });
  const wrapInline = (code: number): Construct =>
    addErrorRecovery(getMdxConstruct('text', code), { allows: isJsx, onError: recordError });
  const html = addErrorRecovery(htmlFlow, {
    allows: (offset) => matchesAt(COMMENT, offset) || (isLenient && matchesAt(RAW_ELEMENT, offset)),
  });
  // A line that fails as a block is read again as a paragraph, which finds the same error.
  const jsx = wrapBlock(createJsxLineConstruct(isJsx), false);
  const esm = wrapBlock(getMdxConstruct('flow', LOWERCASE_E), true);
  return {
    disable: { null: ['codeIndented', 'htmlFlow'] },
    flow: {
      [COLON]: createColonFenceConstruct(source),
      [LESS_THAN]: [html, jsx],
      [BRACE]: jsx,
      [LOWERCASE_E]: esm,
      [LOWERCASE_I]: esm,
    },
    text: { [LESS_THAN]: wrapInline(LESS_THAN), [BRACE]: wrapInline(BRACE) },
  };
}

/** MDX that never throws: what is not valid is read as CommonMark, and listed by offset. Adds to `falseStarts`. */
export function parseMdx(
  options: MdxParseOptions,
  ...more: Dialect[]
): { root: Root; syntaxErrors: Map<number, string> } {
  const { source } = options;
  const syntaxErrors = new Map<number, string>();
  const builders = [mdxFromMarkdown(), createFlatTagBuilder(source), createColonFenceBuilder(source)];
  return {
    root: parseMarkdown(source, { syntax: [createMdxSyntax(options, syntaxErrors)], builders }, ...more),
    syntaxErrors,
  };
}
