import { z } from 'zod';
import { CATALOG_PATH, getPageListPath, type Catalog, type ListedPage } from '../site/shared/page-list';
import { InputError } from '../support/problem';
import { formatSuggestion } from '../support/suggest';
import type { PublishedSite } from './published-site';

const stringArray = z.array(z.string());

const catalogSchema: z.ZodType<Catalog> = z.object({
  format: z.literal(1),
  title: z.string(),
  locales: stringArray.min(1),
  scopes: z.array(z.object({ name: z.string(), label: z.string(), tags: stringArray })).min(1),
  apis: z.array(
    z.object({
      key: z.string(),
      id: z.string(),
      version: z.string().optional(),
      path: z.string(),
      specs: z.record(z.string(), z.string()),
    }),
  ),
});

/** The arguments of a tool that select its scope. Each one that is omitted has the site's default. */
export interface ScopeSelection {
  version?: string;
  locale?: string;
  api?: string;
}

/** One version of the site, in one language. */
export interface SiteScope {
  locale: string;
  scope: string;
  pages: ListedPage[];
  apis: Catalog['apis'];
}

export interface SiteIndex extends PublishedSite {
  catalog: Catalog;
  /** The valid values of `version`: each docs version and area, and each API version. */
  versions: string[];
  listPages(locale: string): Promise<ListedPage[]>;
  getScope(selection: ScopeSelection): Promise<SiteScope>;
}

/** Caches each result by key. A rejection is not cached, so the next call retries. */
export function memoizeAsync<T>(load: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const results = new Map<string, Promise<T>>();
  return (key) => {
    const result = results.get(key) ?? load(key);
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result;
  };
}

export function createNotFoundError(noun: string, value: string, validValues: string[]): InputError {
  const listing =
    validValues.length > 0 && validValues.length <= 30 ? ` It has: ${validValues.join(', ')}.` : '';
  return new InputError(
    `The site has no ${noun} "${value}".${formatSuggestion(value, validValues)}${listing}`,
  );
}

async function readCatalog({ base, read }: PublishedSite): Promise<Catalog> {
  const text = await read(CATALOG_PATH);
  try {
    return catalogSchema.parse(JSON.parse(text ?? ''));
  } catch {
    throw new InputError(
      `${base}${CATALOG_PATH} is missing, or is not in a format that this version reads. Pass the URL of the site's home page, and build the site with the same version of Refbook.`,
    );
  }
}

export async function openSiteIndex(published: PublishedSite): Promise<SiteIndex> {
  const catalog = await readCatalog(published);
  const { locales, scopes, apis } = catalog;
  const versions = [
    ...new Set([
      ...scopes.flatMap(({ name }) => (name.startsWith('api-') ? [] : name)),
      ...apis.flatMap(({ version }) => version ?? []),
    ]),
  ];
  const listPages = memoizeAsync(
    async (locale) => JSON.parse((await published.read(getPageListPath(locale))) ?? '[]') as ListedPage[],
  );

  function findScope({ version, api }: ScopeSelection, pages: ListedPage[]): Catalog['scopes'][number] {
    if (version === undefined) return scopes[0]!;
    const matchingApi = apis.find((entry) => entry.version === version && (api ?? entry.id) === entry.id);
    const tag = matchingApi && pages.find((page) => page.api?.key === matchingApi.key)?.tags[0];
    const scope =
      scopes.find(({ name, label }) => name === version || label === version) ??
      scopes.find(({ tags }) => tag && tags.includes(tag));
    if (!scope) throw createNotFoundError('version', version, versions);
    return scope;
  }

  async function getScope(selection: ScopeSelection): Promise<SiteScope> {
    const { locale = locales[0]!, api } = selection;
    if (!locales.includes(locale)) throw createNotFoundError('locale', locale, locales);
    const ids = [...new Set(apis.map(({ id }) => id))];
    if (api !== undefined && !ids.includes(api)) throw createNotFoundError('API', api, ids);
    const allPages = await listPages(locale);
    const scope = findScope(selection, allPages);
    const inScope = allPages.filter(({ tags }) => tags.some((tag) => scope.tags.includes(tag)));
    const scopeApis = apis.filter(
      ({ id, key }) => (api ?? id) === id && inScope.some((page) => page.api?.key === key),
    );
    const pages = inScope.filter((page) => !page.api || scopeApis.some(({ key }) => key === page.api?.key));
    return { locale, scope: scope.name, pages, apis: scopeApis };
  }

  return { ...published, catalog, versions, listPages, getScope };
}
