// Gatsby's data layer without its development server: no webpack, no worker pool and no state machine.
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import type { Page, Reporter } from 'gatsby';
import type { DefinitionNode, ExecutionResult } from 'graphql';
import debounce from 'lodash/debounce';
import { requireFromPackage, requireInGatsby } from '../../support/require-package';
import { patchStartup } from './fast-startup';

export const GRAPHQL_PATH = /^\/_+graphi?ql(\/|$)/;

export interface GatsbyEngine {
  runQuery(query: string, variables: object): Promise<ExecutionResult>;
  findPage(path: string): Promise<Page | undefined>;
  /** Serves GraphiQL and the GraphQL endpoint. */
  handleRequest: RequestListener;
}

export interface EngineOptions {
  root: string;
  workspace: string;
  /** The fragments that GraphiQL offers. */
  listFragments(): Promise<DefinitionNode[]>;
  onNodesChanged(): void;
}

type Service = (context: object) => Promise<object>;
type GraphQLRunner = (query: string, variables: object) => Promise<ExecutionResult>;

interface Redux {
  store: { getState(): { schema: unknown; schemaCustomization: { composer: unknown; context: unknown } } };
  emitter: { on(type: string, listener: () => void): void };
}

const NODE_CHANGE_DEBOUNCE_MS = 50;

const importGatsby = <Exports>(path: string): Exports => requireInGatsby(`./dist/${path}`) as Exports;

const runService = (file: string, name: string, context: object): Promise<object> =>
  (importGatsby<Record<string, Service>>(`services/${file}`)[name] as Service)(context);

/** Gatsby's reporter prints each step, and it routes the console through itself. */
function loadQuietReporter(): Reporter {
  const { log, warn, info, error } = console;
  requireInGatsby('gatsby-cli/lib/reporter/reporter');
  (requireInGatsby('gatsby-cli/lib/reporter/start-logger') as { startLogger(): void }).startLogger = () => {};
  const reporter = requireInGatsby('gatsby-cli/lib/reporter') as Reporter;
  Object.assign(console, { log, warn, info, error });
  const { onLogAction } = requireInGatsby('gatsby-cli/lib/reporter/redux') as {
    onLogAction(
      listener: (action: { type: string; payload: { level?: string; text?: string } }) => void,
    ): void;
  };
  onLogAction(({ type, payload }) => {
    if (type === 'LOG' && (payload.level === 'ERROR' || payload.level === 'WARNING'))
      console.error(payload.text);
  });
  return reporter;
}

function createGraphQLApp({ store }: Redux, listFragments: EngineOptions['listFragments']): RequestListener {
  const app = (requireInGatsby('express') as typeof import('express'))();
  const graphqlEndpoint = '/_+graphi?ql';
  app.get(`${graphqlEndpoint}/fragments`, (_request, response, next) => {
    listFragments().then((fragments) => response.json(fragments), next);
  });
  (requireInGatsby('gatsby-graphiql-explorer') as (app: unknown, options: object) => void)(app, {
    graphqlEndpoint,
  });
  const { createHandler } = requireInGatsby('graphql-http/lib/use/express') as {
    createHandler(options: object): RequestListener;
  };
  const createContext = importGatsby<(input: object) => object>('schema/context');
  const handler = createHandler({
    schema: () => store.getState().schema,
    // Gatsby's GraphiQL reads its options from the extensions of a result.
    onOperation: (_request: unknown, _args: unknown, result: object) => ({ ...result, extensions: {} }),
    context() {
      const { schema, schemaCustomization } = store.getState();
      const { composer: schemaComposer, context: customContext } = schemaCustomization;
      return createContext({ schema, schemaComposer, context: {}, customContext });
    },
  });
  return app.use(graphqlEndpoint, handler);
}

