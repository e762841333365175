import { createError } from '../support/problem';
import { isExternalUrl, splitUrl } from '../support/shared/url';
import { formatSuggestion } from '../support/suggest';
import { isAtOrBelow, matchWildcard } from '../support/wildcard-redirects';
import { joinPath, toPagePath } from './paths';
import type { ContentContext } from './sources';
import type { Locale, Redirect, Route, WildcardRedirect } from './types';

export const isWildcard = (path: string): boolean => path.endsWith('/*');

const sortLongestFirst = (rules: WildcardRedirect[]): WildcardRedirect[] =>
  rules.toSorted((a, b) => b.prefix.length - a.prefix.length);

function parseRule({ from, to, file, line }: Redirect): WildcardRedirect | Error {
  const prefix = from.slice(0, -2);
  const keepsRest = isWildcard(to);
  const target = keepsRest ? to.slice(0, -2) : to;
  if (`${prefix}${target}`.includes('*') || (keepsRest && /[?#]/.test(target)))
    return new Error(`${from} redirects to ${to}. A "*" can only end a path, as in /old/*: /new/*.`);
  if (isExternalUrl(target)) return { file, line, prefix, target, keepsRest };
  const { path, suffix } = splitUrl(target);
  return {
    file,
    line,
    prefix,
    keepsRest,
    target: keepsRest ? joinPath(path).replace(/\/$/, '') : toPagePath(path) + suffix,
  };
}

/** Follows a path that no page has through `rules`, and explains why it would loop or never reach a page. */
function validateRule(
  rule: WildcardRedirect,
  rules: WildcardRedirect[],
  paths: string[],
): string | undefined {
  const chain: WildcardRedirect[] = [];
  let hasDestination = false;
  let path = `${rule.prefix}/*`;
  for (let match = matchWildcard(rules, path); match; match = matchWildcard(rules, path)) {
    if (chain.includes(match.rule)) {
      const names = [...chain, match.rule].map(({ prefix }) => `${prefix}/*`);
      return `These redirects form a loop: ${names.join(' -> ')}. Point one at a page.`;
    }
    chain.push(match.rule);
    path = splitUrl(match.to).path;
    if (isExternalUrl(match.to) || paths.includes(path)) return undefined;
    const directory = path.slice(0, -2);
    hasDestination ||= isWildcard(path) && paths.some((candidate) => isAtOrBelow(candidate, directory));
  }
  if (hasDestination) return undefined;
  const fix = formatSuggestion(path.replace(/\/\*$/, ''), paths) || ' Point it at one.';
  return `${rule.prefix}/* redirects to ${path}, which ${isWildcard(path) ? 'matches no page' : 'is not a page'}.${fix}`;
}

/** The valid rules among `entries`, for every locale, with the longest prefix first. */
export function resolveWildcardRedirects(
  entries: Redirect[],
  routes: Map<string, Route>,
  locales: Locale[],
  { files, report }: ContentContext,
): WildcardRedirect[] {
  if (entries.length === 0) return [];
  const parsed = sortLongestFirst(
    entries.flatMap((entry) => {
      const rule = parseRule(entry);
      if (!(rule instanceof Error)) return rule;
      report(createError(entry, rule.message));
      return [];
    }),
  );
  const paths = [...routes.keys(), ...files.list('static').map((file) => file.slice('static'.length))];
  const valid = parsed.filter((rule) => {
    const message = validateRule(rule, parsed, paths);
    if (message) report(createError(rule, message));
    return !message;
  });
  const localized = locales.slice(1).flatMap((locale) =>
    valid.flatMap((rule) => {
      const prefix = locale.prefix + rule.prefix;
      const isPrefixed = locales.some((other) => other.prefix && isAtOrBelow(rule.prefix, other.prefix));
      if (isPrefixed || valid.some((other) => other.prefix === prefix)) return [];
      if (isExternalUrl(rule.target)) return { ...rule, prefix };
      const { path, suffix } = splitUrl(rule.target);
      const translatedPath = joinPath(locale.prefix, path);
      const isTranslated = rule.keepsRest
        ? paths.some((other) => isAtOrBelow(other, translatedPath))
        : routes.has(translatedPath);
      return { ...rule, prefix, target: isTranslated ? translatedPath + suffix : rule.target };
    }),
  );
  return sortLongestFirst([...valid, ...localized]);
}
