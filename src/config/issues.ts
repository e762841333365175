import type { z } from 'zod';
import { formatSuggestion } from '../support/suggest';
import type { KeyPath } from './yaml-syntax';

export type Issue = z.core.$ZodIssue & { path: KeyPath };

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, with "- " before each item',
  object: 'a group of "key: value" lines',
  record: 'a group of "key: value" lines',
};

/** Words an issue as what was expected. For unknown keys, that is the list of known ones. */
export const describeExpectedValue: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES[issue.expected] ?? issue.expected;
    case 'invalid_value':
      return `one of ${issue.values.join(', ')}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? `one of ${issue.options.filter(Boolean).join(', ')}` : undefined;
    case 'too_small':
      return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return `at most ${issue.maximum}`;
    case 'unrecognized_keys':
      return Object.keys((issue.inst as z.ZodObject).shape).join(', ');
    default:
      return undefined;
  }
};

/** One issue for each wrong value. Of a union's branches, only the one that the writer was aiming at counts. */
export function flattenIssues(issues: readonly z.core.$ZodIssue[], base: KeyPath = []): Issue[] {
  return issues.flatMap((issue): Issue[] => {
    const path = [...base, ...(issue.path as KeyPath)];
    if (issue.code === 'unrecognized_keys')
      return issue.keys.map((key) => ({ ...issue, path: [...path, key] }));
    if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [{ ...issue, path }];
    const branches = issue.errors.map((branch) => flattenIssues(branch, path));
    const matchesType = (branch: Issue[]): boolean =>
      branch.every(
        (branchIssue) => branchIssue.code !== 'invalid_type' || branchIssue.path.length > path.length,
      );
    return (
      branches.find(matchesType) ??
      branches.find(([branchIssue]) => branchIssue?.message === TYPE_NAMES.string) ??
      branches[0] ??
      []
    );
  });
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === null) return 'empty';
  return typeof value === 'object' ? 'a group of keys' : JSON.stringify(value).slice(0, 80);
}

/** `navbar.items[1].label`. */
export const formatKeyPath = (path: KeyPath): string =>
  path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');

export function describeIssue({ code, path, message }: Issue, found: unknown): string {
  const name = formatKeyPath(path);
  const subject = name ? `"${name}"` : 'The content';
  if (code === 'unrecognized_keys') {
    return `${subject} is not a known key.${formatSuggestion(String(path.at(-1)), message.split(', ')) || ` Use one of ${message}.`}`;
  }
  if (found === undefined) return `${subject} is missing. Add it, as ${message}.`;
  const choices = /^one of (.*)/.exec(message)?.[1]?.split(', ');
  const hint = choices && typeof found === 'string' ? formatSuggestion(found, choices) : '';
  return `${subject} is ${describeValue(found)}, but must be ${message}.${hint}`;
}
