import { posix } from 'node:path';
import { expandProduct } from '../../config/product';
import { isMarkdownFile } from '../../markdown/file-kinds';
import { splitUrl } from '../../support/shared/url';
import type { SiteContent } from '../model';
import { joinPath, toPagePath } from '../paths';
import type { Doc } from '../types';
import type { Reference } from './references';

/** A file of the current docs. */
export interface Origin {
  /** Its name below the first root. */
  name: string;
  /** Its own directory of docs, and then the one that it translates. */
  roots: string[];
}

const isOutsideDirectory = (path: string): boolean => `${path}/`.startsWith('../');

/** The file that a reference names, from the docs root: beside the file first, and then from the root itself. */
function resolveReferencedFile(
  { url, kind }: Reference,
  { name, roots }: Origin,
  site: SiteContent,
): string | undefined {
  const { path } = splitUrl(url.replace(/\\(?=\W)/g, ''));
  const beside = posix.join(posix.dirname(name), path);
  if (kind === 'import') return beside;
  const spellings = (file: string): string[] => [file, expandProduct(file, site.settings.product)];
  return [beside, posix.normalize(path)].find((candidate) =>
    roots.some((root) => spellings(posix.join(root, candidate)).some(site.files.has)),
  );
}

/**
 * A reference to a file, as it must be written in a copy that is one directory deeper. Nothing for a reference
 * that names no file.
 */
export function relocateFile(reference: Reference, origin: Origin, site: SiteContent): string | undefined {
  const file = resolveReferencedFile(reference, origin, site);
  if (file === undefined) return undefined;
  if (!isOutsideDirectory(file)) return reference.url;
  const [, path = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(reference.url) ?? [];
  const normalized = posix.normalize(path);
  // `../docs/a.md` goes out and comes back, so it means the copy.
  if (file.startsWith('../docs/'))
    return posix.normalize(normalized.replace('../docs/', '')).replace(/^(?!\.\.\/)/, './') + suffix;
  return `../${normalized}${suffix}`;
}

/** A relative URL that leads out of the version, as a site path: a version's own path changes as it ages. */
export function toAbsoluteUrl({ url, kind }: Reference, doc: Doc, site: SiteContent): string | undefined {
  const [, path = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(url) ?? [];
  if (kind !== 'link' || path === '' || isMarkdownFile(path)) return undefined;
  const prefix = site.locales.find(({ name }) => name === doc.locale)?.prefix ?? '';
  const directory = joinPath(doc.path.slice(prefix.length), doc.isDirectoryPage ? '' : '..');
  const target = toPagePath(joinPath(directory, splitUrl(expandProduct(path, site.settings.product)).path));
  const route = site.routes.get(joinPath(prefix, target));
  const root = site.versions.find(({ name }) => name === doc.version)?.path ?? '/';
  const staysInside = route
    ? route.version === doc.version
    : `${target}/`.startsWith(root.replace(/\/?$/, '/'));
  return staysInside ? undefined : joinPath(encodeURI(directory), path) + suffix;
}
