import { stripMarkdownExtension } from '../../markdown/file-kinds';
import { createError } from '../../support/problem';
import { createMarkdownPage } from '../markdown-page';
import { readSources, getRootIndex } from '../sources';
import type { Doc, DraftDoc, SourceFile } from '../types';
import type { ListIdentities } from '../visibility';
import { getDocPath } from './doc-path';
import type { LastUpdates } from './last-update';
import { bindOperation } from './operation-docs';
import { getScopedKey, getScopedPath, getDocsSet, type DocsScope } from './scope';
import { createTagLinker } from './tags';

const RELEASE = /^(?:\d+[-_. ]+)?changelog\/v?(\d+(?:[.-][\w.-]+)?)$/i;

function getEditUrl({ file, frontMatter }: SourceFile, base: string | undefined): string | undefined {
  if (frontMatter.custom_edit_url !== undefined) return frontMatter.custom_edit_url ?? undefined;
  return base && `${base.replace(/\/$/, '')}/${file.split('/').map(encodeURIComponent).join('/')}`;
}

function toDoc(source: SourceFile, scope: DocsScope, updates: LastUpdates): Doc {
  const { frontMatter, parsed } = source;
  const { docs: settings } = scope.settings;
  const { id, slug, position, isDirectoryPage } = getDocPath(source.name, frontMatter);
  const title = frontMatter.title || parsed.title || id.replace(/.*\//, '');
  const committed = updates.get(source.file);
  const date = frontMatter.last_update?.date ?? (settings.showLastUpdateTime ? committed?.date : undefined);
  const author =
    frontMatter.last_update?.author ?? (settings.showLastUpdateAuthor ? committed?.author : undefined);
  const release = !scope.area && RELEASE.exec(stripMarkdownExtension(source.name))?.[1];
  return {
    ...createMarkdownPage(source, {
      key: getScopedKey(scope, 'doc', id),
      path: getScopedPath(scope, slug),
      title,
      locale: scope.locale.name,
      isDirectoryPage,
    }),
    id,
    ...getDocsSet(scope),
    position,
    tags: [],
    editUrl: getEditUrl(source, scope.area?.editUrl ?? settings.editUrl),
    lastUpdate: date || author ? { date, author } : undefined,
    lastChange: { ...committed, ...frontMatter.last_update },
    release: release
      ? { version: release, date: frontMatter.date ?? source.original?.date, addedOperations: [] }
      : undefined,
  };
}

const listDocIdentities: ListIdentities = ({ name, frontMatter }) => {
  const { id, slug } = getDocPath(name, frontMatter);
  return [`id ${id}`, `path ${slug}`, `path ${getDocPath(name, {}).slug}`];
};

/** The docs of one version and locale by id, and the drafts that the build excludes. */
export async function readDocs(
  scope: DocsScope,
  updates: LastUpdates,
): Promise<{ docs: Map<string, Doc>; draftDocs: DraftDoc[] }> {
  const docs = new Map<string, Doc>();
  const { sources, drafts } = await readSources(scope.root.directory, scope.locale, listDocIdentities, scope);
  const excludedSources: SourceFile[] = [];
  for (const source of sources) {
    const doc = bindOperation(toDoc(source, scope, updates), scope);
    if (!doc) {
      excludedSources.push(source);
      continue;
    }
    const duplicate = docs.get(doc.id);
    // A translation may have another file name than its original, such as one with no number prefix.
    if (!duplicate || getRootIndex(doc) < getRootIndex(duplicate)) docs.set(doc.id, doc);
    else if (getRootIndex(doc) === getRootIndex(duplicate)) {
      const same =
        duplicate.path === doc.path ? `the id "${doc.id}" and the URL ${doc.path}` : `the id "${doc.id}"`;
      scope.report(
        createError(
          { file: doc.file, line: doc.getLine('id') },
          `${doc.file} and ${duplicate.file} both have ${same}. Rename one, or give it another id.`,
        ),
      );
    }
  }
  const getTags = createTagLinker([...docs.values()], scope);
  for (const doc of docs.values()) doc.tags = getTags(doc);
  const draftDocs = [...drafts, ...excludedSources].map(({ file, name, frontMatter }) => ({
    id: getDocPath(name, frontMatter).id,
    name,
    file,
    ...getDocsSet(scope),
  }));
  return { docs, draftDocs };
}
