// The HTTP server of `refbook develop`. It serves only what it generates: no URL maps to a path on disk.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import memoize from 'lodash/memoize';
import { CLIENT_SCRIPT_PATH, ERRORS_PATH, UPDATES_PATH } from '../../site/shared/site-updates';
import { PACKAGE_SOURCE } from '../../support/package-source';
import { formatProblem, InputError, type Problem } from '../../support/problem';
import { decodeUrl, splitUrl } from '../../support/shared/url';
import type { Bundler } from '../bundler/bundler-client';
import { GRAPHQL_PATH, startGatsbyEngine } from '../patches/graphql-engine';
import { getSession } from '../session';
import { createBundleCache } from './bundles';
import { listFragments } from './page-queries';
import { createErrorDocument, loadPage, renderDocument, toErrorProblem } from './page-renderer';
import { createPageUpdates } from './page-updates';
import { findRoute } from './pages';
import { sendFile, serveSiteFile } from './responses';
import { createSiteState } from './site-state';

export interface ServerOptions {
  root: string;
  /** The Gatsby project, which must be the current directory. */
  workspace: string;
  port: number;
  bundler: Bundler;
}

/** The complete site starts to load after this long without a request, so that it does not delay the first page. */
const IDLE_DELAY_MS = 400;
const MAX_ERROR_BYTES = 100_000;

