import type { MarkdownPage } from '../content/types';
import { isMarkdownFile } from '../markdown/file-kinds';
import { loadSite } from '../site/load-site';
import { openSiteCache } from '../site/open-site-cache';
import type { Site } from '../site/types';
import type { Problem } from '../support/problem';

/**
 * Loads a site for a command that does not publish it. An error in a page that `isNeeded` rejects does not block
 * the command. An error in the settings or a spec does, since internal content may then be visible.
 */
export async function loadUsableSite(
  root: string,
  isNeeded: (page: MarkdownPage) => boolean = () => false,
): Promise<{ site: Site; blocking: Problem[] }> {
  const cache = openSiteCache(root, 'check');
  const site = await loadSite(root, { cache, checkOnly: true });
  cache.save();
  const pages = [...site.routes.values()].flatMap(({ page }) => page ?? []);
  const neededFiles = new Set(pages.filter(isNeeded).map(({ file }) => file));
  const isBlocking = ({ severity, file }: Problem): boolean =>
    severity === 'error' && (neededFiles.has(file) || !isMarkdownFile(file));
  return { site, blocking: site.problems.filter(isBlocking) };
}
