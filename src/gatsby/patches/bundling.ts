import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Store } from 'gatsby';
import { requireInGatsby } from '../../support/require-package';
import type { RuntimeConfig } from './runtime';

export interface StaticQuery {
  text: string;
  hash: string;
}

/** What Gatsby needs of a bundler. */
export interface GatsbyBundle {
  /** By URL path, without the base URL. */
  publicFiles: Map<string, string | Uint8Array>;
  /** CommonJS modules, their source maps and their data, by file name. The entry is `render-page.js`. */
  serverFiles: Map<string, string>;
  /** Changes with any of `publicFiles`. A page that was loaded under another hash reloads. */
  hash: string;
  /** Changes when every page must be rendered again. */
  serverHash: string;
  /** The tags for the end of `<body>`. */
  scriptsHtml: string;
  /** By template name. A template's `serverHash` changes when its pages must be rendered again. */
  templates: Map<string, { staticQueryHashes: string[]; serverHash: string }>;
  staticQueries: StaticQuery[];
}

interface Component {
  componentPath: string;
  componentChunkName: string;
  pages: Set<string>;
  serverData?: boolean;
  config?: boolean;
}

interface State {
  components: Map<string, Component>;
  pages: Map<string, Component & { path: string; matchPath?: string }>;
  flattenedPlugins: { name: string; resolve: string; pluginOptions: unknown }[];
  staticQueryComponents: Map<string, { hash: string }>;
  staticQueriesByTemplate: Map<string, string[]>;
}

type Step = (...args: unknown[]) => Promise<unknown>;

export const SERVER_DIRECTORY = '.cache/page-ssr/routes';

const loadInternals = <Exports>(name: string): Exports => requireInGatsby(`./dist/${name}`) as Exports;

/** As in Gatsby's list of plugins, an option that is a function is omitted. */
const toJsonValue = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** What the runtime needs of a Gatsby project whose pages have been created. */
export async function getRuntimeConfig(store: Store): Promise<RuntimeConfig> {
  const state = store.getState() as State;
  await loadInternals<{ writeAll: Step }>('bootstrap/requires-writer').writeAll(state);
  const paths = new Map(state.pages.values().map((page) => [page.componentChunkName, page.componentPath]));
  return {
    templates: [...paths.keys()].sort().map((name) => ({ name, path: paths.get(name)! })),
    // Partytown's files are not published, so its hooks could do nothing.
    plugins: state.flattenedPlugins
      .filter(({ name }) => name !== 'partytown')
      .map(({ name, resolve, pluginOptions }) => ({
        name,
        directory: resolve,
        options: toJsonValue(pluginOptions),
      })),
    matchPaths: JSON.parse(readFileSync('.cache/match-paths.json', 'utf8')) as RuntimeConfig['matchPaths'],
  };
}

/** Whether the file at `path` had to be written. An unchanged file keeps its date, and is not published again. */
function writeIfChanged(path: string, content: string | Uint8Array): boolean {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return true;
}

function writeBundle(store: Store, { publicFiles, serverFiles, scriptsHtml }: GatsbyBundle): void {
  for (const [path, content] of publicFiles) writeIfChanged(join('public', path), content);
  rmSync(SERVER_DIRECTORY, { recursive: true, force: true });
  for (const [name, content] of serverFiles) writeIfChanged(join(SERVER_DIRECTORY, name), content);
  // The workers read this, but the server bundle has its own list of each page's assets.
  writeIfChanged('public/webpack.stats.json', '{"assetsByChunkName":{},"childAssetsByChunkName":{}}');
  if (writeIfChanged('public/_gatsby/slices/_gatsby-scripts-1.html', scriptsHtml))
    store.dispatch({ type: 'SLICES_SCRIPTS_REGENERATED' });
}

