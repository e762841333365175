import type { ApiSettings } from '../../../config/openapi';
import { toOptionalString, toStringArray, type JsonObject } from '../../../json-schema/json-value';
import { createError, createWarning, type Location, type Problem } from '../../../support/problem';
import { toSlug } from '../../../support/slugs';
import { formatSuggestion } from '../../../support/suggest';
import { formatOperationName, listDocumentOperations, type RawOperation } from '../../load/operations';
import type { Rule, RuleMatch } from '../rule-matches';
import { compileNamePattern, compilePathPattern } from '../wildcard';
import type { Decision } from './decision';
import { createTagAncestry } from './operations';

type OperationTest = (operation: RawOperation) => boolean;

/** One of `tags`, `paths` and `operations`. */
interface Selector {
  /** The values of an operation that a pattern may name. */
  listNames(operation: RawOperation): string[];
  compile(pattern: string, flags: string): OperationTest;
}

function compileOperationPattern(pattern: string, flags: string): OperationTest {
  const [, method = '', path = ''] = /^([a-z]+|\*)\s+(\S+)$/i.exec(pattern) ?? [];
  const namePattern = compileNamePattern(pattern, flags);
  const methodPattern = compileNamePattern(method, 'i');
  const pathPattern = compilePathPattern(path, flags);
  return (raw) => {
    const id = toOptionalString(raw.operation.operationId) ?? '';
    const names = [id, toSlug(id), raw.isOutgoing ? raw.path : ''];
    return (
      names.some((name) => name && namePattern.test(name)) ||
      (methodPattern.test(raw.method) && pathPattern.test(raw.path.replace(/^\/?/, '/')))
    );
  };
}

function createSelectors(document: JsonObject): Record<'tags' | 'paths' | 'operations', Selector> {
  const listTagAncestors = createTagAncestry(document);
  const createSelector = (
    listNames: Selector['listNames'],
    compileRegExp: typeof compileNamePattern,
  ): Selector => ({
    listNames,
    compile(pattern, flags) {
      const regExp = compileRegExp(pattern, flags);
      return (raw) => listNames(raw).some((name) => regExp.test(name));
    },
  });
  return {
    tags: createSelector(
      ({ operation }) =>
        toStringArray(operation.tags)
          .flatMap(listTagAncestors)
          .flatMap((tag) => toStringArray([tag.name, tag['x-displayName']])),
      compileNamePattern,
    ),
    paths: createSelector(
      ({ path, isOutgoing }) => (isOutgoing ? [] : [path.replace(/^\/?/, '/')]),
      compilePathPattern,
    ),
    operations: {
      listNames: (raw) => [...toStringArray(raw.operation.operationId), formatOperationName(raw)],
      compile: compileOperationPattern,
    },
  };
}

export interface FilterResult {
  /** By operation name. */
  decisions: Map<string, Decision>;
  ruleMatches: RuleMatch[];
  /** Operations that an `exclude` pattern misses only by letter case. */
  problems: Problem[];
}

/** Applies `include` and `exclude`. An `exclude` pattern that misses is an error, since it publishes an operation. */
export function applyFilters(
  document: JsonObject,
  settings: Pick<ApiSettings, 'include' | 'exclude'>,
  locateSetting: (text: string) => Location,
): FilterResult {
  const operations = listDocumentOperations(document);
  const selectors = createSelectors(document);
  const compileFilters = (setting: 'include' | 'exclude') =>
    (['tags', 'paths', 'operations'] as const).flatMap((key) =>
      (settings[setting]?.[key] ?? []).map((pattern) => {
        const { compile, listNames } = selectors[key];
        const label = `"${pattern}" in ${setting}.${key}`;
        const rule: Rule = { ...locateSetting(pattern), label, selectsByAttribute: key === 'tags' };
        const matches = operations.filter(compile(pattern.trim(), ''));
        const createProblem = (): Problem => {
          const fix =
            formatSuggestion(pattern, operations.flatMap(listNames)) || ' Correct it, or remove it.';
          return setting === 'exclude'
            ? createError(rule, `${label} matches no operation, so it hides nothing.${fix}`)
            : createWarning(rule, `${label} matches no operation.${fix}`);
        };
        const matchesInAnyCase = compile(pattern.trim(), 'i');
        // An `exclude` pattern in the wrong letter case has an error of its own, below.
        const isMatched = setting === 'exclude' ? operations.some(matchesInAnyCase) : matches.length > 0;
        const ruleMatch: RuleMatch = { rule, createProblem: isMatched ? undefined : createProblem };
        return { ruleMatch, matches, pattern, listNames, matchesInAnyCase };
      }),
    );
  const includes = compileFilters('include');
  const excludes = compileFilters('exclude');

  const decisions = new Map<string, Decision>();
  const included = new Set(includes.length > 0 ? includes.flatMap(({ matches }) => matches) : operations);
  for (const raw of operations)
    if (!included.has(raw))
      decisions.set(formatOperationName(raw), { visibility: 'internal', source: 'filter' });
  for (const {
    ruleMatch: { rule },
    matches,
  } of excludes)
    for (const raw of matches)
      decisions.set(formatOperationName(raw), { visibility: 'internal', source: 'filter', rule });

  const problems = excludes.flatMap(({ ruleMatch: { rule }, pattern, listNames, matchesInAnyCase }) => {
    const missed = operations.find(
      (raw) => !decisions.has(formatOperationName(raw)) && matchesInAnyCase(raw),
    );
    if (!missed) return [];
    const names = listNames(missed);
    const fix = formatSuggestion(pattern, names) || ` Add a pattern for "${names[0]}".`;
    return createError(
      rule,
      `${rule.label} misses ${formatOperationName(missed)} only by letter case, so that operation would be published.${fix}`,
    );
  });
  return { decisions, ruleMatches: [...includes, ...excludes].map(({ ruleMatch }) => ruleMatch), problems };
}
