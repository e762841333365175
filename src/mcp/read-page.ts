import { createReference } from '../reference';
import { createSchemaView } from '../openapi/views';
import { toCodeFence } from '../markdown/escape';
import { joinPath, toPagePath } from '../content/paths';
import { findNearestPages } from '../site/shared/nearest-pages';
import type { ListedPage } from '../site/shared/page-list';
import { InputError } from '../support/problem';
import { splitUrl } from '../support/shared/url';
import type { SiteIndex } from './site-index';
import type { ModelLoader } from './models';

/** Finds the listed page at `pathOrUrl`, which also determines its locale and version. */
export async function findPage(
  siteIndex: SiteIndex,
  pathOrUrl: string,
): Promise<{ page: ListedPage; locale: string }> {
  const { catalog, base } = siteIndex;
  const { path: rawPath } = splitUrl(pathOrUrl.replace(/^https?:\/\/[^/]*/, ''));
  const prefix = base.replace(/^https?:\/\/[^/]*/, '');
  const paths = [rawPath, ...(rawPath.startsWith(`${prefix}/`) ? [rawPath.slice(prefix.length)] : [])].map(
    (path) => toPagePath(joinPath(path.replace(/(\/index)?\.md$/, ''))),
  );
  const last = paths.at(-1)!;
  const locale = catalog.locales.find((name) => `${last}/`.startsWith(`/${name}/`)) ?? catalog.locales[0]!;
  const pages = await siteIndex.listPages(locale);
  const page = pages.find(({ path }) => paths.includes(path));
  if (page) return { page, locale };
  const suggestions = findNearestPages(last, pages, 3).map(({ path }) => path);
  throw new InputError(
    `The site has no page ${last}. ${suggestions.length > 0 ? `Did you mean ${suggestions.join(' or ')}?` : 'Find one with search.'}`,
  );
}

/** Returns a page's Markdown export. API pages other than operations have none, and are rendered from the spec. */
export async function readPageMarkdown(
  siteIndex: SiteIndex,
  loadModel: ModelLoader,
  page: ListedPage,
  locale: string,
): Promise<string> {
  const markdownExport = page.twin && (await siteIndex.read(page.twin));
  if (markdownExport) return markdownExport;
  const catalogApi = siteIndex.catalog.apis.find(({ key }) => key === page.api?.key);
  if (!catalogApi) return `# ${page.title}\n\nThis page only links to other pages. Find them with search.`;
  const api = await loadModel(catalogApi, locale);
  const reference = createReference([api]);
  const referencePage = reference.sections[0]?.pages.find(
    ({ kind, name }) => kind === page.api?.kind && name === page.api.name,
  );
  const text =
    referencePage && (await reference.markdown(referencePage.key, (path) => siteIndex.base + path));
  const schema = api.schemas.find(({ key }) => key === referencePage?.key);
  const { examples = [] } = schema ? await createSchemaView(api, schema) : {};
  const samples = examples.flatMap(({ text: sample }) =>
    sample ? `\nExample:\n\n${toCodeFence(sample, 'json')}\n` : [],
  );
  return (text ?? `# ${page.title}\n`) + samples.join('');
}
