import { posix } from 'node:path';
import { isMarkdownFile } from '../markdown/file-kinds';
import { createError } from '../support/problem';
import { splitFrontMatter } from './front-matter';
import { PAGE_KINDS } from './page-kinds';
import { joinPath } from './paths';
import type { ContentContext } from './sources';
import type { Locale, Route } from './types';

const PAGES_DIRECTORY = 'src/pages';
const PAGE = /\.(mjs|[jt]sx?|mdx?)$/;
/** What Gatsby makes no page of, and names with `[` or `{`, whose paths only its router or its queries know. */
const NO_FIXED_PATH = /\/(_|\.|template-)[^/]*$|\.(d|test|spec)\.[jt]sx?$|\/__tests__\/|[[{]/;

/** The route of a page that Gatsby makes from the site's own code. Its path says which locale it is in. */
export function createReactRoute(path: string, file: string, locales: Locale[]): Route {
  const locale = locales.findLast(({ prefix }) => `${path}/`.startsWith(`${prefix}/`)) as Locale;
  const identity = `page:${joinPath(path.slice(locale.prefix.length)).slice(1) || 'index'}`;
  return {
    ...PAGE_KINDS.react,
    file,
    line: 1,
    path,
    title: '',
    source: `react:${path}`,
    identity,
    locale: locale.name,
  };
}

/** Gatsby publishes Markdown in `src/pages` whatever its front matter says. */
function checkHiddenMarkdown(file: string, { files, report }: ContentContext): void {
  const { frontMatter, lines } = splitFrontMatter(file, files.text(file));
  const key = ['draft', 'unlisted'].find((name) => frontMatter[name]);
  if (!key) return;
  const message = `"${key}: true" cannot hide a page in ${PAGES_DIRECTORY}. Move this file to content/pages.`;
  report(createError({ file, line: lines[key] ?? 1 }, message));
}

/** The pages of `src/pages`, named as Gatsby names them. A `404` there replaces our not-found page. */
export function readReactPages(locales: Locale[], context: ContentContext): Route[] {
  const pageFiles = context.files
    .list(PAGES_DIRECTORY)
    .filter((file) => PAGE.test(file) && !NO_FIXED_PATH.test(file));
  for (const file of pageFiles.filter(isMarkdownFile)) checkHiddenMarkdown(file, context);
  return pageFiles
    .map((file) => {
      const { dir, name } = posix.parse(file.slice(PAGES_DIRECTORY.length));
      return createReactRoute(joinPath(dir, name === 'index' ? '' : name), file, locales);
    })
    .filter(({ path }) => path !== '/404');
}
