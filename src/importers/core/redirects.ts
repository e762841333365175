import { toPagePath } from '../../content/paths';
import type { Site } from '../../site/types';
import { isExternalUrl, splitUrl } from '../../support/shared/url';
import type { ImportState, Redirect } from './types';

/**
 * Returns the entries of redirects.yaml: `candidates`, then one for each removed page. A redirect from an existing
 * page is skipped, and one whose target does not exist is reported.
 */
export function resolveRedirects(
  candidates: Redirect[],
  { notes, removedPages }: ImportState,
  site: Site,
): Record<string, string> {
  const redirects = new Map<string, string>();
  const hasPath = (path: string): boolean => site.routes.has(path) || redirects.has(path);
  const isValidTarget = (to: string): boolean => isExternalUrl(to) || hasPath(toPagePath(splitUrl(to).path));

  for (const { from: rawPath, to } of candidates) {
    const from = toPagePath(rawPath);
    if (hasPath(from)) continue;
    if (isValidTarget(to)) redirects.set(from, to);
    else
      notes.push(
        `The redirect from ${from}, because ${to} is not a page. Point it at one in content/redirects.yaml.`,
      );
  }
  for (const { path, to, origin, redirectReason } of removedPages) {
    const from = toPagePath(path);
    if (hasPath(from)) continue;
    const subject = `The page ${from}, from ${origin}.`;
    if (to && isValidTarget(to)) {
      redirects.set(from, to);
      if (redirectReason) notes.push(`${subject} ${redirectReason}, so it redirects to ${to}.`);
    } else notes.push(`${subject} Write a page there, or add a redirect.`);
  }
  return Object.fromEntries(redirects);
}
