/** `/old/*: /new/*` has the `prefix` `/old`, the `target` `/new`, and `keepsRest`. The root's prefix is empty. */
export interface WildcardRule {
  prefix: string;
  /** A site path or a URL. With `keepsRest`, it has no trailing slash, query or hash. */
  target: string;
  /** Whether the part of the path after `prefix` is appended to `target`. */
  keepsRest: boolean;
}

export const isAtOrBelow = (path: string, prefix: string): boolean => `${path}/`.startsWith(`${prefix}/`);

/** A rule such as `/docs/*: /docs/v2/*` would match its own results forever, so it skips the paths below its target. */
export const hasNestedTarget = ({ prefix, target, keepsRest }: WildcardRule): boolean =>
  keepsRest && target.startsWith(`${prefix}/`);

/** The first of `rules` that matches `path`, and where it leads. */
export function matchWildcard<Rule extends WildcardRule>(
  rules: Rule[],
  path: string,
): { rule: Rule; to: string } | undefined {
  const rule = rules.find(({ prefix }) => isAtOrBelow(path, prefix));
  if (!rule || (hasNestedTarget(rule) && isAtOrBelow(path, rule.target))) return undefined;
  // With several slashes after an empty target, the result would name another host.
  const rest = rule.keepsRest ? path.slice(rule.prefix.length).replace(/^[/\\]+/, '/') : '';
  return { rule, to: rule.target + rest || '/' };
}
