import memoize from 'lodash/memoize.js';
import type { SiteContent } from '../content/model';
import { getBlockKind } from '../http/parse/block-kind';
import { numberLines } from '../http/parse/source-text';
import { locateModelPart } from '../openapi/model/locations';
import type { Api, ApiOperation, CodeSample } from '../openapi/model/types';
import { checkShellBlock } from '../openapi/validate/code-blocks';
import type { ExampleProblem } from '../openapi/validate/example-problem';
import { formatSignature } from '../openapi/validate/match-path';
import { getOperationName } from '../openapi/validate/messages';
import { createProblemsAtLevel, type Location, type Problem } from '../support/problem';
import type { SiteFiles } from '../support/site-files';

/** How many lines of other keys, such as `lang`, may precede a sample's first line. */
const MAX_KEY_LINES = 4;

/** The location of `sampleLine`, if the spec has the sample as a YAML block. Otherwise that of the sample. */
function locateSampleLine(at: Location, source: string, sampleLine: number, fileLines: string[]): Location {
  const firstLine = source.trimStart().split('\n', 1)[0]!.trim();
  const offset = fileLines
    .slice(at.line, at.line + MAX_KEY_LINES)
    .findIndex((line) => line.trim() === firstLine);
  return offset < 0 || !sampleLine ? at : { file: at.file, line: at.line + offset + sampleLine };
}

function checkSample({ source }: CodeSample, operation: ApiOperation, api: Api): ExampleProblem[] {
  const block = numberLines(source.trimStart(), 1);
  // A sample may first call another service, as for a token. Its host stands for the API only if no listed one does.
  const listed = checkShellBlock(block, [api], { sampleOf: operation });
  const { operations, problems } =
    listed.operations.length + listed.problems.length > 0
      ? listed
      : checkShellBlock(block, [api], { sampleOf: operation, acceptsAnyHost: true });
  const [other] = operations;
  if (!other || operations.includes(operation)) return problems;
  // A syntax error, such as a method without -X, may be why it calls another operation.
  const syntaxErrors = problems.filter(({ cause }) => !cause);
  if (syntaxErrors.length > 0) return syntaxErrors;
  return [
    {
      line: 0,
      message: `It calls ${formatSignature(other)}, not ${formatSignature(operation)}. Fix its method or URL.`,
    },
  ];
}

function checkApiSamples(api: Api, files: SiteFiles): Problem[] {
  const readLines = memoize((file: string) => (files.has(file) ? files.text(file).split('\n') : []));
  return api.operations
    .filter(({ isWebhook }) => !isWebhook)
    .flatMap((operation) =>
      operation.codeSamples
        .filter(({ language }) => getBlockKind(language) === 'shell')
        .flatMap((sample) =>
          checkSample(sample, operation, api).flatMap(({ line, message, cause }) => {
            const at = locateModelPart(api, sample) ?? operation;
            return createProblemsAtLevel(
              'warn',
              locateSampleLine(at, sample.source, line, readLines(at.file)),
              `In a code sample of ${getOperationName(operation)}: ${message}`,
              cause,
            );
          }),
        ),
    );
}

/** Checks the curl commands in `x-codeSamples`. A spec is often another team's, so these never stop a build. */
export async function checkCodeSamples({
  reference,
  settings,
  unreadApis,
  cache,
  files,
}: SiteContent): Promise<Problem[]> {
  if (settings.checks.examples === 'ignore' || unreadApis.length > 0) return [];
  const problems = reference.everyModel.map((api) =>
    cache.getOrCompute(['code samples', api.digest], () => checkApiSamples(api, files)),
  );
  return (await Promise.all(problems)).flat();
}
