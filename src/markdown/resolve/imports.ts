import { isAbsolute, posix } from 'node:path';
import { toSiteFileName, type SiteFiles } from '../../support/site-files';
import { resolveFromSite, suggestFile } from './files';

const EXTENSIONS = ['.js', '.jsx', '.ts', '.tsx', '.mjs', '.json'];

export const isLocalImport = (request: string): boolean => /^(\.\.?|@site)\//.test(request);

/** The file that webpack would read for any request that is a path: `!!raw-loader!../a.txt?x`, `/etc/hosts`. */
export function resolveRequestFile(request: string, file: string, files: SiteFiles): string | undefined {
  const path = request.replace(/^.*!|\?.*$/g, '');
  if (isAbsolute(path)) return toSiteFileName(files.absolute(''), path);
  return path.includes('/../') && !isLocalImport(path)
    ? posix.join('node_modules', path)
    : findImport(path, file, files);
}

/** The file that a relative or an `@site/` import names. */
export function findImport(request: string, file: string, files: SiteFiles): string | undefined {
  if (!isLocalImport(request)) return undefined;
  const name = request.normalize();
  const bases = name.startsWith('@site/')
    ? resolveFromSite(name.slice('@site/'.length))
    : [posix.join(posix.dirname(file), name)];
  return bases
    .flatMap((base) => [
      base,
      ...EXTENSIONS.flatMap((extension) => [base + extension, posix.join(base, `index${extension}`)]),
    ])
    .find((candidate) => files.has(candidate));
}

export function formatMissingImport(request: string, file: string, files: SiteFiles): string {
  const hint = suggestFile(request, file, files, (name) => name.startsWith('content/') && name !== file);
  return `The import "${request}" names no file.${hint || ' Its path starts from this file, or from the site with @site/.'}`;
}
