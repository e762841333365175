import { statSync } from 'node:fs';
import { toPagePath } from '../../content/paths';
import { readText } from '../../init/file-system';
import { isGenerated } from '../../site/urls';
import type { Site } from '../../site/types';
import { InputError } from '../../support/problem';
import { safeDecodeUriComponent } from '../../support/shared/url';
import { listFilesRecursively } from '../../support/site-files';

/** Converts a URL path of the source site to a site path, to which Refbook adds the base URL. */
export const stripBaseUrl = (path: string, baseUrl = '/'): string =>
  path.startsWith(baseUrl) ? path.slice(baseUrl.length - 1) : path;

/** Reads the source site's page paths from its sitemap or build directory. */
export function readOldUrls(source: string, baseUrl?: string): string[] {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (stats?.isDirectory())
    return listFilesRecursively(source).flatMap(([name]) => (name.endsWith('.html') ? `/${name}` : []));
  const urls = [...(stats ? readText(source) : '').matchAll(/<loc>\s*https?:\/\/[^/<]*([^<]*?)\s*<\/loc>/g)];
  if (urls.length === 0)
    throw new InputError(
      `${source} lists no URLs. Set --urls to the old site's sitemap.xml or build directory.`,
    );
  return urls
    .map(([, path = '']) => safeDecodeUriComponent(path.replaceAll('&amp;', '&')))
    .map((path) => stripBaseUrl(path, baseUrl));
}

/** Returns the `paths` that are not a page, a redirect or a generated file of `site`. */
export function findLostUrls(paths: string[], site: Site): string[] {
  const redirected = new Set(site.redirects.map(({ from }) => from));
  const isKept = (path: string): boolean =>
    [path, toPagePath(path)].some(
      (form) => site.routes.has(form) || redirected.has(form) || isGenerated(form, site),
    );
  return [...new Set(paths.filter((path) => !isKept(path)).map(toPagePath))];
}
