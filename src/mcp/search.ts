import { buildIndex } from '../search/build-index';
import { createEngine } from '../search/shared/engine';
import { MANIFEST_FILE } from '../search/shared/index-reader';
import { getIndexDirectory } from '../search/shared/scope';
import type { SearchEngine, SearchHit, SearchKind } from '../search/shared/types';
import { LLMS_FULL } from '../site/urls';
import { memoizeAsync, type SiteIndex, type SiteScope } from './site-index';
import { checkPage, formatPageNote } from './paging';

const PAGE_SIZE = 10;

/** A site that searches with Algolia publishes no index, so one is built from its titles and `llms-full.txt`. */
async function buildTextIndex(
  { read }: SiteIndex,
  { pages, locale }: SiteScope,
): Promise<Map<string, string>> {
  const parts = ((await read(LLMS_FULL)) ?? '').split(/^---\n\nSource: (\S+)$/m);
  const getPageText = (path: string): string =>
    parts[
      parts.findIndex((part, index) => index % 2 === 1 && part.endsWith(encodeURI(path))) + 1 || parts.length
    ] ?? '';
  return buildIndex(
    pages.map(({ path, title, tags, api }) => {
      const kind = api ? 'api' : 'guide';
      const [method, endpoint] = api?.call?.split(' ') ?? [];
      const top = { url: path, trail: [], title, method, endpoint, alias: api?.name };
      return {
        kind,
        locale,
        tags,
        weight: 1,
        records: [{ ...top, kind, text: getPageText(path), details: '' }],
      };
    }),
  );
}

async function createSearchEngine(siteIndex: SiteIndex, siteScope: SiteScope): Promise<SearchEngine> {
  const directory = getIndexDirectory(siteScope.locale, siteScope.scope);
  const isPublished = await siteIndex.read(`${directory}/${MANIFEST_FILE}`);
  const builtFiles = isPublished ? undefined : await buildTextIndex(siteIndex, siteScope);
  return createEngine(async (name) =>
    JSON.parse(builtFiles?.get(name) ?? (await siteIndex.read(`${directory}/${name}`)) ?? ''),
  );
}

function formatHit({ url, title, heading, method, endpoint, excerpt }: SearchHit): string {
  const name = [title, heading].flatMap((highlighted) => highlighted?.join('') ?? []).join(' > ');
  const call = endpoint ? ` (${method} ${endpoint.join('')})` : '';
  return `- ${name}${call}\n  ${url}\n  ${excerpt.join('')}`.trimEnd();
}

export type Search = (
  siteScope: SiteScope,
  query: string,
  page: number,
  kind?: SearchKind,
) => Promise<string>;

/** Runs the site's search engine, and formats its results as text. */
export function createSearch(siteIndex: SiteIndex): Search {
  const getEngine = memoizeAsync(async (key) =>
    createSearchEngine(siteIndex, await siteIndex.getScope(JSON.parse(key) as object)),
  );
  return async ({ locale, scope }, query, page, kind) => {
    const engine = await getEngine(JSON.stringify({ locale, version: scope }));
    const {
      hits,
      total,
      corrections = [],
    } = await engine({ query, kind, page: page - 1, pageSize: PAGE_SIZE });
    const pages = Math.ceil(total / PAGE_SIZE);
    checkPage(page, pages);
    const notes = corrections.map(([typed, read]) => ` Searched for "${read}", not "${typed}".`);
    return (
      [`Results: ${total}.${notes.join('')}`, ...hits.map(formatHit)].join('\n') + formatPageNote(page, pages)
    );
  };
}
