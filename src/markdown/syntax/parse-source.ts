import type { Root } from 'mdast';
import type { Plugin } from 'unified';
import { visit } from 'unist-util-visit';
import { getLineNumber } from '../../support/text';
import { getFileContext, reportProblem, type FileContext } from '../file-context';
import { createMathDialect } from './math-dialect';
import { getPlainTextReason } from '../script/expressions';
import { Scope } from '../script/scope';
import { findComments, stripComments, type Comment } from './comments';
import type { Dialect } from './parse-markdown';
import { parseMdx, type MdxParseOptions } from './parse-mdx';

const MAX_PASSES = 8;

/** The source with the fence lines of each `mdx-code-block` emptied, so that line numbers hold. */
function openMdxFences(source: string, root: Root): string {
  let opened = '';
  let offset = 0;
  visit(root, 'code', ({ lang, position }) => {
    if (lang !== 'mdx-code-block') return;
    const { start, end } = position ?? {};
    opened += source.slice(offset, start?.offset);
    opened += source.slice(start?.offset, end?.offset).replace(/^.*|[`~]{3,}[ \t]*$/g, '');
    offset = end?.offset ?? 0;
  });
  return opened + source.slice(offset);
}

function reportComment({ start, end, overruns }: Comment, source: string, context: FileContext): void {
  if (end && !overruns) return;
  const fix = `End it with "${source[start] === '<' ? '-->' : '*/}'}"`;
  const message = end
    ? `This comment hides everything down to line ${getLineNumber(source, end)}. ${fix} sooner, if that is not meant.`
    : `This comment never ends, so it hides the rest of the page. ${fix}, or write \\${source[start]} if it is only text.`;
  reportProblem(context, getLineNumber(source, start), message, !!end);
}

/** Parses once, and again only where a later part of the file changes how an earlier one is read. */
function parseSource(source: string, context: FileContext, dialect: Dialect): Root {
  const { file, isLenient, product } = context;
  const scope = new Scope(file, product);
  const falseStarts = new Set<number>();
  const rejected = new Set<string>();
  const options: MdxParseOptions = {
    source,
    isLenient,
    hasProduct: !!product,
    falseStarts,
    onScript: (block, line) => scope.add(block, line),
    getPlainTextReason(expression) {
      const reason = getPlainTextReason(expression, scope, isLenient);
      if (reason) rejected.add(expression);
      return reason;
    },
  };
  for (let pass = 1; ; pass++) {
    const known = falseStarts.size;
    const { root, syntaxErrors } = parseMdx(
      options,
      context.hasMathPlugin ? {} : createMathDialect(source, context.hasMath),
      dialect,
    );
    const opened = openMdxFences(source, root);
    if (opened !== source) return parseSource(opened, context, dialect);
    const comments = findComments(source, root, true);
    for (const comment of comments) reportComment(comment, source, context);
    const loose = comments.filter(({ isLoose }) => isLoose);
    if (loose.length) return parseSource(stripComments(source, loose), context, dialect);
    const definedLater = [...rejected].filter(
      (expression) => !getPlainTextReason(expression, scope, isLenient) && rejected.delete(expression),
    );
    if ((definedLater.length || falseStarts.size > known) && pass < MAX_PASSES) continue;
    for (const [offset, message] of isLenient ? [] : syntaxErrors)
      reportProblem(context, getLineNumber(source, offset), message);
    context.source = source;
    return root;
  }
}

/** Reads pages: MDX, and whatever syntax other plugins add. */
export const mdxParser: Plugin = function () {
  this.parser = (source, file) => {
    const { micromarkExtensions: syntax, fromMarkdownExtensions: builders } = this.data();
    return parseSource(source, getFileContext(file), { syntax, builders });
  };
};
