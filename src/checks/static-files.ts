import type { SiteContent } from '../content/model';
import { isNotFound } from '../content/page-kinds';
import { isCaseInsensitiveSystem, isMergedHostFile, listHtmlFiles } from '../content/paths';
import { listParentPaths } from '../support/shared/url';
import { createError, createWarning, type Problem } from '../support/problem';
import { isSecretFile, describeSecretFile } from '../support/secret-files';

type PathTest = (path: string) => boolean;

/** What pages load as they run, and what Gatsby reads back in the next build. */
const RESERVED = /^\/(_refbook|_gatsby|~partytown|page-data|chunk-map\.json|webpack\.stats\.json)(?=\/|$)/;

/** The files that pages and redirects are written to, and the directories that hold them, each with its owner. */
function getPathOwners(
  site: SiteContent,
  isReplaceable: PathTest,
): { files: Map<string, string>; directories: Map<string, string> } {
  const files = new Map<string, string>();
  const directories = new Map<string, string>();
  const claim = (path: string, owner: string): void => {
    files.set(path, owner);
    for (const directory of listParentPaths(path))
      if (!directories.has(directory) || path === `${directory}/index.html`)
        directories.set(directory, owner);
  };
  for (const { from, file, line } of site.redirects) {
    for (const path of listHtmlFiles(from))
      if (isReplaceable(path)) claim(path, `the redirect from ${from} (${file}:${line})`);
  }
  for (const route of site.routes.values()) {
    const { path, page } = route;
    if (isNotFound(route)) continue;
    for (const file of listHtmlFiles(path)) claim(file, `the page ${path}${page ? ` (${page.file})` : ''}`);
  }
  return { files, directories };
}

/** Files in static/ that land where the build writes. Only a file that no page depends on may be replaced. */
export function checkStaticFiles(site: SiteContent, isReplaceable: PathTest): Problem[] {
  const names = site.files.list('static');
  if (names.length === 0) return [];
  const { files, directories } = getPathOwners(site, isReplaceable);
  const ignoringCase = new Map([...files].map(([path, owner]) => [path.toLowerCase(), owner]));
  const isGenerated = (path: string): boolean =>
    isNotFound(site.routes.get(path) ?? { template: '' }) || isReplaceable(path);

  function checkFile(file: string): Problem | undefined {
    const at = { file, line: 1 };
    const path = file.slice('static'.length);
    const reject = (reason: string): Problem => createError(at, `${reason} Rename or remove this file.`);
    if (isSecretFile(site.files, file))
      return createError(at, `${describeSecretFile(file)} Move it out of static/.`);
    const rawSpecMessage = site.findRawSpec(file);
    if (rawSpecMessage) return createError(at, `${rawSpecMessage} Move this file out of static/.`);
    if (files.has(path)) return reject(`This file would replace ${files.get(path)} at ${path}.`);
    if (directories.has(path))
      return reject(`${path} must be a directory, to hold ${directories.get(path)}.`);
    const blocked = listParentPaths(path).find((directory) => files.has(directory) || isGenerated(directory));
    if (blocked)
      return createError(
        at,
        `The build writes a file at ${blocked}, so that cannot be a directory. Rename static${blocked}.`,
      );
    // The generated robots.txt is only a default, and this is the way to set one. All .nojekyll files are alike.
    if (path === '/robots.txt' || path === '/.nojekyll' || isMergedHostFile(path)) return undefined;
    if (isGenerated(path)) {
      return createWarning(
        at,
        `This file is published in place of the ${path} that the build writes, and does not follow changes to the site. Remove it, unless that is what you want.`,
      );
    }
    const reserved = RESERVED.exec(path)?.[0];
    if (reserved) return createError(at, `The build keeps ${reserved} for itself. Rename static${reserved}.`);
    const near = ignoringCase.get(path.toLowerCase());
    if (!near) return undefined;
    return (isCaseInsensitiveSystem() ? createError : createWarning)(
      at,
      `On macOS and Windows, which ignore letter case, this file replaces ${near}. Rename it.`,
    );
  }

  return names.flatMap((file) => checkFile(file) ?? []);
}
