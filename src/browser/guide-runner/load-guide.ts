import { numberLines } from '../../http/parse/source-text';
import type { GuideFile, GuideFileStep } from '../../site/shared/guide-file';
import { createTranslator } from '../../support/shared/translator';
import { listBaseUrlVariables } from '../../verify/shared/base-url';
import { createBuilderTranslator } from '../request-builder/english-text';
import { loadRules } from '../request-builder/load-rules';
import { loadSandbox } from '../request-builder/sandbox';
import { fetchFile } from '../url';
import type { Guide, GuideOperation, GuideStep } from './types';

/** Lines count from the start of the block. */
function toStep(
  { kind, code, options, response, operationIndex }: GuideFileStep,
  operations: GuideOperation[],
): GuideStep {
  const location = { file: '', line: 1 };
  return {
    ...location,
    kind,
    code: numberLines(code, 1),
    options: new Map(Object.entries(options)),
    response: response && {
      ...location,
      ...response,
      body: response.body === undefined ? undefined : numberLines(response.body, 1),
    },
    operation: operations[operationIndex ?? -1],
  };
}

const fetchJson = async <Value>(path: string): Promise<Value> => (await fetchFile(path)).json();

/** Fetches the guide at `path`, and the descriptions of its APIs. `pageText` is the interface text of its page. */
export async function loadGuide(path: string, pageText: Record<string, string>): Promise<Guide> {
  const file = await fetchJson<GuideFile>(path);
  const referenceText = file.textPath ? await fetchJson<Record<string, string>>(file.textPath) : {};
  const text = { ...referenceText, ...pageText };
  const t = createBuilderTranslator(createTranslator(text));
  const operations: GuideOperation[] = [];
  // One after another, as operations of one API share their cached files.
  for (const samples of file.operations) {
    const [rules, sandbox] = await Promise.all([loadRules(samples), loadSandbox(samples)]);
    operations.push({ ...rules, samples, sandbox, t });
  }
  const apis = [...new Set(operations.map(({ sandbox }) => sandbox.api))];
  const steps = file.steps.map((step) => toStep(step, operations));
  return {
    steps,
    operations,
    apis,
    baseUrlNames: listBaseUrlVariables(steps, apis),
    isSequence: file.isSequence,
    text,
    t,
  };
}
