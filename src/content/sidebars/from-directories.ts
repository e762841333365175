import { posix } from 'node:path';
import {
  categoryFileSchema,
  type CategoryFile,
  type CategorySettings,
  type ItemSettings,
} from '../../config/sidebars';
import type { Location } from '../../support/problem';
import { isIndexPageName, splitNumberPrefix } from '../docs/doc-path';
import type { SidebarScope } from '../docs/scope';
import { joinPath } from '../paths';
import { indexFilesByName, readContentYaml, listContentRoots } from '../sources';
import type { Doc, DraftDoc } from '../types';
import { compareNewestFirst } from '../versions';
import { listParentPaths } from '../../support/shared/url';

/** A category made from a directory has the location of the file that describes it, for problems. */
export type DirectoryCategory = CategorySettings & { at?: Location };

/** By directory. */
type CategoryFiles = Map<string, CategoryFile & { at: Location }>;

interface Entry {
  name: string;
  position?: number;
  release?: string;
  item: ItemSettings;
}

const CATEGORY_FILE = /(^|\/)_category_\.(json|ya?ml)$/;

function compareEntries(a: Entry, b: Entry): number {
  if (a.release && b.release) return compareNewestFirst(a.release, b.release);
  if (a.release || b.release) return a.release ? 1 : -1;
  if (a.position !== b.position) return (a.position ?? Infinity) - (b.position ?? Infinity);
  return a.name.localeCompare(b.name, 'en');
}

export function readCategoryFiles(scope: SidebarScope): CategoryFiles {
  const found = indexFilesByName(
    listContentRoots(scope.root.directory, scope.locale),
    (name) => CATEGORY_FILE.test(name),
    scope,
  );
  return new Map(
    [...found].map(([name, file]) => {
      const { value, getLine } = readContentYaml(file, categoryFileSchema, scope);
      return [name.replace(CATEGORY_FILE, ''), { ...value, at: { file, line: getLine(['link']) } }];
    }),
  );
}

/** A function from a directory's name to the items that it makes, or to nothing when it holds no doc. */
export function createDirectoryReader(
  docs: Map<string, Doc>,
  categoryFiles: CategoryFiles,
  scope: SidebarScope,
): (directory: string) => ItemSettings[] | undefined {
  function createCategoryEntry(directory: string, name: string, inside: Doc[]): Entry {
    const { position, link, label, ...rest } = categoryFiles.get(directory) ?? {};
    const isDirectChild = (doc: DraftDoc): boolean =>
      doc.name.startsWith(`${directory}/`) && !doc.name.includes('/', directory.length + 1);
    const directChildren = inside.filter(isDirectChild);
    // In a category file, a doc's id may be given from its own directory.
    const linkedId =
      link?.type === 'doc'
        ? ([...directChildren, ...scope.draftDocs.filter(isDirectChild)].find(({ id }) =>
            id.endsWith(`/${link.id}`),
          )?.id ?? link.id)
        : undefined;
    const named = linkedId === undefined ? undefined : docs.get(linkedId);
    const page = link === undefined ? directChildren.find((doc) => isIndexPageName(doc.name)) : named;
    const id = page?.id ?? linkedId;
    const plain = splitNumberPrefix(name);
    const listedPage = page?.unlisted ? undefined : page;
    const item: DirectoryCategory = {
      className: listedPage?.frontMatter.sidebar_class_name,
      icon: listedPage?.frontMatter.sidebar_icon,
      badge: listedPage?.frontMatter.sidebar_badge,
      ...rest,
      type: 'category',
      label: label || listedPage?.frontMatter.sidebar_label || listedPage?.title || plain.name,
      link: id === undefined ? link : { type: 'doc', id },
      items: createItems(
        `${directory}/`,
        inside.filter((doc) => doc !== page),
      ),
    };
    return { name, position: position ?? page?.frontMatter.sidebar_position ?? plain.position, item };
  }

  function createItems(prefix: string, inside: Doc[]): ItemSettings[] {
    const entries: Entry[] = [];
    const directories = new Map<string, Doc[]>();
    for (const doc of inside) {
      const [name = '', ...deeper] = doc.name.slice(prefix.length).split('/');
      if (deeper.length === 0)
        entries.push({ name, position: doc.position, release: doc.release?.version, item: doc.id });
      else if (!directories.get(name)?.push(doc)) directories.set(name, [doc]);
    }
    for (const [name, members] of directories)
      entries.push(createCategoryEntry(prefix + name, name, members));
    return entries.sort(compareEntries).map(({ item }) => item);
  }

  return (directory) => {
    const prefix = joinPath(directory.normalize()).slice(1).replace(/.$/, '$&/');
    const inside = [...docs.values()].filter(({ name }) => name.startsWith(prefix));
    const hasDrafts = scope.draftDocs.some(({ name }) => name.startsWith(prefix));
    return inside.length || hasDrafts || !prefix ? createItems(prefix, inside) : undefined;
  };
}

/** The categories of the directories that contain only drafts, which have no sidebar item. */
export function listDraftCategories(
  docs: Map<string, Doc>,
  categoryFiles: CategoryFiles,
  { draftDocs }: SidebarScope,
): CategoryFile[] {
  const listDirectories = (pages: DraftDoc[]): Set<string> =>
    new Set(pages.flatMap(({ name }) => listParentPaths(`/${name}`)));
  const draftDirectories = listDirectories(draftDocs).difference(listDirectories([...docs.values()]));
  return [...draftDirectories].map((directory) => ({
    label: splitNumberPrefix(posix.basename(directory)).name,
    ...categoryFiles.get(directory.slice(1)),
  }));
}
