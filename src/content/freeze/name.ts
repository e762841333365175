import type { SiteContent } from '../model';
import { joinPath } from '../paths';

const WELL_FORMED = /^[\p{L}\p{N}]([\p{L}\p{N}._-]{0,62}[\p{L}\p{N}])?$/u;
const UNRELEASED = /^(current|next)$/i;
// Windows has no such directories, and a URL with one of these extensions means another page.
const UNUSABLE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^node_modules$|\.(html|mdx?|swp)$/i;

/** Why `name` cannot be a new version of this site, if it cannot. It becomes a directory and a part of URLs. */
export function validateVersionName(
  name: string,
  { versions, routes, settings }: SiteContent,
): string | undefined {
  if (!WELL_FORMED.test(name) || UNUSABLE.test(name))
    return `"${name}" cannot name a version. Use up to 64 letters and digits, with ".", "-" or "_" between them, such as 1.2.0.`;
  if (UNRELEASED.test(name))
    return `"${name}" stands for the unreleased docs. Choose another name, such as 1.2.0.`;
  const existing = versions.find((version) => version.name.toLowerCase() === name.toLowerCase());
  if (existing)
    return `The version "${existing.name}" already exists, in content/${existing.directory}. Choose another name.`;
  const directory = joinPath(settings.docs.path, name);
  const taken = [...routes.keys()].find((path) => `${path}/`.startsWith(`${directory}/`));
  return (
    taken &&
    `This version would one day be served at ${directory}, where the page ${taken} is. Choose another name.`
  );
}
