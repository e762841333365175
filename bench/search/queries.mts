import path from 'node:path';
import { readText } from '../files.mts';

export interface Query {
  set: string;
  kind: string;
  query: string;
  /** Any of these is a correct result. */
  pages: string[];
}

/** The rows of a TSV file, without its header. */
export function readTsv(file: string): string[][] {
  const [, ...lines] = readText(file).trim().split('\n');
  return lines.map((line) => line.split('\t'));
}

/** Model-labelled. */
export const QUERIES: Query[] = readTsv(path.join(import.meta.dirname, 'queries.tsv')).map(
  ([set = '', kind = '', query = '', pages = '']) => ({ set, kind, query, pages: pages.split('|') }),
);

const toPagePath = (url: string) => decodeURI(url.replace(/#.*/, '')).replace(/\/$/, '');

/** The 1-based rank of the first correct result in `urls`, or 0 if there is none. */
export function getRank({ pages }: Query, urls: string[]): number {
  return urls.findIndex((url) => pages.includes(toPagePath(url))) + 1;
}

/** The percentages of `results` with rank 1, and with rank 1 to 3. */
export function formatHitRates(results: { rank: number }[]): string {
  return [1, 3]
    .map((maxRank) => results.filter(({ rank }) => rank >= 1 && rank <= maxRank).length)
    .map((count) => `${((100 * count) / results.length).toFixed(1)}%`)
    .join(' / ');
}
