import { getFileDate } from '../../support/file-date';
import { createError, createWarning } from '../../support/problem';
import { createMarkdownPage } from '../markdown-page';
import type { ContentContext } from '../sources';
import type { Locale, PageLink, SourceFile } from '../types';
import type { Authors } from './authors';
import { createDateFormatter, parseDay } from './dates';
import { parsePostName } from './file-name';
import { joinPath, toPagePath } from '../paths';
import type { BlogPost, BlogTag } from './types';
import { isListed } from '../visibility';

const WORDS_PER_MINUTE = 200;

interface PostContext extends ContentContext {
  blogPath: string;
  locale: Locale;
  authors: Authors;
  getTags(source: SourceFile): BlogTag[];
}

function getPostDate(source: SourceFile, day: string | undefined, { files, report }: PostContext): string {
  const date = source.frontMatter.date ?? source.original?.date ?? (day && parseDay(day));
  if (date) return date;
  const at = { file: source.original?.file ?? source.file, line: 1 };
  const fix = 'Add "date: 2025-03-31" to its front matter.';
  const problem = day
    ? createError(at, `The date "${day}" in this post's name is not a real day. Correct the name.`)
    : createWarning(
        at,
        `This post has no date, so it takes its file's, which can differ between checkouts. ${fix}`,
      );
  report(problem);
  return getFileDate(files.absolute(at.file));
}

const toPageLink = (post: BlogPost | undefined): PageLink | undefined =>
  post && { label: post.title, path: post.path };

/** Newest first, each linked to its listed neighbours. */
export function createPosts(sources: SourceFile[], context: PostContext): BlogPost[] {
  const { blogPath, locale, authors, getTags, settings } = context;
  const labelDate = createDateFormatter(locale);
  const posts = sources.map((source): BlogPost => {
    const { frontMatter, parsed, name } = source;
    const { slug, text, day, isDirectoryPage } = parsePostName(name);
    const date = getPostDate(source, day, context);
    return {
      ...createMarkdownPage(source, {
        key: `blog-post:${locale.name}:${name}`,
        path: joinPath(blogPath, toPagePath(frontMatter.slug || slug)),
        title: frontMatter.title ?? parsed.title ?? text,
        locale: locale.name,
        isDirectoryPage,
      }),
      date,
      dateLabels: labelDate(date),
      readingMinutes: settings.blog.showReadingTime
        ? Math.max(1, Math.ceil(parsed.wordCount / WORDS_PER_MINUTE))
        : undefined,
      authors: authors.of(source),
      tags: getTags(source),
    };
  });
  posts.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  const listed = posts.filter(isListed);
  listed.forEach((post, index) => {
    post.newer = toPageLink(listed[index - 1]);
    post.older = toPageLink(listed[index + 1]);
  });
  return posts;
}
