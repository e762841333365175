import get from 'lodash/get';
import set from 'lodash/set';
import { isScalar, visit } from 'yaml';
import type { z } from 'zod';
import { checkPrivateKey } from '../support/private-key';
import { createError, createWarning, type Problem } from '../support/problem';
import { describeIssue, describeExpectedValue, flattenIssues, type Issue } from './issues';
import { parseYamlSource, type KeyPath, type YamlSource } from './yaml-syntax';

export interface YamlFile<T> {
  /** With problems, this is what remains without the wrong parts, so that one run can report everything else. */
  value?: T;
  problems: Problem[];
  getLine(path: KeyPath): number;
}

/** Rewrites each piece of text before validation. `undefined` removes it. */
export type Rewrite = (text: string, report: (message: string) => void) => string | undefined;

const BOOLEANS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};
const MAX_PASSES = 8;
const PROSE_KEY = /^(title|tagline|description|content|copyright|(\w+_)?label)$/;

const getValue = (data: unknown, path: KeyPath): unknown => (path.length ? get(data, path) : data);

/** `title: 1.10` is the text "1.10", and `position: "2"` is the number. */
function coerceValue(issue: Issue, found: unknown, { document }: YamlSource): unknown {
  if (issue.code !== 'invalid_type' || found === undefined || typeof found === 'object') return undefined;
  const node = document.getIn(issue.path, true);
  const typed = String(found).trim();
  if (issue.expected === 'string') return (isScalar(node) && node.source) || typed;
  if (issue.expected === 'number') return /^-?\d+(\.\d+)?$/.test(typed) ? Number(typed) : undefined;
  return issue.expected === 'boolean' ? BOOLEANS[typed.toLowerCase()] : undefined;
}

/** Takes out a wrong value, and gives its path. Where a required key is missing, the group that lacks it goes. */
export function removeValue(data: unknown, path: KeyPath): KeyPath {
  const present = getValue(data, path) === undefined ? path.slice(0, -1) : path;
  const parent = getValue(data, present.slice(0, -1));
  if (Array.isArray(parent)) parent.splice(Number(present.at(-1)), 1);
  else if (parent && present.length) delete (parent as Record<string, unknown>)[String(present.at(-1))];
  return present;
}

function validate<T>(
  data: unknown,
  schema: z.ZodType<T>,
  source: YamlSource,
  report: (path: KeyPath, message: string) => void,
): T | undefined {
  let reported = false;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const result = schema.safeParse(data, { error: describeExpectedValue });
    if (result.success) return result.data;
    const issues = flattenIssues(result.error.issues);
    const fixed = issues.filter((issue) => {
      const found = getValue(data, issue.path);
      const isBlankKey = found === null && typeof issue.path.at(-1) === 'string';
      const coerced = coerceValue(issue, found, source);
      if (isBlankKey) removeValue(data, issue.path);
      else if (coerced !== undefined && issue.path.length) set(data as object, issue.path, coerced);
      else return false;
      return true;
    });
    if (fixed.length && pass < MAX_PASSES - 2) continue;
    if (!reported)
      issues.forEach((issue) => report(issue.path, describeIssue(issue, getValue(data, issue.path))));
    reported = true;
    issues.toReversed().forEach((issue) => removeValue(data, issue.path));
  }
  return undefined;
}

/** To YAML, `title: Issue #42` ends in a comment. Before a digit the sign is text, and before a word it may be. */
function preserveHashSigns(file: string, { document, getLineAtOffset }: YamlSource): Problem[] {
  const problems: Problem[] = [];
  visit(document, {
    Pair(_, { key, value: node }) {
      if (!PROSE_KEY.test(String(key)) || !isScalar(node) || node.type !== 'PLAIN') return;
      const [after] = /^[^\s#].*/.exec(node.comment ?? '') ?? [];
      if (!after) return;
      const whole = `${node.source} #${after}`.trim();
      const message = `"#${after}" is read as a comment. If it is text, write ${key}: ${JSON.stringify(whole)}. If not, put a space after the "#".`;
      if (/^\d/.test(after)) node.value = whole;
      else problems.push(createWarning({ file, line: getLineAtOffset(node.range?.[0] ?? 0) }, message));
    },
  });
  return problems;
}

/** Reads a YAML or JSON file that a person wrote. An empty one is an empty group of keys. */
export function parseYamlFile<T>(
  file: string,
  text: string,
  schema: z.ZodType<T>,
  rewrite?: Rewrite,
): YamlFile<T> {
  const source = parseYamlSource(text);
  const { document, getLine } = source;
  if (source.error)
    return { getLine, problems: [createError({ file, line: source.error.line }, source.error.message)] };
  const problems = [...checkPrivateKey(file, text), ...preserveHashSigns(file, source)];
  if (rewrite) {
    visit(document, {
      Scalar(_, node) {
        if (typeof node.value !== 'string') return;
        node.value =
          rewrite(node.value, (message) =>
            problems.push(createError({ file, line: source.getLineAtOffset(node.range?.[0] ?? 0) }, message)),
          ) ?? null;
      },
    });
  }
  let data: unknown;
  try {
    data = JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    const message =
      'An alias (*name) is undefined, contains itself or expands too far. Put text that starts with "*" in quotes.';
    return {
      getLine,
      problems: [
        createError(
          { file, line: text.split('\n').findIndex((line) => /(^|\s)\*\S/.test(line)) + 1 || 1 },
          message,
        ),
      ],
    };
  }
  const value = validate(data, schema, source, (path, message) =>
    problems.push(createError({ file, line: getLine(path) }, message)),
  );
  return { value, problems: problems.sort((a, b) => a.line - b.line), getLine };
}
