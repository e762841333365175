import type { Locale, Route } from '../content/types';
import type { UnresolvedLink, LinkTargets } from '../markdown/types';
import type { Problem } from '../support/problem';
import type { SiteContent } from '../content/model';

/** The same for an untranslated page in every locale. `check` renders such a page once; a build needs each locale's links. */
export const getSharedPageKey = ({ identity, version, apiVersion, page }: Route): string =>
  `${identity} ${version} ${apiVersion?.name} ${page?.file}`;

/**
 * Of the `links` of a page in the default locale, those that may be broken only in the locale of `targets`: links to
 * headings of pages that it translates.
 */
export const retargetAnchors = (
  links: UnresolvedLink[],
  targets: LinkTargets,
  { routes }: SiteContent,
): UnresolvedLink[] =>
  links.flatMap((link) => {
    if (link.kind !== 'anchor') return [];
    const original = routes.get(link.page)?.page;
    const translation = original && targets.page(targets.pageOfFile(original.file) ?? original.path);
    if (!translation?.anchors || translation.anchors === original?.parsed.anchors) return [];
    return { ...link, page: translation.path, anchors: translation.anchors };
  });

/** Omits a locale's problem where the default locale has the same one, but for the prefix in its paths. */
export function dedupeLocaleProblems(problems: Problem[], locales: Locale[]): Problem[] {
  const prefixes = locales.flatMap(({ prefix }) => prefix || []);
  if (prefixes.length === 0) return problems;
  const prefix = new RegExp(`(?<![\\w/.-])(${prefixes.join('|')})(/|(?![\\w-]))`, 'g');
  const getKey = ({ file, line }: Problem, message: string): string =>
    `${file}:${line} ${message.replace(/ Did you mean .*| Fix it, .*/, '')}`;
  const firsts = new Map<string, Problem>();
  for (const problem of problems) {
    const key = getKey(problem, problem.message);
    if (!firsts.has(key)) firsts.set(key, problem);
  }
  return problems.filter((problem) => {
    const exactKey = getKey(problem, problem.message);
    const unprefixedKey = getKey(problem, problem.message.replace(prefix, '/'));
    return firsts.get(exactKey) === problem && (exactKey === unprefixedKey || !firsts.has(unprefixedKey));
  });
}
