import { posix } from 'node:path';
import kebabCase from 'lodash/kebabCase';
import { isNotFound } from '../../content/page-kinds';
import type { Site } from '../../site/types';
import type { Options, Redirect } from '../core/types';
import { toInfoSlug } from './api-paths';
import { runInProduction } from './run-config';
import type { SourceSite } from './types';

/** docusaurus-openapi-docs puts an API's introduction and tags beside its operations, once for each docs version. */
function listApiRedirects(source: SourceSite, { reference, versions }: Site): Redirect[] {
  return reference.everyModel.flatMap((api) => {
    const sourceApi =
      source.apis.find(({ parent }) => parent?.api.id === api.id && parent.name === api.apiVersion?.name) ??
      source.apis.find(({ id }) => id === api.id) ??
      source.apis.find(({ id }) => api.id.startsWith(`${id}-`));
    if (!sourceApi) return [];
    const { directory, docs } = sourceApi;
    const { options } = sourceApi.parent?.api ?? sourceApi;
    const linkSource = options.sidebarOptions?.categoryLinkSource;
    const tagDirectory =
      linkSource === 'auto'
        ? posix.join('category', directory, kebabCase(sourceApi.options.label))
        : directory;
    const tags = ['tag', 'auto'].includes(linkSource) ? api.tags : [];
    const schemas = options.showSchemas ? api.schemas : [];
    const relativeRedirects: Redirect[] = [
      ...sourceApi.indexPaths.map((path) => ({ from: posix.relative(docs.path, path), to: api.pagePath })),
      { from: posix.join(directory, toInfoSlug(api.title)), to: api.pagePath },
      ...api.operations.map(({ slug, pagePath }) => ({ from: posix.join(directory, slug), to: pagePath })),
      ...tags.map(({ name, pagePath }) => ({
        from: posix.join(tagDirectory, kebabCase(name)),
        to: pagePath,
      })),
      ...schemas.map(({ name, schema, pagePath }) => ({
        from: posix.join(directory, 'schemas', kebabCase((schema.title ?? name).toLowerCase())),
        to: pagePath,
      })),
    ];
    const roots = docs === source.docs ? versions.map(({ path }) => path) : [docs.path];
    return roots.flatMap((root) =>
      relativeRedirects.map(({ from, to }) => ({ from: posix.join(root, from), to })),
    );
  });
}

const toStrings = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

/** Converts the `options` of @docusaurus/plugin-client-redirects, for a site with pages at `paths`. */
function listClientRedirects(options: Options, paths: string[]): Redirect[] {
  return [
    ...((options.redirects ?? []) as Options[]).flatMap((entry) =>
      toStrings(entry.from).map((from) => ({ from, to: String(entry.to) })),
    ),
    ...paths
      .filter((to) => to !== '/')
      .flatMap((to) =>
        toStrings(options.fromExtensions).map((extension) => ({ from: `${to}.${extension}`, to })),
      ),
    ...paths.flatMap((to) => toStrings(options.createRedirects?.(to)).map((from) => ({ from, to }))),
  ];
}

/** Lists a redirect for each API page whose URL changes, then the source site's configured redirects. */
export function listRedirects(source: SourceSite, site: Site): Promise<Redirect[]> {
  const paths = [...site.routes.values()]
    .filter((route) => route.locale === site.locales[0]?.name && !isNotFound(route))
    .map(({ path }) => path);
  // `createRedirects` is the source site's code.
  return runInProduction(source.root, () => [
    ...listApiRedirects(source, site),
    ...source.getPluginOptions('client-redirects').flatMap((options) => listClientRedirects(options, paths)),
  ]);
}
