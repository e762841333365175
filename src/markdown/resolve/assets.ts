import { posix } from 'node:path';
import memoize from 'lodash/memoize';
import { expandProduct } from '../../config/product';
import { computeDigest } from '../../support/digest';
import { memoizeWeak } from '../../support/memoize';
import { createError, type Location } from '../../support/problem';
import type { SiteFiles } from '../../support/site-files';
import { isMarkdownFile } from '../file-kinds';
import { checkFileAccess } from './file-access';
import type { RenderContext } from './context';
import { listCandidateFiles } from './files';

const getDigestFunction = memoizeWeak((files: SiteFiles) =>
  memoize((file: string) => computeDigest(files.bytes(file))),
);

/** Many pages may show one image, and it is read once. */
export const getFileDigest = (file: string, files: SiteFiles): string => getDigestFunction(files)(file);

/** A path that changes with the file's content, and that needs no escaping in a URL or a `srcset`. */
export const getAssetPath = (file: string, files: SiteFiles, name = posix.basename(file)): string =>
  `/_refbook/assets/${getFileDigest(file, files)}/${name.replace(/[^\p{L}\p{N}._-]+/gu, '-')}`;

/** The file in static/, or near `from`, that a decoded path names. */
export function findAsset(
  path: string,
  from: string,
  { files, location, settings }: RenderContext,
): string | undefined {
  const inStatic = [path, expandProduct(path, settings.product)].map(
    (name) => `static${posix.join('/', name)}`,
  );
  const near = path.startsWith('/') ? [] : listCandidateFiles(path, from, location.roots, settings.product);
  return [...near, ...inStatic].find((name) => files.has(name));
}

/** Publishes `file` and returns its site path, unless it is rejected. */
export function publishAsset(file: string, at: Location, renderContext: RenderContext): string | undefined {
  const { files, assets, problems } = renderContext;
  if (file.startsWith('static/')) return file.slice('static'.length);
  if (!checkFileAccess(file, at, renderContext)) return undefined;
  if (isMarkdownFile(file)) {
    problems.push(createError(at, `${file} is a page's source, not an image. Write a link to it instead.`));
    return undefined;
  }
  const path = getAssetPath(file, files);
  assets.set(path, { path, copyOf: files.absolute(file) });
  return path;
}
