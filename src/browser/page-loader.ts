interface LoadedPage {
  status?: string;
  error?: Error;
  page?: { path: string; matchPath?: string };
  json?: { serverData?: unknown };
}

/** The parts of Gatsby's runtime that its own Link is built on. It publishes no types for them. */
interface GatsbyRuntime {
  ___loader: {
    enqueue(path: string): unknown;
    hovering(path: string): void;
    loadPage(path: string): Promise<LoadedPage | undefined>;
    loadPageSync(path: string, options?: object): LoadedPage | undefined;
  };
  ___navigate(to: string | number, options?: { replace?: boolean }): void;
  /** The path of the page whose HTML the host sent. */
  pagePath?: string;
}

export const getGatsbyRuntime = (): GatsbyRuntime => window as unknown as GatsbyRuntime;

const NOT_FOUND_PATH = '/404.html';

const getPathname = (url: string): string => url.replace(/[?#].*/s, '');

/** Gatsby fetches a page's data again for each query string. Only a page with `getServerData` depends on it. */
export function ignoreQueryStrings(): void {
  const loader = getGatsbyRuntime().___loader;
  const { loadPage, loadPageSync } = loader;
  const dependsOnQuery = (page?: LoadedPage): boolean => page?.json?.serverData !== undefined;
  loader.loadPage = async (url) => {
    const page = await loadPage(getPathname(url));
    return dependsOnQuery(page) ? loadPage(url) : page;
  };
  loader.loadPageSync = (url, options) => {
    const page = loadPageSync(getPathname(url), options);
    return dependsOnQuery(page) ? loadPageSync(url, options) : page;
  };
}

/**
 * Keeps the not-found page that the host sent, at the requested URL. Gatsby supports only the one
 * at the root, and throws on a path with a stray `%` or `:`.
 */
export function keepNotFoundPage(): void {
  const runtime = getGatsbyRuntime();
  const { pagePath: servedPath, ___loader: loader } = runtime;
  if (!servedPath?.endsWith(NOT_FOUND_PATH)) return;
  delete runtime.pagePath;
  const requestedPath = location.pathname;
  const { loadPage, loadPageSync } = loader;
  let cachedPage: LoadedPage | undefined;
  loader.loadPageSync = (url, options) =>
    getPathname(url) === requestedPath ? cachedPage : loadPageSync(url, options);
  loader.loadPage = async (url) => {
    if (getPathname(url) !== requestedPath) return loadPage(url);
    // A client-only route is also served as the not-found page.
    const clientOnlyPage = cachedPage ?? (await loadPage(url).catch(() => undefined));
    if (clientOnlyPage?.page && !clientOnlyPage.page.path.endsWith(NOT_FOUND_PATH))
      return (cachedPage = clientOnlyPage);
    const loaded = await loadPage(servedPath);
    return loaded?.page ? (cachedPage = { ...loaded, page: { ...loaded.page, path: '/*' } }) : loaded;
  };
}

/** Loads a page's data and code, and returns the error if that fails or the page does not exist. */
export async function loadPage({ pathname, search }: URL | Location): Promise<Error | undefined> {
  try {
    const loaded = await getGatsbyRuntime().___loader.loadPage(pathname + search);
    if (loaded && loaded.status !== 'error' && loaded.page?.path !== NOT_FOUND_PATH) return undefined;
    return loaded?.error ?? new Error(`Loading ${pathname} failed.`);
  } catch (error) {
    return error as Error;
  }
}
