import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings } from '../../../config/load-settings';
import { isMarkdownFile } from '../../../markdown/file-kinds';
import { getSiteCacheFile } from '../../../site/open-site-cache';
import { openCache, type StoredCache } from '../../../support/cache';
import { createDiskFiles } from '../../../support/site-files';
import {
  hasMultipleCores,
  WORKER_CACHE_VERSION,
  startWorkerProcess,
  type WorkerProcess,
} from './worker-process';

/** With fewer files, starting a process takes longer than the work. */
const MIN_FILE_COUNT = 20;

let worker: WorkerProcess | undefined;

/** What the worker process runs. A page is parsed in the same way whatever the specs hold, so it reads none. */
export async function runGuideWorker(directory: string): Promise<void> {
  const root = readFileSync(join(directory, 'input'), 'utf8');
  const { remarkPlugins, rehypePlugins } = loadSettings(createDiskFiles(root)).settings.markdown;
  // A site's plugin may print or write something, so only the main process runs it.
  if (remarkPlugins.length + rehypePlugins.length > 0) return;
  const [{ NO_APIS }, { planSite }] = await Promise.all([
    import('../../../openapi/load-api'),
    import('../../../site/plan-site'),
  ]);
  const cache = openCache(join(directory, 'guides'), WORKER_CACHE_VERSION);
  await planSite(root, { cache, readApis: async () => NO_APIS });
  cache.save();
}

/** In a site's first build, has another process parse the guides while this one loads Gatsby and reads the specs. */
export function startGuideWorker(root: string): void {
  if (!hasMultipleCores() || existsSync(getSiteCacheFile(root, 'build'))) return;
  if (createDiskFiles(root).list('content').filter(isMarkdownFile).length >= MIN_FILE_COUNT)
    worker = startWorkerProcess('runGuideWorker', root, root);
}

/** Waits for that work, if it was started, and takes it into `cache`. */
export async function mergeGuideWorkerCache(cache: StoredCache): Promise<void> {
  if (!worker) return;
  await worker.exited;
  cache.absorb(join(worker.directory, 'guides'), WORKER_CACHE_VERSION);
  rmSync(worker.directory, { recursive: true, force: true });
}