/** Runs the bootstrap of `gatsby develop` in this process. Gatsby is a singleton, so call it once. */
export async function startGatsbyEngine(options: EngineOptions): Promise<GatsbyEngine> {
  const { root, workspace } = options;
  // Nodes are rebuilt from the site's cache, so Gatsby's own is never restored, and cannot be stale or corrupt.
  rmSync(join(workspace, '.cache'), { recursive: true, force: true });
  const rejectionListeners = process.listeners('unhandledRejection');
  const reporter = loadQuietReporter();
  patchStartup();
  const redux = importGatsby<Redux>('redux');
  const { store, emitter } = redux;
  const initialize = importGatsby<{ initialize: Service }>('services/initialize').initialize;
  // Gatsby's listener ends the process, and a site's components run in it.
  for (const listener of process.listeners('unhandledRejection'))
    if (!rejectionListeners.includes(listener)) process.off('unhandledRejection', listener);
  // With this variable set, the theme leaves the worker pool's factory alone.
  process.env.GATSBY_CPU_COUNT = '1';
  importGatsby<{ create(): void }>('utils/worker/pool').create = () => {};

  const sitePackageJson = requireFromPackage(join(workspace, 'package.json')) as object;
  await initialize({ program: { _: ['develop'], directory: workspace, sitePackageJson } });
  const runQuery = importGatsby<{ createGraphQLRunner(store: unknown, reporter: Reporter): GraphQLRunner }>(
    'bootstrap/create-graphql-runner',
  ).createGraphQLRunner(store, reporter);
  const context = { store, gatsbyNodeGraphQLFunction: runQuery };
  await runService('customize-schema', 'customizeSchema', context);
  await runService('source-nodes', 'sourceNodes', context);

  const waitForNodes = (): Promise<void> =>
    importGatsby<{ getDataStore(): { ready(): Promise<void> } }>('datastore').getDataStore().ready();
  const pagesDirectory = join(root, 'src/pages');
  const pagesLink = join(workspace, 'src/pages');
  let isWatchingPages = false;
  /** The site may get its first React page while the server runs. Gatsby watches the directory from then on. */
  const hasUnwatchedPages = (): boolean => !isWatchingPages && existsSync(pagesDirectory);
  async function buildSchemaAndPages(): Promise<void> {
    const shouldRunCreatePagesStatefully = hasUnwatchedPages();
    isWatchingPages ||= shouldRunCreatePagesStatefully;
    if (isWatchingPages && !existsSync(pagesLink)) symlinkSync(pagesDirectory, pagesLink, 'junction');
    await waitForNodes();
    await runService('build-schema', 'buildSchema', context);
    await runService('create-pages', 'createPages', { ...context, shouldRunCreatePagesStatefully });
  }
  let schemaBuild = buildSchemaAndPages();
  await schemaBuild;

  let isSchemaStale = false;
  const notifyNodesChanged = debounce(options.onNodesChanged, NODE_CHANGE_DEBOUNCE_MS);
  const handleNodeChange = (action?: { payload?: { internal?: { type?: string } } }): void => {
    if (action?.payload?.internal?.type === 'SitePage') return;
    isSchemaStale = true;
    notifyNodesChanged();
  };
  emitter.on('CREATE_NODE', handleNodeChange);
  emitter.on('DELETE_NODE', handleNodeChange);

  /** Inferred types, such as front matter's, and pages follow the nodes. They are rebuilt only for a caller that needs them. */
  function refreshSchema(): Promise<void> {
    if (isSchemaStale || hasUnwatchedPages())
      schemaBuild = schemaBuild.then(buildSchemaAndPages).catch(console.error);
    isSchemaStale = false;
    return schemaBuild;
  }

  const app = createGraphQLApp(redux, options.listFragments);
  const { findPageByPath } = importGatsby<{ findPageByPath(state: object, path: string): Page | undefined }>(
    'utils/find-page-by-path',
  );
  return {
    runQuery: (query, variables) => schemaBuild.then(waitForNodes).then(() => runQuery(query, variables)),
    findPage: (path) => refreshSchema().then(() => findPageByPath(store.getState(), encodeURI(path))),
    handleRequest: (request, response) => void refreshSchema().then(() => app(request, response)),
  };
}
