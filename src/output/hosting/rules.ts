import { listHtmlFiles } from '../../content/paths';
import type { Site } from '../../site/types';

export const IMMUTABLE_CACHE_CONTROL = 'public, max-age=31536000, immutable';

/** Maps every form of each old path to its target. Neither has the base URL or is encoded. */
export function listRedirectRules({ redirects }: Site): Map<string, string> {
  return new Map(
    redirects.flatMap(({ from, to }) =>
      [from, from.replace(/\/?$/, '/'), ...listHtmlFiles(from)].map((form) => [form, to] as const),
    ),
  );
}

/** Lists the directories that have a `404.html`, the root last. */
export const listNotFoundDirectories = ({ locales }: Site): string[] =>
  locales.map(({ prefix }) => `${prefix}/`).reverse();
