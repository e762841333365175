import { distance } from 'fastest-levenshtein';
import type { ListedPage } from './page-list';

const MAX_LENGTH = 200;
const MIN_SIMILARITY = 0.6;

/** Without case, punctuation or a file's extension, so that `Quick_Start.html` is `quickstart`. */
const normalize = (text: string): string =>
  text
    .slice(-MAX_LENGTH)
    .toLowerCase()
    .replace(/(\/index)?\.(html?|mdx?)$/, '')
    .replace(/[^\p{L}\p{N}/]|\/+$/gu, '');

const getSimilarity = (text: string, other: string): number =>
  1 - distance(text, other) / Math.max(text.length, other.length, 1);

const getLastSegment = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The pages that a wrong path most likely meant: those with a like name, then those below it. */
export function findNearestPages<T extends Pick<ListedPage, 'path' | 'title'>>(
  missingPath: string,
  pages: T[],
  maxCount = 5,
): T[] {
  const requested = normalize(missingPath);
  const name = getLastSegment(requested);
  const scored = pages.map((page) => {
    const path = normalize(page.path);
    const byName = Math.max(
      getSimilarity(name, getLastSegment(path)),
      getSimilarity(name, normalize(page.title)),
    );
    const isBelow = requested.length > 1 && path.startsWith(`${requested}/`);
    const isPart = name.length > 3 && getLastSegment(path).includes(name);
    const similarity = Math.max(byName, isBelow ? 0.8 : 0, isPart ? 0.7 : 0);
    return { page, score: similarity < MIN_SIMILARITY ? 0 : similarity + getSimilarity(requested, path) / 4 };
  });
  return scored
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .slice(0, maxCount)
    .map(({ page }) => page);
}
