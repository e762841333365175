import chunk from 'lodash/chunk';
import type { Location } from '../../support/problem';
import type { Translate } from '../../support/shared/translator';
import { joinPath } from '../paths';
import type { BlogAuthor, BlogIndex, BlogLinkGroup, BlogList, BlogPost, BlogTag } from './types';
import { isListed } from '../visibility';

export interface ListingContext {
  /** The first page of the blog. */
  front: Location & { path: string; title: string; description?: string };
  postsPerPage: number;
  t: Translate;
}

type Subject = Omit<BlogList, 'key' | 'posts'>;

function groupPosts(posts: BlogPost[], getKeys: (post: BlogPost) => string[]): Map<string, BlogPost[]> {
  const groups = new Map<string, BlogPost[]>();
  for (const post of posts) {
    for (const key of new Set(getKeys(post))) {
      if (!groups.get(key)?.push(post)) groups.set(key, [post]);
    }
  }
  return groups;
}

export function groupPostsByYear(posts: BlogPost[]): BlogLinkGroup[] {
  return [...groupPosts(posts, (post) => [post.dateLabels.year])].map(([label, ofYear]) => ({
    label,
    links: ofYear.map(({ title, path, dateLabels }) => ({ label: title, path, detail: dateLabels.day })),
  }));
}

function paginate(subject: Subject, posts: BlogPost[], { postsPerPage, t }: ListingContext): BlogList[] {
  const pages = posts.length > 0 ? chunk(posts, postsPerPage) : [[]];
  const getPagePath = (number: number): string =>
    number === 1 ? subject.path : joinPath(subject.path, `page/${number}`);
  return pages.map((onPage, index) => ({
    ...subject,
    key: `blog-list:${getPagePath(index + 1)}`,
    path: getPagePath(index + 1),
    title:
      index === 0 ? subject.title : t('{title}, page {number}', { title: subject.title, number: index + 1 }),
    posts: onPage,
    newerPath: index > 0 ? getPagePath(index) : undefined,
    olderPath: index + 1 < pages.length ? getPagePath(index + 2) : undefined,
  }));
}

function createIndexPage(
  name: string,
  title: string,
  groups: BlogLinkGroup[],
  { front }: ListingContext,
): BlogIndex[] {
  if (groups.every(({ links }) => links.length === 0)) return [];
  const path = joinPath(front.path, name);
  return [{ key: `blog-index:${path}`, path, title, groups, file: front.file, line: front.line }];
}

const formatPostCount = (posts: BlogPost[], { t }: ListingContext): string =>
  posts.length === 1 ? t('1 post') : t('{count} posts', { count: posts.length });

export interface Listing {
  lists: BlogList[];
  indexes: BlogIndex[];
}

export function createPostListing(posts: BlogPost[], context: ListingContext): Listing {
  const listed = posts.filter(isListed);
  return {
    lists: paginate({ ...context.front, unlisted: listed.length === 0 || undefined }, listed, context),
    indexes: createIndexPage('archive', context.t('Archive'), groupPostsByYear(listed), context),
  };
}

/** A tag that only unlisted posts have still needs a page for them to link to. It is unlisted, and empty. */
export function createTagListing(posts: BlogPost[], context: ListingContext): Listing {
  const postsByKey = groupPosts(posts, (post) => post.tags.map((tag) => tag.path));
  // Where two spellings share a path, the newest listed post's is used.
  const tags = new Map<string, BlogTag & Location>();
  const byPrecedence = posts.toSorted((a, b) => Number(a.unlisted) - Number(b.unlisted));
  for (const { tags: postTags, file, getLine } of byPrecedence.toReversed())
    for (const tag of postTags) tags.set(tag.path, { ...tag, file, line: getLine('tags') });

  const sorted = [...tags.values()].sort((a, b) => a.label.localeCompare(b.label, 'en'));
  const links: BlogLinkGroup['links'] = [];
  const lists = sorted.flatMap(({ label, ...tag }) => {
    const listed = postsByKey.get(tag.path)?.filter(isListed) ?? [];
    const unlisted = listed.length === 0;
    if (!unlisted) links.push({ label, path: tag.path, detail: formatPostCount(listed, context) });
    const title = context.t('Posts tagged “{tag}”', { tag: label });
    return paginate({ ...tag, title, unlisted }, listed, context);
  });
  return { lists, indexes: createIndexPage('tags', context.t('Tags'), [{ links }], context) };
}

export function createAuthorListing(
  posts: BlogPost[],
  known: (BlogAuthor & Location)[],
  context: ListingContext,
): Listing {
  const identify = ({ path, name, imageUrl }: BlogAuthor): string => path ?? name ?? imageUrl ?? '';
  const postsByKey = groupPosts(posts.filter(isListed), (post) => post.authors.map(identify));
  const links: BlogLinkGroup['links'] = [];
  const lists = known.flatMap(({ file, line, ...author }) => {
    const { path, url, description, name: title = context.t('Author') } = author;
    const authorPosts = postsByKey.get(identify(author)) ?? [];
    links.push({ label: title, path: path ?? url, detail: formatPostCount(authorPosts, context) });
    return path ? paginate({ path, title, description, author, file, line }, authorPosts, context) : [];
  });
  return { lists, indexes: createIndexPage('authors', context.t('Authors'), [{ links }], context) };
}
