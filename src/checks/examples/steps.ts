import { parseFenceOptions } from '../../markdown/code/fence-options';
import type { CodeSource } from '../../markdown/types';
import { computeDigest } from '../../support/digest';
import { getBlockKind } from '../../http/parse/block-kind';
import { parseHttpResponse } from '../../http/parse/http-message';
import { numberLines } from '../../http/parse/source-text';
import type { SourceText } from '../../http/parse/source-text';

/** A response that a guide documents. */
export interface DocumentedResponse {
  file: string;
  line: number;
  status?: string;
  /** The operation that the block names, if it names one. */
  operation?: string;
  body?: SourceText;
}

/** A block that a reader is meant to run, and the response that the guide documents directly after it. */
export interface Step {
  file: string;
  line: number;
  /** Only `verify --run` runs a `program`. */
  kind: 'shell' | 'http' | 'program';
  code: SourceText;
  options: Map<string, string>;
  response?: DocumentedResponse;
}

export type RequestStep = Step & { kind: 'shell' | 'http' };

/** The fence options that change what a run does. */
export const RUN_OPTIONS = ['verify', 'status', 'until', 'timeout', 'nocheck'];

function parseDocumentedResponse(
  { file, line, language, meta }: CodeSource,
  code: SourceText,
): DocumentedResponse | undefined {
  const options = parseFenceOptions(meta);
  if (getBlockKind(language) === 'http') {
    const example = parseHttpResponse(code);
    return example && { ...example, file };
  }
  const isResponse = options.has('response') || /^(response|output)\b/i.test(options.get('title') ?? '');
  if (getBlockKind(language) !== 'json' || !isResponse) return undefined;
  return { file, line, status: options.get('status'), operation: options.get('response'), body: code };
}

/** The steps of a page, in the order in which the page displays them. */
export function listSteps(blocks: CodeSource[]): RequestStep[] {
  const steps: RequestStep[] = [];
  for (const block of blocks.filter(({ isHidden }) => !isHidden)) {
    const { file, line } = block;
    const kind = getBlockKind(block.language);
    const options = parseFenceOptions(block.meta);
    const code = numberLines(block.code, line + 1);
    const response = kind && parseDocumentedResponse(block, code);
    const last = steps.at(-1);
    if (response) {
      if (last && options.get('verify') !== 'skip') last.response ??= response;
    } else if (kind === 'shell' || kind === 'http') steps.push({ file, line, kind, code, options });
  }
  return steps;
}

/** Changes with what a run would send or expect, and not with the prose around it. */
export const digestSteps = (steps: Step[]): string =>
  computeDigest(
    steps.map(({ code, options, response }) => [
      code.text,
      RUN_OPTIONS.map((name) => options.get(name)),
      [response?.status, response?.operation, response?.body?.text],
    ]),
  );
