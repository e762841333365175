import { posix } from 'node:path';
import { expandProduct } from '../../config/product';
import { InputError } from '../../support/problem';
import { getOwnProperty } from '../../support/shared/own-property';
import { createIntermediateStep, reportProblem, type FileContext } from '../file-context';
import {
  createElement,
  listElements,
  type CodeSource,
  type IntermediateElement,
  type Fence,
} from '../intermediate-tree';
import { highlightCode, highlightLines } from '../highlight';
import { joinText } from '../join-text';
import type { Tree } from '../shared/tree';
import { extractExcerpt } from './excerpt';
import { stripLineRange } from './included';
import { parseFenceOptions, validateFenceOptions } from './fence-options';
import { parseCodeOptions } from './meta';

async function createLineSpans(code: string, language: string, highlightedLines: number[]): Promise<Tree> {
  const lines = (await highlightLines(code, language)) ?? code.split('\n').map((line) => [line]);
  return lines.map((tokens, index) => [
    'span',
    { className: highlightedLines.includes(index) ? 'line marked' : 'line' },
    ...joinText([...tokens, index < lines.length - 1 ? '\n' : '']),
  ]);
}

/** The code that a fence shows, and where it is written, so that a problem in it points into that file. */
function resolveCodeSource(
  fence: Fence,
  line: number,
  context: FileContext,
): { visibleCode: string; source: CodeSource } {
  const fenceOptions = parseFenceOptions(fence.meta);
  const request = fenceOptions.get('file');
  const inlineSource = { visibleCode: fence.code, source: { ...fence, file: context.file, line } };
  if (request === undefined) return inlineSource;
  if (fence.code.trim()) {
    if (!context.hasPlugins)
      reportProblem(
        context,
        line,
        `This block has code of its own, so ${request} is not read. Empty the block, or write title="${request}".`,
        true,
      );
    return inlineSource;
  }
  const { file, text, problems = [] } = getOwnProperty(context.included, stripLineRange(request)) ?? {};
  for (const { message, severity } of problems) reportProblem(context, line, message, severity === 'warning');
  if (!file || text === undefined) return inlineSource;
  const lines = fenceOptions.get('lines') ?? (request.slice(stripLineRange(request).length + 1) || undefined);
  const language = fence.language || posix.extname(file).slice(1);
  try {
    const excerpt = extractExcerpt(text, { file, language, lines, region: fenceOptions.get('region') });
    const source = { ...fence, language, code: excerpt.paddedCode, file, line: excerpt.line - 1 };
    return { visibleCode: excerpt.code, source };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reportProblem(context, line, error.message);
    return inlineSource;
  }
}

async function renderCodeBlock(
  block: IntermediateElement,
  fence: Fence,
  context: FileContext,
): Promise<void> {
  for (const message of validateFenceOptions(fence.meta, context.hasPlugins))
    reportProblem(context, block.line, message, true);
  const { visibleCode, source } = resolveCodeSource(fence, block.line, context);
  const { language, meta } = source;
  if (language === 'mermaid')
    return void Object.assign(block, createElement('Mermaid', block.line, { value: visibleCode }));
  block.source = source;
  const { code, title, firstLine, highlightedLines } = parseCodeOptions(visibleCode, meta);
  const fenceOptions = parseFenceOptions(meta);
  block.props = {
    language: language || 'text',
    firstLine,
    wrap: fenceOptions.has('wrap') || undefined,
    title: block.props.title || (title && expandProduct(title, context.product)),
  };
  if (fenceOptions.has('samples')) block.request = { ...source, code };
  // Lines get elements of their own only where they are numbered or highlighted.
  const hasLines = highlightedLines.length > 0 || firstLine !== undefined;
  if (context.checkOnly) block.tree = [code];
  else if (hasLines || !block.tree)
    block.tree = await (hasLines
      ? createLineSpans(code, language, highlightedLines)
      : highlightCode(code, language));
}

/** Applies each fence's options, highlights its code, and records it for the example checks. */
export const renderCodeBlocks = createIntermediateStep(async (context) => {
  for (const block of listElements(context.nodes)) {
    if (block.fence) await renderCodeBlock(block, block.fence, context);
    delete block.fence;
  }
});
