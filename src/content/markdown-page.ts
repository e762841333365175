import type { MarkdownPage, Route, SourceFile } from './types';

type Placement = Pick<MarkdownPage, 'key' | 'path' | 'title' | 'locale' | 'isDirectoryPage'>;

export function createMarkdownPage(source: SourceFile, placement: Placement): MarkdownPage {
  return {
    ...source,
    ...placement,
    description: source.frontMatter.description ?? source.parsed.summary,
    body: { tree: [], operations: [], assets: [], unresolvedLinks: [], problems: [] },
  };
}

/** What every route to a Markdown page has in common. */
export function getRouteFields(page: MarkdownPage): Omit<Route, 'kind' | 'template' | 'identity'> {
  const { file, path, title, description, locale, key, unlisted } = page;
  return {
    file,
    line: page.getLine('slug'),
    path,
    title,
    description,
    locale,
    source: key,
    unlisted: unlisted || undefined,
    page,
  };
}
