import type { SiteContent } from '../../content/model';
import { isNotFound } from '../../content/page-kinds';
import { isCaseInsensitiveSystem, listHtmlFiles } from '../../content/paths';
import { memoizeWeak } from '../../support/memoize';
import { getMarkdownExportPath } from './markdown-path';

/** On a case-insensitive system, a redirect from `/Setup` to `/setup` would replace its own target. */
const toDiskPath = (path: string): string => (isCaseInsensitiveSystem() ? path.toLowerCase() : path);

/** Each file with its target. */
export const getRedirectFiles = memoizeWeak(({ redirects, routes }: SiteContent): Map<string, string> => {
  const taken = new Set([...routes.values()].filter(isNotFound).map(({ path }) => path));
  for (const route of routes.values()) {
    const markdownExport = getMarkdownExportPath(route);
    for (const file of listHtmlFiles(route.path)) taken.add(toDiskPath(file));
    if (markdownExport) taken.add(toDiskPath(`${markdownExport}/index.html`));
  }
  return new Map(
    redirects.flatMap(({ from, to }) =>
      listHtmlFiles(from).flatMap((file) => (taken.has(toDiskPath(file)) ? [] : [[file, to] as const])),
    ),
  );
});
