import { setImmediate } from 'node:timers/promises';
import memoize from 'lodash/memoize';
import { getSpecSource } from '../../../plugins/gatsby-source-openapi/spec-source';
import { listNotes } from '../../checks/report';
import { loadSettings } from '../../config/load-settings';
import type { MarkdownPage } from '../../content/types';
import { isMarkdownFile } from '../../markdown/file-kinds';
import { loadApis } from '../../openapi/load-apis';
import type { Api } from '../../openapi/model/types';
import { loadSite } from '../../site/load-site';
import { openSiteCache } from '../../site/open-site-cache';
import { previewEdit } from '../../site/preview-edit';
import type { Site } from '../../site/types';
import type { Cache } from '../../support/cache';
import { createError, hasErrors, summarizeProblems } from '../../support/problem';
import { formatProblemGroups } from '../../support/problem-report';
import { createDiskFiles, type SiteFiles } from '../../support/site-files';
import { stageModules } from '../bundler/stage-modules';
import { isDeveloping } from '../workspace/environment';
import { startApiWorker, type ApiWorker } from '../workspace/workers/api-worker';
import { mergeGuideWorkerCache } from '../workspace/workers/guide-worker';
import { withTruncatedMarkdown } from './partial-site';
import { watchSite, type SiteChange } from './watch-site';

/** A site, with the API models that it was loaded from. */
export type SiteSnapshot = Site & { apis: Api[] };

type SiteListener = (site: SiteSnapshot) => void | Promise<void>;

export interface SiteSubscriber {
  /** Receives edited pages before the complete site is loaded again. */
  onPreview(pages: MarkdownPage[], site: SiteSnapshot): void | Promise<void>;
  onLoad: SiteListener;
}

export interface LiveSite {
  /** The complete site. The first call loads it. */
  site(): Promise<SiteSnapshot>;
  /** The complete site, after the worker processes have filled its cache. */
  settled(): Promise<Site>;
  /** Stages the modules that every bundle needs, without reading any page or spec. */
  stageAdditions(): Promise<void>;
  /** A site that loads quickly, because every page but the one in `fullFile` is truncated. Its problems are spurious. */
  getPartialSite(fullFile?: string): Promise<SiteSnapshot>;
  /** Calls `listener` with the complete site now, and in `develop` again after each change. */
  follow(listener: SiteListener): Promise<void>;
  /** Like `follow`, for the development server. It is called before the listeners, since a browser is waiting. */
  subscribe(subscriber: SiteSubscriber): Promise<void>;
}

/** A change to more files is not a save in an editor, and gets no preview. */
const MAX_PREVIEW_FILES = 5;
/** How long a load may block the event loop before pending requests are served. */
const TIME_SLICE_MS = 10;

/** Every expensive step of a load calls the cache, so that is where the load yields to the event loop. */
function withTimeSlicing(cache: Cache): Cache {
  let sliceStart = 0;
  return {
    async getOrCompute(key, compute) {
      if (performance.now() - sliceStart > TIME_SLICE_MS) {
        await setImmediate();
        sliceStart = performance.now();
      }
      return cache.getOrCompute(key, compute);
    },
  };
}

function printProblems({ problems }: Site): void {
  if (problems.length)
    console.log([...formatProblemGroups(problems), summarizeProblems(problems)].join('\n'));
}