/** Gatsby searches only `src` and `.cache/fragments` for queries, and a site's components may be anywhere. */
async function extractRemainingQueries(store: Store, queries: StaticQuery[]): Promise<void> {
  const { staticQueryComponents } = store.getState() as State;
  const extracted = new Set(staticQueryComponents.values().map(({ hash }) => String(hash)));
  const remaining = queries.filter(({ hash }) => !extracted.has(hash));
  for (const { hash, text } of remaining)
    writeIfChanged(
      resolve('.cache/fragments', `query-${hash}.js`),
      `import { graphql, useStaticQuery } from 'gatsby';\nuseStaticQuery(graphql\`${text}\`);\n`,
    );
  if (remaining.length) await loadInternals<{ extractQueries: Step }>('query/query-watcher').extractQueries();
}

/** What Gatsby's StaticQueryMapper does for webpack. */
function assignStaticQueries(store: Store, { templates }: GatsbyBundle): void {
  const { components, staticQueriesByTemplate } = store.getState() as State;
  for (const { componentPath, componentChunkName, pages } of components.values()) {
    const staticQueryHashes = templates.get(componentChunkName)?.staticQueryHashes ?? [];
    if (staticQueriesByTemplate.get(componentPath)?.join() === staticQueryHashes.join()) continue;
    store.dispatch({ type: 'ADD_PENDING_TEMPLATE_DATA_WRITE', payload: { componentPath, pages } });
    store.dispatch({ type: 'SET_STATIC_QUERIES_BY_TEMPLATE', payload: { componentPath, staticQueryHashes } });
  }
}

/** The result of a webpack step, as far as Gatsby reads it. */
function createStepResult({ hash, serverHash, templates }: GatsbyBundle): object {
  const createChunkGroup = (name: string, chunkHash: string): object => ({
    name,
    chunks: [{ hash: chunkHash }],
    childrenIterable: [],
  });
  const chunkGroups = [
    createChunkGroup('render-page', serverHash),
    ...templates.entries().map(([name, template]) => createChunkGroup(name, template.serverHash)),
  ];
  return {
    stats: { hash, hasWarnings: () => false, compilation: { chunkGroups } },
    close: async () => undefined,
  };
}

/** Replaces Gatsby's two webpack steps, for which it has no hook, with the result of `getBundle`. */
export function replaceWebpack(store: Store, getBundle: () => Promise<GatsbyBundle>): void {
  const browser = loadInternals<{ buildProductionBundle: Step }>('commands/build-javascript');
  const runWebpack = browser.buildProductionBundle;
  browser.buildProductionBundle = async (...args) => {
    // Only webpack makes the engines that render a page on request.
    const { components } = store.getState() as State;
    if (components.values().some(({ serverData, config }) => serverData || config))
      return runWebpack(...args);
    const bundle = await getBundle();
    writeBundle(store, bundle);
    await extractRemainingQueries(store, bundle.staticQueries);
    assignStaticQueries(store, bundle);
    const result = createStepResult(bundle);
    loadInternals<{ buildRenderer: Step }>('commands/build-html').buildRenderer = async () => result;
    // This would load the server bundle into the main process, only to find that no page has a `config`.
    loadInternals<{ preparePageTemplateConfigs: Step }>('utils/page-mode').preparePageTemplateConfigs =
      async () => undefined;
    return result;
  };
}

/** Calls `listener` with an error from rendering a page, before Gatsby prints it with that page's data. */
export function onRenderError(listener: (error: Error, pagePath?: string) => void): void {
  type Pool = { single: { renderHTMLProd: Step } };
  const workerPool = loadInternals<{ create(): Pool }>('utils/worker/pool');
  const { create } = workerPool;
  workerPool.create = () => {
    const pool = create();
    const { renderHTMLProd } = pool.single;
    pool.single.renderHTMLProd = (...args) =>
      renderHTMLProd(...args).catch((error: Error & { context?: { path: string } }) => {
        listener(error, error.context?.path);
        throw error;
      });
    return pool;
  };
}
