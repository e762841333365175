import { getRouteFields } from '../markdown-page';
import { createTranslator } from '../../support/shared/translator';
import { PAGE_KINDS, type KindOfPage } from '../page-kinds';
import { readSources, type ContentContext } from '../sources';
import type { Locale, Route } from '../types';
import { getStem, isListed, type ListIdentities } from '../visibility';
import { parsePostName } from './file-name';
import { readAuthors } from './authors';
import { createAuthorListing, createPostListing, groupPostsByYear, createTagListing } from './listings';
import { joinPath, toPagePath } from '../paths';
import { createPosts } from './posts';
import { readTags } from './tags';
import type { Blog, BlogPost, GeneratedPage } from './types';

const RECENT_POSTS = 10;

function createGeneratedRoute(page: GeneratedPage, kind: KindOfPage, locale: Locale): Route {
  const { key, path, title, description, unlisted, file, line } = page;
  const identity = `blog:${joinPath(path.slice(locale.prefix.length))}`;
  const route = { path, title, description, unlisted, file, line, identity };
  return { ...route, ...kind, source: key, locale: locale.name };
}

const createPostRoute = (post: BlogPost): Route => ({
  ...getRouteFields(post),
  ...PAGE_KINDS.post,
  identity: `blog-post:${getStem(post.name)}`,
});

const listPostIdentities: ListIdentities = ({ name, frontMatter }) => {
  const { slug } = parsePostName(name);
  return [frontMatter.slug || slug, slug].map(toPagePath);
};

/** One locale's blog. With no posts it has no pages at all. */
export async function planBlog(locale: Locale, context: ContentContext): Promise<Blog> {
  const { sources } = await readSources('blog', locale, listPostIdentities, context);
  const settings = context.settings.blog;
  const t = createTranslator(locale.text);
  const path = joinPath(locale.prefix, settings.path);
  const about = {
    path,
    title: t(settings.title),
    description: settings.description && t(settings.description),
  };
  const blog = { ...about, key: `blog:${locale.name}`, locale: locale.name };
  const [first] = sources;
  if (!first) return { ...blog, posts: [], lists: [], indexes: [], recent: [], routes: [] };

  const authors = readAuthors(path, locale, context);
  const getTags = readTags(sources, path, locale, context);
  const posts = createPosts(sources, { ...context, blogPath: path, locale, authors, getTags });

  const listing = { front: { ...about, file: first.file, line: 1 }, postsPerPage: settings.postsPerPage, t };
  const listings = [
    createPostListing(posts, listing),
    createTagListing(posts, listing),
    createAuthorListing(posts, authors.known, listing),
  ];
  const lists = listings.flatMap((pages) => pages.lists);
  const indexes = listings.flatMap((pages) => pages.indexes);
  return {
    ...blog,
    posts,
    lists,
    indexes,
    recent: groupPostsByYear(posts.filter(isListed).slice(0, RECENT_POSTS)),
    routes: [
      ...lists.map((list) => createGeneratedRoute(list, PAGE_KINDS.postList, locale)),
      ...indexes.map((index) => createGeneratedRoute(index, PAGE_KINDS.postIndex, locale)),
      ...posts.map(createPostRoute),
    ],
  };
}
