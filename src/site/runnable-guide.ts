import { listSteps, RUN_OPTIONS, type Step } from '../checks/examples/steps';
import { getReferenceText } from '../content/interface-text';
import type { SiteContent } from '../content/model';
import type { Route } from '../content/types';
import { analyzeShell } from '../http/parse/analyze-shell';
import { parseHttpExchanges } from '../http/parse/http-message';
import type { HttpRequest } from '../http/types';
import { parseCodeOptions } from '../markdown/code/meta';
import type { CodeSource, RunnableGuide } from '../markdown/types';
import type { Api } from '../openapi/model/types';
import { canSendRequests } from '../openapi/samples/api-rules';
import { matchOperation, type OperationMatch } from '../openapi/validate/match-operation';
import { createConnectionView } from '../openapi/views/samples';
import { computeDigest } from '../support/digest';
import type { GuideFile } from './shared/guide-file';

/** The requests of `step`, or `undefined` if the interpreter cannot run it. */
function listRunnableRequests({ kind, code }: Step): HttpRequest[] | undefined {
  const analyses = kind === 'shell' ? analyzeShell(code) : [];
  const requests =
    kind === 'shell'
      ? analyses.flatMap((analysis) => analysis.requests)
      : parseHttpExchanges(code).map(({ request }) => request);
  const isRunnable =
    analyses.every(({ problem, unsupported }) => !problem && unsupported.length === 0) &&
    requests.every(({ source }) => !source?.isPartial);
  return isRunnable ? requests : undefined;
}

type GuideSteps = Pick<GuideFile, 'steps' | 'operations'> & Pick<RunnableGuide, 'stepIndexes'>;

function describeSteps(blocks: CodeSource[], apis: Api[]): GuideSteps {
  const described: GuideSteps = { steps: [], operations: [], stepIndexes: {} };
  const operationKeys: string[] = [];
  function addOperation({ api, operation }: OperationMatch): number {
    if (!operationKeys.includes(operation.key)) {
      operationKeys.push(operation.key);
      described.operations.push(createConnectionView(api, operation));
    }
    return operationKeys.indexOf(operation.key);
  }

  let blockIndex = -1;
  for (const step of listSteps(blocks)) {
    const previousIndex = blockIndex;
    // A partial that is used twice has two blocks at one location.
    blockIndex = blocks.findIndex(
      ({ file, line }, index) => index > previousIndex && file === step.file && line === step.line,
    );
    const requests = listRunnableRequests(step);
    const matches = (requests ?? [])
      .flatMap((request) => matchOperation(apis, request).matches)
      .filter(({ api, operation }) => canSendRequests(api) && !operation.isUnlisted);
    if (!requests || (requests.length > 0 && matches.length === 0)) continue;
    const [operationIndex] = matches.map(addOperation);
    if (operationIndex !== undefined) described.stepIndexes[blockIndex] = described.steps.length;
    const { response } = step;
    described.steps.push({
      kind: step.kind,
      code: parseCodeOptions(step.code.text, '').code,
      options: Object.fromEntries([...step.options].filter(([name]) => RUN_OPTIONS.includes(name))),
      response: response && {
        status: response.status,
        operation: response.operation,
        body: response.body?.text,
      },
      operationIndex,
    });
  }
  return described;
}

/** Named for its content, so that a page never runs the steps of another revision. */
function createJsonAsset(name: string, value: unknown): { path: string; content: string } {
  const content = JSON.stringify(value);
  return { path: `/_refbook/assets/${computeDigest(content)}/${name}`, content };
}

/** The files that let a reader run `blocks`, or `undefined` if none calls an API that has `sandbox` or `tryIt`. */
export async function createRunnableGuide(
  site: SiteContent,
  route: Pick<Route, 'locale' | 'version' | 'section' | 'page'>,
  blocks: CodeSource[],
): Promise<RunnableGuide | undefined> {
  const { digest, models } = site.reference.in(route);
  if (blocks.length === 0 || !models.some(canSendRequests)) return undefined;
  const cacheKey = [
    'guide',
    digest,
    models.map(({ key, settings }) => [key, settings.tryIt, settings.sandbox]),
    blocks,
  ];
  const { steps, operations, stepIndexes } = await site.cache.getOrCompute(cacheKey, () =>
    describeSteps(blocks, models),
  );
  if (operations.length === 0) return undefined;
  const text = getReferenceText(site.locales.find(({ name }) => name === route.locale)!);
  const textFile = Object.keys(text).length > 0 ? createJsonAsset('text.json', text) : undefined;
  const guide: GuideFile = {
    steps,
    operations,
    isSequence: Boolean(route.page?.frontMatter.verify),
    textPath: textFile?.path,
  };
  const guideFile = createJsonAsset('guide.json', guide);
  return { path: guideFile.path, stepIndexes, files: textFile ? [guideFile, textFile] : [guideFile] };
}
