import { basename, join, posix, resolve } from 'node:path';
import { slug } from 'github-slugger';
import kebabCase from 'lodash/kebabCase';
import { parseDocument } from 'yaml';
import { readText } from '../../init/file-system';
import { listFilesRecursively, isFile } from '../../support/site-files';
import type { Options } from '../core/types';
import { hasOnlyGeneratedPages } from './generated-pages';
import type { SourceApi } from './types';

/** Returns the slug that docusaurus-openapi-docs gives the page of a spec's `info`. */
export const toInfoSlug = (title: string): string => kebabCase(title.toLowerCase());

/** Takes the slug from the generated page, or else from a local spec. A remote spec is not fetched. */
export function getInfoPath(
  root: string,
  { docs, directory, options, path }: Omit<SourceApi, 'infoPath'>,
): string {
  const page = listFilesRecursively(join(docs.directory, directory)).find(([name]) =>
    /^[^/]+\.info\.mdx$/.test(name),
  );
  if (page) return posix.join(path, basename(page[0], '.info.mdx'));
  const spec = resolve(root, String(options.specPath));
  const title = isFile(spec) ? parseDocument(readText(spec)).getIn(['info', 'title']) : undefined;
  return posix.join(path, toInfoSlug(String(title ?? 'introduction')));
}

/** Records the generated index of a category that contained only the API's pages. */
export function addIndexPath(api: SourceApi, { link, label }: Options): void {
  if (link?.type !== 'generated-index') return;
  const isOfTag =
    api.options.sidebarOptions?.categoryLinkSource === 'auto' &&
    String(link.slug).startsWith(posix.join('/category', api.directory, '/'));
  if (!isOfTag)
    api.indexPaths.push(posix.join(api.docs.path, link.slug ?? `category/${slug(String(label))}`));
}

/** Records the generated index that a `_category_` file in the API's directory declares. */
export function readCategoryFile(api: SourceApi): void {
  const file = ['json', 'yml', 'yaml']
    .map((extension) => join(api.docs.directory, api.directory, `_category_.${extension}`))
    .find(isFile);
  if (file && hasOnlyGeneratedPages(api, api.docs.directory)) {
    addIndexPath(api, { label: basename(api.directory), ...parseDocument(readText(file)).toJS() });
  }
}

/** Returns the outermost category's index path, unless Refbook uses that for the API's sidebar entry. */
export function getIntroPath({ id, indexPaths, infoPath, parent }: SourceApi): string {
  if (parent) return posix.join(parent.api.path, parent.name);
  const entries = ['api', id].map((name) => `/category/${slug(name)}-reference`);
  return indexPaths.findLast((path) => !entries.some((entry) => path.endsWith(entry))) ?? infoPath;
}