export function openLiveSite(root: string): LiveSite {
  const isDevelop = isDeveloping();
  const storedCache = openSiteCache(root, isDevelop ? 'develop' : 'build');
  const cache = isDevelop ? withTimeSlicing(storedCache) : storedCache;
  const specs = getSpecSource(root);
  const listeners: SiteListener[] = [];
  let subscriber: SiteSubscriber | undefined;
  let apiWorker: ApiWorker | undefined;
  let firstLoad: Promise<SiteSnapshot> | undefined;
  let current: SiteSnapshot | undefined;
  // A run that stopped early has not used many entries that the next run will need.
  process.once('exit', (status) => storedCache.save(status !== 0 || !current));

  // The plugin creates its nodes with this cache, so it waits for the views that the worker is computing.
  const getOrCompute: Cache['getOrCompute'] = async (key, compute) => {
    await apiWorker?.views;
    return storedCache.getOrCompute(key, compute);
  };

  async function loadSnapshot(files: SiteFiles): Promise<SiteSnapshot> {
    let apis: Api[] = [];
    const readApis: typeof loadApis = async (input) => {
      const result = await specs.read({ ...input, cache: { getOrCompute } });
      apis = result.apis;
      if (!isDevelop && !hasErrors(result.problems))
        apiWorker = await startApiWorker({ apis, settings: input.settings }, storedCache, root);
      await mergeGuideWorkerCache(storedCache);
      return result;
    };
    const site = await loadSite(root, { files, cache, drafts: isDevelop, readApis });
    return Object.assign(site, { apis });
  }

  async function loadCompleteSite(): Promise<SiteSnapshot> {
    const files = createDiskFiles(root);
    const settings = current && loadSettings(files);
    // With default settings, pages could move or disappear.
    const site =
      current && settings?.isUnread ? { ...current, problems: settings.problems } : await loadSnapshot(files);
    printProblems(site);
    for (const note of listNotes(site)) console.log(note);
    // `reporter.panic` would add a stack trace and an error code to the list.
    if (!isDevelop && hasErrors(site.problems)) process.exit(1);
    stageModules(site, root);
    // A server that is killed would otherwise never save its cache.
    if (isDevelop && !current) storedCache.save(true);
    current = site;
    watchSources?.();
    return site;
  }

  const getSite = async (): Promise<SiteSnapshot> =>
    current ?? (firstLoad ??= loadCompleteSite().finally(() => (firstLoad = undefined)));

  const getPartialSite = memoize(async (fullFile?: string): Promise<SiteSnapshot> => {
    const outline = fullFile === undefined ? undefined : await getPartialSite();
    const pageFiles = outline && new Set([...outline.routes.values()].map(({ page }) => page?.file));
    const shouldTruncate = (file: string): boolean => file !== fullFile && (pageFiles?.has(file) ?? true);
    const site = await loadSnapshot(withTruncatedMarkdown(createDiskFiles(root), shouldTruncate));
    if (!current) stageModules(site, root);
    return site;
  });

  async function stageAdditions(): Promise<void> {
    const diskFiles = createDiskFiles(root);
    const list = (directory: string): string[] =>
      diskFiles.list(directory).filter((file) => !isMarkdownFile(file));
    const readApis: typeof loadApis = (input) =>
      loadApis({ ...input, settings: { ...input.settings, openapi: [] } });
    stageModules(await loadSite(root, { files: { ...diskFiles, list }, cache: storedCache, readApis }), root);
  }

  async function reloadSite(): Promise<void> {
    const previous = await getSite();
    const site = await loadCompleteSite().catch((error: Error) => {
      current = { ...previous, problems: [createError({ file: 'content', line: 1 }, error.message)] };
      printProblems(current);
      return current;
    });
    for (const listener of [subscriber?.onLoad, ...listeners]) {
      await listener?.(site);
      // Flushes the update, and admits a newer change, between two long tasks.
      await setImmediate();
    }
    await specs.publish();
  }

  async function previewFile(file: string): Promise<void> {
    const site = current;
    // The file may be deleted. The reload that follows reports any other problem.
    const pages = site ? await previewEdit(site, file).catch(() => []) : [];
    if (site && pages.length) await subscriber?.onPreview(pages, site);
  }

  let queue = Promise.resolve();
  let isReloadQueued = false;
  function handleChange({ files, hasSpec }: SiteChange): void {
    if (hasSpec) specs.forget();
    const previews = Promise.all(files.length <= MAX_PREVIEW_FILES ? files.map(previewFile) : []);
    if (isReloadQueued) return;
    isReloadQueued = true;
    queue = queue
      .then(async () => {
        await previews.catch(console.error);
        await setImmediate();
        isReloadQueued = false;
        await reloadSite();
      })
      .catch(console.error);
  }
  const watchSources = isDevelop ? watchSite(root, () => current?.sources ?? [], handleChange) : undefined;

  return {
    site: getSite,
    settled: () => getSite().then(async (site) => (await apiWorker?.markdownExports) ?? site),
    stageAdditions,
    getPartialSite,
    async subscribe(newSubscriber) {
      const site = await getSite();
      subscriber = newSubscriber;
      await subscriber.onLoad(site);
    },
    async follow(listener) {
      const site = await getSite();
      listeners.push(listener);
      await listener(site);
    },
  };
}
