import type { SiteContent } from '../../content/model';
import { hasNestedTarget, type WildcardRule } from '../../support/wildcard-redirects';
import { toPublicHref } from './public-url';

/** A wildcard redirect with its paths as a browser requests them: encoded, and under the base URL. */
export interface PublicWildcardRule extends WildcardRule {
  /** The rule does not apply to the paths at or below `target`. */
  skipsTarget: boolean;
}

export function listPublicWildcardRules({ settings, wildcardRedirects }: SiteContent): PublicWildcardRule[] {
  const toPublicPrefix = (path: string): string => toPublicHref(settings, path || '/').replace(/\/$/, '');
  return wildcardRedirects.map((rule) => ({
    prefix: toPublicPrefix(rule.prefix),
    target: rule.keepsRest ? toPublicPrefix(rule.target) : toPublicHref(settings, rule.target),
    keepsRest: rule.keepsRest,
    skipsTarget: hasNestedTarget(rule),
  }));
}
