import type { Route } from '../../content/types';
import { isMarkdownFile } from '../../markdown/file-kinds';
import type { SiteUpdate } from '../../site/shared/site-updates';

type Page = Pick<Route, 'path' | 'file' | 'title' | 'locale' | 'version'>;

/** A slug change keeps the file, and a file rename keeps the title. */
const isSamePage = (page: Page, other: Page): boolean =>
  page.locale === other.locale &&
  page.version === other.version &&
  (page.title === other.title || (page.file === other.file && isMarkdownFile(page.file)));

/** Call the result with the pages after each change. A rename may arrive as a deletion and a later addition. */
export function trackMoves(): (pages: Map<string, Page>) => SiteUpdate['moves'] {
  let previousPages = new Map<string, Page>();
  const removed = new Map<string, { page: Page; to?: Page }>();
  return (pages) => {
    for (const [path, page] of previousPages) if (!pages.has(path)) removed.set(path, { page });
    const added = [...pages.values()].filter(({ path }) => !previousPages.has(path));
    for (const [path, move] of removed) {
      if (pages.has(path)) removed.delete(path);
      else if (!move.to || !pages.has(move.to.path))
        move.to = added.find((page) => isSamePage(page, move.to ?? move.page));
    }
    previousPages = pages;
    return Object.fromEntries([...removed].map(([path, { to }]) => [path, to?.path ?? null]));
  };
}
