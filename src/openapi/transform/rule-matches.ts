import type { JsonObject } from '../../json-schema/json-value';
import type { Location, Problem } from '../../support/problem';

/** An overlay action, or a pattern of `include` or `exclude`. */
export interface Rule extends Location {
  /** Names the rule in a message: `"Admin" in exclude.tags`. */
  label: string;
  /** It selects by a tag or an extension, so a version in which the part lacks that attribute publishes the part. */
  selectsByAttribute: boolean;
}

/** The result of one rule on one spec. */
export interface RuleMatch {
  rule: Rule;
  /** Set if the rule matched nothing. It is called only if the rule matches in no other spec of the API either. */
  createProblem?: () => Problem;
}

export interface AppliedOverlay {
  file: string;
  /** Only one version of the API lists it. */
  isVersionSpecific: boolean;
  ruleMatches: RuleMatch[];
  /** The action that removed each node, by the JSON of its key path. */
  removals: Map<string, Rule>;
  /** The bundled document before this overlay. Set only if the overlay removed something. */
  before?: JsonObject;
  problems: Problem[];
}

export const getRuleKey = ({ file, line, label }: Rule): string => `${file}:${line} ${label}`;

export const listMatchedRuleKeys = (matches: RuleMatch[]): Set<string> =>
  new Set(matches.flatMap(({ rule, createProblem }) => (createProblem ? [] : getRuleKey(rule))));

/** One list of rules serves every version and release, so a rule is wrong only if it matches in none of them. */
export function reportUnmatchedRules(matches: RuleMatch[]): Problem[] {
  const matched = listMatchedRuleKeys(matches);
  return [...Map.groupBy(matches, ({ rule }) => getRuleKey(rule))].flatMap(([key, [first]]) =>
    matched.has(key) ? [] : (first?.createProblem?.() ?? []),
  );
}
