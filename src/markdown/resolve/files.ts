import { posix } from 'node:path';
import { expandProduct } from '../../config/product';
import type { Product } from '../../config/settings';
import type { SiteFiles } from '../../support/site-files';
import { findNearest } from '../../support/suggest';

/** What a name from the site's directory may mean. A Docusaurus site has `docs/` where this has `content/docs/`. */
export const resolveFromSite = (name: string): string[] => [
  posix.normalize(name),
  posix.join('content', name),
];

/** The files that `path`, written in `file`, may name: beside it, beside its counterpart in another root, from a root. */
export function listCandidateFiles(
  path: string,
  file: string,
  roots: string[],
  product: Product | undefined,
): string[] {
  const root = roots.find((base) => file.startsWith(`${base}/`));
  const counterparts = root ? roots.map((other) => other + file.slice(root.length)) : [];
  const resolveName = (name: string): string[] => {
    if (name.startsWith('@site/')) return resolveFromSite(name.slice('@site/'.length));
    const fromRoots = roots.map((base) => posix.join(base, name));
    if (name.startsWith('/')) return [...fromRoots, ...resolveFromSite(name.slice(1))];
    return [...[file, ...counterparts].map((base) => posix.join(posix.dirname(base), name)), ...fromRoots];
  };
  const spellings = new Set([
    path,
    expandProduct(path, product),
    product ? path.replaceAll(product.slug, '{product}') : path,
  ]);
  return [...spellings].flatMap(resolveName).filter((name) => !name.startsWith('../'));
}

/** How `file` would write the name of `target`. */
function toRelativeName(target: string, file: string): string {
  if (target.startsWith('static/')) return target.slice('static'.length);
  const relative = posix.relative(`/${posix.dirname(file)}`, `/${target}`);
  return relative.startsWith('.') ? relative : `./${relative}`;
}

/** ` Did you mean "./Setup.md"?`, for a file with a similar name, here or in another directory. */
export function suggestFile(
  path: string,
  file: string,
  files: SiteFiles,
  isCandidate: (name: string) => boolean,
): string {
  const names = [...files.list('content'), ...files.list('static')].filter(isCandidate);
  const base = findNearest(
    posix.basename(path),
    new Set(names.map((name) => posix.basename(name))),
  )?.toLowerCase();
  const spellings = names
    .filter((name) => posix.basename(name).toLowerCase() === base)
    .map((name) => toRelativeName(name, file));
  const best = findNearest(path, spellings) ?? spellings.sort((a, b) => a.length - b.length)[0];
  return best ? ` Did you mean "${best}"?` : '';
}
