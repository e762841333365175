import capitalize from 'lodash/capitalize';
import kebabCase from 'lodash/kebabCase';
import uniqBy from 'lodash/uniqBy';
import { createTranslator } from '../../support/shared/translator';
import { readDataFile } from '../data-file';
import type { FrontMatter } from '../front-matter-schema';
import { listContentRoots } from '../sources';
import { tagsFileSchema, createTagSlugger, type TagName } from '../tag-slugs';
import type { Category, Doc, PageLink } from '../types';
import { getScopedKey, getScopedPath, getDocsSet, type DocsScope } from './scope';

/** A function from front matter to its tags, as the docs' own `tags.yml` defines them. */
function createTagNameReader(scope: DocsScope): (frontMatter: FrontMatter) => TagName[] {
  const roots = listContentRoots(scope.root.directory, scope.locale);
  const { entries } = readDataFile('tags', tagsFileSchema, roots, scope);
  return ({ tags = [] }) =>
    tags.map((tag) => {
      if (typeof tag !== 'string') return { name: tag.label, permalink: tag.permalink };
      if (!entries?.has(tag)) return { name: tag };
      const { label = capitalize(tag), permalink = kebabCase(tag) } = entries.get(tag) ?? {};
      return { name: label, permalink };
    });
}

/** A function from one of `docs` to its tags. A tag's URL depends on which other tags there are. */
export function createTagLinker(docs: Doc[], scope: DocsScope): (doc: Doc) => PageLink[] {
  const getTagNames = createTagNameReader(scope);
  const getSlug = createTagSlugger(docs.flatMap(({ frontMatter }) => getTagNames(frontMatter)));
  const toPageLink = (tag: TagName): PageLink => ({
    label: tag.name,
    path: getScopedPath(scope, `tags/${getSlug(tag) || '-'}`),
  });
  return ({ frontMatter }) => uniqBy(getTagNames(frontMatter).map(toPageLink), 'path');
}

/** A page for each tag, and one that lists the tags. */
export function createTagPages(docs: Doc[], scope: DocsScope): Category[] {
  const { locale } = scope;
  const t = createTranslator(locale.text);
  const page = (doc: Doc, path: string, title: string): Category => {
    const key = getScopedKey(scope, 'tag', path.slice(getScopedPath(scope, '').length));
    const at = { file: doc.file, line: doc.getLine('tags') };
    return { ...at, key, path, title, ...getDocsSet(scope), cards: [] };
  };
  const pages = new Map<string, Category>();
  let index: Category | undefined;
  // Listed docs come first, so that an unlisted doc's label never names a tag that they share.
  for (const doc of docs.toSorted((a, b) => Number(a.unlisted) - Number(b.unlisted))) {
    for (const { label, path } of doc.tags) {
      index ??= page(doc, getScopedPath(scope, 'tags'), t('Tags'));
      const tagged = pages.get(path) ?? page(doc, path, t('Tagged "{tag}"', { tag: label }));
      pages.set(path, tagged);
      if (doc.unlisted) continue;
      if (tagged.cards.length === 0) index.cards.push({ title: label, href: path });
      tagged.cards.push({ title: doc.title, href: doc.path, description: doc.description });
    }
  }
  index?.cards.sort((a, b) => a.title.localeCompare(b.title, locale.name));
  return index ? [index, ...pages.values()] : [];
}