/** Any other `Host` is a foreign page whose DNS name resolves to this machine. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i;
const PAGE_DATA_PATH = /^\/page-data(\/.+)\/page-data\.json$/;
const STATIC_QUERY_PATH = /^\/page-data\/sq\/d\/(\d+)\.json$/;

const sendJson = (response: ServerResponse, value: unknown, status?: number): void =>
  sendFile(response, '.json', JSON.stringify(value), status);

const bundleClientScript = memoize(async (): Promise<string> => {
  const { build } = await import('esbuild');
  const entryPoints = [join(PACKAGE_SOURCE, 'browser/develop/client')];
  return (await build({ entryPoints, bundle: true, write: false })).outputFiles[0]!.text;
});

function createRequestHandler({ root, workspace, bundler }: ServerOptions) {
  const session = getSession(root);
  const additionsStaged = session.stageAdditions();
  const broadcast = (): Promise<void> => updates.broadcast();
  const bundles = createBundleCache({ root, workspace, bundler, onChange: broadcast });
  const state = createSiteState(session, () => {
    bundles.evictFailedBundles();
    return broadcast();
  });
  const getEngine = memoize(async () => {
    await state.loadComplete();
    const listThemeFragments = async () => listFragments(await bundles.getBundle());
    return startGatsbyEngine({
      root,
      workspace,
      listFragments: listThemeFragments,
      onNodesChanged: broadcast,
    });
  });
  const context = { root, bundles, getEngine };
  /** The results that pages have used, by the query's hash. */
  const staticResults = new Map<string, unknown>();

  const printedProblems = new Map<string, string>();
  function printProblems(path: string, problems: Problem[]): void {
    const text = problems.map(formatProblem).join('\n');
    if (text && ![...printedProblems.values()].includes(text)) console.log(text);
    printedProblems.set(path, text);
  }
  const updates = createPageUpdates(state, context, printProblems);

  async function loadRequestedPage(path: string) {
    const loaded = await loadPage(path, await state.getSiteForPage(path), context);
    for (const [hash, result] of Object.entries(loaded.staticResults)) staticResults.set(hash, result);
    return loaded;
  }

  async function serveDocument(path: string, response: ServerResponse): Promise<void> {
    // A manual reload retries, since an install can fix a bundle without changing a watched file.
    bundles.evictFailedBundles();
    const loaded = await loadRequestedPage(path);
    const { html, problems } = await renderDocument(loaded, context);
    printProblems(path, problems);
    if (html) sendFile(response, '.html', html, loaded.page.isNotFound ? 404 : 200);
    else sendFile(response, '.html', createErrorDocument(problems), 500);
  }

  /** A failure has status 404, for which the router loads the page's document, and that shows the problems. */
  async function servePageData(path: string, response: ServerResponse): Promise<void> {
    const { page, data, problems } = await loadRequestedPage(path);
    if (problems.length || (page.isNotFound && page.path !== path)) sendJson(response, {}, 404);
    else sendJson(response, data);
  }

  async function receiveError(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { 'content-type': type, 'content-length': length } = request.headers;
    // A foreign page cannot send this media type without a CORS preflight, which is never granted.
    const isAccepted = type === 'application/json' && Number(length) <= MAX_ERROR_BYTES;
    const { message, stack, pathname } = Object(
      isAccepted && (await json(request).catch(() => undefined)),
    ) as Record<string, unknown>;
    if (typeof message !== 'string' || typeof stack !== 'string' || typeof pathname !== 'string')
      return sendFile(response, '.txt', 'Expected JSON with "message", "stack" and "pathname".', 400);
    const { page } = await loadRequestedPage(decodeUrl(pathname));
    const problem = toErrorProblem({ message, stack }, page, context);
    console.log(formatProblem(problem));
    sendJson(response, problem);
  }

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '/', headers, method } = request;
    const { path, suffix } = splitUrl(url);
    if (!LOOPBACK_HOST.test(headers.host ?? ''))
      return sendFile(response, '.txt', 'The Host header must be 127.0.0.1 or localhost.', 403);
    await additionsStaged;
    if (GRAPHQL_PATH.test(path)) return (await getEngine()).handleRequest(request, response);
    if (path === ERRORS_PATH && method === 'POST') return receiveError(request, response);
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (path === UPDATES_PATH) {
      const parameters = new URLSearchParams(suffix);
      const tab = {
        path: decodeUrl(parameters.get('pathname') ?? '/'),
        version: parameters.get('version') ?? '',
      };
      return updates.subscribe(response, tab);
    }
    if (path === CLIENT_SCRIPT_PATH) return sendFile(response, path, await bundleClientScript());
    // Bundles have different hashes, and the runtime skips its comparison for an empty one.
    if (path === '/page-data/app-data.json') return sendJson(response, { webpackCompilationHash: '' });
    const [, pagePath] = PAGE_DATA_PATH.exec(path) ?? [];
    if (pagePath) return servePageData(pagePath === '/index' ? '/' : pagePath, response);
    const staticResult = staticResults.get(STATIC_QUERY_PATH.exec(path)?.[1] ?? '');
    if (staticResult) return sendJson(response, staticResult);
    const bundleFile = bundles.findPublicFile(path);
    if (bundleFile !== undefined) return sendFile(response, path, bundleFile);

    const outline = await state.getOutline();
    const isPage = findRoute(outline, path) && !outline.files.has(`static${path}`);
    if (isPage || !(await serveSiteFile(await state.getSiteForFile(path), url, response)))
      await serveDocument(path, response);
  }

  /** Starts what any first page needs, before one is requested. */
  async function warmUp(): Promise<void> {
    await additionsStaged;
    await Promise.all([bundles.getBundle(), state.getOutline(), bundleClientScript()]);
  }

  return { handleRequest, warmUp, loadCompleteSite: state.loadComplete };
}

/** Resolves to the server's origin when it is listening. Requests wait for what they need. */
export async function startDevelopServer(options: ServerOptions): Promise<string> {
  const server = createServer();
  await once(server.listen(options.port, '127.0.0.1'), 'listening').catch(
    ({ code }: NodeJS.ErrnoException) => {
      const reason = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
      throw new InputError(`Port ${options.port} ${reason}. Choose another with --port.`);
    },
  );
  const { handleRequest, warmUp, loadCompleteSite } = createRequestHandler(options);

  let pendingTaskCount = 0;
  let idleTimer: NodeJS.Timeout | undefined;
  async function runTask(task: Promise<void>): Promise<void> {
    pendingTaskCount++;
    clearTimeout(idleTimer);
    await task.catch(console.error);
    if (--pendingTaskCount === 0)
      idleTimer = setTimeout(() => loadCompleteSite().catch(console.error), IDLE_DELAY_MS);
  }

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const task = handleRequest(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendFile(response, '.txt', String(error), 500);
      throw error;
    });
    void runTask(task);
  });
  void runTask(warmUp());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
