import { InputError } from '../support/problem';

/** In characters: about 4,000 tokens. */
const PAGE_LENGTH = 16_000;

export function checkPage(page: number, pages: number): void {
  if (page > Math.max(1, pages))
    throw new InputError(`There is no page ${page}. The last is ${Math.max(1, pages)}.`);
}

/** The last line of a result that has more than one page. */
export const formatPageNote = (page: number, pages: number): string =>
  pages < 2
    ? ''
    : `\n\n[Page ${page} of ${pages}.${page < pages ? ` Call again with page: ${page + 1}.` : ''}]`;

/** Returns one 1-based `page` of `text`, split between lines where possible. */
export function paginateText(text: string, page: number): string {
  const pages = text.match(new RegExp(`[^]{1,${PAGE_LENGTH}}(?:\\n|$)|[^]{1,${PAGE_LENGTH}}`, 'gu')) ?? [''];
  checkPage(page, pages.length);
  return pages[page - 1]!.trimEnd() + formatPageNote(page, pages.length);
}
