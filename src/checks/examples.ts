import { getBlockKind } from '../http/parse/block-kind';
import { numberLines } from '../http/parse/source-text';
import { parseFenceOptions } from '../markdown/code/fence-options';
import type { CodeSource } from '../markdown/types';
import type { Api } from '../openapi/model/types';
import {
  checkHttpBlock,
  checkShellBlock,
  createOperationCheck,
  type ExampleCheck,
} from '../openapi/validate/code-blocks';
import { findOperation } from '../openapi/validate/find-operation';
import { validateRequestExample, validateResponseExample } from '../openapi/validate/json-examples';
import { createProblemsAtLevel, type Level, type Problem } from '../support/problem';

/** Checks a JSON block that has `request=` or `response=` among its fence `options`. */
function checkJsonBlock(
  { code, line, language }: CodeSource,
  options: Map<string, string>,
  apis: Api[],
): ExampleCheck | undefined {
  // A bare `response` marks a response for `verify`, and names no operation.
  const reference = options.get('request') || options.get('response');
  if (!reference) return undefined;
  const operation = findOperation(apis, reference);
  if (!operation || operation instanceof Error) {
    const message =
      operation?.message ?? `The API has no operation ${reference}. Use an operationId from the spec.`;
    return { operations: [], problems: [{ line, message }] };
  }
  const context = { operation, api: apis.find(({ key }) => operation.key.startsWith(`${key}:`))! };
  const example = {
    body: numberLines(code, line + 1),
    line,
    allowsTrailingComma: language.toLowerCase() !== 'json',
  };
  const problems = options.get('request')
    ? validateRequestExample(example, context)
    : validateResponseExample({ ...example, status: options.get('status') }, context);
  return createOperationCheck(context, line, problems);
}

function checkBlock(block: CodeSource, apis: Api[]): ExampleCheck | undefined {
  const kind = getBlockKind(block.language);
  const options = parseFenceOptions(block.meta);
  if (!kind || options.has('nocheck')) return undefined;
  if (kind === 'json') return checkJsonBlock(block, options, apis);
  return (kind === 'shell' ? checkShellBlock : checkHttpBlock)(numberLines(block.code, block.line + 1), apis);
}

/** Checks a page's requests and responses against the specs. `operations` are the keys of those that it uses. */
export function checkExamples(
  blocks: CodeSource[],
  apis: Api[],
  level: Level,
): { problems: Problem[]; operations: string[] } {
  const problems: Problem[] = [];
  const operations = new Set<string>();
  for (const block of apis.length > 0 ? blocks : []) {
    const check = checkBlock(block, apis);
    for (const { key } of check?.operations ?? []) operations.add(key);
    for (const { line, message, cause } of check?.problems ?? [])
      problems.push(
        ...createProblemsAtLevel(level, { file: block.file, line: line || block.line || 1 }, message, cause),
      );
  }
  return { problems, operations: [...operations] };
}
