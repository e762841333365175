import { dirname, join, posix, resolve } from 'node:path';
import memoize from 'lodash/memoize';
import { readText } from '../../init/file-system';
import { isFile } from '../../support/site-files';
import { listImports, type Reference } from './script-imports';

export const MARKDOWN_FILE = /\.mdx?$/i;
export const SCRIPT_FILE = /\.([cm]?[jt]s|[jt]sx)$/;

const UNSUPPORTED_FILE = /\.(s[ac]ss|less|styl)$/;
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json'];

/** Finds the file that an import of `path` resolves to. In TypeScript, `./a.js` may mean `./a.ts`. */
export function findModule(path: string): string | undefined {
  const stems = [path, path.replace(/\.[cm]?js$/, ''), resolve(path, 'index')];
  return [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))].find(isFile);
}

/** Splits `!!raw-loader!./a.js` into `!!raw-loader!` and `./a.js`. */
export function splitLoaders(specifier: string): { loaders: string; request: string } {
  const end = specifier.lastIndexOf('!') + 1;
  return { loaders: specifier.slice(0, end), request: specifier.slice(end) };
}

/** Resolves a `request` that is relative to the file `from`, or starts with `rootAlias`. A package has no path. */
export function resolveRequest(
  request: string,
  from: string,
  root: string,
  rootAlias: string,
): string | undefined {
  if (request.startsWith(rootAlias)) return join(root, request.slice(rootAlias.length));
  return /^\.\.?(\/|$)/.test(request) ? resolve(dirname(from), request) : undefined;
}

export const toRelativeSpecifier = (from: string, to: string): string =>
  posix.relative(`/${posix.dirname(from)}`, `/${to}`).replace(/^(?!\.\.\/)/, './');

/** Returns a function that follows an import to the first unavailable package, or missing or unsupported file. */
export function createUnsupportedImportFinder(
  resolvePath: (request: string, from: string) => string | undefined,
  isPackageAvailable: (reference: Reference) => boolean,
): (reference: Reference, from: string) => string | undefined {
  const readImports = memoize((file: string) => listImports(readText(file)));

  function findUnsupported(reference: Reference, from: string, visited: Set<string>): string | undefined {
    const { loaders, request } = splitLoaders(reference.specifier);
    const path = resolvePath(request, from);
    if (path === undefined)
      return isPackageAvailable({ ...reference, specifier: request }) ? undefined : request;
    const file = findModule(path);
    if (!file || (!loaders && UNSUPPORTED_FILE.test(file))) return request;
    if (loaders || !SCRIPT_FILE.test(file) || visited.has(file)) return undefined;
    visited.add(file);
    return readImports(file)
      .map((nested) => findUnsupported(nested, file, visited))
      .find(Boolean);
  }
  return (reference, from) => findUnsupported(reference, from, new Set());
}
