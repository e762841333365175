// From a URL path to its page data and its HTML: page, bundle, queries, server rendering.
import { join } from 'node:path';
import escape from 'lodash/escape';
import once from 'lodash/once';
import { toBrowserItem } from '../../content/sidebars/open-branch';
import { CLIENT_SCRIPT_PATH, type BrowserError, type PageData } from '../../site/shared/site-updates';
import { computeDigest } from '../../support/digest';
import { memoizeWeak } from '../../support/memoize';
import { createError, type Problem } from '../../support/problem';
import { requireFromPackage } from '../../support/require-package';
import { locateError } from '../bundler/locate-error';
import type { GatsbyEngine } from '../patches/graphql-engine';
import { getChunkName, type BundleCache, type PageBundle } from './bundles';
import type { SiteSnapshot } from './live-site';
import { runPageQueries, type QueryResults } from './page-queries';
import { resolvePage, type Page } from './pages';
import { createNodeStore } from './query-executor';

export interface RendererContext {
  root: string;
  bundles: BundleCache;
  getEngine(): Promise<GatsbyEngine>;
}

export interface LoadedPage {
  page: Page;
  bundle: PageBundle;
  /** Errors of the bundle or of the queries. With any, the page cannot be rendered. */
  problems: Problem[];
  data: PageData;
  staticResults: QueryResults['staticResults'];
  /** See `PageUpdate`. */
  version: string;
}

interface ServerEntry {
  default(input: {
    pagePath: string;
    pageData: PageData;
    staticQueryContext: object;
  }): Promise<{ html: string }>;
}

export const getNodeStore = memoizeWeak(createNodeStore);

const digestSidebars = memoizeWeak(({ sidebars }: SiteSnapshot) =>
  computeDigest(sidebars.map(({ items }) => items.map(toBrowserItem))),
);

export async function loadPage(
  path: string,
  site: SiteSnapshot,
  context: RendererContext,
): Promise<LoadedPage> {
  const { bundles } = context;
  const sources = {
    ...context,
    site,
    nodes: getNodeStore(site),
    templateDirectory: bundles.templateDirectory,
  };
  const page = await resolvePage(path, sources);
  const bundle = await bundles.getBundle(page);
  const results: QueryResults = bundle.problems.length
    ? { staticResults: {}, problems: bundle.problems }
    : await runPageQueries(page, bundle, sources);
  const { staticResults, problems } = results;
  const data: PageData = {
    componentChunkName: getChunkName(page.component),
    path: page.path,
    matchPath: page.matchPath,
    result: { data: results.data, pageContext: page.context },
    staticQueryHashes: Object.keys(staticResults),
  };
  // A tab caches static query results, downloaded sidebars and the data of a not-found page until it reloads.
  const version = computeDigest([
    bundle.hash,
    bundle.serverHash,
    staticResults,
    digestSidebars(site),
    page.isNotFound && data,
  ]);
  return { page, bundle, problems, data, staticResults, version };
}

/** An error that `page` threw, at the innermost stack frame that is in the site's own files. */
export function toErrorProblem(
  { message, stack }: Omit<BrowserError, 'pathname'>,
  page: Pick<Page, 'file'>,
  { bundles, root }: RendererContext,
): Problem {
  return createError(
    locateError(stack, bundles.readSourceMap, root) ?? { file: page.file, line: 1 },
    message,
  );
}

const createClientScript = (version: string): string =>
  `<script src="${CLIENT_SCRIPT_PATH}" data-version="${version}"></script>`;

/** The document of a page that cannot be rendered. The client adds the overlay, and reloads when the page is fixed. */
export const createErrorDocument = (problems: Problem[]): string =>
  `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<title>Page error</title>${createClientScript('')}</head>` +
  `<body style="font: 16px / 1.5 system-ui, sans-serif; max-width: 52rem; margin: 4rem auto; padding: 0 1rem">` +
  `<h1>This page cannot be rendered</h1><p>It reloads when you save a fix.</p>` +
  `<noscript>${problems.map(({ file, line, message }) => `<p>${escape(`${file}:${line} ${message}`)}</p>`).join('')}</noscript></body></html>`;

/** The development build is slower, and prints warnings about Gatsby's document. The browser's reports those of the page. */
const loadProductionReact = once((): void => {
  const { NODE_ENV } = process.env;
  Object.assign(process.env, { NODE_ENV: 'production' });
  for (const name of ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/server'])
    requireFromPackage(name);
  Object.assign(process.env, { NODE_ENV });
});

export async function renderDocument(
  loaded: LoadedPage,
  context: RendererContext,
): Promise<{ html?: string; problems: Problem[] }> {
  const { page, bundle, problems, data, staticResults, version } = loaded;
  if (problems.length) return { problems };
  loadProductionReact();
  try {
    const entry = requireFromPackage(join(bundle.serverDirectory, 'render-page.js')) as ServerEntry;
    // The components get what the browser gets: JSON.
    const json = JSON.stringify(data);
    const pageData = JSON.parse(json) as PageData;
    const { html } = await entry.default({
      pagePath: page.path,
      pageData,
      staticQueryContext: staticResults,
    });
    // The data is inline, so that hydration uses it even if the site has changed since.
    const scripts = `<script>window.pageData=${json.replaceAll('<', '\\u003c')}</script>${createClientScript(version)}`;
    return { html: html.replace('</head>', () => `${scripts}</head>`), problems };
  } catch (error) {
    const { stack = '' } = Object(error) as Partial<Error>;
    return { problems: [toErrorProblem({ message: String(error), stack }, page, context)] };
  }
}
