import type { Area } from '../config/docs';
import type { Doc, SourceFile } from './types';

export type PageFile = Pick<SourceFile, 'file' | 'name' | 'frontMatter'>;

/** The keys by which a translation finds its original when their file names differ, most specific first. */
export type ListIdentities = (page: PageFile) => string[];

/** A translation may be `.mdx` where its original is `.md`, or `.yml` where that is `.json`. */
export const getStem = (name: string): string => name.replace(/\.\w+$/, '');

interface Visibility<T> {
  /** `originals` are the files that a translation translates. An untranslated page has none. */
  published: { page: T; originals: T[]; unlisted: boolean }[];
  /** The drafts that no published page replaces. */
  drafts: T[];
}

function createOriginalFinder<T extends PageFile>(
  originals: T[],
  listIdentities: ListIdentities,
): (translation: T) => T[] {
  const listKeys = (page: T): string[] => [`file ${getStem(page.name)}`, ...listIdentities(page)];
  const entries = originals.flatMap((page) => listKeys(page).map((key) => ({ key, page })));
  const entriesByKey = Map.groupBy(entries, ({ key }) => key);
  return (translation) => {
    const matches = listKeys(translation).map((key) => entriesByKey.get(key));
    return matches.find(Boolean)?.map(({ page }) => page) ?? [];
  };
}

/**
 * Decides which files of one content directory are pages in one locale, and which of those are unlisted. No other
 * code reads `draft` or `unlisted` from front matter.
 *
 * A translation is never more visible than its original. A draft translation falls back to its original.
 */
export function resolveVisibility<T extends PageFile>(
  originals: T[],
  translations: T[],
  { listIdentities, includesDrafts }: { listIdentities: ListIdentities; includesDrafts: boolean },
): Visibility<T> {
  const isDraft = ({ frontMatter }: T): boolean => !includesDrafts && frontMatter.draft === true;
  const isUnlisted = ({ frontMatter }: T): boolean => frontMatter.unlisted === true;
  const findOriginals = createOriginalFinder(translations.length > 0 ? originals : [], listIdentities);
  const drafts = originals.filter(isDraft);
  const publishedByName = new Map<string, Visibility<T>['published'][number]>();
  for (const page of originals) {
    if (!isDraft(page)) publishedByName.set(page.name, { page, originals: [], unlisted: isUnlisted(page) });
  }
  for (const page of translations) {
    const matches = findOriginals(page);
    const family = [page, ...matches];
    if (family.some(isDraft)) {
      if (matches.length === 0) drafts.push(page);
      continue;
    }
    for (const { name } of matches) {
      if (name !== page.name && getStem(name) === getStem(page.name)) publishedByName.delete(name);
    }
    publishedByName.set(page.name, { page, originals: matches, unlisted: family.some(isUnlisted) });
  }
  return { published: [...publishedByName.values()], drafts };
}

export const isListed = ({ unlisted }: { unlisted?: boolean }): boolean => !unlisted;

/** The areas that have a listed doc, in `locale` if one is given. Navigation and search name no other. */
export const listVisibleAreas = (areas: Area[], docs: Doc[], locale?: string): Area[] =>
  areas.filter(({ id }) =>
    docs.some((doc) => doc.area === id && isListed(doc) && doc.locale === (locale ?? doc.locale)),
  );

/** Ends a message about a link that names a draft. */
export const describeDraft = ({ file }: Pick<SourceFile, 'file'>): string =>
  `${file} is a draft, which the build excludes. Remove its "draft: true", or name another doc.`;
