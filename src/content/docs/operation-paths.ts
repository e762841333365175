import noop from 'lodash/noop';
import type { CustomOperationPages } from '../../openapi/load-apis';
import type { CustomOperationPage } from '../../openapi/model/move-operations';
import { createReference, type Reference } from '../../reference';
import { computeDigest } from '../../support/digest';
import { splitFrontMatter } from '../front-matter';
import { joinPath } from '../paths';
import { indexFilesByName, isPageName, type ContentContext } from '../sources';
import type { Version } from '../types';
import { isListed, resolveVisibility } from '../visibility';
import { getDocPath } from './doc-path';
import { findOperationPage } from './find-operation-page';

type ScanContext = Pick<ContentContext, 'files' | 'settings' | 'drafts'>;

/**
 * Whether the docs of `version` decide the URLs and sidebars of the API version `sectionKey`. Of the docs versions
 * that go with it, the latest does, so an unreleased guide never moves a released operation. An area always does.
 */
export function isPrimaryDocsSet(
  { locale, version }: { locale: string; version?: string },
  sectionKey: string,
  { reference, versions }: { reference: Reference; versions: Version[] },
): boolean {
  const owner = versions
    .toSorted((a, b) => Number(b.isLatest) - Number(a.isLatest))
    .find(({ name }) =>
      reference.in({ locale, version: name }).sections.some(({ key }) => key === sectionKey),
    );
  return version === undefined || version === owner?.name;
}

/** The listed docs below `root` that name an operation. Problems are reported when the docs are read in full. */
function scanDocs(
  root: Pick<Version, 'directory' | 'path'>,
  context: ScanContext,
): (CustomOperationPage & { operationName: string })[] {
  const { files, settings, drafts } = context;
  const filesByName = indexFilesByName([`content/${root.directory}`], isPageName, {
    ...context,
    report: noop,
  });
  const candidates = [...filesByName].flatMap(([name, file]) => {
    const text = files.text(file);
    if (!/\bopenapi["']?\s*:/.test(text)) return [];
    return { name, file, frontMatter: splitFrontMatter(file, text, settings.product).frontMatter };
  });
  const { published } = resolveVisibility(candidates, [], {
    listIdentities: () => [],
    includesDrafts: drafts,
  });
  return published.filter(isListed).flatMap(({ page: { name, frontMatter } }) => {
    const { openapi: operationName, title } = frontMatter;
    if (operationName === undefined) return [];
    return { operationName, title, path: joinPath(root.path, getDocPath(name, frontMatter).slug) };
  });
}

/** The paths that docs give to operations. They are read before the specs, because the models hold every link. */
export function readOperationPaths(versions: Version[], context: ScanContext): CustomOperationPages {
  const { docs } = context.settings;
  const requests = [
    ...versions.flatMap((root) => scanDocs(root, context).map((page) => ({ ...page, version: root.name }))),
    ...docs.areas.flatMap(({ id, path }) =>
      scanDocs({ directory: id, path }, context).map((page) => ({ ...page, version: undefined })),
    ),
  ];
  return {
    digest: computeDigest(requests.length > 0 ? [requests, versions, docs.versions] : []),
    resolve(apis) {
      const pages = new Map<string, CustomOperationPage>();
      if (requests.length === 0) return pages;
      const reference = createReference(apis, [], docs.versions);
      for (const { operationName, version, path, title } of requests) {
        const scope = { locale: '', version };
        const found = findOperationPage(reference.in(scope), operationName);
        if (found === 'excluded' || found instanceof Error) continue;
        const { page, section } = found;
        if (page.operation?.isUnlisted || pages.has(page.key)) continue;
        if (isPrimaryDocsSet(scope, section.key, { reference, versions }))
          pages.set(page.key, { path, title });
      }
      return pages;
    },
  };
}
