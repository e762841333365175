import { stripMarkdownExtension } from '../markdown/file-kinds';
import { createMarkdownPage, getRouteFields } from './markdown-page';
import { PAGE_KINDS } from './page-kinds';
import { joinPath, toPagePath } from './paths';
import { readSources, type ContentContext } from './sources';
import type { Locale, MarkdownPage, Route } from './types';
import type { ListIdentities } from './visibility';

const INDEX = /(^|\/)index$/i;

const getDefaultSlug = (name: string): string => stripMarkdownExtension(name).replace(INDEX, '');

const listPageIdentities: ListIdentities = ({ name, frontMatter }) =>
  [frontMatter.slug ?? getDefaultSlug(name), getDefaultSlug(name)].map(toPagePath);

/** `content/pages/about.md` is `/about`, with no sidebar. */
export async function readPages(
  locale: Locale,
  context: ContentContext,
): Promise<{ pages: MarkdownPage[]; routes: Route[] }> {
  const { sources } = await readSources('pages', locale, listPageIdentities, context);
  const pages = sources.map((source) => {
    const name = stripMarkdownExtension(source.name);
    const path = joinPath(locale.prefix, toPagePath(source.frontMatter.slug ?? getDefaultSlug(source.name)));
    const title =
      source.frontMatter.title ||
      source.parsed.title ||
      (name === 'index' ? (context.settings.title ?? name) : name);
    return createMarkdownPage(source, {
      key: `page:${locale.name}:${source.name}`,
      path,
      title,
      locale: locale.name,
      isDirectoryPage: INDEX.test(name),
    });
  });
  const routes = pages.map((page): Route => ({
    ...getRouteFields(page),
    ...PAGE_KINDS.page,
    identity: `page:${stripMarkdownExtension(page.name)}`,
  }));
  return { pages, routes };
}
