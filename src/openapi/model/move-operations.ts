import { posix } from 'node:path';
import { computeDigest } from '../../support/digest';
import { assignUniqueSlugs, toSlug } from '../../support/slugs';
import { recordSource } from '../load/provenance';
import type { Api, ApiOperation } from './types';

/** The page that a site gives an operation. `path` has no locale prefix. */
export interface CustomOperationPage {
  path: string;
  title?: string;
}

export const getDefaultOperationPath = ({ basePath }: Api, { slug }: ApiOperation): string =>
  posix.join(basePath, slug);

/** The value of each placeholder of `operationPath`. An empty one is replaced with the operation's slug. */
const PLACEHOLDERS: Record<string, (operation: ApiOperation, api: Api) => string | undefined> = {
  slug: ({ slug }) => slug,
  tag: ({ tags: [name] }, { tags }) => tags.find((tag) => tag.name === name)?.slug,
  summary: ({ summary = '' }) => toSlug(summary),
  method: ({ method }) => toSlug(method),
  operationId: ({ operationId = '' }) =>
    /^(?!index$)\w[\w-]{0,150}$/.test(operationId) ? operationId : toSlug(operationId),
};

/** The page of each listed operation under `operationPath`, by slug. Duplicate paths get a suffix, as slugs do. */
function applyOperationPath(api: Api): [string, CustomOperationPage][] {
  const { operationPath } = api.settings;
  if (!operationPath) return [];
  const operations = api.operations.filter(({ isUnlisted }) => !isUnlisted);
  const paths = assignUniqueSlugs(
    operations.map((operation) => ({
      identity: operation.slug,
      preferredSlug: operationPath.replace(
        /\{(\w+)\}/g,
        (_, name: string) => PLACEHOLDERS[name]?.(operation, api) || operation.slug,
      ),
    })),
  );
  return operations.map(({ slug }, index) => [slug, { path: posix.join(api.basePath, paths[index]!) }]);
}

function applyPages(api: Api, pagesBySlug: Map<string, CustomOperationPage>): Api {
  if (pagesBySlug.size === 0) return api;
  const copies = new Map(
    api.operations.map((operation) => {
      const page = pagesBySlug.get(operation.slug);
      if (!page) return [operation, operation];
      const isTranslated = api.locale !== undefined && !api.untranslated?.includes(operation.key);
      const title = (!isTranslated && page.title) || operation.title;
      return [operation, recordSource(operation, { ...operation, pagePath: page.path, title })];
    }),
  );
  const tagCopies = new Map(
    api.tags.map((tag) => [tag, { ...tag, operations: tag.operations.map((item) => copies.get(item)!) }]),
  );
  return {
    ...api,
    digest: computeDigest([api.digest, [...pagesBySlug]]),
    operations: [...copies.values()],
    tags: [...tagCopies.values()],
    tagGroups: api.tagGroups.map(({ name, tags }) => ({
      name,
      tags: tags.map((tag) => tagCopies.get(tag)!),
    })),
  };
}

/**
 * Copies of `models`, which are one API version and then its translations, with each operation at its final path.
 * An entry of `customPages`, by operation key, wins over the `operationPath` setting.
 */
export function moveOperations(models: Api[], customPages: Map<string, CustomOperationPage>): Api[] {
  const [original] = models;
  if (!original) return models;
  const pagesBySlug = new Map(applyOperationPath(original));
  for (const { key, slug } of original.operations) {
    const page = customPages.get(key);
    if (page) pagesBySlug.set(slug, page);
  }
  return models.map((api) => applyPages(api, pagesBySlug));
}
